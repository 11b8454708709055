"""The journals themselves tell which game is the newest, in a small folder and through the index."""

import calendar
import itertools
import os
import random
import shutil
import time

import pytest

from msweep.dialog.game.session import Session
from msweep.engine.levels import LEVELS
from msweep.engine.moves import Action, Move
from msweep.engine.recording import Setup
from msweep.engine.rules import RULES
from msweep.storage import games, recent
from msweep.storage.summaries import JournalState, summarise
from tests.support.programs import ROOT

FIXTURES = ROOT / "tests/fixtures"


@pytest.fixture(params=["small", "indexed"])
def folder(request, home):
    (home / "games").mkdir(parents=True)
    for number in range(recent.SMALL_FOLDER + 1 if request.param == "indexed" else 0):
        shutil.copy(FIXTURES / "classic-lost.msweep", home / f"games/20200101-0000{number:02}.msweep")
    games.newest()
    return home / "games"


def begin(seed, moves=1):
    session = Session.begin(Setup.dealt(LEVELS["easy"], RULES["classic"], seed), pytest.fail)
    for _ in range(moves):
        session.play(Move(Action.FLAG))
    return session


def resumed_seeds(count):
    sessions = [Session.resume(lambda _: None) for _ in range(count)]
    for session in sessions:
        session.close()
    return [session.setup.seed for session in sessions]


def test_the_last_played_is_the_newest_in_a_copy_with_other_file_times(folder, home, tmp_path, monkeypatch):
    first, second = begin(1), begin(2)
    second.close()
    time.sleep(0.02)  # Dates count milliseconds.
    first.play(Move(Action.FLAG))
    first.saved.close()  # A kill would do this.
    copy = shutil.copytree(home, tmp_path / "copy")
    os.utime(copy / "games" / first.saved.name, (0, 0))
    monkeypatch.setenv("MSWEEP_HOME", str(copy))
    assert resumed_seeds(2) == [1, 2]


def test_version_1_is_ordered_by_name_and_among_version_2(folder):
    names = ["20240301-000000-000000000-1", "20240229-235959-900000000-7", "20240229-235959-100000000-9", "a"]
    begin(1).close()
    for name in names:
        shutil.copy(FIXTURES / "rewind-hit.msweep", folder / f"{name}.msweep")
    found = [game.name.removesuffix(".msweep") for game in recent.newest_first([JournalState.UNFINISHED])]
    assert found[1:] == names


@pytest.mark.parametrize("day", [(1970, 1, 1), (2024, 2, 29), (2026, 12, 31), (2100, 3, 1)])
def test_a_name_gives_its_date(tmp_path, day):
    name = "{}{:02}{:02}-131415-987654321-5.msweep".format(*day)
    shutil.copy(FIXTURES / "macgrid-won.msweep", tmp_path / name)
    assert summarise(str(tmp_path), name).played_at == calendar.timegm((*day, 13, 14, 15)) * 1000 + 987


