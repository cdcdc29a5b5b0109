"""Words to intents. Knows no audio."""
