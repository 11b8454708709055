"""The migration, on a data folder that commit c946a53 wrote."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from msweep.storage import schema
from tests.support.programs import ROOT, as_ordinary_user, report, run, states

# How each was played, and then its time and whether it can be told to be assisted.
GAMES = {
    "a win for the roster": (20001, False),
    "a win with a hint": (5001, True),
    "a win with an undo": (6001, True),
    "a resumed win, which may have had a hint": (7001, None),
    "a loss": (0, None),
    "a win on a chosen seed": (4001, True),
    "a second win for the roster": (30001, False),
    "a custom win": (3001, None),
    "a custom win whose journal was pruned": (2001, None),
}
KILLED_MIDWAY = """
import os, signal, sys
from msweep.cli import main
from msweep.storage import schema

def die(database, never_left):
    database.execute("PRAGMA cache_size = 1")  # Half of the changes then reach the file.
    database.execute("CREATE TABLE ballast AS SELECT zeroblob(200000)")
    os.kill(os.getpid(), signal.SIGKILL)

schema._mark_timed = die
main(["scores"])
"""


@pytest.fixture(autouse=True)
def old_home(home):
    shutil.copytree(ROOT / "tests/fixtures/home-v1", home)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "UTC")
        time.tzset()
        yield
    time.tzset()


def sql(home, query):
    with closing(sqlite3.connect(home / "scores.db")) as database, database:
        return database.execute(query).fetchall()


def told(games):
    return [(game["time_ms"], game["assisted"]) for game in games]


def test_every_row_is_kept_and_filled_in_from_its_journal(home):
    before = sql(home, "SELECT * FROM games")
    seen = report("history")
    games = seen["games"]
    assert [row[:10] for row in sql(home, "SELECT * FROM games")] == before
    assert sql(home, "PRAGMA user_version") == [(schema.VERSION,)]
    assert told(games) == list(GAMES.values())
    sizes = [(game["width"], game["height"], game["mines"]) for game in games]
    assert sizes == [*[(12, 6, 10)] * 7, (7, 6, 6), (None, None, None)]
    assert (games[0]["time_of_day"], games[0]["bbbv_solved"]) == ("08:39:38", 13)
    assert (games[4]["clicks"], games[4]["bbbv_solved"] < games[4]["bbbv"]) == (2, True)
    assert (games[8]["clicks"], games[8]["journal"]) == (None, None)
    best = [(level["best_ms"], level["mean_10_ms"]) for level in seen["levels"]]
    assert best == [(None, None), (3001, 3001), (20001, 25001)]
    custom, easy = report("scores")["rosters"]
    assert (custom["played"], easy["played"], easy["won"], easy["best_streak"]) == (2, 7, 6, 4)
    assert [entry["name"] for entry in easy["entries"]] == ["Zoë", "Ada"]
    assert states(run("resume").out) == ["playing"]


def test_an_old_win_too_slow_for_a_full_roster_counts_for_the_mean(home):
    sql(home, "DELETE FROM games")
    rows = ", ".join(f"('classic', 'easy', 0, 1, 1000, 9, '', {name})" for name in ["'Ada'"] * 10 + ["NULL"])
    sql(home, f"INSERT INTO games (rules, level, no_guess, won, time_ms, bbbv, journal, name) VALUES {rows}")
    sql(home, "UPDATE games SET time_ms = 12000 WHERE name IS NULL")
    (level,) = report("history")["levels"]
    assert (level["best_ms"], level["mean_100_ms"]) == (1000, 2000)


@pytest.mark.skipif(sys.platform == "win32", reason="no SIGKILL")
def test_a_kill_in_the_middle_leaves_version_1_whole(home):
    before = (home / "scores.db").read_bytes()
    assert subprocess.run([sys.executable, "-c", KILLED_MIDWAY], cwd=ROOT).returncode == -signal.SIGKILL
    assert (home / "scores.db").read_bytes() != before
    assert told(report("history")["games"]) == list(GAMES.values())
    assert not list(home.glob("*damaged*"))


def test_games_that_start_at_once_migrate_it_once(home):
    with ThreadPoolExecutor(3) as pool:
        outputs = list(pool.map(lambda _: run("play", typed="1 1\nd\n", process=True).out, range(3)))
    games = report("history")["games"]
    assert (told(games[:9]), len(games)) == (list(GAMES.values()), 12)
    assert "damaged" not in "".join(outputs)


def test_a_read_only_folder_is_shown_as_it_would_be_migrated(home):
    before = (home / "scores.db").read_bytes()
    (home / "scores.db").chmod(0o444)
    assert told(report("history", prefix=as_ordinary_user())["games"]) == list(GAMES.values())
    assert (home / "scores.db").read_bytes() == before


def test_a_version_2_file_opens_whole(home):
    os.unlink(home / "scores.db")
    with closing(sqlite3.connect(home / "scores.db")) as database:
        database.executescript((ROOT / "tests/fixtures/scores-v2.sql").read_text(encoding="utf-8"))
    assert told(report("history")["games"]) == [(12345, False), (800, True)]
    assert report("scores")["rosters"][0]["entries"][0]["name"] == "Zoë"
