"""Layout, tiles, themes and effects. Nothing here knows a key."""
