"""What a tile shows, as values. The same value is painted the same at every place on the board."""

from collections.abc import Sequence
from enum import Enum, IntEnum, auto
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from msweep.dialog.advice.remarks import Group


class Face(str, Enum):
    """The shape on a tile. If a text board can show it too, its value is the character there."""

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
    UNNUMBERED = "u"  # Open, with a number that the player has not entered.

    WATER = "~"
    SPROUT = ","
    FLOWER = "%"

    # Hints draw these over a covered cell.
    SAFE = "s"
    DANGER = "!"
    GUESS = "g"
    START = "o"

    @property
    def drawn_as(self) -> "Face":
        """The face whose glyph, sprite and image show this one."""
        return Face.QUESTION if self is Face.UNNUMBERED else self


DIGITS = "012345678"
NUMBERS = frozenset(DIGITS + Face.UNNUMBERED.value)
UNDER_COVER = frozenset(".F?s!go")
FLOODED = frozenset("~,%")


class Light(IntEnum):
    """A change to the colour of a tile's ground."""

    NONE = 0
    HOVER = auto()
    PRESSED = auto()
    LINE = auto()  # The row and the column being typed.
    SATISFIED = auto()  # A number with all its flags, if the player wants those to fade.
    DIMMED = auto()  # A cell outside the place that matters.
    PROOF = auto()  # A number that a proof rests on.
    AREA = auto()  # The "shaded cells" of a proof, and its groups.
    SAFE = auto()
    DANGER = auto()
    FATAL = auto()  # A mine that the player opened.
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


TOP, BOTTOM, LEFT, RIGHT = 1, 2, 4, 8  # A bit for each side of a tile.
# A bit for each corner, with the two sides that meet in it.
CORNERS = {16: TOP | LEFT, 32: TOP | RIGHT, 64: BOTTOM | LEFT, 128: BOTTOM | RIGHT}


def edges_of(differs: Sequence[bool]) -> int:
    """Return the sides and inner corners where an area ends. `differs` covers the 3x3 cells around a tile."""
    sides = sum(side for side, at in ((TOP, 1), (LEFT, 3), (RIGHT, 5), (BOTTOM, 7)) if differs[at])
    corners = zip(CORNERS.items(), (0, 2, 6, 8), strict=True)
    return sides + sum(bit for (bit, beside), at in corners if differs[at] and not sides & beside)


class GroupPart(NamedTuple):
    """One cell of a group. Only one of them shows the count, so that it is not read as each cell's own."""

    whole: "Group"
    edges: int
    shows_count: bool


class Mark(NamedTuple):
    """What a screen adds to a cell."""

    light: Light = Light.NONE
    face: Face | None = None  # Replaces the face of a covered cell.
    odds: str = ""  # A percentage, or S, M or R.
    cursor: bool = False
    group: GroupPart | None = None
    # A number's value less its known mines. Empty for a number that only lines up with reduced ones.
    reduced: str | None = None


NO_MARK = Mark()


class Tile(NamedTuple):
    face: Face
    square: int = 0  # 0 or 1, as on a chequerboard.
    variety: int = 0  # Picks a flower's colour, and the water that has ripples.
    rim: int = 0  # The sides and corners on which it draws the edge of the lawn.
    mark: Mark = NO_MARK
