"""The solver finds proofs, odds, guesses and no-guess boards, using only what a player can see."""
