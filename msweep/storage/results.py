"""A finished game, as the scores keep it."""

from typing import NamedTuple

from msweep.engine.bbbv import bbbv_progress
from msweep.engine.field import Field
from msweep.engine.moves import WITHOUT_CELL
from msweep.engine.recording import Recording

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


class Effort(NamedTuple):
    bbbv: int
    bbbv_solved: int | None = None
    clicks: int | None = None

    @classmethod
    def of(cls, recording: Recording, final: Field) -> "Effort":
        solved, needed = bbbv_progress(final)
        return cls(needed, solved, sum(step.move.action not in WITHOUT_CELL for step in recording.steps))

    def speed(self, time_ms: int) -> float | None:
        """3BV a second."""
        return self.bbbv_solved * 1000 / time_ms if time_ms and self.bbbv_solved is not None else None

    @property
    def efficiency(self) -> float | None:
        """3BV a click."""
        return self.bbbv_solved / self.clicks if self.clicks and self.bbbv_solved is not None else None


class Result(NamedTuple):
    category: Category
    won: bool
    time_ms: int
    effort: Effort
    journal: str
    eligible: bool  # for a roster
    assisted: bool = False
