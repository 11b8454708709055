"""Step and scroll on the inspector's screen, search a large dump, and load long dumps and replays."""

import os
import random
import shutil
import statistics
import subprocess
import sys
from pathlib import Path

import numpy
import pytest

from bench.programs import python
from bench.ptys import DEPTHS, Pty, mouse
from msweep import Field
from msweep.engine.cells import MINE, cell_at
from msweep.engine.levels import choose_level
from msweep.engine.moves import Action, Move
from msweep.engine.recording import Recording, Setup, Step
from msweep.engine.rules import RULES
from msweep.formats import detect, opening
from msweep.formats.replays import journal
from tests.formats.replay_files import WRITERS, Play, click
from tests.support import winmine

MEBIBYTES = int(os.environ.get("BENCH_DUMP_MIB", 128))
# The baseline starts Python, and only turns the hex columns of each line into bytes.
FROM_HEX = "import sys; b''.join(bytes.fromhex(line[10:50]) for line in open(sys.argv[1]))"


WINDOWS = {"80x24": (24, 80), "160x45": (45, 160)}
WHEEL_DOWN = mouse(65, 5, 5)
needs_a_pty = pytest.mark.skipif(sys.platform != "linux", reason="needs a Linux pty")


def won_game(moves, size=None):
    """Win by opening and flagging in reading order, with question marks in between up to `moves`."""
    setup = Setup.dealt(choose_level("expert", RULES["modern"], size), RULES["modern"], 1)
    game, first = setup.start(), Move(Action.OPEN, 15, 8)
    needed = [Step(0, first, game.play(first).dealt)]
    for index, byte in enumerate(game.field.cells):
        x, y = cell_at(index)
        if byte in (0, MINE) and 0 <= x < 30 and 0 <= y < game.field.height and not game.over:
            needed.append(Step(0, Move(Action.FLAG if byte else Action.OPEN, x, y)))
            game.play(needed[-1].move)
    last = needed[-1].move
    marks = [Step(0, last._replace(action=Action.QUESTION))] * (moves - len(needed))
    return journal.write(Recording(setup, needed[:1] + marks + needed[1:]))


def inspecting(path, window, *options):
    arguments = ["-m", "msweep", "inspect", path, "--watch", "--hex", *options]
    pty = Pty(arguments, DEPTHS["true colour"], WINDOWS[window], ready=b"quit")
    pty.drain(0.2)
    return pty


@needs_a_pty
@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize(("name", "moves", "size"), [("expert", 0, None), ("10,000 moves", 10_000, (30, 99))])
def test_a_step(name, moves, size, window, tmp_path, note):
    """From the key to the frame's last byte, at both ends of the game, beside a move of the cursor."""
    (path := tmp_path / "game").write_bytes(won_game(moves, size))
    times = {",": [], ".": [], "cursor": []}
    with inspecting(path, window) as pty:
        for start, keys in ((b"", "," * 60 + "." * 60), (b"\x1bOH", "." * 20 + "," * 20)):
            if start:
                pty.answer_ms(start)
            for key in keys:
                times[key].append(pty.answer_ms(key.encode(), quiet=0.003))
        times["cursor"] = [pty.answer_ms(key, quiet=0.003) for key in [b"l", b"h"] * 20]
    for key, direction in ((",", "back"), (".", "forward")):
        for figure, of in (("median", statistics.median), ("slowest", max)):
            row = f"{name} in {window}, {figure} step {direction}"
            note("The inspector's screen, ms", row, "msweep", of(times[key]))
            note("The inspector's screen, ms", row, "a cursor move", statistics.median(times["cursor"]))


@needs_a_pty
@pytest.mark.parametrize("window", WINDOWS)
def test_scrolling(window, tmp_path, note):
    """Both fields begin with the same 200 rows, so the terminal is sent the same changes."""
    ptys = {}
    for who, height in (("msweep", 100_000), ("200 rows", 200)):
        mines = [((7 * y + 11 * n) % 30, y) for y in range(height) for n in range(5)]
        (path := tmp_path / who).write_bytes(Field.from_mines(30, height, mines).cells)
        ptys[who] = inspecting(path, window)
    times = {who: [] for who in ptys}
    for _ in range(50):
        for who, pty in ptys.items():
            times[who].append(pty.answer_ms(WHEEL_DOWN, quiet=0.003))
    for who, pty in ptys.items():
        pty.close()
        note("Scrolling 100,000 rows in the inspector, ms", window, who, statistics.median(times[who]))


def program_image():
    """Return real code and tables, which have their own runs of 0x10."""
    return max(Path(numpy.__file__).parent.rglob("_multiarray_umath.*"), key=os.path.getsize).read_bytes()


FILLINGS = {
    "zeros": lambda: bytes(1 << 20),
    "random": lambda: random.Random(1).randbytes(1 << 20),
    "code": program_image,
    "nothing but short runs of 0x10": lambda: (b"\x10" * 8 + bytes(8)) * (1 << 16),
}


@pytest.fixture(scope="module", params=FILLINGS)
def dump(request, tmp_path_factory):
    path, block = tmp_path_factory.mktemp("dump") / request.param, FILLINGS[request.param]()
    with open(path, "wb") as file:
        while file.tell() < MEBIBYTES << 20:
            file.write(block)
        file.write(winmine.with_header())
    yield path
    path.unlink()


@pytest.mark.parametrize("who", ["msweep", "bytes.find"])
def test_search(dump, who, timed, note):
    def ours():
        assert len(opening.read(str(dump)).findings) == 1

    def plain():
        with open(dump, "rb") as file:
            assert sum(
                chunk.find(b"\x10" * 11 + b"\x0f") >= 0 for chunk in iter(lambda: file.read(1 << 20), b"")
            )

    stats = timed(f"search {dump.name}", ours if who == "msweep" else plain, seconds=0.3)
    note("Searching a dump, ms a GiB", dump.name, who, stats.min * 1000 * 2**30 / dump.stat().st_size)


@pytest.mark.skipif(not shutil.which("xxd"), reason="xxd is not installed")
def test_30_mib_of_xxd_text(tmp_path, note):
    # xxd prints 68 characters for every 16 bytes.
    data = random.Random(1).randbytes((30 << 20) // 68 * 16) + winmine.with_header()
    with open(path := tmp_path / "dump.txt", "wb") as file:
        subprocess.run(["xxd"], input=data, stdout=file, check=True)
    commands = {"msweep": ["-m", "msweep", "inspect", "--json"], "bytes.fromhex": ["-c", FROM_HEX]}
    for who, command in commands.items():
        _, seconds, megabytes = python([*command, path], tmp_path)
        note("30 MiB of xxd text", "inspect --json, CPU s", who, seconds)
        note("30 MiB of xxd text", "peak memory, MB", who, megabytes)


def rawvf(play):
    events = "".join(f"0.0 {code} ({16 * x} {16 * y})\n" for _, code, x, y in play.events)
    return f"Width: 2\nHeight: 1\nMines: 1\nBoard:\n*0\n{events}".encode()


@pytest.mark.parametrize("version", ["rawvf", "avf", "rmv 2", "mvf 2007"])
@pytest.mark.parametrize("events", [10_000, 100_000])
def test_replay_loading(version, events, timed, note):
    write = rawvf if version == "rawvf" else WRITERS[version][1]
    data = write(Play(click(0, 0, 0, "rc rr") * (events // 2)))
    stats = timed("replay", lambda: detect.read(data))
    note("Loading a replay, µs an event", f"{version}, {events:,} events", "msweep", stats.min * 1e6 / events)
