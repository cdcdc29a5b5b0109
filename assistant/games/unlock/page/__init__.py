"""The game on the table's page."""
