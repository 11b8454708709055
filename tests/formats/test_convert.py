"""`convert` says what it changes or leaves out."""

import stat
import sys

import pytest

from msweep import Field
from msweep.engine.moves import Action, Move
from msweep.engine.recording import Recording, Setup, Step
from msweep.engine.rules import RULES
from msweep.formats.export import export
from tests.formats.test_replays import HEAD
from tests.support import winmine
from tests.support.games import random_recording
from tests.support.programs import failure, report, run


def game(board, rules, *moves, **rest):
    steps = [Step(1000 * number, Move(*move)) for number, move in enumerate(moves)]
    return Recording(Setup.of_board(Field.parse(board), RULES[rules]), steps, steps[-1].time_ms, **rest)


@pytest.fixture
def convert(tmp_path):
    def convert(content, extension, *options):
        data = export(content, "msweep") if isinstance(content, Recording) else content
        done = run("convert", "-", tmp_path / f"out.{extension}", "--force", *options, typed=data)
        assert (done.returncode, done.out) == (0, "")
        return done.err

    return convert


@pytest.mark.parametrize("extension", ["evf", "rawvf"])
def test_a_macgrid_win_ends_sooner_elsewhere(convert, tmp_path, extension):
    said = convert(game(".*...", "macgrid", (Action.OPEN, 0), (Action.OPEN, 4), (Action.FLAG, 1)), extension)
    assert "The time changes from 2.000 s to 1.000 s" in said
    assert ("not the macgrid rules" in said, "without 1 flag" in said) == (True, True)
    assert report("replay", tmp_path / f"out.{extension}")["time_ms"] == 1000
    flag_first = game(".*...", "macgrid", (Action.OPEN, 0), (Action.FLAG, 1), (Action.OPEN, 4))
    assert "time" not in convert(flag_first, extension)


def test_what_loses_nothing_says_nothing(convert):
    won = game(".*...", "classic", (Action.OPEN, 0), (Action.OPEN, 4), player="Zoë")
    assert [convert(won, extension) for extension in ("evf", "rawvf")] == ["", ""]
    assert convert(random_recording(1, "rewind", rewinds=1), "msweep") == ""
    assert [convert("..*", extension) for extension in ("mbf", "evf", "txt")] == ["", "", ""]


MARKED = game(
    ".*.*.", "rewind", (Action.OPEN, 0), (Action.CHORD_FLAG, 0), (Action.QUESTION, 3), player="a\0b"
)


@pytest.mark.parametrize(
    ("content", "extension", "words"),
    [
        (MARKED, "evf", ["no question marks", "no chord-flag", "not the rewind rules", r"'a\x00b' to 'ab'"]),
        (MARKED, "mbf", ["without the game's 3 moves, the player's name and the rewind rules"]),
        (
            random_recording(1)._replace(helped=True),
            "rawvf",
            [
                "no place for the seed or the mark of a hint",
                "35 left, 40 right and 4 chords to 35 left, 53 right",
            ],
        ),
        (random_recording(3, "rewind", rewinds=2, moves=150), "txt", ["moves", "before a rewind"]),
        (
            f"{HEAD}0 lc (16 0)\n0 lr (16 0)\n1 zz (0 0)\n",
            "msweep",
            ["unknown mouse event", "pointer's path"],
        ),
        (bytes(winmine.block()).replace(b"\x0f\x8f", b"\x41\x8e", 2), "txt", ["2 open cells and 2 flags"]),
    ],
    ids=range(6),
)
def test_each_loss_is_named(convert, content, extension, words):
    said = convert(content, extension)
    assert [word for word in words if word not in said] == []
    assert len(said.splitlines()) == len(words)


def test_a_conversion_that_fails_is_one_line(tmp_path):
    (out := tmp_path / "out.txt").write_text("precious")
    assert "--force" in failure("convert", "-", out, typed=bytes(winmine.block()[:200]))


@pytest.mark.skipif(sys.platform == "win32", reason="has no such modes")
def test_force_keeps_a_private_file_private(convert, tmp_path):
    (out := tmp_path / "out.txt").touch(0o600)
    convert("..*", "txt")
    assert (out.read_text(), stat.S_IMODE(out.stat().st_mode)) == ("..*\n", 0o600)
