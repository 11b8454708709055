"""Read and write recorded games: msweep's journal, and other programs' replays."""
