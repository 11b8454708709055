"""What a terminal can show."""

from enum import IntEnum
from typing import NamedTuple

from msweep.tui.terminal.colours import TRUE_COLOUR


class Repertoire(IntEnum):
    ASCII = 0
    CONSOLE = 1  # Console fonts have Microsoft's WGL4 set.
    FULL = 2  # With emoji, heavy lines and eighths of blocks.


class Graphics(IntEnum):
    """How far a terminal can be trusted with the kitty graphics protocol."""

    ABSENT = 0
    UNKNOWN = 1  # It gets images only if the player asks for them.
    PROMISED = 2  # Its name is that of a terminal that shows them well, and we have asked whether it does.
    PROVEN = 3


class Abilities(NamedTuple):
    depth: int = TRUE_COLOUR  # The number of colours.
    usual: Repertoire = Repertoire.FULL  # What its font can be trusted to have.
    most: Repertoire = Repertoire.FULL  # What can be sent to it.
    wide_ambiguous: bool = False  # Lines, blocks and Greek take two columns, as in East Asian set-ups.
    graphics: Graphics = Graphics.UNKNOWN
    character_size: tuple[int, int] = (12, 24)  # Width and height, in pixels.
    draws_sextants: bool = False  # Itself, whatever the font.
    has_rim_corners: bool = True  # U+1FB7C to U+1FB7F come with its sextants.
    has_seams: bool = False  # Its block characters stop short of the top of a row.
    right_click_pastes: bool = False
    flag_click: str = "a right click"  # The words for a click that sets a flag in this terminal.
