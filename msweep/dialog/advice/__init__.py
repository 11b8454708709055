"""This package puts hints and verdicts into words, for games, reviews and replays."""
