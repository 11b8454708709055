"""Evidence says why a move was good or bad. It costs more than a grade, so it is found on demand."""

from typing import NamedTuple

from msweep.engine.cells import index_of
from msweep.review.grades import Grade, GradedMove
from msweep.solver.guess import best_move
from msweep.solver.masks import mask_at, mask_of
from msweep.solver.odds import Odds
from msweep.solver.proof import nearest_first
from msweep.solver.reasons import Reason, simplest_reason
from msweep.solver.tosses import is_coin_toss


class Evidence(NamedTuple):
    reason: Reason | None = None  # It proves the cell, or after a needless guess it proves another safe.
    safer: int | None = None  # This cell had the least risk, if the guess had more.
    solvers_choice: bool = False
    coin_toss: bool = False  # No later move could have settled it.


def evidence_on(move: GradedMove, odds: Odds) -> Evidence:
    """`odds` are those of the position before the move."""
    position, chosen = odds.position, index_of(*move.riskiest)
    flagged_mines = mask_at(odds.mines) & mask_of(position.lanes("F"))

    def prove(safe: int, mines: int) -> Reason:
        return simplest_reason(position, safe, mines, flagged_mines, near=index_of(*move.cell))

    if move.grade is Grade.REWIND:
        return Evidence()
    if move.grade is Grade.SAFE:
        return Evidence(prove(1 << chosen, 0))
    if move.grade is Grade.BLUNDER:
        return Evidence(prove(0, 1 << chosen))
    coin_toss = is_coin_toss(odds, chosen)
    if move.grade is Grade.NEEDLESS:
        return Evidence(prove(mask_at(odds.safe), 0), coin_toss=coin_toss)
    best = best_move(odds)
    safest = [index for index, chance in odds.chances.items() if chance == move.least]
    safer = best if best in safest else nearest_first(safest, chosen)[0]
    return Evidence(None, safer if move.least < move.risk else None, best == chosen, coin_toss)
