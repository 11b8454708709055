"""What a terminal can show."""

from enum import IntEnum
from typing import NamedTuple

from msweep.tui.terminal.colours import TRUE_COLOUR


class Repertoire(IntEnum):
    ASCII = 0
    CONSOLE = 1  # what console fonts have: Microsoft's WGL4 set
    FULL = 2  # emoji, heavy lines and eighths of blocks too


class Abilities(NamedTuple):
    depth: int = TRUE_COLOUR  # how many colours
    usual: Repertoire = Repertoire.FULL  # what its font can be trusted to have
    most: Repertoire = Repertoire.FULL  # what can be sent to it
    wide_ambiguous: bool = False  # box drawing, blocks and Greek take two columns, as in East Asian set-ups
