"""The game in a pty, beside a bare curses program."""

import statistics
import subprocess
import sys
import time
from itertools import cycle
from pathlib import Path

import pytest

from bench.ptys import DEPTHS, EXPERT, Pty, click
from msweep import Game

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

TABLE = "Terminal"
PROGRAMS = {
    "msweep": EXPERT,
    "bare curses": [str(Path(__file__).with_name("bare_curses.py"))],
}


@pytest.fixture
def start():
    started = []
    yield lambda who, *arguments: started.append(Pty(PROGRAMS[who], *arguments)) or started[-1]
    for pty in started:
        pty.close()


def test_first_frame(timed, note):
    started, bare_times = [], []

    def take_turns():
        started.pop().close()
        began = time.perf_counter()
        bare = Pty(PROGRAMS["bare curses"])
        bare_times.append(time.perf_counter() - began)
        bare.close()

    for who in PROGRAMS:
        Pty(PROGRAMS[who]).close()
    stats = timed("first frame", lambda: started.append(Pty(EXPERT)), teardown=take_turns, seconds=2)
    note(TABLE, "first frame, ms", "msweep", stats.median * 1000)
    note(TABLE, "first frame, ms", "bare curses", statistics.median(bare_times) * 1000)


@pytest.mark.parametrize("who", PROGRAMS)
def test_memory_and_wake_ups(who, start, note):
    start(who)  # The first run compiles, which takes memory of its own.
    pty = start(who)
    pty.press(b"15 8\r")
    pty.drain(0.1)
    note(TABLE, "resident memory, MiB", who, pty.status("VmRSS") / 1024)
    if who == "msweep":
        before = pty.status("voluntary_ctxt_switches")
        time.sleep(3)
        note(
            TABLE,
            "wake-ups a second while waiting",
            who,
            (pty.status("voluntary_ctxt_switches") - before) / 3,
        )


@pytest.mark.parametrize("who", PROGRAMS)
@pytest.mark.parametrize("depth", DEPTHS)
def test_cursor_move(who, depth, start, timed, note):
    pty = start(who, DEPTHS[depth])
    pty.press(b"15 8\r\x1bOH")
    pty.drain(0.1)
    keys = cycle([b"l"] * 29 + [b"j"] + [b"h"] * 29 + [b"k"])
    sizes = [len(pty.press(next(keys)) + pty.drain()) for _ in range(60)]
    if who == "msweep":
        # One in a second's worth of moves shares its frame with the clock.
        note(TABLE, f"cursor move in {depth}, median bytes", who, statistics.median(sizes))
        note(TABLE, f"cursor move in {depth}, 95th percentile bytes", who, sorted(sizes)[56])
    stats = timed(f"key, {depth}", lambda: pty.press(next(keys)), teardown=pty.drain, seconds=0.4)
    note(TABLE, f"key to screen in {depth}, ms", who, stats.median * 1000)


@pytest.mark.parametrize("depth", DEPTHS)
def test_click(depth, start, timed, note):
    pty, twin = start("msweep", DEPTHS[depth]), Game.new("expert", seed=1)
    twin.open(15, 8)
    pty.press(b"15 8\r")
    pty.drain(0.1)
    cells = [(x, y) for y in range(16) for x in range(30)]
    safe = (
        cell for cell in cells if not twin.field.cells[twin.field.index(*cell)] and twin.field.flood(*cell)
    )
    clicks = iter([click(2 + y, 10 + 2 * x) for x, y in safe])
    stats = timed(f"click, {depth}", lambda: pty.press(next(clicks)), teardown=pty.drain, seconds=0.3)
    pty.press(b"q")
    assert (
        subprocess.check_output([sys.executable, "-m", "msweep", "inspect", "--json"]).count(b"],")
        > 106 + stats.rounds
    )
    note(TABLE, f"click that opens to screen in {depth}, ms", "msweep", stats.median * 1000)
