"""When few placings of the mines are left, trying every line of play finds the very best guess."""

from __future__ import annotations

from collections import defaultdict
from itertools import combinations

from msweep.solver.counting import Problem
from msweep.solver.masks import around, first, members
from msweep.solver.tally import Budget

# A cell, and a set of placings for each number that it can show. A placing is one bit of a set.
_Outcomes = tuple[int, list[int]]


def best_play(problem: Problem, budget: Budget) -> tuple[int, int | None]:
    """Return how many placings the best play wins, and its first move: None if no cell tells anything."""
    placings = _placings(problem, budget)
    cells = []
    for index in members(problem.unknown):
        budget.spend(len(placings) // 4)
        cell, neighbours = 1 << index, around(index)
        showing: dict[int, int] = defaultdict(int)
        for number, mines in enumerate(placings):
            if not mines & cell:
                showing[(mines & neighbours).bit_count()] |= 1 << number
        cells.append((index, list(showing.values())))
    return _EndgameSearch(budget).best((1 << len(placings)) - 1, cells)


def _placings(problem: Problem, budget: Budget) -> list[int]:
    found: list[int] = []
    todo = [(problem, 0)]
    while todo:
        (clues, unknown, left), laid = todo.pop()
        budget.spend(4 + len(clues))
        if not 0 <= left <= unknown.bit_count():
            continue
        if not clues:
            found += [
                laid | sum(more) for more in combinations([1 << index for index in members(unknown)], left)
            ]
            continue
        cell = 1 << first(clues[0][0])
        for safe, mine in ((cell, 0), (0, cell)):
            if decided := Problem(clues, unknown, left).decide(safe, mine):
                todo.append((decided[0], laid | decided[1]))
    return found


class _EndgameSearch:
    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._wins: dict[int, int] = {}

    def best(self, placings: int, cells: list[_Outcomes]) -> tuple[int, int | None]:
        """Return how many of `placings` the best play wins, and its first move."""
        self._budget.spend(len(cells))
        size = placings.bit_count()
        informative = []
        for index, outcomes in cells:
            parts = [part for outcome in outcomes if (part := outcome & placings)]
            if len(parts) > 1:
                survived = sum(parts).bit_count()
                if survived == size:  # A safe cell costs nothing, so there is no choice to weigh.
                    return sum(self._won(part, cells) for part in parts), index
                informative.append((survived, index, parts))
        informative.sort(key=lambda each: -each[0])
        cells = [(index, parts) for _, index, parts in informative]
        most, choice = 1, cells[0][0] if cells else None
        for hope, index, parts in informative:
            for part in parts:
                if hope <= most:
                    break
                hope -= part.bit_count() - self._won(part, cells)
            if hope > most:
                most, choice = hope, index
        return most, choice

    def _won(self, placings: int, cells: list[_Outcomes]) -> int:
        if not placings & placings - 1:
            return 1
        if placings not in self._wins:
            self._wins[placings] = self.best(placings, cells)[0]
        return self._wins[placings]
