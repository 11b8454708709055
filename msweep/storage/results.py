"""A finished game, as the scores keep it."""

from typing import NamedTuple

from msweep.engine.effort import Effort

CUSTOM = "custom"
ROSTER_SIZE = 10


class Category(NamedTuple):
    """The games whose times can be compared. A custom game of version 1 may have no known size."""

    rules: str
    level: str  # a named level, or CUSTOM
    no_guess: bool
    width: int | None = None
    height: int | None = None
    mines: int | None = None


class Result(NamedTuple):
    category: Category
    won: bool
    time_ms: int
    effort: Effort
    journal: str
    eligible: bool  # for a roster
    assisted: bool = False
