"""Devices, files and resampling. Knows no words."""
