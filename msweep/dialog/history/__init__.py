"""The player's progress, rosters and past games."""
