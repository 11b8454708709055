"""The settings, the scores and the saved games. No other code writes the user's data."""
