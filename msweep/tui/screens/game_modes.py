"""The modes of the game's screen. It is in exactly one."""

from enum import Enum, auto
from typing import NamedTuple

from msweep.dialog.commands import Command


class Focus(Enum):
    PROMPT = auto()
    KEYS = auto()
    MOUSE = auto()  # keys act as in KEYS, but their cursor is hidden


class ReadingKeys(NamedTuple):
    back: Focus


class Confirming(NamedTuple):
    back: Focus
    command: Command


class ChoosingLevel(NamedTuple):
    back: Focus
    chosen: int


Mode = Focus | ReadingKeys | Confirming | ChoosingLevel


def focus_of(mode: Mode) -> Focus:
    return mode if isinstance(mode, Focus) else mode.back
