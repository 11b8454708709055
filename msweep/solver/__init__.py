"""Deduction, odds, guesses and no-guess boards. Its reasoning gets only what a player can see."""
