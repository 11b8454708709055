"""Some guesses cannot be avoided, because no number can ever tell a cell from its twin."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from msweep.solver.counting import Problem, count
from msweep.solver.logic import Clue
from msweep.solver.masks import around, first, mask_at, members
from msweep.solver.odds import WORK_LIMIT, Odds
from msweep.solver.tally import Budget, TooHardError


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
    return bool(toss_cells(odds, index))


def toss_cells(odds: Odds, index: int) -> int:
    """Return the mask of the coin toss that the cell is part of, or 0.

    In a toss, the cells that always go with this one can trade mines with those that never do, unseen.
    """
    if odds.counted is None or not odds.exact or odds.chances[index] != 0.5:
        return 0
    try:
        safe_if_mine, mines_if_mine = _certain_if(odds, 0, 1 << index)
        safe_if_safe, mines_if_safe = _certain_if(odds, 1 << index, 0)
    except TooHardError:
        return 0
    problem = odds.problem
    clues = [*problem.clues, (problem.unknown, problem.mines)]
    openable = problem.unknown & ~odds.counted.mines | mask_at(odds.safe)
    one, other = mines_if_mine & safe_if_safe, safe_if_mine & mines_if_safe
    return one | other if _swap_is_hidden(one, other, clues, openable) else 0


def _certain_if(odds: Odds, safe: int, mines: int) -> tuple[int, int]:
    """Return all the safe cells and the mines that would follow from a possible supposition."""
    decided = odds.problem.decide(safe, mines)
    assert decided is not None
    rest, mines = decided
    found = count(rest, Budget(WORK_LIMIT), dict(odds.tallies))
    assert found is not None
    return odds.problem.unknown & ~rest.unknown & ~mines | found.safe, mines | found.mines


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
