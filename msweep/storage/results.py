"""The scores take in a finished game as a Result, and group games by their Category."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from msweep.engine.figures import FigureValues

CUSTOM = "custom"
ROSTER_SIZE = 10
RETRY, RACE, PLAYED_ON = "retry", "race", "played on"  # These games repeat a board that was seen before.
# These SQL conditions take their parameters from `Category._asdict()`.
IN_ROSTER = "rules = :rules AND level = :level AND no_guess = :no_guess"
IN_CATEGORY = f"{IN_ROSTER} AND width IS :width AND height IS :height AND mines IS :mines"


class Category(NamedTuple):
    """The times of games in one category can be compared. An old custom game may have no known size."""

    rules: str
    level: str  # This is the name of a level, or CUSTOM.
    no_guess: bool
    width: int | None = None
    height: int | None = None
    mines: int | None = None


class Result(NamedTuple):
    category: Category
    won: bool
    time_ms: int
    figures: FigureValues
    journal: str
    eligible: bool  # Only an eligible win may enter a roster.
    assisted: bool = False
    repeat: str = ""  # A game that is a RETRY, a RACE or PLAYED_ON counts in no win rate or streak.
    flagless: bool = False
    daily: str = ""
