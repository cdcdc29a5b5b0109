"""The host of Eye Found It."""
