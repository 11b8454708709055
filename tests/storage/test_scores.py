import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from msweep.storage.results import Category, Effort, Result
from msweep.storage.scores import Scores, ScoresError
from tests.support.programs import ROOT, as_ordinary_user, limit_file_size, report, run, states

EASY = Category("rewind", "easy", False, 12, 6, 10)


def record(time_ms, won=True, warn=pytest.fail):
    return Scores(warn).record(Result(EASY, won, time_ms, Effort(10, 10, 20), "", True)).place


def test_the_ten_best_times_with_the_earlier_first_in_a_tie():
    ranks = [place and place.rank for place in map(record, [*range(1001, 1011), 1010, 1003, 5])]
    assert ranks == [*range(1, 11), None, 4, 1]
    (roster,) = Scores(pytest.fail).rosters()
    assert [entry.time_ms for entry in roster.entries] == [5, 1001, 1002, 1003, 1003, *range(1004, 1009)]


def test_statistics():
    places = [record(5, won=result == "w") for result in "wwwllww"]
    (roster,) = report("scores")["rosters"]
    assert [roster[key] for key in ("played", "won", "win_rate", "streak", "best_streak")] == [
        7,
        5,
        5 / 7,
        2,
        3,
    ]
    assert places[3] is None


def test_games_that_finish_at_once_all_count():
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(record, range(24)))
    assert Scores(pytest.fail).rosters()[0].tally.played == 24


def test_a_deleted_file_starts_empty(home):
    record(5)
    (home / "scores.db").unlink()
    assert report("scores") == {"rosters": []}


def _sql(path, statement):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(statement)


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b"not a database" * 99),
        lambda path: path.write_bytes(path.read_bytes()[:4200]),
        lambda path: path.write_bytes(path.read_bytes()[:4096] + b"\xff" * 4096),
        lambda path: _sql(path, "DROP TABLE games"),
        lambda path: _sql(path, "PRAGMA ignore_check_constraints = 1; UPDATE games SET time_ms = 'fast'"),
    ],
)
def test_a_damaged_file_is_moved_aside_each_time(home, damage):
    record(5)
    for number in (1, 2):
        damage(home / "scores.db")
        damaged, warnings = (home / "scores.db").read_bytes(), []
        assert record(7, warn=warnings.append).rank == 1
        assert (home / f"scores.db.damaged-{number}").read_bytes() == damaged
        assert f"scores.db.damaged-{number}" in warnings[0]


def test_a_newer_file_is_left_alone(home):
    record(5)
    _sql(home / "scores.db", "PRAGMA user_version = 3")
    newer = (home / "scores.db").read_bytes()
    with pytest.raises(ScoresError, match="newer msweep"):
        record(4)
    assert (home / "scores.db").read_bytes() == newer


def test_a_version_1_file_opens_whole(home):
    home.mkdir()
    _sql(home / "scores.db", (ROOT / "tests/fixtures/scores-v1.sql").read_text(encoding="utf-8"))
    (roster,) = report("scores")["rosters"]
    assert (roster["played"], roster["entries"][0]["name"], roster["entries"][0]["time_ms"]) == (
        2,
        "Zoë",
        12345,
    )


@pytest.mark.parametrize("disk", ["full", "read-only"])
def test_a_disk_that_takes_nothing_warns_once_and_the_games_go_on(home, disk):
    record(5)
    before = (home / "scores.db").read_bytes()
    if disk == "read-only":
        home.chmod(0o555)
    how = {"preexec_fn": limit_file_size(0)} if disk == "full" else {"prefix": as_ordinary_user()}
    out = run("play", typed="1 1\nd\n\n1 1\nd\n", **how).out
    home.chmod(0o755)
    assert states(out) == ["ready", "playing", "lost"] * 2
    assert (out.count("~ This game is not being saved"), out.count("~ Cannot save the scores")) == (1, 1)
    assert (home / "scores.db").read_bytes() == before
