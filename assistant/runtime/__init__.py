"""The loops that feed a session with speech, typing and time."""
