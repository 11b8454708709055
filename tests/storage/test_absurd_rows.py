"""A value that no game can give is damage. It crashes nothing, and costs no other game."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from msweep.storage.connection import bests_in
from msweep.storage.history import History
from msweep.storage.results import Category
from tests.support.frames import at_the_menu
from tests.support.programs import ROOT, run


def change_first_win(home, assignment):
    shutil.copytree(ROOT / "tests/fixtures/home-v3", home)
    History(pytest.fail).games()
    with closing(sqlite3.connect(home / "scores.db")) as database, database:
        database.execute(f"UPDATE games SET {assignment} WHERE id = 1")


def look_everywhere():
    with at_the_menu(rows=45, columns=160) as frames:
        frames.type("h")
        for _ in range(4):
            frames.send("\t")
            assert "\x1b" not in frames.text
    assert [run("history", *flag).returncode for flag in ([], ["--json"], ["--csv"])] == [0, 0, 0]


@pytest.mark.parametrize(
    ("assignment", "is_kept"),
    [
        ("efficiency = 9e999", True),
        ("bbbv_per_s = -9e999", True),
        ("bbbv_per_s = 1e300", True),
        ("bbbv_solved = 1 << 62", True),
        ("clicks = -1", True),
        ("time_ms = -5", False),
        ("time_ms = 1 << 62", False),
        ("bbbv = 1 << 62", False),
        ("bbbv = 5000", False),
        ("width = 1 << 62", False),
    ],
)
def test_an_absurd_figure_is_reported_once_and_left_out(home, assignment, is_kept):
    change_first_win(home, assignment)
    bests = bests_in(Category("modern", "beginner", False, 9, 9, 10))
    assert 0 < bests.best_ms < 60_000 and 0 < bests.best_speed < 9
    assert f"with the {6 + is_kept} games" in run("scores").err
    assert len(History(pytest.fail).games()) == 6 + is_kept
    look_everywhere()


@pytest.mark.parametrize(
    "assignment",
    [
        "time_ms = 0, bbbv = 0, bbbv_solved = 0, bbbv_per_s = 0.0, efficiency = 0.0",
        "time_ms = 999999999999",
        "bbbv_per_s = 1000.0 * bbbv, efficiency = 1.0 * bbbv",
        *(
            f"{name} = char(27, 0, 10) || hex(zeroblob(150))"
            for name in [
                "name",
                "date",
                "time_of_day",
                "level",
                "daily",
                "journal",
                "won = 0, cause",
                "repeat",
            ]
        ),
    ],
)
def test_an_extreme_figure_or_any_text_is_shown_harmlessly(home, assignment):
    change_first_win(home, assignment)
    look_everywhere()
