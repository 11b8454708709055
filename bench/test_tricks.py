"""What each of the flood fill's tricks gains: the same fill with that one trick turned off."""

from functools import partial

import pytest

from bench.test_flood import Contender
from msweep.engine import flood
from msweep.engine.cells import STRIDE, index_of
from msweep.engine.field import Field

_ALL_ROWS = 24_002

# The case that a trick is for, and the constants of `flood` that turn it off.
TRICKS = {
    "bands": (
        "pocket-24000",
        {"_FIRST_BAND_BYTES": _ALL_ROWS * STRIDE, "_EVERY_CELL": int("1" * _ALL_ROWS * STRIDE, 16)},
    ),
    "race": ("down-99", {"_SINGLE_STEPS": range(_ALL_ROWS)}),
    "single steps first": ("expert", {"_SINGLE_STEPS": ()}),
    "slabs": ("sparse-24", {"_SLAB_BYTES": _ALL_ROWS * STRIDE}),
    "bytearray write-back": ("expert", {"_AS_HEX": b"%x"}),
    "number test": ("number", {}),
}


def _always_cascade(field, x, y):
    return flood.cascade(field.cells, index_of(x, y), field.width)


@pytest.mark.parametrize("trick", TRICKS)
def test_trick(trick, note, monkeypatch):
    case, constants = TRICKS[trick]
    turn_off = [partial(monkeypatch.setattr, flood, *constant) for constant in constants.items()]
    best = {}
    for _ in range(3):
        for who in ("msweep", "without it"):
            if who != "msweep":
                for step in turn_off or [partial(monkeypatch.setattr, Field, "flood", _always_cascade)]:
                    step()
            contender = Contender(case, "msweep")  # which checks the cells opened
            seconds = min(contender.time_one() for _ in range(10)) / len(contender.fills)
            best[who] = min(seconds, best.get(who, seconds))
            monkeypatch.undo()
    for who, seconds in best.items():
        note("One trick, µs", f"{trick}, on {case}", who, seconds * 1e6)
