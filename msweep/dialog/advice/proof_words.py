"""Turn a proof into remarks, for a screen to walk through on the board."""

from collections.abc import Callable, Iterator
from functools import partial
from textwrap import wrap
from typing import NamedTuple

from msweep.dialog.advice.count_words import count_reasons, ruled_out, stocktaking
from msweep.dialog.advice.group_words import GroupWords
from msweep.dialog.advice.naming import ByCoordinates, ByPointing, cells_in, coordinates, reduced_values
from msweep.dialog.advice.reasons import Reason, pattern_reasons
from msweep.dialog.advice.remarks import Remark
from msweep.dialog.advice.supposing import easiest_to_refute, supposition_reasons, supposition_remarks
from msweep.engine.cells import Cell, cell_at, index_of
from msweep.solver.groups import Part, forwards
from msweep.solver.masks import around, mask_at, mask_of, members, union
from msweep.solver.position import Position
from msweep.solver.proof import Proof
from msweep.solver.steps import NAMED, WALLS, Pattern, ProofStep

REWINDS_ASIDE = ", rewind mines aside"
_MESSAGE_WIDTH, _MESSAGE_LINES = 76, 2  # The room for a message in an 80x24 window.
_STEP_COUNTER = "Step 10 of 12: "  # A screen puts this before a caption.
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


class _Finding(NamedTuple):
    """Some cells that one sentence settles, and the remarks that lead up to it."""

    step: ProofStep
    reasons: Callable[[ByCoordinates], Iterator[Reason]]
    lead_in: tuple[Remark, ...] = ()
    unspoken_mines: int = 0  # Settled as well, but of no use to the proof.

    @property
    def reach(self) -> int:
        """The neighbours of all the numbers that it speaks of."""
        earlier = (index_of(*number) for remark in self.lead_in for number in remark.numbers)
        return self.step.reach | union(map(around, earlier))


def proof_remarks(proof: Proof, position: Position, asks_for_flags: bool = False) -> list[Remark]:
    """A step may take several remarks. The last remark settles the proof's cell."""
    findings = list(_findings(proof.as_told, position))
    remarks, safe, mines = [], 0, 0
    unmarked, rewinds = ~mask_of(position.lanes("F@")), mask_at(position.known_rewinds)
    for finding in findings:
        step = finding.step
        # All that the finding rests on is marked from its first remark on, and stays marked.
        mines |= step.known_mines if step.total else step.known_mines & finding.reach
        safe |= ruled_out(step, position) if step.total else 0
        known_safe, known_mines = cells_in(safe & ~rewinds), cells_in(mines & unmarked)
        remarks += [each._replace(known_safe=known_safe, known_mines=known_mines) for each in finding.lead_in]
        goal = cell_at(proof.cell) if finding is findings[-1] else None
        remark = _remark(finding, position, goal, asks_for_flags)
        safe, mines = safe | step.safe, mines | step.mines | finding.unspoken_mines
        known_safe, known_mines = remark.known_safe + known_safe, cells_in(mines & unmarked)
        remarks.append(remark._replace(known_safe=known_safe, known_mines=known_mines))
    return remarks


def _findings(proof: Proof, position: Position) -> Iterator[_Finding]:
    gone_off = mask_at(position.known_mines) & mask_of(position.lanes(".?"))
    for place, whole in enumerate(proof.steps):
        later = proof.steps[place + 1 :]
        used = union(-1 if step.total else step.reach for step in later) if later else 1 << proof.cell
        for mine in members(gone_off & whole.reach):
            yield _of_pattern(ProofStep(Pattern.KNOWN, {}, 0, 1 << mine), 1 << mine)
        gone_off &= ~whole.reach
        if whole.pattern is Pattern.CHAIN:
            yield from _of_chain(whole, whole.settled & used, position)
        elif whole.pattern is Pattern.COUNT:
            first, *others = _of_count(whole, position)
            yield first._replace(lead_in=(*stocktaking(whole, position), *first.lead_in))
            yield from others
        else:
            yield _of_pattern(whole, used)


