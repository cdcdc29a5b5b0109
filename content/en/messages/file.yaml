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
bad_value: "'{key}' cannot be '{value}': {reason}"
bad_section: "'{key}': {reason}"
bad_line: "'{key}' must be text, and may use only the {{placeholders}} of the line that it replaces."
bad_wake_word: use one to three words, of letters only
