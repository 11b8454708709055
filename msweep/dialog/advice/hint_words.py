"""This module words a hint: a nudge says where to look, and the answer gives its reason."""

from __future__ import annotations

from collections.abc import Iterator

from msweep.dialog.advice.remarks import Remark, first_that_fits
from msweep.engine.cells import cell_at
from msweep.solver.hints import Hint, HintKind
from msweep.solver.masks import around, mask_of
from msweep.solver.odds import Odds, percent
from msweep.solver.patterns import MINES_OPPOSITE, Pattern
from msweep.solver.position import COVERED, Position
from msweep.solver.proof import name_number, name_numbers
from msweep.solver.reasons import Ground, Reason
from msweep.text import counted, listed

_ASK_AGAIN = "Ask again for the answer."
_SPOKEN_WITH_A_VOWEL = (8, 11, 18, *range(80, 90))


def hint_remarks(found: Hint, odds: Odds) -> list[Remark]:
    """Return the nudge, where there are numbers to look at, and then the answer."""
    position, numbers = odds.position, tuple(map(cell_at, found.proof))
    if found.cell is None:
        return [Remark("Every covered cell holds a mine.")]
    cell = cell_at(found.cell)
    if found.kind is HintKind.GUESS:
        suspects = () if found.overflagged is None else (cell_at(found.overflagged),)
        return [Remark(_guess(found.cell, found.overflagged, odds), suspects, guess=cell)]
    if found.reason is None:
        nudge = "Look beside the zeros: what does a cascade leave covered?"
        answer = f"{cell} is a rewind mine: a cascade passed it by. Flag it."
    elif found.reason.ground is Ground.FIRST_MOVE:
        return [Remark("The first cell that you open is always safe: pick any.")]
    else:
        nudge = _nudge(found.reason, position)
        answer = first_that_fits(_answers(found.kind, found.reason, position))
    whole = Remark(answer, numbers, mines=(cell,)) if found.is_mine else Remark(answer, numbers, safe=(cell,))
    return [Remark(f"{nudge} {_ASK_AGAIN}", numbers), whole] if numbers else [whole]


def _nudge(reason: Reason, position: Position) -> str:
    numbers = name_numbers(position, reason.numbers, 2)
    if reason.pattern:
        if reason.ground is Ground.WALL:
            numbers = _row(reason)
        less = "less their known mines, " if reason.known_mines else ""
        return f"Look at {numbers}: {less}they make a {_name(reason.pattern)} pattern."
    if reason.ground is Ground.TOTAL:
        return "Count the mines that the numbers need, and compare that with the total."
    question = {
        Ground.SATISFIED: "how many more mines does it need?",
        Ground.NO_ROOM: "how many places are there for its mines?",
        Ground.PAIR: "how many mines can the cells that they share hold?",
        Ground.CLASH: "which placings of mines suit them all?",
    }
    return f"Look at {numbers}: {question.get(reason.ground)}"


def _answers(kind: HintKind, reason: Reason, position: Position) -> Iterator[str]:
    """Yield wordings from the fullest to the shortest."""
    cell, pattern = cell_at(reason.cell), ""
    if reason.pattern and reason.ground is Ground.PAIR:
        pattern = f" (a {'reduced ' if reason.known_mines else ''}{_name(reason.pattern)} pattern)"
    may_be_a_rewind = position.rewinds_can_hide and reason.ground is not Ground.START
    for grounds in _grounds(reason, position):
        because = f"{grounds}{pattern}."
        if kind is HintKind.MINE:
            yield f"{cell} is a mine: {because} Flag it."
        elif kind is HintKind.WRONG_FLAG and may_be_a_rewind:
            yield f"{cell} has no normal mine, so its flag is wrong unless on a rewind mine: {because}"
            yield f"At {cell} the flag is wrong, rewind mines aside: {because}"
        elif kind is HintKind.WRONG_FLAG:
            yield f"{cell} is safe, so its flag is wrong: {because}"
        elif may_be_a_rewind:
            yield f"{cell} is safe: {because} Safe means no normal mine: a rewind mine can hide there."
            yield f"{cell} is safe, rewind mines aside: {because}"
        else:
            yield f"{cell} is safe: {because}"


