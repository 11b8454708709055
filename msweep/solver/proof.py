"""This module finds the few numbers that clash with each other, or that prove a cell."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress

from msweep.engine.cells import cell_at
from msweep.solver.counting import Problem
from msweep.solver.logic import Clue
from msweep.solver.position import Position
from msweep.solver.tally import Budget, TooHardError, split, tally
from msweep.text import listed

_WORK = 300_000


def clashing(clues: dict[int, Clue], safe: int = 0, mines: int = 0, near: int = 0) -> list[int]:
    """Find numbers that cannot all hold, given `safe` and `mines`. None is spare, and there may be none."""
    budget = Budget(_WORK)

    def clash(numbers: list[int]) -> bool:
        budget.spend(len(numbers) * 2)
        decided = Problem([clues[index] for index in numbers], 0, 0).decide(safe, mines)
        return decided is None or any(tally(stretch, budget) is None for stretch in split(decided[0].clues))

    numbers = nearest_first(clues, near)
    with suppress(TooHardError):
        size = 2
        while not clash(numbers[:size]):
            if size >= len(numbers):
                return []
            size *= 2
        numbers, chunk = numbers[:size], size
        while chunk := chunk // 2:  # Drop the furthest first, in ever smaller chunks.
            for start in reversed(range(0, len(numbers), chunk)):
                if clash(fewer := numbers[:start] + numbers[start + chunk :]):
                    numbers = fewer
        return sorted(numbers)
    return []


def nearest_first(indices: Iterable[int], near: int) -> list[int]:
    x, y = cell_at(near)
    return sorted(indices, key=lambda index: (cell_at(index)[0] - x) ** 2 + (cell_at(index)[1] - y) ** 2)


def name_number(position: Position, index: int) -> str:
    return f"the {position.number_at(index)} at {cell_at(index)}"


def name_numbers(position: Position, numbers: Sequence[int], most: int) -> str:
    names = [name_number(position, index) for index in numbers[:most]]
    if len(numbers) > most:
        names.append(f"{len(numbers) - most} more")
    return listed(names)
