"""This package finds the field in a file, a process or the newest game, and reports it."""
