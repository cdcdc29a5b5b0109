"""Recognisers and voices. Knows no game."""
