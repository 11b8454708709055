"""Read input and paint frames on a terminal. Nothing here knows Minesweeper."""
