"""What the characters of a text grid mean in each program that is known."""

from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import product
from typing import NamedTuple


class Meaning(Enum):
    """What a cell is. Once a grid has been read, its rows are written in these values."""

    COVERED = "."
    ZERO = "0"
    FLAG = "F"
    QUESTION = "?"
    KNOWN_MINE = "M"  # A player has found this mine, and others may still be hidden.
    HIT = "@"
    SPENT = "r"  # Open with no number: a spent rewind mine, or a cell whose number was not copied.
    NOT_IN_PLAY = "#"
    # Only a board that shows every mine has the rest.
    MINE = "*"
    REWIND = "R"
    FLAGGED_MINE = "P"
    QUESTIONED_MINE = "!"
    WRONG_FLAG = "X"
    OPEN = "n"  # Open, with its number left out.


Legend = dict[str, Meaning]


class Shows(Enum):
    POSITION = auto()  # What a player sees.
    BOARD = auto()  # Every mine, and perhaps a game in progress.
    MINES_ONLY = auto()  # Every mine, and no numbers.


class Spelling(NamedTuple):
    shows: Shows
    meanings: Legend
    needs: tuple[str, ...] = ()  # Tried only on a grid that has a character from each of these.


NUMBERS = "12345678"
EMPTY = "∅"  # Stands in for an empty field of a table.
# Some cells take several characters, so each gets one that stands in for it. The first four are minegauler's.
# Programs that keep a board as an array of numbers use the next four for covered cells, flags and mines.
LONG_CELLS = {
    "F1": "Ⓕ",
    "X1": "Ⓧ",
    "M1": "Ⓜ",
    "!1": "Ⓗ",
    "-1": "⊖",
    "-2": "⊜",
    "10": "⑩",
    "11": "⑪",
    "": EMPTY,
}


def _own(shows: Shows, *needs: str, **characters: str) -> Spelling:
    meanings = {char: Meaning[name.upper()] for name, chars in characters.items() for char in chars}
    return Spelling(shows, meanings, needs)


def _other(shows: Shows, *needs: str, **characters: str) -> Spelling:
    """Make the spelling of another program, whose letters may come in either case."""
    cased = {name: chars + chars.swapcase() for name, chars in characters.items()}
    return _own(shows, *(chars + chars.swapcase() for chars in needs), **cased)


def _position(*needs: str, **characters: str) -> Spelling:
    """Make the spelling of another program's positions. Whoever copies a part of one may add `r`."""
    spelling = _other(Shows.POSITION, *needs, **characters)
    return spelling._replace(meanings=spelling.meanings | {"r": Meaning.SPENT})


_IN_PLAY = {"covered": ".", "zero": "0", "spent": "r", "hit": "@"}
_SHOWN = {**_IN_PLAY, "mine": "*", "rewind": "R", "flagged_mine": "F"}
_XIENAOBAN = {"mine": "*", "flagged_mine": "F", "questioned_mine": "!", "wrong_flag": "X", "question": "?"}
_MINEGAULER_LOST = {"mine": "Ⓜ", "hit": "Ⓗ", "flagged_mine": "Ⓕ", "wrong_flag": "Ⓧ"}

OWN_POSITION = _own(Shows.POSITION, flag="Ff", question="?", **_IN_PLAY)
OWN_BOARD = _own(Shows.BOARD, "*R@", "X", "0@R", wrong_flag="X", question="?", **_SHOWN)
JSMINESWEEPER = _position("H", covered="H", zero="0", flag="F", known_mine="?")

