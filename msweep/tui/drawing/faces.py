"""What a tile shows, as a value. The same value is painted the same at every place on the board."""

from enum import Enum, IntEnum, auto
from typing import NamedTuple


class Face(str, Enum):
    """Those of a text board have its characters."""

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

    # Drawn over a covered cell.
    SAFE = "s"
    DANGER = "!"
    GUESS = "g"
    START = "o"


DIGITS = "012345678"
UNDER_COVER = frozenset(".F?s!go")
FLOODED = frozenset("~,%")


class Light(IntEnum):
    """A change of a tile's ground."""

    NONE = 0
    HOVER = auto()
    PRESSED = auto()
    LINE = auto()  # the row or the column being typed
    PROOF = auto()
    SAFE = auto()
    DANGER = auto()
    BLAST = auto()
    REWIND = auto()
    CERTAINLY_SAFE = auto()  # from here on, the heat map
    UNLIKELY = auto()
    POSSIBLE = auto()
    LIKELY = auto()
    VERY_LIKELY = auto()
    CERTAINLY_MINE = auto()


HEATS = [light for light in Light if light >= Light.CERTAINLY_SAFE]


TOP, BOTTOM, LEFT, RIGHT = 1, 2, 4, 8  # the sides of a tile, as bits


class Mark(NamedTuple):
    """What a screen adds to a cell."""

    light: Light = Light.NONE
    face: Face | None = None  # in place of a covered cell's own
    odds: str = ""  # a percentage, or S, M or R
    cursor: bool = False


NO_MARK = Mark()


class Tile(NamedTuple):
    face: Face
    square: int = 0  # of the chequer: 0 or 1
    variety: int = 0  # picks a flower, or a mine's colour
    rim: int = 0  # the sides on which it draws the edge of the lawn
    mark: Mark = NO_MARK
