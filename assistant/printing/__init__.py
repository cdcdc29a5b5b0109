"""Things to put on paper."""
