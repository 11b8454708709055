"""Settings, rosters and saved games: the only code that writes the user's data."""
