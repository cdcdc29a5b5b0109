"""`tabletop board`: a board to print, for playing without the box."""
