"""The curses screens."""