def _grounds(reason: Reason, position: Position) -> Iterator[str]:
    """Yield wordings from the fullest to the shortest."""
    numbers = reason.numbers
    if reason.ground is Ground.START:
        yield "it is marked as the place to begin"
    elif reason.ground is Ground.SATISFIED:
        yield from _satisfied(reason, position)
    elif reason.ground is Ground.NO_ROOM:
        yield _no_room(numbers[0], position)
    elif reason.ground is Ground.WALL:
        assert reason.pattern is not None  # Every wall has a pattern.
        name = f"{'reduced ' if reason.known_mines else ''}{_name(reason.pattern)}"
        they_make = f"{_row(reason)} make a {name}"
        yield f"{they_make}, whose mines lie opposite its {MINES_OPPOSITE[reason.pattern]}s"
        yield they_make
    elif reason.ground is Ground.PAIR:
        yield from _pair(reason, position)
    elif reason.ground is Ground.CLASH:
        supposed = "safe" if reason.is_mine else "a mine"
        for most in (3, 1):
            yield f"if it were {supposed}, {name_numbers(position, numbers, most)} could not all be right"
    else:
        supposed, total = "no mine" if reason.is_mine else "a mine", counted(position.mines or 0, "mine")
        yield f"with {supposed} there, the numbers could not come to {total} in all"
        yield f"the total of {total} settles it"
        return
    if numbers:
        yield f"see {name_numbers(position, numbers, 2)}"


def _satisfied(reason: Reason, position: Position) -> Iterator[str]:
    number, mines = name_number(position, reason.numbers[0]), reason.known_mines
    if not mines:
        yield f"{number} has no mines around it"
        return
    has_them = f"{number} already has its {counted(len(mines), 'known mine')}"
    if any(position.character_at(mine) != "F" for mine in mines):
        yield f"{has_them}, at {listed([str(cell_at(mine)) for mine in mines])}"
    yield has_them


def _no_room(number: int, position: Position) -> str:
    shown = position.number_at(number)
    if (around(number) & mask_of(position.lanes(COVERED))).bit_count() == shown:
        room = counted(shown, "covered neighbour")
    else:  # A known rewind mine or the marked start is covered too.
        room = f"{counted(shown, 'neighbour')} that can hold a normal mine"
    return f"{name_number(position, number)} has only {room}"


def _pair(reason: Reason, position: Position) -> Iterator[str]:
    needy, other = (name_number(position, number) for number in reason.numbers)
    need, allowed = reason.needs
    more = " more" if reason.known_mines else ""
    if reason.is_mine:
        room = f"allows only {allowed}{more} in the cells that they share"
        yield f"{needy} still needs {need}, and {other} {room}"
        yield f"{needy} needs {need}{more}, and can share only {allowed} with {other}"
    else:
        mines = counted(allowed, "more mine" if reason.known_mines else "mine")
        yield f"{needy} must have {mines} in the cells that it shares with {other}, which fills that one up"
        yield f"{needy} puts {mines} beside {other}, which fills it"


def _guess(best: int, overflagged: int | None, odds: Odds) -> str:
    position, risk = odds.position, percent(odds.chances[best])
    if odds.exact:
        lead, article = "Nothing is certain.", "an" if risk in _SPOKEN_WITH_A_VOWEL else "a"
    else:
        lead, article = "This is too hard to count.", "an estimated"
    guess = f"The best guess is {cell_at(best)}, with {article} {risk}% chance of a mine."
    if overflagged is None:
        return f"{lead} {guess}"
    flags = (around(overflagged) & mask_of(position.lanes("F"))).bit_count()
    unless = ", unless on a rewind mine" if position.rewinds_can_hide else ""
    fault = f"A flag is wrong{unless}: {name_number(position, overflagged)} has {flags}."
    return first_that_fits([f"{fault} {lead} {guess}", f"{fault} {guess}"])


def _row(reason: Reason) -> str:
    return f"the numbers from {cell_at(reason.numbers[0])} to {cell_at(reason.numbers[-1])}"


def _name(pattern: Pattern) -> str:
    return "-".join(map(str, pattern.value))
