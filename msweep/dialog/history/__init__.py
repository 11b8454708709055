"""The player's progress, records and past games."""
