"""Choose the cell to open. The safest guess is not always the one that wins most games."""

from __future__ import annotations

from contextlib import suppress
from enum import Enum, auto
from heapq import nsmallest
from typing import NamedTuple

from msweep.engine.cells import index_of
from msweep.solver import endgame
from msweep.solver.counting import Count, Problem, count
from msweep.solver.masks import around, lane_members, members, spread
from msweep.solver.odds import Odds
from msweep.solver.position import COVERED
from msweep.solver.tally import Budget, TooHardError
from msweep.solver.tosses import twins

ENDGAME_PLACINGS = 1000
ENDGAME_WORK = 300_000
LOOK_AHEAD_WORK = 300_000
MAX_CANDIDATES = 40
INLAND_CANDIDATES = 6
NEARLY_AS_SAFE = 0.9
PROGRESS_BONUS = 0.05
RUNNER_UP_WEIGHT = 0.2
_TOP_LEFT = index_of(0, 0)


class Merit(Enum):
    """What makes a guess the best."""

    SAFEST = auto()
    ENDGAME = auto()  # Every line of play was tried.
    TOSS = auto()  # No number can ever tell the cell from its twin.
    LOOK_AHEAD = auto()  # The likeliest to get through this move and the next.


class Guess(NamedTuple):
    cell: int
    merit: Merit
    # In an endgame, the chance to win. After a look ahead, the chance of a safe next move, if this one holds.
    prospect: float = 0.0


def best_move(odds: Odds) -> int | None:
    """Return a safe cell, or else the best guess, or None if only mines are covered."""
    if odds.safe:
        return _best_of_safe(odds)
    guess = best_guess(odds)
    return guess.cell if guess else None


def best_guess(odds: Odds) -> Guess | None:
    """Return the best guess, or None if none is needed: a cell is safe, or only mines are covered."""
    if odds.safe:
        return None
    if odds.counted is None or not odds.counted.chances or not odds.exact:
        doubtful = [(chance, index) for index, chance in odds.chances.items() if 0 < chance < 1]
        return Guess(min(doubtful)[1], Merit.SAFEST) if doubtful else None
    decided = odds.problem.decide(0, odds.counted.mines)
    assert decided is not None  # Those mines are certain.
    problem = decided[0]
    if odds.counted.total <= ENDGAME_PLACINGS:
        with suppress(TooHardError):
            wins, cell = endgame.best_play(problem, Budget(ENDGAME_WORK))
            if cell is not None:
                return Guess(cell, Merit.ENDGAME, wins / odds.counted.total)
    # A toss between twins cannot be avoided, so it is best to learn from it now.
    if twin := next(twins(problem), None):
        return Guess(twin, Merit.TOSS)
    # Remembered counts save work, so a shared memory would let a second call look further than the first.
    return _look_ahead(problem, odds._replace(tallies=dict(odds.tallies)), odds.counted)


def _best_of_safe(odds: Odds) -> int:
    """The marked start comes first. A covered cell beside a zero comes last, as it may be a rewind mine."""
    position = odds.position
    beside_a_zero = set(lane_members(spread(position.lanes("0")) & position.lanes(COVERED)))
    return min(odds.safe, key=lambda index: (index not in position.known_safe, index in beside_a_zero))


def _look_ahead(problem: Problem, odds: Odds, now: Count) -> Guess:
    """Return the cell with the best chance to survive this move and the next."""
    candidates = _candidates(problem, now)
    best, best_score = Guess(candidates[0], Merit.SAFEST), 0.0
    budget = Budget(LOOK_AHEAD_WORK)
    with suppress(TooHardError):
        for index in candidates:
            safety = 1 - odds.chances[index]
            if safety * (1 + PROGRESS_BONUS) <= best_score:
                break
            if safety < NEARLY_AS_SAFE * (1 - odds.chances[candidates[0]]) and best_score:
                break
            score, progress = _score(problem, index, odds, now.total, best_score, budget)
            if score > best_score:
                best, best_score = Guess(index, Merit.LOOK_AHEAD, progress / safety), score
    return best


def _candidates(problem: Problem, now: Count) -> list[int]:
    """List the cells worth trying, safest first. Far from the numbers, cells with few neighbours tell most.

    The classic rules move a mine from under the first click to the top left corner, which makes that
    corner riskier than its odds say. So ties go to the bottom right, and the corner itself comes last.
    """

    def vagueness(index: int) -> tuple[bool, int, int]:
        near = around(index)
        return (
            index == _TOP_LEFT,
            3 * (near & now.inland).bit_count() + (near & problem.unknown).bit_count(),
            -index,
        )

    ranked = []
    for chance, cells in now.chances:
        indices = (
            nsmallest(INLAND_CANDIDATES, members(cells), key=vagueness)
            if cells == now.inland
            else members(cells)
        )
        ranked += [(chance, -index) for index in indices]
    return [-index for _, index in sorted(ranked)[:MAX_CANDIDATES]]


def _score(
    problem: Problem, index: int, odds: Odds, total: int, to_beat: float, budget: Budget
) -> tuple[float, float]:
    """Rate the chance to survive this cell and the next move, and give the chance that the next is safe.

    A cell whose number is foregone scores 0.
    """
    cell = 1 << index
    neighbours = around(index) & problem.unknown
    left = 1 - odds.chances[index]  # The chance that is not yet accounted for.
    score, progress, outcomes = 0.0, 0.0, 0
    for number in range(neighbours.bit_count() + 1):
        if left < 1e-9 or score + left * (1 + PROGRESS_BONUS) <= to_beat:
            break
        budget.spend(4 * len(problem.clues))
        decided = problem._replace(clues=[*problem.clues, (neighbours, number)]).decide(cell, 0)
        if decided is None or (then := count(decided[0], budget, odds.tallies)) is None:
            continue
        chance = then.total / total
        left -= chance
        outcomes += 1
        safe = then.safe | problem.unknown ^ decided[0].unknown ^ decided[1] ^ cell
        if safe or not then.chances:
            score += chance * (1 + PROGRESS_BONUS)
            progress += chance
        else:
            (risk, cells), *others = nsmallest(2, then.chances)
            runner_up = others[0][0] if others and cells.bit_count() == 1 else risk
            score += chance * (1 - risk - RUNNER_UP_WEIGHT * (runner_up - risk))
    return score if outcomes > 1 else 0.0, progress
