"""Read boards and positions: text grids, MBF, and other programs' board codes."""
