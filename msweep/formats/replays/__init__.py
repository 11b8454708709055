"""This package reads and writes recorded games: msweep's journal, and other programs' replays."""
