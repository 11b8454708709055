"""Exact odds for a whole board.

The covered cells beside the numbers form the *frontier*, which falls into independent *stretches*. The other
covered cells are *inland*. Each stretch is counted alone, and the mine total then ties the counts together.
"""

from __future__ import annotations

from math import comb, prod
from operator import mul
from typing import NamedTuple

from msweep.solver.logic import Clue
from msweep.solver.tally import Budget, StretchCount, split, tally

StretchCounts = dict[frozenset[Clue], StretchCount | None]

# Where the total is unknown, the board is taken to be about as dense as an expert one.
_SAFE_CELLS_PER_MINE = 4
ASSUMED_DENSITY = 1 / (1 + _SAFE_CELLS_PER_MINE)


class Problem(NamedTuple):
    """The cells in the mask `unknown` hold `mines` mines, which must be placed to fit the clues."""

    clues: list[Clue]
    unknown: int
    mines: int

    def decide(self, safe: int, mines: int) -> tuple[Problem, int] | None:
        """Suppose that these cells are safe and those are mines, and follow single numbers from there.

        Return the problem that is left and all the mines that were decided, or None if a number breaks.
        """
        clues = self.clues
        while True:
            decided = safe | mines
            undecided = []
            for clue in clues:
                cells, need = clue
                if overlap := cells & decided:
                    cells, need = clue = cells ^ overlap, need - (overlap & mines).bit_count()
                size = cells.bit_count()
                if 0 < need < size:
                    undecided.append(clue)
                elif need == 0:
                    safe |= cells
                elif need == size:
                    mines |= cells
                else:
                    return None
            if safe & mines:
                return None
            if safe | mines == decided:
                return Problem(undecided, self.unknown & ~decided, self.mines - mines.bit_count()), mines
            clues = undecided


class Count(NamedTuple):
    """The mines can be placed in `total` ways. `safe`, `mines` and `inland` are masks of cells."""

    total: int
    chances: list[tuple[float, int]]  # Each chance of a mine, with the doubtful cells that have it.
    safe: int
    mines: int
    inland: int


def count(problem: Problem, budget: Budget, known: StretchCounts | None = None) -> Count | None:
    """Count the placings of the mines, or return None if none fits.

    `known` remembers the stretches from earlier calls, since looking a move ahead changes only one or two.
    """
    if (frontier := _frontier(problem, budget, {} if known is None else known)) is None:
        return None
    tallies, inland = frontier
    spare = problem.mines - sum(found.fewest for found in tallies)

    # before[i][k] counts the ways for the first i stretches to hold k mines more than their fewest.
    before = [[1]]
    size = inland.bit_count()
    for found in tallies:
        budget.spend(len(before[-1]) * len(found.ways) * (1 + size // 500))
        before.append(_product(before[-1], found.ways))
    # after[k] counts the ways to fill the rest of the board once k of the spare mines are used.
    after = _inland_ways(size, spare, len(before[-1]))
    shares = list(map(mul, before[-1], after))
    if not (total := sum(shares)):
        return None

    weighed = [(inland, sum(share * (spare - used) for used, share in enumerate(shares)))] if inland else []
    for found, earlier in zip(reversed(tallies), reversed(before[:-1]), strict=True):
        weights = [sum(map(mul, earlier, after[used:])) for used in range(len(found.ways))]
        weighed += [(cells, sum(map(mul, mines, weights))) for cells, mines in found.boxes]
        after = [sum(map(mul, found.ways, after[used:])) for used in range(len(earlier))]
    return _classify(weighed, total, inland)


def count_for_any_total(problem: Problem, budget: Budget, known: StretchCounts) -> Count | None:
    """Count every placing that fits the numbers, whatever its total, and weigh it by the assumed density."""
    if (frontier := _frontier(problem, budget, known)) is None:
        return None
    tallies, inland = frontier
    chances, safe, mines = [(ASSUMED_DENSITY, inland)] if inland else [], 0, 0
    for found in tallies:
        weights = [_SAFE_CELLS_PER_MINE**fewer for fewer in reversed(range(len(found.ways)))]
        weighed = [(cells, sum(map(mul, held, weights))) for cells, held in found.boxes]
        part = _classify(weighed, sum(map(mul, found.ways, weights)), 0)
        chances += part.chances
        safe |= part.safe
        mines |= part.mines
    return Count(
        prod(sum(found.ways) for found in tallies) << inland.bit_count(), chances, safe, mines, inland
    )


def mine_range(problem: Problem, budget: Budget) -> tuple[int, int] | None:
    """Return the fewest and the most mines that fit the numbers, or None if no placing does."""
    if (frontier := _frontier(problem, budget, {})) is None:
        return None
    tallies, inland = frontier
    fewest = sum(found.fewest for found in tallies)
    return fewest, fewest + sum(len(found.ways) - 1 for found in tallies) + inland.bit_count()


def _frontier(
    problem: Problem, budget: Budget, known: StretchCounts
) -> tuple[list[StretchCount], int] | None:
    """Return each stretch's count and the inland cells, or None if a stretch cannot be filled."""
    tallies, inland = [], problem.unknown
    for stretch in split(list(dict.fromkeys(problem.clues))):
        if (key := frozenset(stretch)) not in known:
            known[key] = tally(stretch, budget)
        if (found := known[key]) is None:
            return None
        tallies.append(found)
        for cells, _ in found.boxes:
            inland ^= cells
    return tallies, inland


def _classify(weighed: list[tuple[int, int]], total: int, inland: int) -> Count:
    """Sort cells into safe ones, mines and doubts. Each mask has its mines summed over all placings."""
    chances, safe, certain = [], 0, 0
    for cells, mines in weighed:
        if not mines:
            safe |= cells
        elif mines == (full := total * cells.bit_count()):
            certain |= cells
        else:
            chances.append((mines / full, cells))
    return Count(total, chances, safe, certain, inland)


def _product(one: list[int], other: list[int]) -> list[int]:
    out = [0] * (len(one) + len(other) - 1)
    for shift, factor in enumerate(other):
        for position, value in enumerate(one, shift):
            out[position] += value * factor
    return out


def _inland_ways(size: int, spare: int, length: int) -> list[int]:
    """Return comb(size, spare - k) for each k. Working each out from the one before is much faster."""
    ways, value = [], 0
    for mines in range(spare, spare - length, -1):
        if not 0 <= mines <= size:
            value = 0
        else:
            value = value * (mines + 1) // (size - mines) if value else comb(size, mines)
        ways.append(value)
    return ways
