"""These benchmarks show what each of the flood fill's tricks gains, by turning that one trick off."""

from math import inf

import pytest

from bench.summary import FLOOD_TRICKS
from bench.test_flood import Contender
from msweep.engine import cellsets, flood
from msweep.engine.cells import STRIDE, index_of
from msweep.engine.field import Field

_ALL_ROWS = 24_002


def _always_cascade(field, x, y):
    return flood.cascade(field.cells, index_of(x, y), field.width)


def _single_steps(zeros, reached, column=cellsets.COLUMN, row=cellsets.ROW):
    while True:
        touched = reached | reached << column | reached >> column
        touched |= touched << row | touched >> row
        if (grown := touched & zeros) == reached:
            return touched
        reached = grown


def _packed_single_steps(zeros, reached):
    return cellsets._unpacked(_single_steps(cellsets._packed(zeros), cellsets._packed(reached), 1, STRIDE))


# Each trick has the case that it is for, and what to replace to turn it off.
TRICKS = {
    "number test": ("number", [(Field, "flood", _always_cascade)]),
    "bands": (
        "pocket-24000",
        [
            (flood, "_SHORT_BAND_BYTES", _ALL_ROWS * STRIDE),
            (flood, "_EVERY_CELL", int("1" * _ALL_ROWS * STRIDE, 16)),
        ],
    ),
    "single steps first": ("expert", [(flood, "_SINGLE_STEPS", ())]),
    "sprint": ("30x99, 5%", [(flood, "sprint", _single_steps)]),
    "its carry and strides": ("30x99, 5%", [(flood, "sprint", _packed_single_steps)]),
    "sprinting at once": ("30x50, 5%", [(flood, "_FEW_STEPS", range(14)), (flood, "_NO_STEPS", range(14))]),
    "slabs": ("sparse-24", [(flood, "_SLAB_SHARE", inf)]),
}


@pytest.mark.parametrize("trick", TRICKS)
def test_trick(trick, note, monkeypatch):
    case, replacements = TRICKS[trick]
    best = {"msweep": inf, "without it": inf}
    for _ in range(5):
        for who, changes in zip(best, ([], replacements), strict=True):
            for change in changes:
                monkeypatch.setattr(*change)
            contender = Contender(case, "msweep")  # This checks the cells opened.
            best[who] = min(best[who], min(contender.time_one() for _ in range(5)) / len(contender.fills))
            monkeypatch.undo()
    for who, seconds in best.items():
        note(FLOOD_TRICKS, f"{trick}, on {case}", who, seconds * 1e6)
