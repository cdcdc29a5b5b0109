flag_adventure: Unlock's adventure
command_adventure: make, check, print or draw an Unlock adventure
