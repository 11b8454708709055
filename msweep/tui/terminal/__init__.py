"""Curses, input, colour depth and painters. Nothing here knows Minesweeper."""
