"""Choose the spelling that has all of a grid's characters, and under which its numbers agree."""

from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import NamedTuple

from msweep.formats.boards.grids import spellings
from msweep.formats.boards.grids.agreement import NumberCheck
from msweep.formats.boards.grids.cells import Grid, named
from msweep.formats.boards.grids.legend import EXAMPLE, NAMES
from msweep.formats.boards.grids.spellings import NUMBERS, Legend, Meaning, Shows, Spelling
from msweep.formats.errors import BadFileError
from msweep.text import listed

# Sets of the values of `Meaning`.
_MARKS = "*P!@MF"
_COVERED = ".?"
_AS_COVERED = str.maketrans(dict.fromkeys(_MARKS + "?RX", "."))
_MINES_ALONE = str.maketrans(dict.fromkeys(_MARKS, "*") | dict.fromkeys("0n?X#" + NUMBERS, "."))
_OWN_MEANINGS = {*spellings.OWN_POSITION.meanings.items(), *spellings.OWN_BOARD.meanings.items()}


class Fit(IntEnum):
    """How well the numbers agree with the other cells. Only `NONE` is false."""

    NONE = 0  # A number cannot be met.
    LOOSE = 1  # The numbers can be met if some flags are wrong, or the digits are not numbers at all.
    TIGHT = 2


class Reading(NamedTuple):
    """A grid as one spelling understands it."""

    grid: Grid
    spelling: Spelling
    rows: list[str]  # In the values of `Meaning`.
    fit: Fit
    is_board: bool  # A board places every mine.
    clash: str = ""  # Names the number that prevents a tight fit, or the board that was asked for.
    guesses_mines: bool = False  # No number sees some mine, and its character could also mean covered.
    doubt: str = ""  # The legend of another reading that fits as well and gives another answer.

    def seen(self) -> str:
        """Return all that the solver goes by: the open cells."""
        return "\n".join(self.rows).translate(_AS_COVERED)

    def mines(self) -> str:
        return "\n".join(self.rows).translate(_MINES_ALONE)

    def foreign(self) -> Legend:
        """Return the meanings that msweep's own spelling does not have."""
        return dict(pair for pair in self.spelling.meanings.items() if pair not in _OWN_MEANINGS)

    def as_legend(self) -> str:
        pairs = [f"{NAMES[to]}={named(char)}" for char, to in self.spelling.meanings.items() if to in NAMES]
        return "'" + ",".join(sorted(pairs)) + "'"


def choose(
    grid: Grid, legend: Legend, prefer_position: bool, table: Iterable[Spelling] = spellings.SPELLINGS
) -> Reading:
    """Return the reading that fits best, which may be one that does not fit at all."""
    grid.check(spellings.CELL_CHARACTERS.union(legend))
    if not legend and grid.characters == {"0", "1"}:
        return _matrix(grid)
    known = _readings(grid, legend, spellings.listed_spellings(grid.characters, legend, table))
    if Meaning.SPENT.value in grid.characters:  # Only msweep prints it, so its spelling wins if it fits.
        known = [each for each in known if each.fit and not each.foreign()] or known
    mixed = []
    if not any(each.fit and not each.guesses_mines and (prefer_position or each.is_board) for each in known):
        mixed = _readings(grid, legend, spellings.mixed_spellings(grid.characters, legend))
    if not known + mixed:
        raise _no_spelling(grid, grid.characters.difference(NUMBERS, legend))
    # A mixture of the usual characters decides only if no program's spelling fits.
    pool = known if any(each.fit for each in known) else known + mixed
    best = max(each.fit for each in pool)
    if not best:
        return pool[0]
    rivals = [each for each in pool if each.fit is best]
    views = {each.seen() for each in rivals}
    alike = [each for each in known + mixed if each.fit >= best and each.seen() in views]
    boards = [each for each in alike if each.is_board]
    if boards and not prefer_position:
        return _with_doubt(min(boards, key=lambda each: each.seen().count(".")), boards, Reading.mines)
    chosen = _with_doubt(min(alike, key=lambda each: each.guesses_mines), rivals, Reading.seen)
    as_board = (each.clash for each in known if each.spelling.shows is Shows.BOARD)
    return chosen._replace(clash=next(as_board, ""))


