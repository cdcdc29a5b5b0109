"""Planets to print: what is on them (`sets`), how to say it (`telling`), and their pictures."""
