"""An adventure on paper: its cards, its solution booklet and its puzzle graph."""
