"""Unlock!: the clock, the tallies and the score. An adventure's content comes in with the moves."""
