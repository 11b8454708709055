"""Kills at the end of a game and flipped bits lose nothing, and never show wrong figures in silence."""

import os
import random
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from msweep.formats.replays import journal
from msweep.storage import connection, files, schema
from msweep.storage.history import History
from msweep.storage.scores import Scores, ScoresError
from tests.storage.results import many_games
from tests.support.programs import ROOT, failure, report, run, states

# Plays a game, and signals itself just before or after the first call that has `sign` in it.
SIGNALLED = """
import os, sys
from msweep.cli import main

number, when, function, sign = sys.argv[1:]
real = getattr(os, function)

def call(*arguments):
    is_it = sign in repr(arguments)
    if is_it:
        setattr(os, function, real)
    if is_it and when == "before":
        os.kill(os.getpid(), int(number))
    answer = real(*arguments)
    if is_it:
        os.kill(os.getpid(), int(number))
    return answer

setattr(os, function, call)
main(["play", "--seed", "1"])
"""
unix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")


def give_up_and_die(name, when, function, sign):
    arguments = [sys.executable, "-c", SIGNALLED, str(int(getattr(signal, name))), when, function, sign]
    assert b"3BV" not in subprocess.run(arguments, input=b"5 5\nd\n", cwd=ROOT, capture_output=True).stdout


def played():
    return len(report("history")["games"])


@unix
@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM", "SIGHUP", "SIGINT"])
def test_a_signal_just_after_the_end_record_leaves_the_game_counted_once(home, name):
    give_up_and_die(name, "after", "write", " end @")
    assert "no unfinished game" in failure("resume")
    assert (played(), played(), os.listdir(home / "waiting")) == (1, 1, [])


@unix
@pytest.mark.parametrize("moment", [("before", "write", " end @"), ("before", "replace", "waiting")])
def test_a_kill_just_before_it_leaves_the_game_to_be_resumed(home, moment):
    give_up_and_die("SIGKILL", *moment)
    assert played() == 0
    assert states(run("resume", typed="d\n").out) == ["playing", "lost"]
    assert (played(), os.listdir(home / "waiting")) == (1, [])


@unix
@pytest.mark.parametrize("moment", [("after", "write", " end @"), ("before", "unlink", ".result")])
def test_a_reset_brings_no_game_back(home, moment):
    give_up_and_die("SIGKILL", *moment)
    (home / "scores.db").unlink()
    run("play", typed="5 5\nd\n")
    assert played() == 1


@unix
@pytest.mark.parametrize("moment", ["encoded", "written"])
def test_a_signal_in_the_middle_of_a_move_leaves_the_journal_sound(monkeypatch, moment):
    owner, name = (journal.Encoder, "record") if moment == "encoded" else (os, "write")
    real = getattr(owner, name)

    def interrupted(*arguments):
        answer = real(*arguments)
        if "flag 1 0" in repr(arguments):
            monkeypatch.setattr(owner, name, real)
            signal.raise_signal(signal.SIGINT)
        return answer

    monkeypatch.setattr(owner, name, interrupted)
    assert run("play", "--rules", "classic", typed="0 0 f\n1 0 f\n").returncode == 130
    run("resume", typed="2 0 f\n")
    assert report("inspect")["flags"] == [[0, 0], *[[1, 0]] * (moment == "written"), [2, 0]]


def test_temporaries_are_swept_unless_their_writer_is_alive(home):
    (home / "waiting").mkdir(parents=True)
    dead, alive = [home / ".msweep-1.tmp", home / "waiting/.msweep-2.tmp"], home / "waiting/.msweep-3.tmp"
    for path in dead:
        path.write_text("half")
    with alive.open("wb") as file:
        files.try_lock(file.fileno())
        assert played() == 0
    assert [path.exists() for path in (*dead, alive)] == [False, False, True]


def test_a_write_outlives_the_sweeping_of_its_temporary_file(tmp_path, monkeypatch):
    replace = os.replace

    def swept_first(temporary, path):
        monkeypatch.setattr(os, "replace", replace)
        files.sweep_temporaries(str(tmp_path))
        replace(temporary, path)

    monkeypatch.setattr(os, "replace", swept_first)
    files.write_whole(str(tmp_path / "file"), b"whole")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"whole"]


def everything(warn):
    history = History(warn)
    return history.games(), history.all_progress(), Scores(warn).rosters()


@pytest.mark.parametrize("migrated", [False, True])
def test_a_flipped_bit_in_an_index_costs_no_game(home, migrated):
    path = many_games(home, 1501)
    released, sound = path.read_bytes(), everything(pytest.fail)
    data = bytearray(path.read_bytes() if migrated else released)
    places = (at for at in range(len(data)) if data.startswith(b"rewindeasy", at))
    data[next(at for at in places if data[at - at % 4096] == 10) + 6] ^= 8  # An index's leaves begin with 10.
    path.write_bytes(data)
    warnings = []
    assert everything(warnings.append) == sound
    assert (len(warnings), "1501 games" in warnings[0]) == (1, True)
    assert (home / "scores.db.damaged-1").read_bytes() == data


