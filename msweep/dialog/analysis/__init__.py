"""The analysis board: a position that the player enters, and what the solver finds in it."""
