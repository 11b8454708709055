"""Chooses a grid's spelling: of those that fit its characters, the one under which the numbers agree."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from msweep.formats.boards.grids import spellings
from msweep.formats.boards.grids.agreement import Numbers
from msweep.formats.boards.grids.cells import Grid, named
from msweep.formats.boards.grids.legend import EXAMPLE
from msweep.formats.boards.grids.spellings import NUMBERS, Meaning, Shows, Spelling
from msweep.formats.errors import BadFileError
from msweep.text import listed

_MINES = "*P!@M"
_OPEN = "0n" + NUMBERS
_AS_COVERED = str.maketrans(dict.fromkeys("F?M@*RPQ!X", "."))
_MINES_ALONE = str.maketrans(dict.fromkeys(_MINES + "F", "*") | dict.fromkeys(_OPEN + "?X#", "."))
_LEGEND_NAMES = {
    Meaning.COVERED: "covered",
    Meaning.ZERO: "zero",
    Meaning.FLAG: "flag",
    Meaning.KNOWN_MINE: "mine",
    Meaning.MINE: "mine",
}


class AmbiguousError(BadFileError):
    """Two readings remain, and they differ in what the user asked for."""


class Fit(IntEnum):
    NONE = 0  # a number cannot be met
    LOOSE = 1  # only if some flags are wrong
    TIGHT = 2


class Reading(NamedTuple):
    spelling: Spelling
    rows: list[str]  # in the characters of `Meaning`
    fit: Fit
    is_board: bool  # it places every mine
    clash: str = ""  # the number that keeps it from a tight fit, or from being the board that was asked for
    guesses_mines: bool = False  # it has mines that no number sees, in a character that can mean covered

    def seen(self) -> str:
        """All that the solver goes by."""
        return "\n".join(self.rows).translate(_AS_COVERED)

    def mines(self) -> str:
        return "\n".join(self.rows).translate(_MINES_ALONE)

    def as_legend(self) -> str:
        meanings = self.spelling.meanings.items()
        pairs = [f"{_LEGEND_NAMES[to]}={named(char)}" for char, to in meanings if to in _LEGEND_NAMES]
        return "'" + ",".join(sorted(pairs)) + "'"


def choose(
    grid: Grid,
    given: dict[str, Meaning],
    prefer_position: bool,
    table: tuple[Spelling, ...] = spellings.SPELLINGS,
) -> Reading:
    """The reading that fits best, which may be one that does not fit at all."""
    grid.check(spellings.CELL_CHARACTERS.union(given))
    characters = grid.characters()
    known = _readings(grid, given, spellings.listed_spellings(characters, given, table))
    if known and (prefer_position or known[0].is_board):
        mixed = []
    else:
        mixed = _readings(grid, given, spellings.mixed_spellings(characters, given))
    if not known and not mixed:
        raise _no_spelling(grid, characters.difference(NUMBERS, given))
    best = max(each.fit for each in known or mixed)
    rivals = [each for each in known or mixed if each.fit is best]
    if best is Fit.NONE:
        return rivals[0]
    views = {each.seen() for each in rivals}
    boards = [each for each in known + mixed if each.is_board and each.seen() in views]
    if boards and not prefer_position:
        _refuse_doubt(boards, [each.mines() for each in boards])
        return min(boards, key=lambda each: each.seen().count("."))
    _refuse_doubt(rivals, [each.seen() for each in rivals])
    chosen = min(rivals, key=lambda each: each.guesses_mines)
    as_board = (each.clash for each in known if each.spelling.shows is Shows.BOARD)
    return chosen if prefer_position else chosen._replace(clash=next(as_board, ""))


def _readings(grid: Grid, given: dict[str, Meaning], tried: Iterable[Spelling]) -> list[Reading]:
    readings = (_reading(grid, given, spelling) for spelling in tried)
    return [each for each in readings if each]


def _reading(grid: Grid, given: dict[str, Meaning], spelling: Spelling) -> Reading | None:
    """None if the spelling takes a character for zero that cannot be one."""
    meanings = spelling.meanings
    table = {ord(char): meaning.value for char, meaning in meanings.items()}
    rows = "\n".join(grid.rows).translate(table).split("\n")
    present = set(meanings.values())
    has_open = not (grid.characters() <= set(meanings) and present.isdisjoint((Meaning.ZERO, Meaning.OPEN)))
    if not has_open:
        places_mines = spelling.shows is not Shows.POSITION or present == {
            Meaning.COVERED,
            Meaning.KNOWN_MINE,
        }
        return Reading(spelling, rows, Fit.TIGHT, places_mines, guesses_mines=Meaning.COVERED not in present)

    numbers = Numbers(rows)
    guessed = {char: meaning for char, meaning in meanings.items() if char not in given}
    has_covered = not present.isdisjoint((Meaning.COVERED, Meaning.QUESTION))
    # A cascade leaves no zero beside a covered cell. Only a flag stops it.
    zero_is_guessed = any(to is Meaning.ZERO and char not in "0bB" for char, to in guessed.items())
    flags_can_stop_it = has_covered and not grid.characters().isdisjoint(NUMBERS)
    if zero_is_guessed and numbers.touch("0", ".?" if flags_can_stop_it else ".?F" + _MINES):
        return None

    marks = numbers.cells(_MINES + "F")
    unknown = numbers.cells(".?") if spelling.shows is Shows.POSITION else 0
    broken = numbers.deduce(marks, unknown)[2]
    may_be_covered = any(
        to is Meaning.KNOWN_MINE and spellings.can_mean(char, Meaning.COVERED) for char, to in guessed.items()
    )
    if broken is None:
        says_mine = Meaning.KNOWN_MINE in present.intersection(given.values())
        is_board = spelling.shows is not Shows.POSITION or bool(
            marks and (not has_covered or (says_mine and numbers.deduce(marks, 0)[2] is None))
        )
        unseen = bool(marks & ~numbers.beside(numbers.cells(NUMBERS)))
        return Reading(spelling, rows, Fit.TIGHT, is_board, guesses_mines=may_be_covered and unseen)
    forgiven = spelling.shows is Shows.POSITION and not may_be_covered
    is_loose = forgiven and numbers.deduce(0, marks | unknown)[2] is None
    return Reading(spelling, rows, Fit.LOOSE if is_loose else Fit.NONE, False, grid.clash_at(broken))


def _refuse_doubt(readings: list[Reading], outcomes: list[str]) -> None:
    for reading, outcome in zip(readings, outcomes, strict=True):
        if outcome != outcomes[0]:
            raise AmbiguousError(
                "the numbers agree with two readings of this grid: "
                f"choose with --legend {readings[0].as_legend()} or --legend {reading.as_legend()}"
            )


def _no_spelling(grid: Grid, symbols: set[str]) -> BadFileError:
    """Points at the rarest character, which is the likeliest slip."""
    text = "".join(grid.rows)
    rarest = sorted(symbols, key=lambda char: (text.count(char), char))
    place = f"{grid.place_of(rarest[0])}: " if rarest else ""
    shown = listed([f"'{named(char)}'" for char in rarest[:8]])
    return BadFileError(
        f"{place}no known spelling makes sense of {shown or 'these cells'} in this grid; "
        f"correct it, or say what they mean, as in --legend {EXAMPLE}"
    )
