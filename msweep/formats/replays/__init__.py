"""Recorded games: the journal, and other programs' replays."""
