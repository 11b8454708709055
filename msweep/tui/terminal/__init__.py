"""This package reads input and paints frames on a terminal. Nothing here knows Minesweeper."""
