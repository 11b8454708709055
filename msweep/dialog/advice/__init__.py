"""Hints, verdicts and odds as sentences, for games, reviews and the trainer."""