@pytest.mark.parametrize("migrated", [False, True])
def test_a_lost_page_costs_only_its_own_games_and_none_once_the_index_has_them(home, migrated):
    path = many_games(home, 1501)
    if migrated:
        everything(pytest.fail)
    data = bytearray(path.read_bytes())
    leaves = [at for at in range(4096, len(data), 4096) if data[at] == 13]  # A table's leaves begin with 13.
    at = leaves[len(leaves) // 2]
    lost = 0 if migrated else int.from_bytes(data[at + 3 : at + 5], "big")
    data[at : at + 4096] = b"\xff" * 4096
    path.write_bytes(data)
    assert len(History(lambda _: None).games()) == 1501 - lost


def test_a_schema_that_is_no_longer_utf_8_costs_no_game(home):
    path = many_games(home, 60)
    sound, warnings = everything(pytest.fail), []
    path.write_bytes(path.read_bytes().replace(b"CHECK (", b"CHECK \xa8"))
    assert everything(warnings.append) == sound
    assert "60 games" in warnings[0]


def test_a_game_whose_id_changed_does_not_push_out_the_game_that_has_it(home):
    path = many_games(home, 60)
    sound = everything(pytest.fail)
    with closing(sqlite3.connect(path)) as database:
        database.execute("VACUUM")  # The table's first leaf is now the file's first.
    data = bytearray(path.read_bytes())
    leaf = next(at for at in range(4096, len(data), 4096) if data[at] == 13)
    row = leaf + int.from_bytes(data[leaf + 12 : leaf + 14], "big")
    assert data[row + 1] == 3  # A row begins with its size and its id.
    data[row + 1] = 11
    path.write_bytes(data)
    assert everything(lambda _: None) == sound


def test_no_flipped_bit_changes_a_figure_in_silence(home):
    path = many_games(home, 60)
    sound = everything(pytest.fail)
    data, chance = path.read_bytes(), random.Random(1)
    used = [at for at, byte in enumerate(data) if byte]
    for at in chance.sample(used, 40):
        shutil.rmtree(home)
        home.mkdir()
        path.write_bytes(data[:at] + bytes([data[at] ^ 1 << chance.randrange(8)]) + data[at + 1 :])
        warnings = []
        found = everything(warnings.append)
        assert found == sound or (warnings and len(found[0]) >= 60), at


@pytest.mark.parametrize("copy", [bytes.index, bytes.rindex])
@pytest.mark.parametrize("value", [(15_000).to_bytes(2, "big") + bytes([13]), bytes([12, 6, 10])])
def test_a_changed_time_or_size_is_put_right_from_its_other_copy(home, value, copy):
    shutil.copytree(ROOT / "tests/fixtures/home-v2", home)
    sound = everything(pytest.fail)
    with closing(sqlite3.connect(home / "scores.db")) as database:
        database.execute("VACUUM")  # No stale copy of a row is left.
    data = bytearray((home / "scores.db").read_bytes())
    data[copy(bytes(data), value)] ^= 16
    (home / "scores.db").write_bytes(data)
    warnings = []
    assert (everything(warnings.append), len(warnings)) == (sound, 1)


def test_the_end_of_a_game_does_not_check_a_large_file(home):
    path = many_games(home, 3000)
    assert played() == 3000
    with closing(sqlite3.connect(path)) as database:
        database.execute("VACUUM")  # No stale copy of a row is left.
    path.write_bytes(path.read_bytes().replace(f"{1500:029}".encode(), b"x" * 29, 1))
    assert "damaged" not in run("play", typed="5 5\nd\n").out
    assert "3001 games" in run("scores").err


@pytest.mark.parametrize("command", ["scores", "history"])
def test_a_large_old_file_is_migrated_at_once_with_a_notice(home, monkeypatch, command):
    monkeypatch.setattr(connection, "_QUICKLY_MIGRATED_BYTES", 0)
    many_games(home, 60)
    assert [run(command).err.count("Converting your scores") for _ in range(2)] == [1, 0]
    assert played() == 60


def test_a_large_old_file_is_migrated_before_a_game_begins(home, monkeypatch):
    monkeypatch.setattr(connection, "_QUICKLY_MIGRATED_BYTES", 0)
    many_games(home, 60)
    warnings = []
    connection.migrate_if_large(warnings.append), connection.migrate_if_large(pytest.fail)
    assert (len(warnings), connection.peek(schema.is_old)) == (1, False)
    assert connection.NEWEST_COLUMN in schema.MIGRATIONS[-1].columns


def test_ctrl_c_in_a_migration_leaves_the_old_file_whole(home, monkeypatch):
    before = many_games(home, 60).read_bytes()
    upgrade = schema.upgrade
    monkeypatch.setattr(schema, "upgrade", lambda file: (upgrade(file), signal.raise_signal(signal.SIGINT)))
    assert run("scores").returncode == 130
    assert (home / "scores.db").read_bytes() == before


def test_recovery_keeps_what_only_a_few_new_games_have(home):
    path = many_games(home, 60)
    run("play", "--seed", "1", typed="5 5\n5 5\nd\n")  # The second move is a wasted click.
    before = report("history")
    path.write_bytes(path.read_bytes().replace(b"SQLite", b"SQLitd", 1))
    assert report("history") == before


def test_a_damaged_file_that_cannot_be_recovered_shows_nothing(home):
    path = many_games(home, 3)
    path.write_bytes(path.read_bytes().replace(b"easy", b"masy", 1))
    (home / "scores.db.recovering").mkdir()
    with pytest.raises(ScoresError, match="Cannot read"):
        Scores(pytest.fail).rosters()
