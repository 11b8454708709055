"""Store results, with or without playing their games."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from msweep.dialog.game.session import Session
from msweep.engine.cells import MINE
from msweep.engine.levels import choose_level
from msweep.engine.moves import Action, Move
from msweep.engine.recording import Setup
from msweep.engine.rules import RULES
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


def begin(setup=None, rules="classic", warn=pytest.fail):
    """Make the first move of a game, or go on with an unfinished try at a daily board."""
    setup = setup or Setup.dealt(choose_level("easy", RULES[rules]), RULES[rules], 1)
    session = Session.go_on_or_begin(setup, warn)
    if not session.steps:
        session.play(Move(Action.OPEN, *(setup.start_cell or (0, 0))))
    return session


def play_to_end(session, won=True, flags=0):
    field = session.game.field
    for cell in field.cells_with(MINE)[:flags]:
        session.play(Move(Action.FLAG, *cell))
    for x, y in ((x, y) for y in range(field.height) for x in range(field.width)):
        if won and not field.cells[field.index(x, y)]:
            session.play(Move(Action.OPEN, x, y))
    if not won:
        session.play(Move(Action.GIVE_UP))
    return session


def saved_games():
    return [games.load(str(path)) for path in Path(games.path_of("")).iterdir()]
