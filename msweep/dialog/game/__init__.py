"""These modules take a game from its first move to its result."""
