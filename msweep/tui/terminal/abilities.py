"""These values describe what a terminal can show."""

from enum import IntEnum
from typing import NamedTuple

from msweep.tui.terminal.colours import TRUE_COLOUR


class Repertoire(IntEnum):
    ASCII = 0
    CONSOLE = 1  # Console fonts have Microsoft's WGL4 set.
    FULL = 2  # This adds emoji, heavy lines and eighths of blocks.


class Abilities(NamedTuple):
    depth: int = TRUE_COLOUR  # It can show this many colours.
    usual: Repertoire = Repertoire.FULL  # Its font can be trusted to have these characters.
    most: Repertoire = Repertoire.FULL  # These characters can be sent to it.
    wide_ambiguous: bool = False  # Lines, blocks and Greek take two columns, as in East Asian set-ups.
