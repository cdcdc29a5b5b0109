fault: "{path}:{line}: {cause}"
faults: "{faults}"
unreadable: "Cannot read {path}: {reason}."
too_large: "{path} is too large: the limit is {limit:,} bytes."
not_text: "{path} is not a text file. Save it as plain text, in UTF-8."
control_character: this line holds a control character that YAML does not allow.
tab: this line is indented with a tab. Use spaces.
syntax: "this is not valid YAML ({problem}). Check the indentation, and put quotes around text that holds a colon."
second_document: a second YAML document starts here. A file holds one.
too_deep: "nested too deeply: the limit is {limit} levels."
too_many_values: "too much content once aliases are expanded: the limit is {limit:,} values."
unknown_alias: "'*{name}' refers to nothing. Put quotes around text that starts with a star."
odd_key: a key must be plain text. Put quotes around text that starts with a bracket.
duplicate_key: "duplicate key '{key}', first used on line {first}."
misspelt_key: "unknown key '{key}'. Did you mean '{near}'?"
unknown_key: "unknown key '{key}'."
missing_key: "'{key}' is missing."
needs_keys: "expected lines of the form 'key: value'"
needs_list: expected a list, one '- item' a line
needs_text: it must be text
needs_one_text: it must be one piece of text. Put quotes around text that starts with a bracket
needs_choice: it must be {choices}
needs_yes_or_no: it must be true or false
needs_whole_number: it must be a whole number
needs_number: it must be a number
needs_at_least: it must be at least {ge}
needs_above: it must be more than {gt}
needs_at_most: it must be at most {le}
needs_below: it must be less than {lt}
needs_more_text: it is too short
needs_less_text: "it is too long: the limit is {max_length:,} characters"
needs_more_items: it must list at least {min_length}
needs_fewer_items: it may list at most {max_length}
needs_another_item: its list lacks a value
needs_other: it is not a value that can stand here
colon_in_text: this text holds a colon, so put quotes around it
misplaced_key: "unknown key '{key}' here. It belongs to another section: check its indentation."
comma_in_braces: "unknown key '{words}'. Between {{ and }}, put quotes around text that holds a comma."
rich_text: "{path} was saved as rich text or as a word processor's document. Save it as plain text (in TextEdit: Format, Make Plain Text)."
colon: this line has a second colon. Put quotes around text that holds a colon, or check the indentation.
after_quote: this text starts with a quotation mark and goes on after the closing one. Put single quotes around all of it.
fence: the backticks around pasted text are no part of it. Remove this line, and the one like it at the end.
odd_dash: this line starts with a long dash or a bullet. Start each item of a list with a hyphen and a space.
doubt_hash: "warning: everything from the # on is a comment, and is left out. Put quotes around the text to keep it."
doubt_bullets: "warning: this line is joined to the one above. Start each item of a list with a plain hyphen and a space, lined up with the others."
doubt_mark: "warning: a first word that starts with ! or & is left out. Put quotes around the text to keep it."
bad_value: "'{key}' cannot be '{value}': {reason}"
bad_section: "'{key}': {reason}"
bad_line: "'{key}' must be text, and may use only the {{placeholders}} of the line that it replaces."
bad_wake_word: use one to three words, of letters only
