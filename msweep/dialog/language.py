"""The typed language: words, numbers, options, and the four kinds of line that answer them."""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import NamedTuple

from msweep.engine.cells import Cell
from msweep.engine.errors import MsweepError
from msweep.text import listed, quoted, whole_number

MAX_LINE = 10_000  # characters


class InputError(MsweepError):
    """A typed line that cannot be understood."""


class HarmlessError(MsweepError):
    """A chord whose counts do not match. Fast players make them all the time."""

    def __init__(self, message: str, cell: Cell) -> None:
        super().__init__(message)
        self.cell = cell


class Kind(str, Enum):
    INFO = "#"
    PROMPT = ">"
    WARNING = "~"
    ERROR = "!"


class Line(NamedTuple):
    kind: Kind  # to a script, ERROR means that its line was refused
    text: str
    on_screen: Kind | None = None  # to a player, red means danger
    whole: bool = False  # to be copied, so never run together with another
    optional: bool = False  # better left out than laid over the board

    def __str__(self) -> str:
        return f"{self.kind.value} {self.text}".rstrip()


class Option(NamedTuple):
    key: str  # its letter; for a form such as `W H`, how to write it
    name: str  # empty for a form
    summary: str
    act: Callable[[], None] = lambda: None

    def label(self) -> str:
        return f"{self.key} {self.name}" if self.key and self.name else self.key or self.name


def words_of(line: str) -> list[str]:
    return line.lower().replace(",", " ").split()


def is_numeric(word: str) -> bool:
    """Whether a word was meant as a number, even if it is a poor one."""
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
    """The option that `word` is the letter or the name of. An error lists those `offered`, or all."""
    for option in options:
        if option.name and word in (option.key.lower(), option.name):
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
