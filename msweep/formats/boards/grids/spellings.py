"""The table of spellings: what the characters of a text grid can mean."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import product
from typing import NamedTuple

from msweep.formats.boards.grids.legend import Legend, Role


class Meaning(Enum):
    """Each value is the character that stands for it once a grid has been read."""

    COVERED = "."
    ZERO = "0"
    FLAG = "F"
    QUESTION = "?"
    KNOWN_MINE = "M"  # a player has found it; others may still be hidden
    HIT = "@"
    SPENT = "r"
    NOT_IN_PLAY = "#"
    # Only a board that shows every mine has the rest.
    MINE = "*"
    REWIND = "R"
    FLAGGED_MINE = "P"
    FLAGGED_REWIND = "Q"
    QUESTIONED_MINE = "!"
    WRONG_FLAG = "X"
    OPEN = "n"  # its number is not written


class Shows(Enum):
    POSITION = auto()  # what a player sees
    BOARD = auto()  # every mine, and perhaps a game in progress
    MINES_ONLY = auto()  # every mine, and no numbers


class Spelling(NamedTuple):
    shows: Shows
    meanings: dict[str, Meaning]
    needs: tuple[str, ...] = ()  # it is tried only on a grid that has a character of each


NUMBERS = "12345678"
EMPTY = "∅"  # a table's cell with nothing in it
# Cells that take several characters, each with one that stands in for it.
LONG_CELLS = {"F1": "Ⓕ", "X1": "Ⓧ", "M1": "Ⓜ", "!1": "Ⓗ", "-1": "⊖", "": EMPTY}


def _own(shows: Shows, *needs: str, **characters: str) -> Spelling:
    meanings = {char: Meaning[name.upper()] for name, chars in characters.items() for char in chars}
    return Spelling(shows, meanings, needs)


def _other(shows: Shows, *needs: str, **characters: str) -> Spelling:
    """Other programs' letters come in either case."""
    cased = {name: chars + chars.swapcase() for name, chars in characters.items()}
    return _own(shows, *(chars + chars.swapcase() for chars in needs), **cased)


_IN_PLAY = {"covered": ".", "zero": "0", "spent": "r", "hit": "@"}
_SHOWN = {**_IN_PLAY, "mine": "*", "rewind": "R", "flagged_mine": "F"}
_XIENAOBAN = {"mine": "*", "flagged_mine": "F", "questioned_mine": "!", "wrong_flag": "X", "question": "?"}
_MINEGAULER_LOST = {"mine": "Ⓜ", "hit": "Ⓗ", "flagged_mine": "Ⓕ", "wrong_flag": "Ⓧ"}

OWN_POSITION = _own(Shows.POSITION, flag="Ff", question="?", **_IN_PLAY)
OWN_BOARD = _own(Shows.BOARD, "*R@", "X", "0@R", wrong_flag="X", question="?", **_SHOWN)
JSMINESWEEPER = _other(Shows.POSITION, "H", covered="H", zero="0", flag="F", known_mine="?")

# Where several give the solver the same thing to work on, the first is taken.
SPELLINGS = (
    _own(Shows.BOARD, "*R", **_SHOWN),
    _own(Shows.BOARD, "*R", ".", "?", question="?", **_SHOWN),
    OWN_BOARD,
    OWN_POSITION._replace(needs=(".rFf@",)),
    JSMINESWEEPER,
    _other(Shows.MINES_ONLY, covered=" ", mine="*"),  # Exercism
    _other(Shows.MINES_ONLY, "*", covered="0", mine="*"),  # RAWVF's board
    _other(Shows.BOARD, "MX", "EB", covered="E", zero="B", mine="M", hit="X"),  # LeetCode
    _other(Shows.POSITION, "E", covered="E", zero="B", flag="F"),
    _other(Shows.BOARD, "n", covered=".", open="n", **_XIENAOBAN),
    _other(Shows.BOARD, "ⓂⒽ", covered="#", zero=".", **_MINEGAULER_LOST),
    _other(Shows.POSITION, "#Ⓕ", covered="#", zero=".", flag="ⒻF"),  # minegauler
    _other(Shows.POSITION, "#", covered="#", zero="0", flag="MF", known_mine="X", question="?"),  # Dadagum
    _other(Shows.POSITION, covered="?", zero="0", known_mine="x"),  # Codewars
    _other(Shows.BOARD, "x", "_", covered="_", zero="0", mine="x", flagged_mine="!"),  # Zomis
    _other(Shows.POSITION, covered="_?", zero="0", known_mine="!x"),
    _other(Shows.POSITION, "0", "_?", covered="_?", zero="0", known_mine="!x", not_in_play="#"),
    _other(Shows.POSITION, "x*", covered="x", zero=".", known_mine="*", flag="F"),  # minesweepr
    _other(Shows.POSITION, covered=".?", zero="0", flag="!"),  # stoufa
    _other(Shows.POSITION, covered="-", zero="0", known_mine="m"),  # madewokherd
    _other(Shows.POSITION, "?*", covered="?", zero="-", flag="*", known_mine="!"),  # Tatham's Mines
    _other(Shows.POSITION, covered=EMPTY, zero="0", flag="F"),  # spreadsheets
    # The rest are how people type a grid.
    _other(Shows.POSITION, "?", covered="?", zero=".", flag="F", known_mine="*"),
    _other(Shows.POSITION, covered=".", zero="0", flag="F", known_mine="*"),
    _other(Shows.POSITION, covered=".", zero="0", flag="F", known_mine="x"),
    _other(Shows.POSITION, covered="x", zero="0", flag="F", known_mine="*"),
    _other(Shows.POSITION, "0", covered="*", zero="0", flag="F"),
)