# Each row names the program that it comes from. If several rows show the same open cells, the first is taken.
SPELLINGS = (
    _own(Shows.BOARD, "*R", **_SHOWN),
    _own(Shows.BOARD, "*R", ".", "?", question="?", **_SHOWN),
    OWN_BOARD,
    OWN_POSITION._replace(needs=(".rFf@",)),
    JSMINESWEEPER,
    _other(Shows.MINES_ONLY, covered=" ", mine="*"),  # Exercism
    _other(Shows.MINES_ONLY, "*", covered="0", mine="*"),  # RAWVF's board
    _other(Shows.BOARD, "MX", "EB", covered="E", zero="B", mine="M", hit="X"),  # LeetCode
    _position("E", covered="E", zero="B", flag="F"),
    _other(Shows.BOARD, "n", covered=".", open="n", **_XIENAOBAN),
    _other(Shows.BOARD, "ⓂⒽ", covered="#", zero=".", **_MINEGAULER_LOST),
    _position("#Ⓕ", covered="#", zero=".", flag="ⒻF"),  # minegauler
    _position("#", covered="#", zero="0", flag="MF", known_mine="X", question="?"),  # Dadagum
    _other(Shows.BOARD, "x", "_", covered="_", zero="0", mine="x", flagged_mine="!"),  # Zomis
    _position(covered="_?", zero="0", known_mine="!x"),  # Zomis and Codewars
    _position("0", "_?", covered="_?", zero="0", known_mine="!x", not_in_play="#"),
    _position("x*", covered="x", zero=".", known_mine="*", flag="F"),  # minesweepr
    _position(covered=".?", zero="0", flag="!"),  # stoufa
    _position(covered="-", zero="0", known_mine="m"),  # madewokherd
    _position("?*", covered="?", zero="-", flag="*", known_mine="!"),  # Tatham's Mines
    _position(covered=EMPTY, zero="0", flag="F"),  # spreadsheets
    # The rest are how people type a grid.
    _position("?", covered="?", zero=".", flag="F", known_mine="*"),
    _position(covered=".", zero="0", flag="F", known_mine="*"),
    _position(covered=".", zero="0", flag="F", known_mine="x"),
    _position("0", covered="*", zero="0", flag="F"),
)

# A grid that is in none of those spellings may mix the usual characters in any way.
_SQUARES = "□■▢▪▫◻◼◽◾⬜⬛░▒▓█·•🔲🔳🟦🟩🟨🟧🟥🟪🟫"
USUAL = {
    Meaning.KNOWN_MINE: "*xXmMbB#@9⊖⊜ⓂⒽ✱✹●💣💥",
    Meaning.COVERED: ".#xX?-_hHeEuUoO9⊖⊜⑩" + EMPTY + _SQUARES,
    Meaning.ZERO: "0.-_/bBoO " + EMPTY + _SQUARES,
    Meaning.FLAG: "fFpP!⑪ⒻⓍ⚑⚐🚩",
    Meaning.QUESTION: "?❓",
    Meaning.SPENT: "r",
}
CELL_CHARACTERS = frozenset(NUMBERS).union(*USUAL.values(), *(each.meanings for each in SPELLINGS))
_HIT = "💥@ⒽX"
_MOST_SYMBOLS = 6


def listed_spellings(characters: set[str], legend: Legend, table: Iterable[Spelling]) -> Iterator[Spelling]:
    """Yield the spellings in `table` that have all the characters. The user's legend overrules them."""
    symbols = characters.difference(NUMBERS).union(characters.intersection(legend))
    taken = {Meaning.COVERED, Meaning.ZERO}.intersection(legend.values())
    for each in table:
        rest = {char: each.meanings.get(char) for char in symbols.difference(legend)}
        if None in rest.values() or any(rest[char] in taken for char in rest if char != "0"):
            continue
        if each.shows is Shows.MINES_ONLY and symbols != characters:
            continue
        if any(map(characters.isdisjoint, each.needs)):
            continue
        yield each._replace(meanings={char: _overruled(each, legend, char) for char in sorted(symbols)})


def _overruled(spelling: Spelling, legend: Legend, char: str) -> Meaning:
    """A legend has one word for a mine, so it leaves the spelling to say whether all of them are shown."""
    meaning = legend.get(char) or spelling.meanings[char]
    if meaning is Meaning.KNOWN_MINE and spelling.meanings.get(char) is Meaning.MINE:
        return Meaning.MINE
    return meaning


def mixed_spellings(characters: set[str], legend: Legend) -> Iterator[Spelling]:
    """Yield every way to give each character one of its usual meanings, and no meaning to two characters."""
    fixed = {char: legend[char] for char in sorted(characters) if char in legend}
    symbols = sorted(characters.difference(NUMBERS, fixed))
    if len(symbols) > _MOST_SYMBOLS:
        return
    choices = [[meaning for meaning in USUAL if char in USUAL[meaning]] for char in symbols]
    for chosen in product(*choices):
        guessed = dict(zip(symbols, chosen, strict=True))
        # The mine that was hit may have a character of its own, and `0` may stand beside the legend's zero.
        rivals = [to for char, to in guessed.items() if char not in _HIT or to is not Meaning.KNOWN_MINE]
        rivals += {
            meaning for meaning in legend.values() if "0" not in guessed or meaning is not Meaning.ZERO
        }
        if len(set(rivals)) < len(rivals):
            continue
        # Without this test, any grid of ? and zeros could also be question marks and covered cells.
        if Meaning.QUESTION not in chosen or {Meaning.COVERED, Meaning.ZERO} <= set(rivals):
            yield Spelling(Shows.POSITION, fixed | guessed)
