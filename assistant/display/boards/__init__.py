"""A picture of each game, from its JSON `state` alone."""
