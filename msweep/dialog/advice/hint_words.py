"""Word a hint: a nudge says where to look, and then each step of the proof follows."""

from msweep.dialog.advice.guess_words import why_best
from msweep.dialog.advice.naming import ByCoordinates, ByPointing, cells_in
from msweep.dialog.advice.proof_words import fits_a_message, proof_remarks
from msweep.dialog.advice.remarks import Remark, about
from msweep.engine.cells import Cell, cell_at, index_of
from msweep.solver.guess import Guess
from msweep.solver.hints import Hint, HintKind
from msweep.solver.masks import around, mask_at, mask_of
from msweep.solver.odds import Odds, percent
from msweep.solver.position import DIGITS, Position
from msweep.solver.proof import Proof, proof_at
from msweep.solver.steps import NAMED, Pattern, ProofStep

_ASK_AGAIN = "Ask again for the answer."
_UNLESS = ", unless on a rewind mine"
_SPOKEN_WITH_A_VOWEL = (8, 11, 18, *range(80, 90))


def hint_remarks(found: Hint, odds: Odds) -> list[Remark]:
    """Return a nudge, where there is something to look at, and then the answer in one step or more."""
    position, proof = odds.position, found.proof
    if position.first_move_safe:
        return [Remark("The first cell that you open is always safe: pick any.")]
    if found.cell is None:
        return [Remark("Every covered cell holds a mine.")]
    if found.guess:
        return [_guess(found.guess, found.overflagged, odds)]
    if proof is None:
        return _rewind_mine(found.cell, position)
    steps = proof_remarks(proof, position, asks_for_flags=True)
    if found.kind is HintKind.WRONG_FLAG:
        steps.append(_wrong_flag(cell_at(found.cell), position))
    has_no_numbers = proof.hardest.pattern is Pattern.KNOWN
    return steps[-1:] if has_no_numbers else [nudge(proof, position), *steps]


def why_remarks(odds: Odds, cell: Cell) -> list[Remark]:
    """Return the proof of any cell on the board, or one remark on why it has none."""
    index = index_of(*cell)
    if index not in odds.chances:
        return [about(cell, "is open already.")]
    if index in odds.rewinds:
        return [about(cell, "is a rewind mine, which no number counts.")._replace(known_rewinds=(cell,))]
    proof = proof_at(odds, index)
    return proof_remarks(proof, odds.position) if proof else [_doubt(odds, index)]


def _doubt(odds: Odds, index: int) -> Remark:
    position, cell = odds.position, cell_at(index)
    numbers = cells_in(around(index) & mask_of(position.lanes(DIGITS)))
    total = "the mine total is unknown" if position.mines is None else "the mine total does not settle it"
    if odds.too_hard:
        why = "has no proof from one number or two, and the position is too hard to count"
    elif numbers:
        why = f"cannot be known: the numbers fit with a mine there and without one, and {total}"
    else:
        why = f"cannot be known: no number touches it, and {total}"
    risk = f"Its risk is {'' if odds.exact else 'about '}{percent(odds.chances[index])}%."
    return about(cell, f"{why}. {risk}")._replace(numbers=numbers, guess=cell)


def nudge(proof: Proof, position: Position) -> Remark:
    """Light the first numbers that the proof uses and ask about them, without giving the answer away."""
    steps = proof.as_told.steps
    step = next((step for step in steps if step.pattern is not Pattern.KNOWN), steps[0])
    text, pointing = (
        f"{_question(step, names(position, step.clues))} {_ASK_AGAIN}"
        for names in (ByCoordinates, ByPointing)
    )
    counted = step.known_mines & mask_of(position.lanes(".?")) if step.total else 0
    return Remark(text, cells_in(mask_at(step.clues)), pointing=pointing, known_mines=cells_in(counted))


def _question(step: ProofStep, names: ByCoordinates) -> str:
    if step.pattern is Pattern.COUNT:
        return "Count the mines that the numbers need, and compare that with the mines that are left."
    if step.pattern in NAMED:
        less = "less their known mines, " if step.is_reduced else ""
        question = f"{less}they make a {step.pattern.value} pattern."
    elif step.pattern is Pattern.SINGLE:
        question = (
            "how many more mines does it need?" if step.safe else "how much room does it have for mines?"
        )
    else:
        question = "how many mines can the cells that they share hold?"
    return f"Look at {names.all_numbers()}: {question}"


def _wrong_flag(cell: Cell, position: Position) -> Remark:
    wrong = f"flag is wrong{_UNLESS * position.rewinds_can_hide}."
    return Remark(f"{cell} is safe, so its {wrong}", safe=(cell,), pointing=f"So this {wrong}")


def _rewind_mine(index: int, position: Position) -> list[Remark]:
    cell, zeros = cell_at(index), cells_in(around(index) & mask_of(position.lanes("0")))
    why = "is a rewind mine: a cascade passed it by. Flag it."
    answer = Remark(f"{cell} {why}", zeros, mines=(cell,), pointing=f"This {why}")
    question = Remark(f"Look beside the zeros: what does a cascade leave covered? {_ASK_AGAIN}", zeros)
    return [question, answer] if zeros else [answer]


def _guess(guess: Guess, overflagged: int | None, odds: Odds) -> Remark:
    position, risk, cell = odds.position, percent(odds.chances[guess.cell]), cell_at(guess.cell)
    if odds.exact:
        are_flagged = all(position.character_at(mine) == "F" for mine in odds.mines)
        lead = "Nothing is certain." if are_flagged else "No cell is sure to be safe."
        article = "an" if risk in _SPOKEN_WITH_A_VOWEL else "a"
    else:
        lead, article = "This is too hard to count.", "an estimated"
    text, pointing = (
        f"{lead} The best guess is {place}, with {article} {risk}% chance of a mine."
        for place in (cell, "here")
    )
    if overflagged is None:
        why = why_best(guess, odds)
        fuller = f"{pointing} {why}"
        return Remark(f"{text} {why}", guess=cell, pointing=fuller if fits_a_message(fuller) else pointing)
    flags = (around(overflagged) & mask_of(position.lanes("F"))).bit_count()
    fault = f"A flag is wrong{_UNLESS * position.rewinds_can_hide}"
    return Remark(
        f"{fault}: {position.name_of(overflagged)} has {flags}. {text}",
        (cell_at(overflagged),),
        guess=cell,
        pointing=f"{fault}: this {position.number_at(overflagged)} has {flags}. {pointing}",
    )
