"""Why a move was good or bad. That costs more than a grade, so it is found on demand."""

from functools import partial
from typing import NamedTuple

from msweep.engine.cells import index_of
from msweep.review.grades import MISTAKES, Grade, GradedMove, is_the_guess, toss_taken
from msweep.solver.guess import Guess, best_guess
from msweep.solver.masks import distance
from msweep.solver.odds import Odds, analyse
from msweep.solver.position import Position
from msweep.solver.proof import Proof, prove, safe_near


class Evidence(NamedTuple):
    # Of the cell itself, of a safe cell that a needless guess passed over, or of a chord's wrong flag.
    proof: Proof | None = None
    safer: int | None = None  # A cell with the least risk, if the guess had more.
    solvers_choice: Guess | None = None  # Set if the solver would have made the same guess.
    coin_toss: int = 0  # The mask of its cells, if the move was one.


def evidence_on(move: GradedMove, odds: Odds) -> Evidence:
    """`odds` are those of the position before the move."""
    if move.grade is Grade.REWIND:
        return Evidence()
    if move.grade is Grade.SAFE or move.grade in MISTAKES:
        return Evidence(_proof(move, odds))
    targets = [index_of(*cell) for cell in move.targets]
    if toss := toss_taken(odds, targets, move.risk):
        return Evidence(coin_toss=toss)
    best = best_guess(odds)
    assert best is not None  # No cell was safe, and this one was in doubt.
    safest = [index for index, chance in odds.chances.items() if chance == move.least]
    safer = best.cell if best.cell in safest else min(safest, key=partial(distance, targets[0]))
    is_best = is_the_guess(best, odds, targets, move.risk)
    return Evidence(None, safer if move.least < move.risk else None, best if is_best else None)


def proof_of(move: GradedMove, odds: Odds) -> Proof | None:
    """Return the proof against an exact blunder or needless guess.

    There is none if only a marked start was safe, or if no one of a chord's flags was certainly wrong.
    """
    if not move.exact or move.grade not in MISTAKES:
        return None
    if move.grade is Grade.NEEDLESS and odds.position.known_safe.issuperset(odds.safe):
        return None
    return _proof(move, odds)


def _proof(move: GradedMove, odds: Odds) -> Proof | None:
    clicked, riskiest = index_of(*move.cell), index_of(*move.riskiest)
    if move.grade is Grade.NEEDLESS:
        return safe_near(odds, clicked)
    if odds.chances[riskiest] == move.risk:
        return prove(odds, [riskiest])
    wrong = [flag for flag in odds.position.neighbours(clicked, "F") if odds.chances[flag] == 0]
    return prove(odds, wrong, clicked) if wrong else None


def needs_earlier_hit(proof: Proof, odds: Odds) -> bool:
    """Tell whether the proof's cell was certain only to a player who had hit a mine and undone it."""
    seen = odds.position
    if not seen.known_mines:
        return False
    unaided = Position(
        seen.rows, seen.mines, seen.hidden_rewinds, seen.known_rewinds, known_safe=seen.known_safe
    )
    return 0 < analyse(unaided).chances[proof.cell] < 1
