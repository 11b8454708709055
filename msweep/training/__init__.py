"""This layer makes puzzles, judges answers, and chooses what to train next. It has only values."""
