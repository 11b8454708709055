"""Word a graded move, for the verdict after a hit and for each move of a review."""

from msweep.dialog.advice.guess_words import why_best
from msweep.dialog.advice.naming import amount, cells_in
from msweep.dialog.advice.proof_words import REWINDS_ASIDE, proof_remarks
from msweep.dialog.advice.remarks import Remark
from msweep.engine.cells import cell_at, index_of
from msweep.engine.moves import Action
from msweep.review.evidence import Evidence, evidence_on, needs_earlier_hit
from msweep.review.grades import Grade, GradedMove
from msweep.solver.masks import mask_at, union
from msweep.solver.odds import Odds, percent
from msweep.solver.proof import Proof
from msweep.solver.steps import Pattern

OPENING_GAMBLE = "opening gamble"
_COIN_TOSS = "a coin toss that no later move could have settled"


def grade_remarks(move: GradedMove, odds: Odds) -> list[Remark]:
    """Return a headline, and then each step of the proof if there is one.

    `odds` are those of the position before the move.
    """
    evidence, position = evidence_on(move, odds), odds.position
    proof, chosen = evidence.proof, move.set_off or (move.cell if move.grade is Grade.SAFE else move.riskiest)
    headline = Remark(
        _Headline(move, evidence, odds, points=False).sentence(),
        numbers=(move.cell,) if move.grade is Grade.BLUNDER and move.action is Action.CHORD else (),
        guess=None if evidence.safer is None or evidence.solvers_choice else cell_at(evidence.safer),
        shaded=cells_in(evidence.coin_toss),
        chosen=chosen,
        fatal=move.set_off if move.hit else None,
        pointing=_Headline(move, evidence, odds, points=True).sentence(),
    )
    if proof is None or position.first_move_safe:
        return [headline]
    cell = cell_at(proof.cell)
    headline = headline._replace(
        numbers=cells_in(union(mask_at(step.clues) for step in proof.steps)),
        safe=() if proof.is_mine or proof.cell in position.known_rewinds else (cell,),
        mines=(cell,) if proof.is_mine else (),
    )
    steps = [] if proof.hardest.pattern is Pattern.KNOWN else proof_remarks(proof, position)
    return [headline, *(step._replace(chosen=chosen, fatal=headline.fatal) for step in steps)]


def with_its_help(numbers: str, proof: Proof, odds: Odds) -> str:
    """Add to `numbers`, the subject of a sentence, whatever else the proof could not do without."""
    if needs_earlier_hit(proof, odds):
        return f"{numbers} and an earlier hit"
    if proof.steps[0].pattern is Pattern.KNOWN and len(proof.steps) > 1:
        uses_start = proof.steps[0].safe & mask_at(odds.position.known_safe)
        return f"{numbers} and {'the marked start' if uses_start else 'a known rewind mine'}"
    return numbers


class _Headline:
    """Says what kind of move it was, and its risk. If it `points`, it gives no coordinates."""

    def __init__(self, move: GradedMove, evidence: Evidence, odds: Odds, points: bool) -> None:
        self._move = move
        self._evidence = evidence
        self._odds = odds
        self._position = odds.position
        self._points = points
        self._risk = f"{percent(move.risk)}%"
        chances = [chance for cell in move.targets if (chance := odds.chances[index_of(*cell)])]
        if move.risk > max(chances, default=1):
            self._risk += f" across {amount(len(chances), 'cell')}"

    def sentence(self) -> str:
        verdicts = {
            Grade.REWIND: self._rewind,
            Grade.SAFE: self._safe,
            Grade.BLUNDER: self._blunder,
            Grade.NEEDLESS: self._needless,
            Grade.RISKY: self._guess,
            Grade.GUESS: self._guess,
        }
        return f"{self._deed()} {verdicts[self._move.grade]()}"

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
        return "the marked cell" if self._points else str(cell_at(index))

    def _safe(self) -> str:
        if self._position.first_move_safe:
            return "was safe: the rules spare the first move."
        is_start = index_of(*self._move.riskiest) in self._position.known_safe
        return "was safe: it was the marked start." if is_start else "was safe."

    def _blunder(self) -> str:
        proof, kind = self._evidence.proof, "a blunder" if self._points else "a mistake"
        why = self._certainty(proof) if proof else "its flags cannot all be right"
        return f"was {kind}: {why}, a risk of 100%."

    def _certainty(self, proof: Proof) -> str:
        """Say what made a move certain to hit: a mine among its cells, or else a wrong flag."""
        position, cell, is_chord = self._position, cell_at(proof.cell), self._move.action is Action.CHORD
        flag = "one of its flags" if self._points else f"the flag at {cell}"
        if proof.cell in position.known_rewinds:
            return f"{flag} was on a rewind mine, which no number counts"
        if proof.cell in position.known_safe:
            return f"{flag} was on the marked start"
        witness = "an earlier hit had shown"
        if proof.cell not in position.known_mines:
            witness = f"{with_its_help('the numbers', proof, self._odds)} proved"
        if not proof.is_mine:
            place = "not on a normal mine" if position.hidden_rewinds else "on a safe cell"
            return f"{witness} that {flag} was {place}"
        if self._points:
            return f"{witness} a mine {'among its cells' if is_chord else 'there'}"
        return f"{witness} that {cell if is_chord else 'it'} was a mine"

    def _needless(self) -> str:
        proof = self._evidence.proof
        assert proof is not None  # A cell was safe.
        if proof.cell in self._position.known_safe:
            safe = f"the marked start{'' if self._points else f', {cell_at(proof.cell)},'} was safe"
        else:
            safe = f"{self._other(proof.cell)} was safe{REWINDS_ASIDE * self._position.rewinds_can_hide}"
        if not self._move.exact:
            return f"had an estimated risk of {self._risk}, while {safe}."
        kind = "a needless guess" if self._points else "a mistake"
        return f"was {self._unless_a_gamble(kind)}: its risk was {self._risk}, while {safe}."

    def _guess(self) -> str:
        move, evidence, risk = self._move, self._evidence, self._risk
        if not move.exact:
            return f"had an estimated risk of {risk}. The position was too hard to count."
        if evidence.coin_toss:
            kind = "a fair guess." if move.least < move.risk else "a forced guess: nothing was safe."
            return f"was {kind} Its risk was 50%, {_COIN_TOSS}."
        least = f"{percent(move.least)}%"
        is_above_least = evidence.safer is not None and least != risk
        if evidence.solvers_choice and is_above_least:
            why = why_best(evidence.solvers_choice, self._odds)
            return f"was the solver's own choice: its risk was {risk}. {why}"
        lower = (
            f", while {self._other(evidence.safer)} had {least}" if evidence.safer and is_above_least else ""
        )
        if move.grade is Grade.RISKY:
            return f"was {self._unless_a_gamble('a risky guess')}: its risk was {risk}{lower}."
        also = " It was the solver's own choice." if evidence.solvers_choice else ""
        return f"was a forced guess: nothing was safe. Its risk was {risk}{lower}.{also}"

    def _unless_a_gamble(self, kind: str) -> str:
        return f"an {OPENING_GAMBLE}" if self._move.opening else kind

    def _rewind(self) -> str:
        move = self._move
        assert move.set_off is not None  # That is what the grade means.
        is_known = index_of(*move.set_off) in self._position.known_rewinds
        which = "which a cascade had given away" if is_known else "which no number shows"
        place = "" if self._points or move.action is Action.OPEN else f" at {move.set_off}"
        return f"set off a rewind mine{place}, {which}. Its risk of a normal mine was {self._risk}."
