"""Looking after the device by voice. These commands belong to no game."""
