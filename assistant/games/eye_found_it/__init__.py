"""The rules of Eye Found It."""
