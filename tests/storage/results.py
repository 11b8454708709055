"""These helpers store results without playing games."""

import sqlite3
from contextlib import closing
from pathlib import Path

from msweep.storage import games
from tests.support.programs import ROOT


def figures_of(bbbv, clicks, time_ms):
    speed = bbbv * 1000 / time_ms if time_ms else None
    return {
        "bbbv": bbbv,
        "bbbv_solved": bbbv,
        "clicks": clicks,
        "bbbv_per_s": speed,
        "efficiency": bbbv / clicks,
    }


def many_games(home, count):
    """Write a score file of version 2."""
    home.mkdir()
    with closing(sqlite3.connect(home / "scores.db")) as database, database:
        database.executescript((ROOT / "tests/fixtures/scores-v2.sql").read_text(encoding="utf-8"))
        database.executemany(
            "INSERT INTO games (rules, level, no_guess, won, time_ms, bbbv, journal, width, height, mines,"
            " token) VALUES ('rewind', 'easy', 0, ?, ?, 9, '', 12, 6, 10, ?)",
            [(number % 2, 20_000 + number, f"{number:029}") for number in range(count - 2)],
        )
    return home / "scores.db"


def saved_games():
    return [games.load(str(path)) for path in Path(games.path_of("")).iterdir()]
