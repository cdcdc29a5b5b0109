"""Hosts Guess Who, as opponent or as referee."""
