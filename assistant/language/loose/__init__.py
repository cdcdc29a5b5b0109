"""The tolerant matcher: finds a command's key words and accounts for all the others."""
