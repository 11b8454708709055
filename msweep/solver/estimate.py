"""Rough odds for a position that is too hard to count."""

from msweep.solver.counting import Problem
from msweep.solver.masks import members

_UPDATES = 200_000
_DOUBT = 0.01  # an estimate never claims that a cell is certain


def estimate(problem: Problem) -> list[tuple[float, int]]:
    """Start from the density, and scale each number's cells in turn until they add up to its need."""
    cells = members(problem.unknown)
    chance = dict.fromkeys(cells, max(_DOUBT, problem.mines / max(1, len(cells))))
    groups = [(members(mask), need) for mask, need in problem.clues]
    inland = sorted(set(cells).difference(*(group for group, _ in groups)))
    for _ in range(min(50, _UPDATES // (1 + len(cells) + 4 * len(groups)))):
        for group, need in groups:
            _scale(chance, group, need)
        if inland:
            _scale(
                chance, inland, problem.mines - sum(chance.values()) + sum(chance[index] for index in inland)
            )
    return [(value, 1 << index) for index, value in chance.items()]


def _scale(chance: dict[int, float], group: list[int], need: float) -> None:
    factor = need / sum(chance[index] for index in group)
    for index in group:
        chance[index] = min(1 - _DOUBT, max(_DOUBT, chance[index] * factor))
