"""Puzzles, their judging and their schedule, as values."""
