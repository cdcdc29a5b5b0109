"""The live terminal view. It knows only the public state, so it cannot show a secret."""
