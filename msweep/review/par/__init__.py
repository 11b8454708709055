"""Par is the fewest clicks that msweep can find for a board, with flags and chords, knowing the mines.

The numbers that are chorded decide everything else about a solution. `board` works out what each chord
would do, `greedy` picks a first set of chords, `annealing` improves it, and `search` turns it into moves.
"""
