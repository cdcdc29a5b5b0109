command: print planets, cards, ships and rings, to play Eye Found It without its box
help_out: the PDF to write
help_seed: "the set's number, 0 to 9999: the same number always gives the same set (default: a new one)"
help_level: "easy for about four to six, hard for seven and up (default: easy, or hard if the seed ends in 500 to 999)"
wrote: "Wrote {path}: set {number}, {level}. Sheets of paper: 10."
how: Print at actual size, two-sided, flipping on the short edge. Cut up only the last three sheets.
