import os
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest

from msweep.storage import schema, waiting
from msweep.storage.connection import bests_in
from msweep.storage.results import Category, Result
from msweep.storage.scores import Scores, ScoresError
from tests.storage.results import figures_of
from tests.support.programs import ROOT, as_ordinary_user, failure, limit_file_size, report, run, states

EASY = Category("rewind", "easy", False, 12, 6, 10)


def record(time_ms, won=True, warn=pytest.fail):
    return (
        Scores(warn)
        .record(waiting.keep_result(Result(EASY, won, time_ms, figures_of(10, 20, time_ms), "", True)))
        .place
    )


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
    def finish(time_ms):
        with suppress(ScoresError):  # its turn did not come in time, so it waits
            record(time_ms)

    with ThreadPoolExecutor(8) as pool:
        list(pool.map(finish, range(24)))
    assert Scores(pytest.fail).rosters()[0].tally.played == 24


def test_a_deleted_file_starts_empty(home):
    record(5)
    (home / "scores.db").unlink()
    assert report("scores") == {"rosters": []}


def _sql(path, statement):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(statement)


@pytest.mark.parametrize(
    ("damage", "is_kept"),
    [
        (lambda path: path.write_bytes(b"not a database" * 99), False),
        (lambda path: path.write_bytes(path.read_bytes()[:4200]), False),
        (lambda path: path.write_bytes(path.read_bytes()[:4096] + b"\xff" * 4096), False),
        (lambda path: path.write_bytes(path.read_bytes().replace(b"typeof", b"typo0f", 1)), True),
        (lambda path: path.write_bytes(path.read_bytes().replace(b"SQLite", b"SQLitd", 1)), True),
        (lambda path: path.write_bytes(b"eazy".join(path.read_bytes().rsplit(b"easy", 1))), True),
        (lambda path: path.write_bytes(path.read_bytes().replace(b"easy", b"masy", 1)), True),
        (lambda path: _sql(path, "PRAGMA secure_delete = 1; DROP TABLE games"), False),
        (
            lambda path: _sql(path, "PRAGMA ignore_check_constraints = 1; UPDATE games SET time_ms = 'fast'"),
            False,
        ),
    ],
)
def test_a_damaged_file_is_copied_aside_each_time_and_its_readable_rows_kept(home, damage, is_kept):
    record(5)
    for number in (1, 2):
        damage(home / "scores.db")
        damaged, warnings = (home / "scores.db").read_bytes(), []
        assert record(7, warn=warnings.append).rank == 1 + number * is_kept
        assert (home / f"scores.db.damaged-{number}").read_bytes() == damaged
        assert f"scores.db.damaged-{number}" in warnings[0]


def test_a_newer_file_is_left_alone(home):
    record(5)
    _sql(home / "scores.db", f"PRAGMA user_version = {schema.VERSION + 1}")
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
@pytest.mark.usefixtures("unmeasured")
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


def times():
    return [entry["time_ms"] for roster in report("scores")["rosters"] for entry in roster["entries"]]


def locked(home, how="EXCLUSIVE"):
    database = sqlite3.connect(home / "scores.db", isolation_level=None)
    database.execute(f"BEGIN {how}")
    return closing(database)


@pytest.mark.parametrize("version", [1, 2])
def test_a_file_restored_from_a_dump_is_not_damaged(home, version):
    home.mkdir()
    _sql(home / "scores.db", (ROOT / "tests/fixtures/scores-v1.sql").read_text(encoding="utf-8"))
    if version == 2:
        assert times() == [12345]
    with closing(sqlite3.connect(home / "scores.db")) as database:
        dump = "\n".join(database.iterdump())
    (home / "scores.db").unlink()
    _sql(home / "scores.db", dump)
    assert times() == [12345]
    assert record(20_000).rank == 2


def test_a_refused_row_is_no_damage_and_holds_up_no_other(home):
    record(5)
    refuse = "WHEN new.time_ms = 6 BEGIN SELECT raise(ABORT, 'not that one'); END"
    _sql(home / "scores.db", f"CREATE TRIGGER picky BEFORE INSERT ON games {refuse}")
    with pytest.raises(ScoresError, match="not that one"):
        record(6)
    record(7)
    assert times() == [5, 7]
    _sql(home / "scores.db", "DROP TRIGGER picky")
    assert times() == [5, 6, 7]


@pytest.mark.parametrize("how", ["EXCLUSIVE", "IMMEDIATE"])
def test_a_result_and_a_name_that_meet_a_lock_are_added_later_and_once(home, how):
    place = record(5)
    with locked(home, how):
        with pytest.raises(ScoresError, match=r"locked.*added later"):
            Scores(pytest.fail).rename(place, "Ada = Zoë")
        with pytest.raises(ScoresError, match=r"locked.*added later"):
            record(3)
        waited = {path: path.read_bytes() for path in (home / "waiting").iterdir()}
        if how == "IMMEDIATE":  # Such a lock lets readers in.
            assert times() == [3, 5]
    assert record(4).rank == 2
    assert not any((home / "waiting").iterdir())
    for path, data in waited.items():  # A kill just after the commit leaves these.
        path.write_bytes(data)
    (roster,) = Scores(pytest.fail).rosters()
    assert [entry[:2] for entry in roster.entries] == [("Ada = Zoë", time_ms) for time_ms in (3, 4, 5)]


