title: Stones
rules: Take one, two or three stones. The last stone wins.
sure: Take the last one?
left: {zero: No stones are left., one: One stone is left., other: "{count} stones are left."}
