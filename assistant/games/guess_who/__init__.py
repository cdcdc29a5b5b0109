"""Guess Who: the rules, the reasoning and the opponent."""
