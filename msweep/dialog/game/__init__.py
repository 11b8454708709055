"""A game being played, from its first move to its result."""
