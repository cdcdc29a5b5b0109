title: Race
rules: Hop one, two or three squares, until you reach the end.
how_far: One, two or three squares?
sure: Give up the race?
left: {zero: The race is over., one: One square to go., other: "{count} squares to go."}
