"""The page's own process. It imports no game, and knows only what the bridge tells it."""
