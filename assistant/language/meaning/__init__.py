"""Understanding by meaning: a small classifier behind the templates and cues."""
