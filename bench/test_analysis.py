"""From a key press on the analysis board to the screen, in a pty, beside a bare curses program."""

import random
import select
import statistics
import sys
import time
from pathlib import Path

import pytest

from bench.ptys import Pty
from bench.strength import play
from msweep import Field, Game
from msweep.engine import view
from msweep.engine.cells import OPEN, index_of
from msweep.solver.odds import analyse
from msweep.solver.position import Position
from msweep.storage import analysis

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

TABLE = "Analysis board, ms"
QUIET_SECONDS = 0.015  # Longer than a slice of the solver's work.
CHARACTERS = ".F012345678r"


def board(*arguments, size=(24, 80)):
    return Pty(["-m", "msweep", "analyse", *map(str, arguments)], size=size, ready=b"Tab=type")


def until_at_rest_ms(pty, keys):
    """To the last byte that the keys bring about, so with the odds and the best move."""
    began = time.perf_counter()
    pty.press(keys)
    last, switches = time.perf_counter(), None
    while switches != (switches := pty.status("voluntary_ctxt_switches")):
        while select.select([pty.master], [], [], QUIET_SECONDS)[0]:
            pty.drain(0)
            last = time.perf_counter()
    return (last - began) * 1000


def until_shown_ms(pty, keys):
    pty.drain(0)
    began = time.perf_counter()
    pty.press(keys)
    return (time.perf_counter() - began) * 1000


def rows_kept(pty):
    pty.press(b"q")
    pty.process.wait(20)
    return analysis.load().rows


def report(note, row, times):
    with Pty([str(Path(__file__).with_name("bare_curses.py"))]) as bare:
        baseline = [until_shown_ms(bare, key) for key in [b"l", b"h"] * 100]
    for who, each in ("msweep", times), ("bare curses", baseline):
        note(TABLE, f"{row}, median", who, statistics.median(each))
        note(TABLE, f"{row}, 99th percentile", who, percentile_99(each))


def percentile_99(times):
    return statistics.quantiles(times, n=100, method="inclusive")[98]


def expert_positions(games):
    return [position.rows for seed in range(games) for position in play(Game.new("expert", "classic", seed))]


def test_typing_a_position(note):
    positions = expert_positions(4)
    rows = positions[-len(positions) // 8]
    with board("--level", "expert") as pty:
        times = [until_at_rest_ms(pty, key.encode()) for key in "".join(rows)]
        assert rows_kept(pty) == rows
    report(note, "typing an expert position", times)


def test_editing_positions(note):
    """A random value on a random cell, which often makes a clash, and its undo."""
    chance, times = random.Random(1), []
    with board("--level", "expert") as pty:
        for rows in chance.sample(expert_positions(20), 40):
            until_at_rest_ms(pty, b"\x1b[200~%s\x1b[201~j" % "\n".join(rows).encode())
            for _ in range(4):
                until_at_rest_ms(pty, b":0 %d\r\x1bOH" % chance.randrange(16) + b"l" * chance.randrange(30))
                times += [until_at_rest_ms(pty, key) for key in (chance.choice(CHARACTERS).encode(), b"z")]
        assert rows_kept(pty) == rows
    report(note, "an edit of an expert position", times)


def test_typing_on_a_position_too_hard_to_count(note, tmp_path):
    chance = random.Random(1)
    cells = chance.sample([(x, y) for x in range(30) for y in range(30)], 550)
    field = Field.from_mines(30, 30, cells[:270])
    for cell in cells[270:]:
        field.cells[index_of(*cell)] = OPEN
    rows = view.rows(field)
    assert analyse(Position(rows, 270)).too_hard
    (path := tmp_path / "hard.txt").write_text("\n".join(rows))
    times = []
    with board(path, "--mines", 270, size=(40, 80)) as pty:
        for key in "".join(rows)[:100]:  # Each cell is typed again as it is, which starts the count anew.
            time.sleep(chance.uniform(0.02, 0.3))
            times.append(until_shown_ms(pty, key.encode()))
        assert rows_kept(pty) == rows
    report(note, "a key while a hard position is counted", times)
