"""Find the few numbers that cannot all be right."""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from functools import partial

from msweep.solver.counting import Problem
from msweep.solver.logic import Clue, Knowledge
from msweep.solver.masks import around, distance, lane_members, mask_of
from msweep.solver.position import DIGITS, Position
from msweep.solver.tally import Budget, TooHardError, split, tally

_WORK = 300_000


def clues_of(position: Position) -> dict[int, Clue]:
    """Map every number to its clue, even one that needs more mines than it has room for, or too few."""
    knowledge = Knowledge.of(position)
    unknown, mines = mask_of(knowledge.unknown), mask_of(knowledge.mines)
    return {
        index: (around(index) & unknown, position.number_at(index) - (around(index) & mines).bit_count())
        for index in lane_members(position.lanes(DIGITS))
    }


def clashes_in(position: Position) -> list[list[int]]:
    """Return groups of numbers that each clash, and share no number. The numbers as a whole must clash.

    The other numbers agree with one another, unless the work ran out first.
    """
    clues, budget = clues_of(position), Budget(_WORK)
    alone = {index for index, (cells, need) in clues.items() if not 0 <= need <= cells.bit_count()}
    found = [[index] for index in sorted(alone)]
    rest = {index: clue for index, clue in clues.items() if clue[0] and index not in alone}
    with suppress(TooHardError):
        while not found or _clash(rest.values(), budget):
            numbers = clashing(rest, budget)
            if found and budget.left < 0:  # This group was not narrowed down, and would blame good numbers.
                break
            found.append(numbers)
            for index in numbers:
                del rest[index]
    return found


def _clash(clues: Collection[Clue], budget: Budget, safe: int = 0, mines: int = 0) -> bool:
    budget.spend(len(clues) * 2)
    decided = Problem(list(clues), 0, 0).decide(safe, mines)
    return decided is None or any(tally(stretch, budget) is None for stretch in split(decided[0].clues))


def clashing(
    clues: dict[int, Clue], budget: Budget, safe: int = 0, mines: int = 0, near: int = 0
) -> list[int]:
    """Return numbers that cannot all hold, given `safe` and `mines`. The clues as a whole must clash.

    Every number returned is needed for the clash, unless the budget ran out first.
    """

    def clash(numbers: list[int]) -> bool:
        return _clash([clues[index] for index in numbers], budget, safe, mines)

    numbers = sorted(clues, key=partial(distance, near))
    with suppress(TooHardError):
        size = 2
        while size < len(numbers) and not clash(numbers[:size]):
            size *= 2
        numbers, chunk = numbers[:size], size
        while chunk := chunk // 2:  # Drop the furthest first, in ever smaller chunks.
            for start in reversed(range(0, len(numbers), chunk)):
                if clash(fewer := numbers[:start] + numbers[start + chunk :]):
                    numbers = fewer
    return sorted(numbers)
