"""Some guesses cannot be avoided, because no number can ever tell a cell from its twin."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from msweep.solver.counting import Problem
from msweep.solver.logic import Clue
from msweep.solver.masks import around, first, mask_at, members
from msweep.solver.odds import Odds


def twins(problem: Problem) -> Iterator[int]:
    """Yield one cell of each set of twins, in a position where no covered cell is safe."""
    clues, openable = problem.clues, problem.unknown
    for cells, need in clues:
        if need == 1 and cells.bit_count() > 2:
            for one, other in combinations(members(cells), 2):
                if _swap_is_hidden(1 << one, 1 << other, clues, openable):
                    yield one
    for one, other in _chains(clues):
        if _swap_is_hidden(one, other, clues, openable):
            yield first(one)


def is_coin_toss(odds: Odds, index: int) -> bool:
    """Tell whether the cell has even odds that will stay even, whatever is opened first."""
    if odds.counted is None or not odds.exact or odds.chances[index] != 0.5:
        return False
    decided = odds.problem.decide(odds.counted.safe, odds.counted.mines)
    assert decided is not None  # Those cells are certain.
    problem = decided[0]
    clues = [*problem.clues, (problem.unknown, problem.mines)]
    openable = problem.unknown | mask_at(odds.safe)
    return any(
        (one | other) >> index & 1 and _swap_is_hidden(one, other, clues, openable)
        for one, other in _chains(clues)
    )


def _chains(clues: list[Clue]) -> Iterator[tuple[int, int]]:
    """Pairs with one mine each that share cells make a chain. Its mines are one half or the other."""
    pairs = [cells for cells, need in clues if need == 1 and cells.bit_count() == 2]
    while pairs:
        chain = pairs.pop()
        half = chain & -chain
        while link := next((pair for pair in pairs if pair & chain), 0):
            pairs.remove(link)
            half |= 0 if link & half else link & ~chain
            chain |= link
        if 2 * half.bit_count() == chain.bit_count():
            yield half, chain ^ half


def _swap_is_hidden(one: int, other: int, clues: list[Clue], openable: int) -> bool:
    """Tell whether moving the mines from `one` to `other` would show in no number, now or later."""
    both = one | other
    near = 0
    for index in members(both):
        near |= around(index)
    views = [cells for cells, _ in clues if cells & both]
    views += map(around, members(near & openable & ~both))
    return all((view & one).bit_count() == (view & other).bit_count() for view in views)
