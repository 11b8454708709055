"""The game in a pty, beside a bare curses program."""

import fcntl
import os
import re
import select
import statistics
import struct
import subprocess
import sys
import termios
import time
import venv
from functools import cache
from itertools import cycle
from pathlib import Path

import pytest

from msweep import Game

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")

ROOT = Path(__file__).resolve().parent.parent
TABLE = "Terminal"
PROGRAMS = {
    "msweep": ["-m", "msweep", "play", "--level", "expert", "--seed", "1"],
    "bare curses": [str(Path(__file__).with_name("bare_curses.py"))],
}
DEPTHS = {"256 colours": "", "true colour": "truecolor"}


@cache
def empty_python(home):
    """Installed packages slow every start of Python, which would flatter our ratio to the bare program."""
    venv.create(folder := Path(home, "venv"), symlinks=True)
    return folder / "bin/python"


class Pty:
    """Bare reads and writes: a terminal emulator here would be most of the time measured."""

    def __init__(self, who, colours=""):
        self.master, slave = os.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        env = os.environ | {
            "TERM": "xterm-256color",
            "LC_ALL": "C.UTF-8",
            "COLORTERM": colours,
            "NO_COLOR": "",
        }
        # Both run from compiled bytecode, as an installed program does.
        env |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": os.path.join(env["HOME"], "bytecode")}
        self.process = subprocess.Popen(
            [empty_python(env["HOME"]), *PROGRAMS[who]], stdin=slave, stdout=slave, env=env, cwd=ROOT
        )
        os.close(slave)
        seen = b""
        while b"Move:" not in seen:
            seen += os.read(self.master, 1 << 16)

    def press(self, keys):
        os.write(self.master, keys)
        return os.read(self.master, 1 << 16)

    def drain(self, quiet=0.003):
        seen = b""
        while select.select([self.master], [], [], quiet)[0]:
            seen += os.read(self.master, 1 << 16)
        return seen

    def status(self, name):
        return int(re.search(rf"\n{name}:\s*(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[1])

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.master)


@pytest.fixture
def start():
    started = []
    yield lambda *arguments: started.append(Pty(*arguments)) or started[-1]
    for pty in started:
        pty.close()


def test_first_frame(timed, note):
    started, bare_times = [], []

    def take_turns():
        started.pop().close()
        began = time.perf_counter()
        bare = Pty("bare curses")
        bare_times.append(time.perf_counter() - began)
        bare.close()

    for who in PROGRAMS:
        Pty(who).close()
    stats = timed("first frame", lambda: started.append(Pty("msweep")), teardown=take_turns, seconds=2)
    note(TABLE, "first frame, ms", "msweep", stats.median * 1000)
    note(TABLE, "first frame, ms", "bare curses", statistics.median(bare_times) * 1000)


@pytest.mark.parametrize("who", PROGRAMS)
def test_memory_and_wake_ups(who, start, note):
    start(who)  # compiles, which takes memory of its own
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
    clicks = iter([b"\x1b[<0;%d;%dM" % (11 + 2 * x, 3 + y) for x, y in safe])
    stats = timed(f"click, {depth}", lambda: pty.press(next(clicks)), teardown=pty.drain, seconds=0.3)
    pty.press(b"q")
    assert (
        subprocess.check_output([sys.executable, "-m", "msweep", "inspect", "--json"]).count(b"],")
        > 106 + stats.rounds
    )
    note(TABLE, f"click that opens to screen in {depth}, ms", "msweep", stats.median * 1000)
