"""Count the ways to place mines along one stretch: numbers that are linked by shared cells.

Cells that touch the same numbers are interchangeable, and form a box. The boxes are filled in order,
and all partial fillings that leave each number the same need are merged, so the work follows the
frontier's width, not the number of solutions.
"""

from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from math import comb
from typing import NamedTuple, TypeVar

from msweep.solver.logic import Clue

_NEED_BITS = 5  # A need of 0 to 8 lies under a guard bit, which shows when it would go negative.
_GUARD = 16
_WAYS = [[comb(size, mines) for mines in range(size + 1)] for size in range(9)]

# Called whenever a search spends work, so that whoever runs it in a thread can pause or abandon it.
CHECKPOINT: ContextVar[Callable[[], None] | None] = ContextVar("checkpoint", default=None)

T = TypeVar("T")


def paced(items: Iterable[T]) -> Iterable[T]:
    """Pass the checkpoint before each item of a long loop. Where there is none, this costs nothing."""
    if (checkpoint := CHECKPOINT.get()) is None:
        return items

    def pausing() -> Iterator[T]:
        for item in items:
            checkpoint()
            yield item

    return pausing()


class TooHardError(Exception):
    """A search has used up its budget."""


class Budget:
    """Work is counted, never timed, so that the same question always gets the same answer."""

    def __init__(self, units: int) -> None:
        self.left = units
        self._checkpoint = CHECKPOINT.get()

    def spend(self, units: int) -> None:
        self.left -= units
        if self.left < 0:
            raise TooHardError
        if self._checkpoint:
            self._checkpoint()


class StretchCount(NamedTuple):
    """`ways[k]` counts the placings of `fewest` + k mines in a stretch."""

    fewest: int
    ways: list[int]
    boxes: list[tuple[int, list[int]]]  # Each box's cells, and its mines summed over those placings.


def split(clues: list[Clue]) -> list[list[Clue]]:
    """Split the clues into stretches that share no cell."""
    stretches: list[tuple[int, list[Clue]]] = []
    for clue in clues:
        cells, joined, apart = clue[0], [clue], []
        for stretch in stretches:
            if stretch[0] & cells:
                cells |= stretch[0]
                joined = stretch[1] + joined
            else:
                apart.append(stretch)
        stretches = [*apart, (cells, joined)]
    return [joined for _, joined in stretches]


def tally(clues: list[Clue], budget: Budget) -> StretchCount | None:
    """Count the placings of mines in one stretch, or return None if none fits."""
    budget.spend(len(clues) ** 2 // 4)
    clues = _walking_order(clues)
    boxes = _boxes(clues)
    # A state packs every number's need into one integer. Its value is a polynomial, the ways to get there
    # with each count of mines, packed into one integer too: a shift adds mines, and `+` adds them all.
    slot = sum(cells.bit_count() for cells, _ in boxes) + 3
    guards = start = room = 0
    for position, (cells, need) in enumerate(clues):
        guards |= _GUARD << position * _NEED_BITS
        start |= need << position * _NEED_BITS
        room |= cells.bit_count() << position * _NEED_BITS
    room += 2 * guards

    layer = {start | guards: 1}
    history = []
    for cells, touched in boxes:
        size = cells.bit_count()
        room -= size * touched
        following: dict[int, int] = {}
        edges = []
        for state, ways in paced(layer.items()):
            after = state
            for mines, choices in enumerate(_WAYS[size]):
                if after & guards != guards:
                    break
                if (room - after) & guards == guards:  # Every number still has room for its need.
                    following[after] = following.get(after, 0) + (ways * choices << mines * slot)
                    edges.append((state, after, mines, choices))
                after -= touched
        if not following:
            return None
        # A unit is about 60 bytes as well, so the limit on work is one on memory too.
        budget.spend(2 * len(edges) + len(following) * next(iter(following.values())).bit_length() // 480)
        history.append((cells, layer, edges))
        layer = following
    return _look_back(history, guards, layer[guards], slot, budget)


def _look_back(
    history: list[tuple[int, dict[int, int], list[tuple[int, int, int, int]]]],
    end: int,
    total: int,
    slot: int,
    budget: Budget,
) -> StretchCount:
    """Sum each box's mines over all placings, as the ways to reach it times the ways to finish from it."""
    fewest = ((total & -total).bit_length() - 1) // slot
    shifts, digit = range(fewest * slot, total.bit_length(), slot), (1 << slot) - 1
    edge_cost = 1 + total.bit_length() ** 2 // 3_000_000
    onward = {end: 1}
    boxes = []
    for cells, reaching, edges in reversed(history):
        budget.spend(len(edges) * edge_cost + len(shifts) // 4)
        earlier: dict[int, int] = {}
        summed = 0
        for state, after, mines, choices in paced(edges):
            if after in onward:
                ways = onward[after] * choices << mines * slot
                earlier[state] = earlier.get(state, 0) + ways
                if mines:
                    summed += reaching[state] * ways * mines
        onward = earlier
        boxes.append((cells, [summed >> shift & digit for shift in shifts]))
    return StretchCount(fewest, [total >> shift & digit for shift in shifts], boxes)


def _walking_order(clues: list[Clue]) -> list[Clue]:
    """Always take the neighbouring clue that brings the fewest new cells, which keeps few needs open."""
    if len(clues) < 5:
        return clues
    waiting = clues[1:]
    order, seen = [clues[0]], clues[0][0]
    while waiting:
        best, fewest = 0, 99
        for position, (cells, _) in enumerate(waiting):
            if shared := cells & seen:
                new = (cells ^ shared).bit_count()
                if new < fewest:
                    best, fewest = position, new
                    if not new:
                        break
        order.append(clue := waiting.pop(best))
        seen |= clue[0]
    return order


def _boxes(clues: list[Clue]) -> list[tuple[int, int]]:
    """Return each box's cells, and a state with a 1 in the place of each number that the box touches."""
    boxes: list[tuple[int, int]] = []
    seen = 0
    for position, (cells, _) in enumerate(clues):
        if not (new := cells ^ (cells & seen)):
            continue
        seen |= new
        parts = [(new, 1 << position * _NEED_BITS)]
        for later in range(position + 1, len(clues)):
            if shared := clues[later][0] & new:
                refined = []
                for part, touched in parts:
                    inside = part & shared
                    if inside != part:
                        refined.append((part ^ inside, touched))
                    if inside:
                        refined.append((inside, touched | 1 << later * _NEED_BITS))
                parts = refined
        boxes += parts
    return boxes
