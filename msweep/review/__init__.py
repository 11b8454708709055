"""Judge a recorded game, as values. The wording is left to `dialog`."""
