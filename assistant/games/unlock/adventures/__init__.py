"""Unlock! adventures as data: the file format, finding and loading them, and checking them."""
