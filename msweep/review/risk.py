"""A chord's risk is the chance that any of its cells is a mine, which the cells' own odds do not give."""

from contextlib import suppress
from math import nextafter, prod

from msweep.solver.counting import count
from msweep.solver.masks import mask_at
from msweep.solver.odds import WORK_LIMIT, Odds
from msweep.solver.tally import Budget, TooHardError

_NEARLY_CERTAIN = nextafter(1, 0)  # Rounding must not make a blunder of a chord that could succeed.


def chord_risk(odds: Odds, number: int, targets: list[int]) -> tuple[float, bool]:
    """Return the risk of a chord on `number` that opens `targets`, and whether it is exact."""
    riskiest = max(odds.chances[index] for index in targets)
    if riskiest in (0, 1):
        return riskiest, odds.exact
    if odds.counted is not None:
        with suppress(TooHardError):
            decided = odds.problem.decide(mask_at(targets) & odds.problem.unknown, 0)
            spared = count(decided[0], Budget(WORK_LIMIT), dict(odds.tallies)) if decided else None
            if spared is None:
                return 1.0, odds.exact
            risk = (odds.counted.total - spared.total) / odds.counted.total
            return min(max(risk, riskiest), _NEARLY_CERTAIN), odds.exact
    # A chord succeeds just when all its flags are right. The estimate takes them to be independent.
    all_right = prod(odds.chances[flag] for flag in odds.position.neighbours(number, "F"))
    return min(max(1 - all_right, riskiest), _NEARLY_CERTAIN) if all_right else 1.0, False