def _with_doubt(chosen: Reading, rivals: list[Reading], answer: Callable[[Reading], str]) -> Reading:
    others = (each.as_legend() for each in rivals if answer(each) != answer(chosen))
    return chosen._replace(doubt=next(others, ""))


def _matrix(grid: Grid) -> Reading:
    """In a grid of only 0 and 1, a 1 has no mine to count. So one of the digits must mark the mines."""
    reading = choose(grid, {"0": Meaning.COVERED, "1": Meaning.KNOWN_MINE}, prefer_position=False)
    cells = "".join(grid.rows)
    doubt = "'covered=1,mine=0'" if cells.count("1") >= cells.count("0") else ""
    return reading._replace(fit=Fit.LOOSE, doubt=doubt)


def _readings(grid: Grid, legend: Legend, tried: Iterable[Spelling]) -> list[Reading]:
    return [reading for spelling in tried if (reading := _reading(grid, legend, spelling))]


def _reading(grid: Grid, legend: Legend, spelling: Spelling) -> Reading | None:
    """Hold one spelling against the numbers. Return None if it takes a character for zero that cannot be."""
    meanings, is_position = spelling.meanings, spelling.shows is Shows.POSITION
    table = {ord(char): meaning.value for char, meaning in meanings.items()}
    rows = "\n".join(grid.rows).translate(table).split("\n")
    present = set(meanings.values())
    has_numbers = not grid.characters.issubset(meanings)
    if not has_numbers and present.isdisjoint((Meaning.ZERO, Meaning.OPEN)):
        is_board = not is_position or present == {Meaning.COVERED, Meaning.KNOWN_MINE}
        return Reading(
            grid, spelling, rows, Fit.TIGHT, is_board, guesses_mines=Meaning.COVERED not in present
        )

    numbers = NumberCheck(rows)
    guessed = {char: meaning for char, meaning in meanings.items() if char not in legend}
    has_covered = not present.isdisjoint((Meaning.COVERED, Meaning.QUESTION))
    # A cascade leaves no zero beside a covered cell. In a game in progress, a flag can stop it.
    zero_is_guessed = any(to is Meaning.ZERO and char not in "0bB" for char, to in guessed.items())
    if zero_is_guessed and numbers.touch("0", _COVERED if has_covered and has_numbers else _COVERED + _MARKS):
        return None

    marks = numbers.cells(_MARKS)
    unknown = numbers.cells(_COVERED) if is_position else 0
    may_be_covered = any(
        to is Meaning.KNOWN_MINE and char in spellings.USUAL[Meaning.COVERED] for char, to in guessed.items()
    )
    if broken := numbers.deduce(marks, unknown).broken:
        is_loose = is_position and not may_be_covered and not numbers.deduce(0, marks | unknown).broken
        return Reading(
            grid, spelling, rows, Fit.LOOSE if is_loose else Fit.NONE, False, grid.clash_at(broken)
        )
    # - * - -    A player cannot have found a mine that no number sees. If the mines also account for
    # - - * 2    every number, this is a lost game, which shows them all.
    unseen = bool(marks & ~numbers.beside(numbers.cells(NUMBERS)))
    may_show_all = Meaning.KNOWN_MINE in present and (unseen or Meaning.KNOWN_MINE in legend.values())
    shows_all = not has_covered or (may_show_all and not numbers.deduce(marks, 0).broken)
    is_board = not is_position or (bool(marks) and shows_all)
    return Reading(grid, spelling, rows, Fit.TIGHT, is_board, guesses_mines=may_be_covered and unseen)


def _no_spelling(grid: Grid, symbols: set[str]) -> BadFileError:
    """Make an error that points at the rarest character, which is the likeliest slip."""
    text = "".join(grid.rows)
    rarest = sorted(symbols, key=lambda char: (text.count(char), char))
    shown = listed([f"'{named(char)}'" for char in rarest[:8]])
    return BadFileError(
        f"{grid.place_of(rarest[0])}: no known spelling makes sense of {shown} in this grid; "
        f"correct it, or say what they mean, as in --legend {EXAMPLE}"
    )
