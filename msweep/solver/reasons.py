"""This module finds the simplest reason why a cell is certain."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from msweep.solver.logic import Clue, Knowledge, pair_deductions
from msweep.solver.masks import around, first, lanes_of, mask_at, mask_of, members
from msweep.solver.patterns import Pattern, along_walls, pair_pattern
from msweep.solver.position import Position
from msweep.solver.proof import clashing, nearest_first

_CLASHES_TRIED = 6


class Ground(Enum):
    """The grounds run from the simplest to the hardest."""

    FIRST_MOVE = auto()  # The rules spare it.
    START = auto()  # The cell is marked as the place to begin.
    SHOWN = auto()  # The mine has gone off before.
    SATISFIED = auto()  # A number has all its mines.
    NO_ROOM = auto()  # A number has as many places as it needs mines.
    WALL = auto()  # The numbers make a 1-2-1 or a 1-2-2-1.
    PAIR = auto()  # The first number needs all that the second allows in the cells that they share.
    CLASH = auto()  # Otherwise the numbers could not all be right.
    TOTAL = auto()  # Otherwise they could not come to the mine total.


class Reason(NamedTuple):
    cell: int
    is_mine: bool
    ground: Ground
    numbers: tuple[int, ...] = ()
    pattern: Pattern | None = None
    needs: tuple[int, ...] = ()  # Each number needs this many beyond the known mines.
    known_mines: tuple[int, ...] = ()  # The proof takes these mines beside its numbers as given.


def simplest_reason(position: Position, safe: int, mines: int, given: int, near: int | None = None) -> Reason:
    """Prove one of the cells in the masks `safe` and `mines`, which must all be certain.

    It may take the mines in `given` as known. Of equally simple proofs, the nearest to `near` wins.
    """
    knowledge = Knowledge.of(position)
    knowledge.settle(0, lanes_of(given) & knowledge.unknown)
    clues = knowledge.clues()
    if near is not None:
        clues = {number: clues[number] for number in nearest_first(clues, near)}
    reason = next(_reasons(position, clues, safe, mines, near))
    beside = 0
    for number in reason.numbers:
        beside |= around(number)
    return reason._replace(
        needs=tuple(clues[number][1] for number in reason.numbers),
        known_mines=tuple(members(beside & mask_of(knowledge.mines))),
    )


def _reasons(
    position: Position, clues: dict[int, Clue], safe: int, mines: int, near: int | None
) -> Iterator[Reason]:
    """Yield at least one reason, the simplest first."""
    if start := safe & mask_at(position.known_safe):
        yield Reason(first(start), False, Ground.START)
    if position.first_move_safe:
        yield Reason(first(safe), False, Ground.FIRST_MOVE)
    if shown := mines & mask_at(position.known_mines):
        yield Reason(first(shown), True, Ground.SHOWN)
    yield from _plain_reasons(clues, safe, mines)
    certain = members(safe | mines)
    tried = (certain if near is None else nearest_first(certain, near))[:_CLASHES_TRIED]
    yield from _clashes(clues, tried, mines)
    last = min(tried, key=lambda index: mines >> index & 1)  # A safe cell gets the player further.
    yield Reason(last, bool(mines >> last & 1), Ground.TOTAL, tuple(sorted(clues)))


def _plain_reasons(clues: dict[int, Clue], safe: int, mines: int) -> Iterator[Reason]:
    for number, (cells, need) in clues.items():
        if need == 0 and cells & safe:
            yield Reason(first(cells & safe), False, Ground.SATISFIED, (number,))
    for number, (cells, need) in clues.items():
        if need == cells.bit_count() and cells & mines:
            yield Reason(first(cells & mines), True, Ground.NO_ROOM, (number,))
    for match in along_walls(clues):
        if cell := match.safe & safe or match.mines & mines:
            yield Reason(first(cell), not cell & safe, Ground.WALL, match.numbers, match.pattern)
    for needy, other, others_own, needys_own in pair_deductions(clues):
        if cell := others_own & safe or needys_own & mines:
            pattern = pair_pattern(clues, needy, other)
            yield Reason(first(cell), not cell & safe, Ground.PAIR, (needy, other), pattern)


def _clashes(clues: dict[int, Clue], cells: list[int], mines: int) -> list[Reason]:
    """Suppose the opposite, and find the numbers that object. The fewest come first."""
    found = []
    for index in cells:
        cell = 1 << index
        if numbers := clashing(clues, safe=cell & mines, mines=cell & ~mines, near=index):
            found.append(Reason(index, bool(cell & mines), Ground.CLASH, tuple(numbers)))
    return sorted(found, key=lambda reason: len(reason.numbers))
