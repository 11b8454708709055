"""A game's 3BV and clicks, and the speed and efficiency that follow from them."""

from typing import NamedTuple

from msweep.engine.bbbv import bbbv_progress
from msweep.engine.game import Game
from msweep.engine.moves import WITHOUT_CELL
from msweep.engine.recording import Recording


class Effort(NamedTuple):
    """None is for what an old record cannot tell."""

    bbbv: int
    bbbv_solved: int | None = None
    clicks: int | None = None  # the moves that were made on a cell, marks included

    @classmethod
    def of(cls, recording: Recording, game: Game) -> "Effort":
        """`game` is the recording, played to its end."""
        solved, needed = bbbv_progress(game.field) if game.placed else (0, 0)
        return cls(needed, solved, sum(step.move.action not in WITHOUT_CELL for step in recording.steps))

    def speed(self, time_ms: int) -> float | None:
        """3BV a second."""
        return self.bbbv_solved * 1000 / time_ms if time_ms and self.bbbv_solved is not None else None

    @property
    def efficiency(self) -> float | None:
        """3BV a click."""
        return self.bbbv_solved / self.clicks if self.clicks and self.bbbv_solved is not None else None
