"""Searching a large dump, beside a plain `bytes.find` pass, and loading long replays."""

import os
import random
from pathlib import Path

import numpy
import pytest

from msweep.formats import opening
from msweep.formats.replays import rawvf
from tests.support import winmine

MEBIBYTES = int(os.environ.get("BENCH_DUMP_MIB", 128))


def program_image():
    """Real code and tables, with their own runs of 0x10."""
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


@pytest.mark.parametrize("events", [10_000, 100_000])
def test_replay_loading(events, timed, note):
    moves = "".join(f"{n}.0 rc (0 0)\n{n}.5 rr (0 0)\n" for n in range(events // 2))
    stats = timed("replay", lambda: rawvf.read(f"Width: 2\nHeight: 1\nMines: 1\nBoard:\n*0\n{moves}"))
    note("Loading a replay, µs an event", f"{events:,} events", "msweep", stats.min * 1e6 / events)
