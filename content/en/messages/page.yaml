flag: also serve the table's page to phones and tablets, such as 0.0.0.0:8080
bad_address: "'{text}' is not HOST:PORT, such as 0.0.0.0:8080"
not_with_wav: "--web works with live play and --text, but not with --wav."
cannot_listen: "Cannot serve the page at {address}: {reason}."
serving: "The table's page is at http://{address}/. For its code, ask to \"connect a phone\"."
fault: "The page met a fault ({kind}: {error}). The game is not affected."

# What an unpaired device sees.
product: Tabletop
pair_heading: Join the table
pair_say: Say this out loud
pair_words: “Computer, connect a phone”
pair_label: Then type the code that you hear
pair_button: Connect
pair_offline: The table is not answering. Is it switched on, and on this Wi-Fi?
needs_script: This page needs JavaScript.

# Why a request was refused.
unpaired: This device is not connected to the table yet.
wrong_code: That is not the code. Ask to hear it again.
no_code: There is no code just now, or it has run out. Ask to connect a phone.
too_many_guesses: That was too many wrong codes. Ask to connect a phone again, for a new one.
foreign_host: The table does not answer to that name. Use the address that it tells you, or its IP address.
foreign_origin: Other sites may not use the table.
game_away: The game is not running just now.
not_json: The request must be a JSON object.
body_too_large: "A request may have at most {limit:,} bytes."
bad_value: "'{name}' is missing, or is not written as it should be."
not_found_yet: "You have not found {card} yet. Look again, or add a red number to a blue one."
line_too_long: "A line may have at most {limit} characters."
not_now: That cannot be done just now.
too_late: Somebody else got there first.
not_found: There is no such thing at this table.
busy: I am still busy with the last job. Try again in a moment.
too_slow: That took more than ten minutes, so I stopped.
cannot_print: "That cannot be printed: {cause}"
no_doctor: "The check could not be run: {cause}"
no_length: An upload must state its length.
bad_name: Give the file a shorter, plainer name, of letters, numbers and spaces.
wrong_kind: "The file's name must end in one of these: {suffixes}."
file_too_large: "The file may have at most {limit} MB."
disk_full: There is too little room left on the disk.
cannot_keep: "Cannot write in {path}: {reason}."
set_aside: "It takes the place of {old}, which is kept as {copy}."
at_line: "{file}, line {line}:"
cut_short: The upload was cut short, and nothing was added.
