"""The mind reader: the player thinks of one of the 24, and the assistant finds out who."""
