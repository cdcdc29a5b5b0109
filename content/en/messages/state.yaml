not_a_folder: "{path} is not a folder, so games cannot be kept there."
in_use: "Another Tabletop is already using {path}. Stop it, or choose another --state-dir."
set_aside: "The saved game of {game} is damaged. Its file is kept as journal.damaged-N."
newer_format: "{path} was saved by a newer Tabletop (format {version}). Upgrade, or choose another --state-dir."
