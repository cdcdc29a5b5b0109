"""Intents to moves to replies: one host per game, and the session around them."""
