"""A game's speed and economy, which need no solver."""

from heapq import nlargest
from itertools import pairwise
from typing import NamedTuple

from msweep.engine.bbbv import bbbv_progress
from msweep.engine.cells import Cell
from msweep.engine.game import Game
from msweep.engine.moves import WITHOUT_CELL
from msweep.engine.recording import Recording, result_of

PAUSES_LISTED = 3


class Pause(NamedTuple):
    length_ms: int
    time_ms: int  # of the move that ended it
    cell: Cell


class Figures(NamedTuple):
    result: str  # won, lost or unfinished
    time_ms: int
    bbbv: int
    bbbv_solved: int
    clicks: int  # the moves that were made on a cell, marks included
    pauses: list[Pause]  # the longest, longest first

    @property
    def bbbv_per_second(self) -> float | None:
        return self.bbbv_solved * 1000 / self.time_ms if self.time_ms else None

    @property
    def efficiency(self) -> float | None:
        return self.bbbv_solved / self.clicks if self.clicks else None


def figures_of(recording: Recording, game: Game) -> Figures:
    """`game` is the recording, played to its end."""
    solved, needed = bbbv_progress(game.field) if game.placed else (0, 0)
    clicks = sum(step.move.action not in WITHOUT_CELL for step in recording.steps)
    pauses = (
        Pause(step.time_ms - before.time_ms, step.time_ms, (step.move.x, step.move.y))
        for before, step in pairwise(recording.steps)
        if step.time_ms > before.time_ms and step.move.action not in WITHOUT_CELL
    )
    longest = nlargest(PAUSES_LISTED, pauses, key=lambda pause: pause.length_ms)
    return Figures(result_of(game), recording.time_ms, needed, solved, clicks, longest)
