"""This module finds the few numbers that cannot all be right."""

from __future__ import annotations

from contextlib import suppress
from functools import partial

from msweep.solver.counting import Problem
from msweep.solver.logic import Clue
from msweep.solver.masks import distance
from msweep.solver.tally import Budget, TooHardError, split, tally


def clashing(
    clues: dict[int, Clue], budget: Budget, safe: int = 0, mines: int = 0, near: int = 0
) -> list[int]:
    """Return numbers that cannot all hold, given `safe` and `mines`. The clues as a whole must clash.

    Every number returned is needed for the clash, unless the budget ran out first.
    """

    def clash(numbers: list[int]) -> bool:
        budget.spend(len(numbers) * 2)
        decided = Problem([clues[index] for index in numbers], 0, 0).decide(safe, mines)
        return decided is None or any(tally(stretch, budget) is None for stretch in split(decided[0].clues))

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
