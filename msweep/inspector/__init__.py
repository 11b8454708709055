"""Find the field in a file, a process or the newest game, and report it."""
