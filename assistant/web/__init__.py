"""The table's page. `server` is its own process; the rest runs beside the game."""
