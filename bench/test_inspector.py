"""These benchmarks search a large dump, read a long hex dump, and load long replays."""

import os
import random
import shutil
import subprocess
from pathlib import Path

import numpy
import pytest

from bench.programs import python
from msweep.formats import detect, opening
from tests.formats.replay_files import WRITERS, Play, click
from tests.support import winmine

MEBIBYTES = int(os.environ.get("BENCH_DUMP_MIB", 128))
# The baseline starts Python, and only turns the hex columns of each line into bytes.
FROM_HEX = "import sys; b''.join(bytes.fromhex(line[10:50]) for line in open(sys.argv[1]))"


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
