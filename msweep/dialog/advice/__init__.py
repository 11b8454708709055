"""Hints, verdicts and odds as sentences. Games, reviews and replays all give them."""