def test_a_game_is_the_newest_after_the_clock_was_set_back(folder, monkeypatch):
    begin(1).close()
    monkeypatch.setattr(time, "time_ns", itertools.count(10**18, 1000).__next__)
    begin(2).close()
    begin(3, moves=0).close()
    assert games.load(games.newest()).setup.seed == 3
    assert resumed_seeds(2) == [2, 1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
@pytest.mark.parametrize(
    ("moves", "stage"),
    [(0, JournalState.UNTOUCHED), (1, JournalState.UNFINISHED), (150, JournalState.FINISHED)],
)
def test_a_summary_is_the_same_after_an_editor(home, encoding, moves, stage):
    session = begin(1, moves)
    session.note_help()
    if stage is JournalState.FINISHED:
        session.play(Move(Action.GIVE_UP))
    session.saved.close()
    (path,) = (home / "games").iterdir()
    before = summarise(str(path.parent), path.name)
    path.write_bytes(path.read_text().upper().replace("\n", " \r\n\r\n").encode(encoding))
    assert (summarise(str(path.parent), path.name), before.state) == (before, stage)


@pytest.mark.parametrize("seed", range(3))
def test_the_index_agrees_with_reading_every_journal(home, monkeypatch, seed):
    monkeypatch.setattr(recent, "SMALL_FOLDER", 4)
    monkeypatch.setattr(recent, "KEPT", 2)
    chance, playing, folder = random.Random(seed), [], home / "games"
    for turn in range(120):
        act = chance.choice(["begin"] * 4 + ["move", "finish", "leave", "resume"] * 2 + ["add", "delete"])
        if act == "begin" or not playing:
            playing.append(begin(turn, chance.randrange(2)))
        elif act == "move":
            chance.choice(playing).play(Move(Action.FLAG))
        elif act in ("finish", "leave"):
            session = playing.pop(chance.randrange(len(playing)))
            if act == "finish":
                session.play(Move(Action.GIVE_UP))
            session.close()
        elif act == "resume" and games.has_unfinished():
            playing.append(Session.resume(lambda _: None))
        elif act in ("add", "delete"):
            time.sleep(0.011)  # A folder's stamp is no finer than the kernel's tick.
            if act == "add":
                shutil.copy(FIXTURES / "classic-lost.msweep", folder / f"20250101-{turn:06}.msweep")
            elif newest := games.newest():
                os.unlink(newest)
        stages = chance.sample(list(JournalState), chance.randint(1, 3))
        every = sorted((summarise(str(folder), name) for name in os.listdir(folder)), reverse=True)
        expected = [game.played_at for game in every if game.state in stages][: chance.choice([1, 1, 3])]
        found = recent.newest_first(stages)
        assert [next(found).played_at for _ in expected] == expected
    for session in playing:
        session.close()


def test_a_large_folder_is_not_read_again_for_each_game(home, monkeypatch):
    (home / "games").mkdir(parents=True)
    for number in range(200):
        name = "rewind-hit" if number % 2 else "classic-lost"
        shutil.copy(FIXTURES / f"{name}.msweep", home / f"games/20200101-{number:06}.msweep")
    games.newest()
    monkeypatch.setattr(recent, "_read_folder", pytest.fail)
    for seed in range(60):
        begin(seed).close()
        assert games.has_unfinished()
        assert resumed_seeds(1) == [seed]
        assert games.last_finished().run().over


@pytest.mark.parametrize(
    "damage", [b"", b"\xff\0junk\n", b"msweep-index 3\n", b"msweep-index 1\nfinished x\n"]
)
def test_a_damaged_index_is_made_again(folder, home, damage):
    begin(1).close()
    (home / "games.index").write_bytes(damage)
    begin(2).close()
    assert resumed_seeds(2) == [2, 1]


def test_no_changed_digit_in_the_index_hides_a_game(home, monkeypatch):
    monkeypatch.setattr(recent, "SMALL_FOLDER", 0)
    begin(1).close()
    assert games.has_unfinished()
    sound = (home / "games.index").read_bytes()
    for at in range(len(sound)):
        (home / "games.index").write_bytes(sound[:at] + bytes([sound[at] ^ 1]) + sound[at + 1 :])
        assert games.has_unfinished(), at


def test_an_index_of_version_1_spares_reading_the_folder_but_hides_no_game(home, monkeypatch):
    shutil.copytree(FIXTURES / "home-v2", home)
    monkeypatch.setattr(recent, "SMALL_FOLDER", 0)
    listed = (home / "games.index").read_text().partition("folder")[0]
    old, unfinished = f"{listed}folder {recent._folder_stamp()}\n", listed.splitlines(keepends=True)[1]
    for damaged in (old.replace("897112188", "897112189"), old.replace(unfinished, "")):
        (home / "games.index").write_text(damaged)
        assert games.has_unfinished()
    (home / "games.index").write_text(old)
    monkeypatch.setattr(recent, "_read_folder", pytest.fail)
    assert games.has_unfinished()
    assert (home / "games.index").read_text().startswith("msweep-index 2\n")
