"""The typed language: words, numbers and options, and the four kinds of line that answer them."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import NamedTuple

from msweep.engine.cells import Cell
from msweep.engine.errors import MsweepError
from msweep.text import listed, quoted, whole_number

MAX_LINE = 10_000  # Characters.

# Russian, Ukrainian and Belarusian letters, above the Latin ones that share their keys.
_BY_PLACE = str.maketrans(
    "йцукенгшщзфывапролдячсмитьбюіў",
    "qwertyuiopasdfghjklzxcvbnm,.so",
)


class InputError(MsweepError):
    """A typed line cannot be understood."""


class HarmlessError(MsweepError):
    """A chord's counts do not match. Fast players make such chords all the time, so it is told calmly."""

    def __init__(self, message: str, cell: Cell) -> None:
        super().__init__(message)
        self.cell = cell


class Kind(str, Enum):
    INFO = "#"
    PROMPT = ">"
    WARNING = "~"
    ERROR = "!"


class Line(NamedTuple):
    kind: Kind  # To a script, ERROR means that its line was refused.
    text: str
    on_screen: Kind | None = None  # Its kind on a screen, where red means danger to a player.
    optional: bool = False  # A screen shows it only where it fits on one row, and covers no cell.
    routine: bool = False  # It only confirms a move, which those who point at cells can see for themselves.
    screen_text: str = ""  # Shorter words for a screen, where the board shows the rest.

    def __str__(self) -> str:
        return f"{self.kind.value} {self.text}".rstrip()


def info(text: str) -> Line:
    return Line(Kind.INFO, text)


class Option(NamedTuple):
    key: str  # Its letter, or a form to fill in, such as `x y`.
    name: str  # A form has no name.
    summary: str
    act: Callable[[], None] = lambda: None
    is_on: bool | None = None  # None unless the option is a switch.
    group: str = ""  # The heading under which a screen sets it.

    def label(self) -> str:
        return f"{self.key} {self.name}" if self.key and self.name else self.key or self.name


def words_of(line: str) -> list[str]:
    return line.lower().replace(",", " ").split()


def by_place(word: str) -> str:
    """The small Latin letter whose key was pressed, if `word` is one letter of a Russian layout."""
    return word.lower().translate(_BY_PLACE) if len(word) == 1 else word


def is_numeric(word: str) -> bool:
    """Say whether a word was meant as a number, even if it is a poor one."""
    return word.lstrip("+-.")[:1].isnumeric()


def number(words: list[str], position: int, what: str, example: str) -> int:
    if position >= len(words):
        raise InputError(f"missing {what}: type it as in '{example}'")
    value = whole_number(words[position])
    if value is None:
        raise InputError(
            f"{quoted(words[position])} is not a number: the {what} takes digits only, as in '{example}'"
        )
    return value


def pick(word: str, options: Sequence[Option], offered: Sequence[Option] = ()) -> Option:
    """Find the option whose letter or name is `word`. The error lists those `offered`, or else all."""
    for option in options:
        if option.name and by_place(word) in (option.key.lower(), option.name):
            return option
    for option in options:
        if option.name and word == option.name.partition("-")[0]:
            return option
    known = [option.key or option.name for option in offered or options]
    raise InputError(f"unknown option {quoted(word)}: type {listed(known, 'or')}")


def choose(word: str, options: Sequence[Option]) -> str:
    return pick(word, options).name


def sentence(error: Exception) -> str:
    text = str(error)
    return text[:1].upper() + text[1:] + ("" if text.endswith(".") or text[:1].isupper() else ".")
