"""Proofs, odds, guesses and no-guess boards, from only what a player can see."""
