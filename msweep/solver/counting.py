"""Exact odds: the stretches of frontier, weighed against each other by the mine total."""

from __future__ import annotations

from math import comb, prod
from operator import mul
from typing import NamedTuple

from msweep.solver.logic import Clue
from msweep.solver.tally import Budget, Tally, split, tally

Tallies = dict[frozenset[Clue], Tally | None]

_SAFE_CELLS_A_MINE = 4  # assumed where the total is unknown: about as on an expert board
ASSUMED_DENSITY = 1 / (1 + _SAFE_CELLS_A_MINE)


class Problem(NamedTuple):
    clues: list[Clue]
    unknown: int  # a mask of the undecided cells, beside a number or not
    mines: int  # among them

    def decide(self, safe: int, mines: int) -> tuple[Problem, int] | None:
        """What is left once these cells and all that single numbers then prove are decided, and the mines
        among them. None if that cannot be."""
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
    total: int  # placings of all the mines that fit
    chances: list[tuple[float, int]]  # of a mine, for each mask of cells that is in doubt
    safe: int
    mines: int
    inland: int  # the cells that touch no number


def count(problem: Problem, budget: Budget, known: Tallies | None = None) -> Count | None:
    """None if no placing fits. `known` remembers stretches, as a look ahead changes only one or two."""
    if (frontier := _frontier(problem, budget, {} if known is None else known)) is None:
        return None
    tallies, inland = frontier
    spare = problem.mines - sum(found.fewest for found in tallies)

    # before[i][k]: ways for the stretches before i to hold k mines more than their fewest.
    before = [[1]]
    size = inland.bit_count()
    for found in tallies:
        budget.spend(len(before[-1]) * len(found.ways) * (1 + size // 500))
        before.append(_product(before[-1], found.ways))
    # after[k]: ways to finish the board when k of the spare mines are used; at first, inland only.
    after = _inland_ways(size, spare, len(before[-1]))
    shares = list(map(mul, before[-1], after))
    if not (total := sum(shares)):
        return None

    weighed = [(inland, sum(share * (spare - used) for used, share in enumerate(shares)))] if inland else []
    for found, earlier in zip(reversed(tallies), reversed(before[:-1]), strict=True):
        weights = [sum(map(mul, earlier, after[used:])) for used in range(len(found.ways))]
        weighed += [(cells, sum(map(mul, mines, weights))) for cells, mines in found.boxes]
        after = [sum(map(mul, found.ways, after[used:])) for used in range(len(earlier))]
    return _sorted_out(weighed, total, inland)


def count_for_any_total(problem: Problem, budget: Budget, known: Tallies) -> Count | None:
    """Ignores `problem.mines`. Every placing that fits the numbers counts, weighed by the assumed density."""
    if (frontier := _frontier(problem, budget, known)) is None:
        return None
    tallies, inland = frontier
    chances, safe, mines = [(ASSUMED_DENSITY, inland)] if inland else [], 0, 0
    for found in tallies:
        weights = [_SAFE_CELLS_A_MINE**fewer for fewer in reversed(range(len(found.ways)))]
        weighed = [(cells, sum(map(mul, held, weights))) for cells, held in found.boxes]
        part = _sorted_out(weighed, sum(map(mul, found.ways, weights)), 0)
        chances += part.chances
        safe |= part.safe
        mines |= part.mines
    return Count(
        prod(sum(found.ways) for found in tallies) << inland.bit_count(), chances, safe, mines, inland
    )


def _frontier(problem: Problem, budget: Budget, known: Tallies) -> tuple[list[Tally], int] | None:
    """Each stretch's tally, and the cells that are in none. None if a stretch cannot be filled."""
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


def _sorted_out(weighed: list[tuple[int, int]], total: int, inland: int) -> Count:
    """From each mask of cells with its mines, summed over `total` placings."""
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
    """comb(size, spare - k) for each k, each from the one before."""
    ways, value = [], 0
    for mines in range(spare, spare - length, -1):
        if not 0 <= mines <= size:
            value = 0
        else:
            value = value * (mines + 1) // (size - mines) if value else comb(size, mines)
        ways.append(value)
    return ways
