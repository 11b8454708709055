"""This module words a graded move, for the verdict after a hit and for each move of a review."""

from __future__ import annotations

from collections.abc import Iterator

from msweep.dialog.advice.remarks import Remark, first_that_fits
from msweep.engine.cells import Cell, cell_at, index_of
from msweep.engine.moves import Action
from msweep.review.evidence import Evidence, evidence_on
from msweep.review.grades import Grade, GradedMove
from msweep.solver.odds import Odds, percent
from msweep.solver.position import Position
from msweep.solver.proof import name_numbers
from msweep.solver.reasons import Ground, Reason

_COIN_TOSS = "a coin toss that no later move could have settled"


def grade_remark(move: GradedMove, odds: Odds) -> Remark:
    """`odds` are those of the position before the move."""
    evidence, position = evidence_on(move, odds), odds.position
    reason = evidence.reason
    # The cell that the sentence names comes first. Before a first move that is spared, no cell stands out.
    safe = [] if position.first_move_safe else sorted(odds.safe, key=lambda i: not reason or i != reason.cell)
    return Remark(
        first_that_fits(_sentences(move, evidence, position)),
        numbers=tuple(map(cell_at, reason.numbers)) if reason else (),
        safe=tuple(map(cell_at, safe)),
        mines=_mines_to_show(move, reason, position),
        guess=None if evidence.safer is None or evidence.solvers_choice else cell_at(evidence.safer),
        chosen=move.set_off or (move.cell if move.grade is Grade.SAFE else move.riskiest),
    )


def _mines_to_show(move: GradedMove, reason: Reason | None, position: Position) -> tuple[Cell, ...]:
    """Return the mines that the proof uses or proves, unless a flag or the explosion shows them already."""
    if reason is None:
        return ()
    mines = (*reason.known_mines, reason.cell) if reason.is_mine else reason.known_mines
    unflagged = (cell_at(mine) for mine in mines if position.character_at(mine) != "F")
    return tuple(cell for cell in unflagged if cell != move.set_off)


def _sentences(move: GradedMove, evidence: Evidence, position: Position) -> Iterator[str]:
    """Yield wordings from the fullest to the shortest."""
    reason = evidence.reason
    if move.grade is Grade.REWIND:
        yield _rewind(move, position)
    elif reason is None:
        yield from _guess(move, evidence)
    else:
        for deed in _deeds(move):
            if move.grade is Grade.SAFE:
                sentence = _safe(deed, reason)
            elif move.grade is Grade.BLUNDER:
                sentence = _blunder(deed, move, reason)
            else:
                sentence = _needless(deed, move, evidence.coin_toss, reason, position)
            for pointer in _pointers(reason, position):
                yield f"{sentence}{pointer}"


def _deeds(move: GradedMove) -> Iterator[str]:
    if move.action is Action.OPEN:
        yield f"Opening {move.cell}"
        return
    if move.set_off:
        yield f"The chord at {move.cell}, which hit {move.set_off},"
    elif move.grade is not Grade.SAFE:
        yield f"The chord at {move.cell}, which opened {move.riskiest},"
    yield f"The chord at {move.cell}"


def _pointers(reason: Reason, position: Position) -> Iterator[str]:
    """Say where the proof is, for a reader who cannot see it lit."""
    if reason.ground is Ground.TOTAL:
        yield " See the numbers and the mine total."
    elif reason.numbers:
        for most in (3, 2, 1):
            yield f" See {name_numbers(position, reason.numbers, most)}."
    yield ""


def _safe(deed: str, reason: Reason) -> str:
    why = {Ground.FIRST_MOVE: ": the rules spare the first move", Ground.START: ": it was the marked start"}
    return f"{deed} was safe{why.get(reason.ground, '')}."


def _blunder(deed: str, move: GradedMove, reason: Reason) -> str:
    witness = "an earlier hit had shown" if reason.ground is Ground.SHOWN else "the numbers proved"
    cell = "it" if move.action is Action.OPEN else move.riskiest
    return f"{deed} was a mistake: {witness} that {cell} was a mine, a risk of 100%."


def _needless(deed: str, move: GradedMove, coin_toss: bool, reason: Reason, position: Position) -> str:
    if reason.ground is Ground.START:
        safe = f"the marked start, {cell_at(reason.cell)}, was safe"
    else:
        safe = f"{cell_at(reason.cell)} was safe{', rewind mines aside' if position.rewinds_can_hide else ''}"
    if coin_toss:
        return f"{deed} was {_COIN_TOSS} (50%), though {safe}."
    if not move.exact:
        return f"{deed} had an estimated risk of {percent(move.risk)}%, while {safe}."
    return f"{deed} was a mistake: its risk was {percent(move.risk)}%, while {safe}."


def _guess(move: GradedMove, evidence: Evidence) -> Iterator[str]:
    risk, least = percent(move.risk), percent(move.least)
    lower = f", while {cell_at(evidence.safer)} had {least}%" if evidence.safer and least != risk else ""
    for deed in _deeds(move):
        if not move.exact:
            yield f"{deed} had an estimated risk of {risk}%. The position was too hard to count."
        elif evidence.coin_toss:
            if not lower:
                yield f"{deed} was a forced guess: nothing was safe. Its risk was 50%, {_COIN_TOSS}."
            yield f"{deed} was {_COIN_TOSS}: its risk was 50%{lower}."
        elif evidence.solvers_choice and lower:
            yield f"{deed} was the solver's own choice, for what it reveals: its risk was {risk}%{lower}."
        elif move.grade is Grade.RISKY:
            yield f"{deed} was a risky guess: its risk was {risk}%{lower}."
        else:
            also = " It was the solver's own choice." if evidence.solvers_choice else ""
            yield f"{deed} was a forced guess: nothing was safe. Its risk was {risk}%{lower}.{also}"


def _rewind(move: GradedMove, position: Position) -> str:
    assert move.set_off is not None  # That is what the grade means.
    known = index_of(*move.set_off) in position.known_rewinds
    which = "which a cascade had given away" if known else "which no number shows"
    if move.action is Action.OPEN:
        deed = f"Opening {move.cell} set off a rewind mine"
    else:
        deed = f"The chord at {move.cell} set off a rewind mine at {move.set_off}"
    return f"{deed}, {which}. Its risk of a normal mine was {percent(move.risk)}%."
