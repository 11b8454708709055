"""These modules put hints, verdicts and odds into sentences, for games, reviews and the trainer."""
