"""A level is a size and its mine counts. It has a name, or is custom and kept within limits."""

from enum import Enum
from typing import NamedTuple

from msweep.engine.errors import BadValueError, check_range, look_up
from msweep.engine.rules import Rules
from msweep.text import counted

WIDTHS = (6, 30)
HEIGHTS = (6, 99)


class Density(str, Enum):
    LIGHT = "light"
    NORMAL = "normal"
    HEAVY = "heavy"


class RewindMode(str, Enum):
    NONE = "none"
    SOME = "some"
    MANY = "many"


# The densities are in thousandths, so that rounding is exact.
DENSITIES = {Density.LIGHT: 120, Density.NORMAL: 175, Density.HEAVY: 210}


class Level(NamedTuple):
    width: int
    height: int
    mines: int
    rewinds: int

    @property
    def area(self) -> int:
        return self.width * self.height

    @property
    def safe_cells(self) -> int:
        return self.area - self.mines - self.rewinds

    def describe(self) -> str:
        rewinds = f", {counted(self.rewinds, 'rewind mine')}" if self.rewinds else ""
        return f"{self.width}x{self.height}, {counted(self.mines, 'mine')}{rewinds}"


LEVELS = {
    "easy": Level(12, 6, 10, 1),
    "medium": Level(20, 10, 35, 2),
    "hard": Level(27, 13, 75, 5),
    "beginner": Level(9, 9, 10, 1),
    "intermediate": Level(16, 16, 40, 2),
    "expert": Level(30, 16, 99, 7),
}
DEFAULT_LEVEL = "medium"


def level_name(level: Level, with_rewinds: bool) -> str | None:
    """Return the name of the level that has exactly these counts, if any."""
    for name, named in LEVELS.items():
        if level == (named if with_rewinds else named._replace(rewinds=0)):
            return name
    return None


def mine_limits(area: int) -> tuple[int, int]:
    return -(-area * 5 // 100), area * 40 // 100


def mines_at_density(area: int, mines: int, per: int = 1000) -> int:
    """Return the count within the limits that is nearest to `mines` in every `per` cells."""
    low, high = mine_limits(area)
    return max(low, min(high, (2 * area * mines + per) // (2 * per)))


def most_rewinds(mines: int) -> int:
    return mines // 7


def rewinds_in_mode(mode: RewindMode, mines: int) -> int:
    cap = most_rewinds(mines)
    return {RewindMode.NONE: 0, RewindMode.SOME: min(cap, max(1, mines // 14)), RewindMode.MANY: cap}[mode]


def check_size(width: int, height: int) -> tuple[int, int]:
    return check_range("width", width, *WIDTHS), check_range("height", height, *HEIGHTS)


def check_mines(mines: int, width: int, height: int) -> int:
    return check_range("mine count", mines, *mine_limits(width * height), f" on {width}x{height}")


def check_rewinds(rewinds: int, mines: int, rules: Rules, no_guess: bool = False) -> int:
    if rewinds and not rules.has_rewinds:
        raise BadValueError(f"the {rules.name} rules have no rewind mines: use none, or the rewind rules")
    if rewinds and no_guess:
        raise BadValueError("a no-guess game has no rewind mines: use none, or allow guessing")
    return check_rewind_count(rewinds, mines)


def check_rewind_count(rewinds: int, mines: int) -> int:
    if rewinds and not most_rewinds(mines):
        raise BadValueError(f"a rewind mine needs 7 mines, and there are {mines}: use none, or more mines")
    return check_range(
        "rewind mine count", rewinds, 0, most_rewinds(mines), f" with {counted(mines, 'mine')}"
    )


def choose_level(
    name: str,
    rules: Rules,
    size: tuple[int, int] | None = None,
    mines: int | None = None,
    rewinds: int | None = None,
    no_guess: bool = False,
) -> Level:
    """Return the level `name` with any of its figures replaced. What is not given keeps its proportion."""
    base = look_up("level", name, LEVELS)
    if size is not None and (not isinstance(size, tuple | list) or len(size) != 2):
        raise BadValueError("size must be a (width, height) pair")
    width, height = check_size(*(size or base[:2]))
    if mines is None:
        mines = mines_at_density(width * height, base.mines, base.area)
    mines = check_mines(mines, width, height)
    if rewinds is None:
        rewinds = rewinds_in_mode(RewindMode.SOME, mines) if rules.has_rewinds and not no_guess else 0
    return Level(width, height, mines, check_rewinds(rewinds, mines, rules, no_guess))
