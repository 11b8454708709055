"""Argue forwards from groups, as players do: "at least one mine in these two, so at most one in those".

A number takes what is known of groups among its cells, and gives a bound on the rest. That is a new group,
which the next number takes in turn, until some cells have no room for a mine, or no room for anything else.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from msweep.solver.logic import Clue
from msweep.solver.masks import around, members, union
from msweep.solver.steps import Pattern, ProofStep, cells_of, need_of
from msweep.solver.tally import Budget, TooHardError

# A clue here belongs to one number, or to several that share no cell. With none, it is the mine total.
_Clues = dict[tuple[int, ...], Clue]

_WORK = 10_000  # A unit is one group that is tried.
_MOST_LINKS = 10
_MOST_DETOURS = 8
_MOST_TO_ADD_UP = 8
_MOST_CELLS = 60  # The search recurses once for each cell beside a number.


class Inference(NamedTuple):
    """A clue that needs `need` mines puts at least, or at most, `mines` of them in the mask `cells`."""

    numbers: tuple[int, ...]  # Empty for the mine total.
    need: int
    given: tuple[Inference, ...]  # Groups among its other cells, bounded the opposite way.
    spare: int  # Its other cells that are in no group.
    cells: int
    is_least: bool
    mines: int

    @property
    def is_exact(self) -> bool:
        return not self.spare and all(group.is_exact for group in self.given)

    @property
    def sure(self) -> int:
        """How many of the cells must be mines, or for an upper bound, must be safe."""
        return self.mines if self.is_least else self.cells.bit_count() - self.mines

    def in_order(self) -> Iterator[Inference]:
        """Yield the whole argument, with each group before its use, and this last."""
        for group in self.given:
            yield from group.in_order()
        yield self


class Part(NamedTuple):
    """A step of a proof, or a piece of one that settles some of its cells."""

    step: ProofStep
    argument: Inference | None = None  # None if the step's own pattern says why.


class _Cover(NamedTuple):
    """Groups that share no cell."""

    sure: int = 0
    effort: int = 0
    groups: tuple[Inference, ...] = ()


def forwards(step: ProofStep, wanted: int) -> list[Part]:
    """Argue from a chain's or a count's groups to a wanted cell, or return nothing if that cannot be done.

    The way may lead through other cells that the step settles.
    """
    parts: list[tuple[Part, Inference]] = []
    for _ in range(_MOST_DETOURS + 1):
        clues = tuple(step.clues.items())
        safe, mines = step.safe | step.also_safe, step.mines | step.also_mines
        last = _argument(clues, step.total, safe & wanted, mines & wanted)
        if not (last := last or _argument(clues, step.total, safe & ~wanted, mines & ~wanted)):
            break
        parts.append((_part(step, last), last))
        if last.cells & wanted:
            return _needed(parts)
        step = step.after(parts[-1][0].step)
    return []


def _part(step: ProofStep, last: Inference) -> Part:
    """One number, or a sum of whole numbers, needs no argument."""
    safe, mines = (0, last.cells) if last.is_least else (last.cells, 0)
    total = None if all(each.numbers for each in last.in_order()) else step.total
    is_sum = not last.numbers and not any(group.given or group.spare for group in last.given)
    numbers = [group.numbers[0] for group in last.given] if is_sum else last.numbers
    clues = {number: step.clues[number] for number in numbers}
    step = step._replace(clues=clues, safe=safe, mines=mines, total=total, mines_otherwise=None)
    if is_sum:
        return Part(step)
    return Part(step, last) if last.given else Part(step._replace(pattern=Pattern.SINGLE))


def _needed(parts: list[tuple[Part, Inference]]) -> list[Part]:
    """Drop the detours that settled nothing which a later part looks at."""
    kept, looked_at = [], parts[-1][1].cells
    for part, last in reversed(parts):
        if last.cells & looked_at:
            kept.append(part)
            numbers = (number for each in last.in_order() for number in each.numbers)
            looked_at |= -1 if part.step.total else union(map(around, numbers))
    return kept[::-1]


@lru_cache(maxsize=256)
def _argument(
    numbers: tuple[tuple[int, Clue], ...], total: Clue | None, safe: int, mines: int
) -> Inference | None:
    """Return a short argument that settles one of these cells. It ends in a single clue if it can."""
    goals = [(1 << cell, bool(mines >> cell & 1)) for cell in members(safe | mines)]
    clues: _Clues = {(number,): clue for number, clue in numbers}
    if total:
        clues[()] = total
    search = _Search(clues)
    with suppress(TooHardError):
        for ends in clues, _sums(numbers):
            for links in range(min(len(clues), _MOST_LINKS)):
                found = (each for goal in goals for each in search.bounds(ends, *goal, links))
                if last := min(found, key=_effort, default=None):
                    # The bound leaves no slack, so the spare cells are settled in the same way.
                    cells = last.cells | last.spare
                    return last._replace(spare=0, cells=cells, mines=cells.bit_count() * last.is_least)
    return None


def _sums(numbers: tuple[tuple[int, Clue], ...]) -> _Clues:
    """Add up each two or three numbers that share no cell. A ring of numbers has no other way in."""
    sums = {}
    for size in (2, 3) if len(numbers) <= _MOST_TO_ADD_UP else ():
        for some in map(dict, combinations(numbers, size)):
            if cells_of(some) == sum(cells for cells, _ in some.values()):
                sums[tuple(some)] = cells_of(some), need_of(some)
    return sums


def _effort(inference: Inference) -> int:
    """Each group costs a sentence, and an exact count is easier to keep in mind than a bound."""
    return sum(2 if each.is_exact else 3 for each in inference.in_order())


def _merit(cover: _Cover) -> tuple[int, int]:
    return cover.sure, -cover.effort


class _Search:
    """`links` limits how many numbers may lie, one after another, behind the one that gives a bound."""

    def __init__(self, clues: _Clues) -> None:
        self._clues = clues
        self._numbered = [cells for numbers, (cells, _) in clues.items() if numbers]
        self._frontier = union(self._numbered)
        self._budget = Budget(_WORK if self._frontier.bit_count() <= _MOST_CELLS else 0)
        self._group, self._cover = cache(self._best_group), cache(self._best_cover)

    def bounds(self, clues: _Clues, cells: int, is_least: bool, links: int) -> Iterator[Inference]:
        """Yield the best bound from each clue that has all these cells, if it says anything."""
        for numbers, (all_cells, need) in clues.items():
            if cells & ~all_cells:
                continue
            self._budget.spend(1)
            rest = all_cells ^ cells
            given = self._cover(rest & self._frontier, not is_least, links - 1).groups if links else ()
            spare = rest & ~union(group.cells for group in given)
            mines = need - sum(group.mines for group in given) - spare.bit_count() * is_least
            if (found := Inference(numbers, need, given, spare, cells, is_least, mines)).sure > 0:
                yield found

    def _best_group(self, cells: int, is_least: bool, links: int) -> _Cover | None:
        """Cells that are settled outright are no group: they deserve an argument of their own."""
        found = (
            each for each in self.bounds(self._clues, cells, is_least, links) if each.sure < cells.bit_count()
        )
        return max((_Cover(each.sure, _effort(each), (each,)) for each in found), key=_merit, default=None)

    def _best_cover(self, cells: int, is_least: bool, links: int) -> _Cover:
        """Split the cells into the groups that say most about them."""
        if cells.bit_count() < 2:
            return _Cover()
        first = cells & -cells
        covers = [self._cover(cells ^ first, is_least, links)]
        others = ((near & cells) ^ first for near in self._numbered if near & first)
        for part in {subset for each in others for subset in _subsets(each)}:
            self._budget.spend(1)
            if one := self._group(part | first, is_least, links):
                rest = self._cover(cells ^ part ^ first, is_least, links)
                covers.append(
                    _Cover(one.sure + rest.sure, one.effort + rest.effort, one.groups + rest.groups)
                )
        return max(covers, key=_merit)


def _subsets(cells: int) -> Iterator[int]:
    subset = cells
    while subset:
        yield subset
        subset = (subset - 1) & cells
