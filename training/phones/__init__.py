"""Trains the phone model that listens to Moonshine's encoder."""
