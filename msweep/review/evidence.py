"""Evidence says why a move was good or bad. It costs more than a grade, so it is found on demand."""

from functools import partial
from typing import NamedTuple

from msweep.engine.cells import index_of
from msweep.review.grades import MISTAKES, Grade, GradedMove
from msweep.solver.guess import best_move
from msweep.solver.masks import distance
from msweep.solver.odds import Odds
from msweep.solver.proof import Proof, prove, safe_near
from msweep.solver.tosses import is_coin_toss


class Evidence(NamedTuple):
    proof: Proof | None = None  # It proves the cell, or after a needless guess it proves another safe.
    safer: int | None = None  # This cell had the least risk, if the guess had more.
    solvers_choice: bool = False
    coin_toss: bool = False  # No later move could have settled it.


def evidence_on(move: GradedMove, odds: Odds) -> Evidence:
    """`odds` are those of the position before the move."""
    chosen = index_of(*move.riskiest)
    if move.grade is Grade.REWIND:
        return Evidence()
    if move.grade in (Grade.SAFE, Grade.BLUNDER):
        return Evidence(prove(odds, [chosen]))
    coin_toss = is_coin_toss(odds, chosen)
    if move.grade is Grade.NEEDLESS:
        return Evidence(safe_near(odds, index_of(*move.cell)), coin_toss=coin_toss)
    best = best_move(odds)
    safest = [index for index, chance in odds.chances.items() if chance == move.least]
    safer = best if best in safest else min(safest, key=partial(distance, chosen))
    return Evidence(None, safer if move.least < move.risk else None, best == chosen, coin_toss)


def proof_of(move: GradedMove, odds: Odds) -> Proof | None:
    """Return the proof against an exact blunder or needless guess, unless only a marked start was safe."""
    if not move.exact or move.grade not in MISTAKES:
        return None
    proof = evidence_on(move, odds).proof
    return None if proof is None or proof.cell in odds.position.known_safe else proof
