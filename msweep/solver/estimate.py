"""Estimate the odds of a position that is too hard to count."""

from msweep.solver.counting import ASSUMED_DENSITY, Problem
from msweep.solver.masks import members
from msweep.solver.tally import paced

_UPDATES = 200_000
_DOUBT = 0.01  # An estimate never claims that a cell is certain.
_CLOSE_ENOUGH = 1e-9
_MOST_SCALINGS = 200


def estimate(problem: Problem, total_known: bool) -> list[tuple[float, int]]:
    """Start every cell at the board's density, then scale the chances to fit each number and the total."""
    cells = members(problem.unknown)
    if not cells:
        return []
    chance = dict.fromkeys(cells, problem.mines / len(cells) if total_known else ASSUMED_DENSITY)
    groups = [(members(mask), need) for mask, need in problem.clues]
    for _ in range(min(50, _UPDATES // (1 + len(cells) + 4 * len(groups)))):
        for group, need in paced(groups):
            _scale(chance, group, need)
        if total_known:
            _scale(chance, cells, problem.mines)
    chance = {index: min(1 - _DOUBT, max(_DOUBT, value)) for index, value in chance.items()}
    for _ in paced(range(_MOST_SCALINGS if total_known else 0)):
        if _scale(chance, cells, problem.mines) < _CLOSE_ENOUGH:
            break
    return [(value, 1 << index) for index, value in chance.items()]


def _scale(chance: dict[int, float], group: list[int], need: int) -> float:
    """Move the sum of the group's chances towards `need`, and return how far off it was.

    It scales the odds, p / (1 - p), so that no chance passes 1.
    """
    held = sum(chance[index] for index in group)
    factor = need * (len(group) - held) / (held * (len(group) - need))
    for index in group:
        scaled = chance[index] * factor
        chance[index] = min(1 - _CLOSE_ENOUGH, max(_CLOSE_ENOUGH, scaled / (scaled + 1 - chance[index])))
    return abs(held - need)
