"""What each of the flood fill's tricks gains, measured by turning that one trick off."""

import inspect

import pytest

from bench import baselines
from bench.boards import CASES
from bench.race import by_cpu_time, race
from bench.summary import FLOOD_TRICKS
from msweep.engine import field, flood

# Each trick has a board that it is for, and the edits to the source that turn it off.
TRICKS = {
    "number test": (
        "expert games",
        {"cells[index - 33] >= MINE\n": "False and (0\n", "cells[index + 33] >= MINE\n": "0)\n"}
        | {"_AROUND_BIT_33 << size - 34": "1 << size - 1"},
    ),
    "bands": ("pocket-24000", {"if size <= _BAND_BYTES:": "if True:"}),
    "carry and strides": (
        "30x99, 5%",
        {
            "if tall:": "if False:",
            "= _straight_runs(zeros)": "= [0] * 5",
            "(zeros + reached) ^ zeros": "reached << 1",
        },
    ),
    "rewriting a span": (
        "30x99, 20%",
        {'.rstrip(b"\\0")': "", "(opened.bit_length() + 7) // 8": "len(band) // 8"},
    ),
    "opening all but a few": ("sparse-24000", {"if tall and (spared": "if False and (spared"}),
}


def edited_field_class(edits):
    source = inspect.getsource(field).replace(
        "from msweep.engine.flood import cascade", inspect.getsource(flood)
    )
    for old, new in edits.items():
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    names = {}
    exec(source, names)
    return names["Field"]


@by_cpu_time
@pytest.mark.parametrize("trick", TRICKS)
def test_trick(trick, benchmark, note):
    case, edits = TRICKS[trick]
    rival = {"without it": baselines.of_class(edited_field_class(edits))}
    for who, microseconds in race(benchmark, CASES[case](), rival, seconds_each=2).microseconds.items():
        note(FLOOD_TRICKS, f"{trick}, on {case}", who, microseconds)
