"""This module turns a proof into remarks, for a screen to walk through on the board."""

from collections.abc import Iterator
from textwrap import wrap

from msweep.dialog.advice.naming import ByCoordinates, ByPointing, cells_in, coordinates
from msweep.dialog.advice.reasons import Reason, reasons_for
from msweep.dialog.advice.remarks import Remark
from msweep.dialog.advice.supposing import supposition_remarks
from msweep.engine.cells import Cell, cell_at
from msweep.solver.masks import mask_at, mask_of, union
from msweep.solver.position import Position
from msweep.solver.proof import Proof
from msweep.solver.steps import NAMED, WALLS, Pattern, ProofStep, sides_of

REWINDS_ASIDE = ", rewind mines aside"
_MESSAGE_WIDTH, _MESSAGE_LINES = 76, 2  # This is the room for a message in an 80x24 window.
_STEP_COUNTER = "Step 1 of 2: "  # A screen puts this before a caption.
_UNNAMED = {
    Pattern.KNOWN: "the game",
    Pattern.SINGLE: "one number",
    Pattern.PAIR: "two numbers",
    Pattern.CHAIN: "a chain",
    Pattern.COUNT: "the mine total",
}


def pattern_name(proof: Proof) -> str:
    """Name the hardest step of a proof, as a sentence would."""
    step = proof.hardest
    if step.pattern in NAMED:
        return f"a {step.name}"
    if step.pattern is Pattern.SINGLE and len(proof.steps) > 1:
        return "single numbers"
    return _UNNAMED[step.pattern]


def proof_remarks(proof: Proof, position: Position, advice: str = "") -> list[Remark]:
    """`advice` is a short sentence to end the last remark with, such as "Flag it."."""
    remarks, earlier_safe, earlier_mines = [], 0, 0
    for place, whole in enumerate(proof.steps):
        later = proof.steps[place + 1 :]
        step = _trimmed(whole, position, union(step.reach for step in later) if later else 1 << proof.cell)
        if later:
            remark = _remark(step, whole, position)
        else:
            remark = _remark(step, whole, position, cell_at(proof.cell), advice)
        lead_in = supposition_remarks(step, position) if _is_tangled(whole, position) else ()
        known_safe = cells_in(earlier_safe & ~mask_at(position.known_rewinds))
        known_mines = remark.known_mines + cells_in(earlier_mines & ~step.reach)
        in_view = tuple(cell for cell in known_mines if cell not in cells_in(whole.mines))
        remarks += [each._replace(known_safe=known_safe, known_mines=in_view) for each in lead_in]
        remarks.append(remark._replace(known_safe=remark.known_safe + known_safe, known_mines=known_mines))
        earlier_safe |= step.safe
        earlier_mines |= whole.mines & ~mask_of(position.lanes("F"))
    return remarks


def _is_tangled(step: ProofStep, position: Position) -> bool:
    """Tell whether the step is a chain that does not split into two sides which words can point at."""
    if step.pattern is not Pattern.CHAIN:
        return False
    sides = sides_of(step)
    return not (sides and all(map(ByPointing(position, step.clues).some_numbers, sides)))


def _trimmed(step: ProofStep, position: Position, used: int) -> ProofStep:
    """Leave out a step's safe cells, or its mines, if they play no part. A wall is best shown whole."""
    if step.pattern in WALLS or not step.settled & used:
        return step
    if _is_tangled(step, position):
        return step._replace(safe=step.safe & used, mines=step.mines & used)
    return step._replace(safe=step.safe * bool(step.safe & used), mines=step.mines * bool(step.mines & used))


def _remark(
    step: ProofStep, whole: ProofStep, position: Position, goal: Cell | None = None, advice: str = ""
) -> Remark:
    rewinds = mask_at(position.known_rewinds)
    safe, mines = (_goal_first(cells, goal) for cells in (step.safe & ~rewinds, step.mines))
    caveat = REWINDS_ASIDE if safe and position.rewinds_can_hide and step.pattern is not Pattern.KNOWN else ""
    caption, shaded = _first_that_fits(_captions(step, whole, position, caveat, f" {advice}".rstrip()))
    because = next(reasons_for(step, whole, ByCoordinates(position, step.clues))).because
    facts = [_fact(safe, "safe", caveat), _fact(mines, "a mine")]
    facts = facts[::-1] if goal in mines else facts
    facts.append(_fact(cells_in(step.safe & rewinds), "a rewind mine"))
    # Of the safe cells that the last step finds, only the one in question is lit.
    lit = len(safe) if goal is None else int(goal in safe)
    in_view = step.known_mines if step.pattern is Pattern.COUNT else step.known_mines & step.reach
    return Remark(
        f"{', while '.join(filter(None, facts))}: {because}{_label(step, ' (a {})')}. {advice}".rstrip(),
        cells_in(mask_at(step.clues)),
        safe[:lit],
        () if goal in safe else mines,
        pointing=caption,
        shaded=cells_in(shaded),
        known_safe=safe[lit:],
        known_mines=cells_in((in_view | whole.mines) & ~mask_of(position.lanes("F@"))),
        known_rewinds=cells_in(rewinds & (step.reach | step.safe)),
    )


def _goal_first(cells: int, goal: Cell | None) -> tuple[Cell, ...]:
    return tuple(sorted(cells_in(cells), key=lambda cell: cell != goal))


def _fact(cells: tuple[Cell, ...], what: str, caveat: str = "") -> str:
    if not cells:
        return ""
    also = f", and so {'is' if len(cells) == 2 else 'are'} {coordinates(cells[1:])}" if cells[1:] else ""
    return f"{cells[0]} is {what}{also}{caveat}"


def _label(step: ProofStep, form: str) -> str:
    """Name a 1-1 or a 1-2. The sentence about a wall names it already."""
    if step.pattern not in (Pattern.ONE_ONE, Pattern.ONE_TWO):
        return ""
    return form.format(f"{step.name} pattern")


def _captions(
    step: ProofStep, whole: ProofStep, position: Position, caveat: str, advice: str
) -> Iterator[tuple[str, int]]:
    """Yield each caption with the cells that it calls shaded, from the fullest to the shortest."""
    for reason in reasons_for(step, whole, ByPointing(position, step.clues)):
        sentence = f"{reason.because}, so {_outcome(reason, step, position)}{caveat}.{advice}"
        for caption in _label(step, "a {}: ") + sentence, sentence:
            yield caption[0].upper() + caption[1:], reason.shaded


def _outcome(reason: Reason, step: ProofStep, position: Position) -> str:
    """A known rewind mine is never called safe."""
    if step.safe & mask_at(position.known_rewinds):
        return reason.outcome.replace("safe", "free of normal mines")
    return reason.outcome


def _first_that_fits(captions: Iterator[tuple[str, int]]) -> tuple[str, int]:
    """Return the first caption that fits a message, or else the last."""
    for caption in captions:
        if len(wrap(_STEP_COUNTER + caption[0], _MESSAGE_WIDTH, break_on_hyphens=False)) <= _MESSAGE_LINES:
            break
    return caption
