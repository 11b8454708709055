"""These modules show the player's progress, records and past games."""
