"""These values say what a tile shows. The same value is painted the same at every place on the board."""

from enum import Enum, IntEnum, auto
from typing import NamedTuple


class Face(str, Enum):
    """A face is the shape on a tile. If a text board can show it too, its value is the character there."""

    COVERED = "."
    FLAG = "F"
    QUESTION = "?"
    MINE = "*"
    REWIND = "R"
    EXPLODED = "@"
    SPENT = "r"
    WRONG_FLAG = "X"
    ZERO = "0"
    ONE = "1"
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"

    WATER = "~"
    SPROUT = ","
    FLOWER = "%"

    # Hints draw these over a covered cell.
    SAFE = "s"
    DANGER = "!"
    GUESS = "g"
    START = "o"


DIGITS = "012345678"
UNDER_COVER = frozenset(".F?s!go")
FLOODED = frozenset("~,%")


class Light(IntEnum):
    """A light changes the colour of a tile's ground."""

    NONE = 0
    HOVER = auto()
    PRESSED = auto()
    LINE = auto()  # The row and the column being typed have this light.
    SATISFIED = auto()  # A number with all its flags fades, if the player has asked for that.
    PROOF = auto()  # A proof rests on the numbers with this light.
    AREA = auto()  # A proof calls these the shaded cells.
    SAFE = auto()
    DANGER = auto()
    FATAL = auto()  # The player opened a mine here.
    CLASH = auto()  # A number that has too many flags, or that other numbers contradict.
    BLAST = auto()
    REWIND = auto()
    CERTAINLY_SAFE = auto()  # The lights from here on show the odds.
    UNLIKELY = auto()
    POSSIBLE = auto()
    LIKELY = auto()
    VERY_LIKELY = auto()
    CERTAINLY_MINE = auto()


HEATS = [light for light in Light if light >= Light.CERTAINLY_SAFE]


TOP, BOTTOM, LEFT, RIGHT = 1, 2, 4, 8  # Each side of a tile has one bit.
# Each corner has a bit too. This gives the two sides that meet in it.
CORNERS = {16: TOP | LEFT, 32: TOP | RIGHT, 64: BOTTOM | LEFT, 128: BOTTOM | RIGHT}


class Mark(NamedTuple):
    """A mark is what a screen adds to a cell."""

    light: Light = Light.NONE
    face: Face | None = None  # It replaces the face of a covered cell.
    odds: str = ""  # This is a percentage, or S, M or R.
    cursor: bool = False


NO_MARK = Mark()


class Tile(NamedTuple):
    face: Face
    square: int = 0  # The squares of the chequer are 0 and 1.
    variety: int = 0  # This picks a flower's colour, and says which water has ripples.
    rim: int = 0  # The tile draws the edge of the lawn on these sides and corners.
    mark: Mark = NO_MARK
