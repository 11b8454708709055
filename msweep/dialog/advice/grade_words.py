"""This module words a graded move, for the verdict after a hit and for each move of a review."""

from collections.abc import Callable

from msweep.dialog.advice.naming import cells_in
from msweep.dialog.advice.proof_words import REWINDS_ASIDE, proof_remarks
from msweep.dialog.advice.remarks import Remark
from msweep.engine.cells import cell_at, index_of
from msweep.engine.moves import Action
from msweep.review.evidence import Evidence, evidence_on
from msweep.review.grades import Grade, GradedMove
from msweep.solver.masks import mask_at, union
from msweep.solver.odds import Odds, percent
from msweep.solver.position import Position
from msweep.solver.proof import Proof
from msweep.solver.steps import Pattern

_COIN_TOSS = "a coin toss that no later move could have settled"


def grade_remarks(move: GradedMove, odds: Odds) -> list[Remark]:
    """Return a headline, and then each step of the proof if there is one.

    `odds` are those of the position before the move.
    """
    evidence, position = evidence_on(move, odds), odds.position
    proof, chosen = evidence.proof, move.set_off or (move.cell if move.grade is Grade.SAFE else move.riskiest)
    headline = Remark(
        _Headline(move, evidence, position, points=False).sentence(),
        guess=None if evidence.safer is None or evidence.solvers_choice else cell_at(evidence.safer),
        chosen=chosen,
        fatal=move.set_off if move.hit else None,
        pointing=_Headline(move, evidence, position, points=True).sentence(),
    )
    if proof is None or position.first_move_safe:
        return [headline]
    cell = cell_at(proof.cell)
    headline = headline._replace(
        numbers=cells_in(union(mask_at(step.clues) for step in proof.steps)),
        safe=() if proof.is_mine else (cell,),
        mines=(cell,) if proof.is_mine else (),
    )
    steps = [] if proof.hardest.pattern is Pattern.KNOWN else proof_remarks(proof, position)
    return [headline, *(step._replace(chosen=chosen, fatal=headline.fatal) for step in steps)]


class _Headline:
    """A headline says what kind of move it was, and its risk. If it `points`, it gives no coordinates."""

    def __init__(self, move: GradedMove, evidence: Evidence, position: Position, points: bool) -> None:
        self._move = move
        self._evidence = evidence
        self._position = position
        self._points = points
        self._risk = f"{percent(move.risk)}%"

    def sentence(self) -> str:
        grade, proof = self._move.grade, self._evidence.proof
        if grade is Grade.REWIND:
            return self._rewind()
        if proof is None:
            return f"{self._deed()} {self._guess()}"
        verdicts: dict[Grade, Callable[[Proof], str]] = {
            Grade.SAFE: self._safe,
            Grade.BLUNDER: self._blunder,
            Grade.NEEDLESS: self._needless,
        }
        return f"{self._deed()} {verdicts[grade](proof)}"

    def _deed(self) -> str:
        move = self._move
        if move.action is Action.OPEN:
            return "This move" if self._points else f"Opening {move.cell}"
        if self._points:
            return "This chord"
        if move.grade in (Grade.SAFE, Grade.REWIND):
            return f"The chord at {move.cell}"
        did = f"hit {move.set_off}" if move.set_off else f"opened {move.riskiest}"
        return f"The chord at {move.cell}, which {did},"

    def _other(self, index: int) -> str:
        if not self._points:
            return str(cell_at(index))
        return "another cell" if self._evidence.solvers_choice else "the marked cell"

    def _safe(self, proof: Proof) -> str:
        if self._position.first_move_safe:
            return "was safe: the rules spare the first move."
        return (
            "was safe: it was the marked start." if proof.cell in self._position.known_safe else "was safe."
        )

    def _blunder(self, proof: Proof) -> str:
        is_shown = proof.cell in self._position.known_mines
        witness = "an earlier hit had shown" if is_shown else "the numbers proved"
        if self._points:
            cell = "the cell" if self._move.action is Action.OPEN else "one of its cells"
            return f"was a blunder: {witness} that {cell} was a mine, a risk of 100%."
        cell = "it" if self._move.action is Action.OPEN else str(self._move.riskiest)
        return f"was a mistake: {witness} that {cell} was a mine, a risk of 100%."

    def _needless(self, proof: Proof) -> str:
        if proof.cell in self._position.known_safe:
            safe = f"the marked start{'' if self._points else f', {cell_at(proof.cell)},'} was safe"
        else:
            safe = f"{self._other(proof.cell)} was safe{REWINDS_ASIDE * self._position.rewinds_can_hide}"
        if self._evidence.coin_toss:
            return f"was {_COIN_TOSS} (50%), though {safe}."
        if not self._move.exact:
            return f"had an estimated risk of {self._risk}, while {safe}."
        kind = "a needless guess" if self._points else "a mistake"
        return f"was {kind}: its risk was {self._risk}, while {safe}."

    def _guess(self) -> str:
        move, evidence, risk = self._move, self._evidence, self._risk
        least = f"{percent(move.least)}%"
        lower = (
            f", while {self._other(evidence.safer)} had {least}" if evidence.safer and least != risk else ""
        )
        if not move.exact:
            return f"had an estimated risk of {risk}. The position was too hard to count."
        if evidence.coin_toss and lower:
            return f"was {_COIN_TOSS}: its risk was 50%{lower}."
        if evidence.coin_toss:
            return f"was a forced guess: nothing was safe. Its risk was 50%, {_COIN_TOSS}."
        if evidence.solvers_choice and lower:
            return f"was the solver's own choice, for what it reveals: its risk was {risk}{lower}."
        if move.grade is Grade.RISKY:
            return f"was a risky guess: its risk was {risk}{lower}."
        also = " It was the solver's own choice." if evidence.solvers_choice else ""
        return f"was a forced guess: nothing was safe. Its risk was {risk}{lower}.{also}"

    def _rewind(self) -> str:
        move = self._move
        assert move.set_off is not None  # That is what the grade means.
        is_known = index_of(*move.set_off) in self._position.known_rewinds
        which = "which a cascade had given away" if is_known else "which no number shows"
        place = "" if self._points or move.action is Action.OPEN else f" at {move.set_off}"
        risk = f"Its risk of a normal mine was {self._risk}."
        return f"{self._deed()} set off a rewind mine{place}, {which}. {risk}"