def _of_pattern(whole: ProofStep, used: int) -> _Finding:
    """Leave out a step's safe cells, or its mines, if they play no part. A wall is best shown whole."""
    step = whole
    if step.pattern not in WALLS and step.settled & used:
        step = step._replace(
            safe=step.safe * bool(step.safe & used), mines=step.mines * bool(step.mines & used)
        )
    return _Finding(step, partial(pattern_reasons, step, whole), unspoken_mines=whole.mines)


def _of_chain(chain: ProofStep, wanted: int, position: Position) -> Iterator[_Finding]:
    words = GroupWords(position)
    while wanted:
        findings = [_of_part(part, words) for part in forwards(chain, wanted)]
        if not findings:
            step = easiest_to_refute(chain, wanted)
            findings = [
                _Finding(step, partial(supposition_reasons, step), (*supposition_remarks(step, position),))
            ]
        for finding in findings:
            yield finding
            chain, wanted = chain.after(finding.step), wanted & ~finding.step.settled


def _of_count(count: ProofStep, position: Position) -> list[_Finding]:
    parts = forwards(count, count.settled) if count.mines_otherwise else []
    words = GroupWords(position)
    return [_of_part(part, words) for part in parts or [Part(count)]]


def _of_part(part: Part, words: GroupWords) -> _Finding:
    step, last = part
    if last:
        return _Finding(step, partial(words.reasons, last, step), tuple(words.lead_in(last)))
    if step.pattern is Pattern.COUNT:
        return _Finding(step, partial(count_reasons, step))
    return _of_pattern(step, step.settled)


def _remark(finding: _Finding, position: Position, goal: Cell | None, asks_for_flags: bool) -> Remark:
    step, rewinds = finding.step, mask_at(position.known_rewinds)
    safe, mines = (_goal_first(cells, goal) for cells in (step.safe & ~rewinds, step.mines))
    caveat = REWINDS_ASIDE if safe and position.rewinds_can_hide and step.pattern is not Pattern.KNOWN else ""
    advice = f" Flag {'them' if mines[1:] else 'it'}." if asks_for_flags and goal in mines else ""
    caption, reason = _first_that_fits(_captions(finding, position, caveat, advice))
    because = next(finding.reasons(ByCoordinates(position, step.clues))).because
    facts = [_fact(safe, "safe", caveat), _fact(mines, "a mine")]
    facts = facts[::-1] if goal in mines else facts
    facts.append(_fact(cells_in(step.safe & rewinds), "a rewind mine"))
    # Of the safe cells that the last step finds, only the one in question is lit.
    lit = len(safe) if goal is None else int(goal in safe)
    # The sentence about a single number counts all its mines, so that number is not reduced.
    needs = (
        {} if step.pattern is Pattern.SINGLE else {number: need for number, (_, need) in step.clues.items()}
    )
    return Remark(
        f"{', while '.join(filter(None, facts))}: {because}{_label(step, ' (a {})')}.{advice}",
        cells_in(mask_at(step.clues)),
        safe[:lit],
        () if goal in safe else mines,
        pointing=caption,
        shaded=cells_in(reason.shaded),
        groups=reason.groups,
        reduced=reduced_values(position, needs),
        known_safe=safe[lit:],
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
    finding: _Finding, position: Position, caveat: str, advice: str
) -> Iterator[tuple[str, Reason]]:
    """Yield each caption with the reason that it gives, from the fullest to the shortest."""
    step = finding.step
    for reason in finding.reasons(ByPointing(position, step.clues)):
        sentence = f"{reason.because}, so {_outcome(reason, step, position)}{caveat}.{advice}"
        for caption in _label(step, "a {}: ") + sentence, sentence:
            yield caption[0].upper() + caption[1:], reason


def _outcome(reason: Reason, step: ProofStep, position: Position) -> str:
    """A known rewind mine is never called safe."""
    if step.safe & mask_at(position.known_rewinds):
        return reason.outcome.replace("safe", "free of normal mines")
    return reason.outcome


def fits_a_message(caption: str) -> bool:
    return len(wrap(caption, _MESSAGE_WIDTH, break_on_hyphens=False)) <= _MESSAGE_LINES


def _first_that_fits(captions: Iterator[tuple[str, Reason]]) -> tuple[str, Reason]:
    """Return the first caption that fits a message, or else the last."""
    for caption in captions:
        if fits_a_message(_STEP_COUNTER + caption[0]):
            break
    return caption