def test_deleting_the_file_also_forgets_the_results_that_waited_for_it(home):
    record(5)
    with locked(home), pytest.raises(ScoresError):
        record(3)
    (home / "scores.db").unlink()
    assert record(9).rank == 1
    assert times() == [9]


def test_a_result_that_waited_outlives_damage(home):
    record(5)
    with locked(home), pytest.raises(ScoresError):
        record(3)
    (home / "scores.db").write_bytes(b"not a database" * 99)
    assert times() == [3]


def test_games_that_find_damage_at_once_move_one_file_aside(home):
    home.mkdir()
    (home / "scores.db").write_bytes(b"not a database" * 99)

    def finish(time_ms):
        with suppress(ScoresError):
            record(time_ms, warn=print)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(finish, range(4)))
    assert times() == [0, 1, 2, 3]
    assert [path.name for path in home.glob("*damaged*")] == ["scores.db.damaged-1"]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("", "", [3]),
        ("won=1\n", "won=1\nnew_key=7\n", [3]),
        ("clicks=12\n", "", [3]),
        ("result 1", "result 2", []),
        ("time_ms=3", "time_ms=fast", []),
        ("won=1\n", "", []),
        ("time_ms=3", "time_ms=-3", []),
        ("bbbv=9", f"bbbv={10**30}", []),
    ],
)
def test_a_waiting_result_of_version_1_is_read_and_any_other_left(home, old, new, expected):
    (home / "waiting").mkdir(parents=True)
    (home / "waiting/one").write_text((ROOT / "tests/fixtures/result-v1.txt").read_text().replace(old, new))
    assert times() == expected
    assert (home / "waiting/one").exists() == (not expected)


@pytest.mark.parametrize(
    ("old", "new"), [("", ""), ("won=1", "won=0"), ("time_ms=3", "time_ms=2"), ("result 2", "result 3")]
)
def test_a_waiting_result_of_version_2_is_believed_only_unchanged(home, old, new):
    (home / "waiting").mkdir(parents=True)
    (home / "waiting/one").write_text((ROOT / "tests/fixtures/result-v2.txt").read_text().replace(old, new))
    assert run("scores").err.count(str(home / "waiting/one")) == bool(old)
    assert (times(), (home / "waiting/one").exists()) == ([] if old else [3], bool(old))


@pytest.mark.parametrize("size", [0, 1])
@pytest.mark.parametrize("command", ["scores", "history", "play"])
def test_an_emptied_file_is_reported_until_a_game_goes_in(home, command, size):
    record(5)
    os.truncate(home / "scores.db", size)
    done = run(command, typed="1 1\nd\n")
    assert (done.out + done.err).count("has been emptied") == 1
    record(6, warn=print)
    assert (run("scores").err, times()) == ("", [6])


def test_a_new_file_and_a_reset_are_no_emptied_file(home):
    for _ in range(2):
        assert "~" not in run("play", typed="1 1\nd\n").out
        (home / "scores.db").unlink()


def test_the_best_time_is_read_without_waiting_or_writing(home):
    assert bests_in(EASY).best_ms is None
    assert not home.exists()
    home.mkdir()
    _sql(home / "scores.db", (ROOT / "tests/fixtures/scores-v1.sql").read_text(encoding="utf-8"))
    old = (home / "scores.db").read_bytes()
    assert bests_in(EASY).best_ms == 12345
    assert (home / "scores.db").read_bytes() == old
    record(9000), record(5, won=False)
    assert bests_in(EASY).best_ms == 9000
    with locked(home):
        assert bests_in(EASY).best_ms is None
    (home / "scores.db").write_bytes(b"not a database" * 99)
    assert bests_in(EASY).best_ms is None


@pytest.mark.skipif(sys.platform == "win32", reason="no FIFOs")
def test_a_fifo_in_its_place_hangs_nothing(home):
    home.mkdir()
    os.mkfifo(home / "scores.db")
    assert "not an ordinary file" in run("play", typed="1 1\nd\n").out
    assert "not an ordinary file" in failure("scores")


@pytest.mark.usefixtures("unmeasured")
def test_a_python_without_sqlite_plays_on_and_says_so_once(tmp_path):
    (tmp_path / "sitecustomize.py").write_text("import sys; sys.modules['_sqlite3'] = None")
    without = {"env": os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), str(ROOT)])}}
    out = run("play", typed="1 1\nd\n\n1 1\nd\n", **without).out
    assert (states(out), out.count("no sqlite3")) == (["ready", "playing", "lost"] * 2, 1)
    for command in ("scores", "history"):
        assert "no sqlite3" in failure(command, **without)
    assert len(report("history")["games"]) == 2
