"""This package judges a recorded game. It returns values, and leaves the wording to `dialog`."""
