"""Players know some rows of numbers by name. In these, a number counts as the mines that it still needs."""

from collections.abc import Iterator
from enum import Enum
from itertools import product
from typing import NamedTuple

from msweep.engine.cells import STRIDE
from msweep.solver.logic import Clue
from msweep.solver.masks import mask_at


class Pattern(Enum):
    ONE_ONE = (1, 1)
    ONE_TWO = (1, 2)
    ONE_TWO_ONE = (1, 2, 1)
    ONE_TWO_TWO_ONE = (1, 2, 2, 1)


class Match(NamedTuple):
    pattern: Pattern
    numbers: tuple[int, ...]
    safe: int
    mines: int


# Along a wall of covered cells, the mines lie opposite these numbers.
MINES_OPPOSITE = {Pattern.ONE_TWO_ONE: 1, Pattern.ONE_TWO_TWO_ONE: 2}
_PAIRS = {(1, 1): Pattern.ONE_ONE, (1, 2): Pattern.ONE_TWO}
# Each pair has the step along a row of numbers, and the step from the row to its wall.
_DIRECTIONS = ((1, -STRIDE), (1, STRIDE), (STRIDE, -1), (STRIDE, 1))


def pair_pattern(clues: dict[int, Clue], one: int, other: int) -> Pattern | None:
    """Return the name, if any, of two numbers that prove a cell together."""
    fewer, more = sorted((clues[one][1], clues[other][1]))
    return _PAIRS.get((fewer, more)) if abs(one - other) in (1, STRIDE) else None


def along_walls(clues: dict[int, Clue]) -> Iterator[Match]:
    """Find each 1-2-1 and 1-2-2-1 whose undecided cells all lie in one line beside it."""
    for start, pattern, (along, across) in product(clues, MINES_OPPOSITE, _DIRECTIONS):
        needs = {start + place * along: need for place, need in enumerate(pattern.value)}
        if not all(number in clues and clues[number][1] == need for number, need in needs.items()):
            continue
        # A 2 has all three cells that face it, and a 1 no others than its three.
        cells, fits = 0, True
        for number, need in needs.items():
            facing = mask_at(number + across + aside for aside in (-along, 0, along))
            own = clues[number][0]
            fits &= own == facing if need == 2 else not own & ~facing
            cells |= own
        if fits:
            mines = mask_at(number + across for number in needs if needs[number] == MINES_OPPOSITE[pattern])
            yield Match(pattern, tuple(needs), cells & ~mines, mines)
