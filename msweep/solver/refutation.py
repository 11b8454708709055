"""Suppose that a cell is safe or a mine, and follow the numbers until they cannot be right."""

from collections.abc import Iterator
from itertools import permutations
from typing import NamedTuple

from msweep.solver.steps import Clues, decided


class Consequence(NamedTuple):
    """The number `needy` needs all the mines that `other` allows in the cells that they share.

    If `other` is None, `needy` has only just room for its mines. If `needy` is None, `other` is full.
    A consequence that settles nothing is a clash: `needy` needs even more, or `other` has too many.
    """

    needy: int | None
    other: int | None
    safe: int = 0
    mines: int = 0
    shared: int = 0
    allowed: int = 0  # The most mines that `other` allows in the `shared` cells.


def refutation(clues: Clues, safe: int, mines: int) -> list[Consequence]:
    """Return what would follow, up to a clash. Return nothing if one or two numbers at a time find none."""
    followed = []
    while True:
        clues = {number: decided(clue, safe, mines) for number, clue in clues.items()}
        if (simplest := min(_consequences(clues), key=_difficulty, default=None)) is None:
            return []
        followed.append(simplest)
        safe, mines = simplest.safe, simplest.mines
        if not safe | mines:
            return followed


def _consequences(clues: Clues) -> Iterator[Consequence]:
    with_none = [*clues.items(), (None, (0, 0))]
    for (needy, (cells, need)), (other, (other_cells, allowed)) in permutations(with_none, 2):
        safe, mines = other_cells & ~cells, cells & ~other_cells
        spare_room = mines.bit_count() - (need - allowed)
        if spare_room < 0:
            yield Consequence(needy, other, 0, 0, cells & other_cells, allowed)
        elif spare_room == 0 and safe | mines:
            yield Consequence(needy, other, safe, mines, cells & other_cells, allowed)


def _difficulty(consequence: Consequence) -> tuple[bool, bool]:
    """One number comes before two, and then a clash comes first, as it ends the refutation."""
    return None not in (consequence.needy, consequence.other), bool(consequence.safe | consequence.mines)
