"""Choose where mines go, and lay them. A seed deals the same on every Python and platform."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence

from msweep.engine.cells import MARKS, MINE, NEIGHBOURS, REWIND, cell_at, index_of
from msweep.engine.errors import BadBoardError
from msweep.engine.field import Field
from msweep.engine.levels import Level
from msweep.engine.moves import Layout

SEEDS = (-(2**64), 2**64)

# A dealer takes the level, the seed and the index of the first cell opened, which is None before any move.
Dealer = Callable[[Level, int, int | None], Layout]


class Dice:
    """Each seed and purpose has its own random stream, so a resumed game has no state to restore."""

    def __init__(self, seed: int, purpose: str) -> None:
        import random  # Most games deal at their first move, so their first frame does without it.

        # Python promises a stable sequence for `random()` alone, not for `sample` or `randrange`.
        self._fraction = random.Random(f"{seed} {purpose}").random

    def below(self, limit: int) -> int:
        return int(self._fraction() * limit)

    def pick(self, choices: Sequence[int], count: int) -> list[int]:
        """Choose `count` of the choices uniformly, and return them in random order."""
        pool, fraction = list(choices), self._fraction
        for done in range(count):
            other = done + int(fraction() * (len(pool) - done))
            pool[done], pool[other] = pool[other], pool[done]
        return pool[:count]


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(5), "big")  # Five bytes make a seed that is short enough to share.


def places_for_mines(level: Level, first: int | None) -> list[int]:
    """List the index of every cell outside the 3x3 around `first`."""
    clear = set() if first is None else {first, *(first + step for step in NEIGHBOURS)}
    starts = (index_of(0, y) for y in range(level.height))
    return [index for start in starts for index in range(start, start + level.width) if index not in clear]


def deal_uniformly(level: Level, seed: int, first: int | None) -> Layout:
    picked = Dice(seed, "deal").pick(places_for_mines(level, first), level.mines + level.rewinds)
    return Layout(tuple(sorted(picked[: level.mines])), tuple(sorted(picked[level.mines :])))


def lay_mines(field: Field, level: Level, layout: Layout) -> None:
    """Put the mines under any marks. A layout may come from a file, so it is checked first."""
    if not _fits(layout, level):
        raise BadBoardError(f"the mines dealt do not fit the level ({level.describe()})")
    cells = field.cells
    for bit, indices in ((MINE, layout.mines), (REWIND, layout.rewinds)):
        for index in indices:
            cells[index] = cells[index] & MARKS | bit


def move_mine_away(field: Field, level: Level, index: int) -> None:
    """Move the mine under a first click to the first free cell in reading order, as winmine does."""
    cells = field.cells
    for place in places_for_mines(level, None):
        if not cells[place] & ~MARKS:
            cells[place] |= MINE
            cells[index] &= ~MINE
            return


def _fits(layout: Layout, level: Level) -> bool:
    width, height, mines, rewinds = level
    places = {*layout.mines, *layout.rewinds}
    counts = len(layout.mines), len(layout.rewinds), len(places)
    is_on_board = all(0 <= x < width and 0 <= y < height for x, y in map(cell_at, places))
    return is_on_board and counts == (mines, rewinds, mines + rewinds)