# For a grid in none of those spellings, the usual characters in any mixture.
_SQUARES = "□■▢▪▫◻◼◽◾⬜⬛░▒▓█·•🔲🔳🟦🟩🟨🟧🟥🟪🟫"
_USUAL = {
    Meaning.KNOWN_MINE: "*xXmMbB#@9⊖ⓂⒽ✱✹●💣💥",
    Meaning.COVERED: ".#xX?-_hHeEuUoO" + EMPTY + _SQUARES,
    Meaning.ZERO: "0.-_bBoO " + EMPTY + _SQUARES,
    Meaning.FLAG: "fFpP!ⒻⓍ⚑⚐🚩",
    Meaning.QUESTION: "?❓",
}
CELL_CHARACTERS = frozenset(NUMBERS).union(*_USUAL.values(), *(each.meanings for each in SPELLINGS))
_MOST_SYMBOLS = 6
_OF_ROLE = {
    Role.COVERED: Meaning.COVERED,
    Role.ZERO: Meaning.ZERO,
    Role.FLAG: Meaning.FLAG,
    Role.MINE: Meaning.KNOWN_MINE,
}


def can_mean(char: str, meaning: Meaning) -> bool:
    return char in _USUAL[meaning]


def from_legend(legend: Legend) -> dict[str, Meaning]:
    given = {char: _OF_ROLE[role] for char, role in legend.items()}
    other_case = {char.swapcase(): meaning for char, meaning in given.items()}
    return other_case | given | ({EMPTY: given[" "]} if " " in given else {})


def listed_spellings(
    characters: set[str], given: dict[str, Meaning], spellings: tuple[Spelling, ...] = SPELLINGS
) -> Iterator[Spelling]:
    """Those that have all the `characters`, cut down to them. The user's `given` meanings come first."""
    symbols = characters.difference(NUMBERS).union(characters.intersection(given))
    taken = {Meaning.COVERED, Meaning.ZERO}.intersection(given.values())
    for each in spellings:
        rest = {char: each.meanings.get(char) for char in symbols.difference(given)}
        if None in rest.values() or any(rest[char] in taken for char in rest if char != "0"):
            continue
        if each.shows is Shows.MINES_ONLY and symbols != characters:
            continue
        if any(map(characters.isdisjoint, each.needs)):
            continue
        yield each._replace(meanings={char: _overlaid(each, given, char) for char in sorted(symbols)})


def _overlaid(spelling: Spelling, given: dict[str, Meaning], char: str) -> Meaning:
    meaning = given.get(char) or spelling.meanings[char]
    if meaning is Meaning.KNOWN_MINE and spelling.meanings.get(char) is Meaning.MINE:
        return Meaning.MINE
    return meaning


def mixed_spellings(characters: set[str], given: dict[str, Meaning]) -> Iterator[Spelling]:
    """Every way to give each character one of its usual meanings, and no meaning to two characters."""
    fixed = {char: given[char] for char in sorted(characters) if char in given}
    symbols = sorted(characters.difference(NUMBERS, fixed))
    if len(symbols) > _MOST_SYMBOLS:
        return
    choices = [[meaning for meaning in _USUAL if can_mean(char, meaning)] for char in symbols]
    for chosen in product(*choices):
        guessed = dict(zip(symbols, chosen, strict=True))
        # The picture of an explosion is the one mine that stands beside another, and 0 is always zero.
        rivals = [meaning for char, meaning in guessed.items() if char not in "💥@Ⓗ"]
        rivals += {given[char] for char in given if "0" not in guessed or given[char] is not Meaning.ZERO}
        if len(set(rivals)) < len(rivals):
            continue
        if Meaning.QUESTION in chosen and not {Meaning.COVERED, Meaning.ZERO} <= set(rivals):
            continue  # or any grid of ? and zeros would also read as question marks and covered cells
        yield Spelling(Shows.POSITION, fixed | guessed)
