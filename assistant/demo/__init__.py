"""A synthetic player, heard through the real listener, for someone with no microphone."""
