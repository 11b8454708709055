"""A finished game as the scores take it in, and the conditions that select games in SQL."""

from collections.abc import Container
from typing import TYPE_CHECKING, NamedTuple

from msweep.engine.cells import MAX_HEIGHT, MAX_WIDTH
from msweep.engine.clock import MAX_TIME_MS

if TYPE_CHECKING:
    from msweep.engine.figures import FigureValues

CUSTOM = "custom"
ROSTER_SIZE = 10
RETRY, RACE, PLAYED_ON = "retry", "race", "played on"  # Ways to repeat a board that was seen before.
# Both take their parameters from `Category._asdict()`.
IN_ROSTER = "rules = :rules AND level = :level AND no_guess = :no_guess"
IN_CATEGORY = f"{IN_ROSTER} AND width IS :width AND height IS :height AND mines IS :mines"
_MOST_CELLS = MAX_WIDTH * MAX_HEIGHT
_LIMITS = {
    "time_ms": 2 * MAX_TIME_MS,  # The clock runs on in a game that is resumed at the journal's limit.
    "width": MAX_WIDTH,
    "height": MAX_HEIGHT,
    "mines": _MOST_CELLS,
    "clicks": 1 << 31,
    "bbbv": _MOST_CELLS,
    "bbbv_solved": "bbbv",
    "bbbv_per_s": "1000 * bbbv",
    "efficiency": "bbbv",
}


def plausible(columns: Container[str] = _LIMITS) -> str:
    """Return the condition that a row with these columns holds only numbers that a game can give."""
    tests = [f"coalesce({name}, 0) BETWEEN 0 AND {most}" for name, most in _LIMITS.items() if name in columns]
    fits_board = ["bbbv <= coalesce(width * height, bbbv)"] if "width" in columns else []
    return " AND ".join(tests + fits_board)


class Category(NamedTuple):
    """Games whose times can be compared. An old custom game may have no known size."""

    rules: str
    level: str  # A named level, or CUSTOM.
    no_guess: bool
    width: int | None = None
    height: int | None = None
    mines: int | None = None


class Result(NamedTuple):
    category: Category
    won: bool
    time_ms: int
    figures: "FigureValues"
    journal: str
    eligible: bool  # Only an eligible win may enter a roster.
    assisted: bool = False
    repeat: str = ""  # A game that is a RETRY, a RACE or PLAYED_ON counts in no win rate or streak.
    flagless: bool = False
    daily: str = ""
