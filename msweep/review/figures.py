"""A game's speed and economy, which need no solver."""

from heapq import nlargest
from itertools import pairwise
from typing import NamedTuple

from msweep.engine.cells import Cell
from msweep.engine.effort import Effort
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
    effort: Effort
    pauses: list[Pause]  # the longest, longest first


def figures_of(recording: Recording, game: Game) -> Figures:
    """`game` is the recording, played to its end."""
    pauses = (
        Pause(step.time_ms - before.time_ms, step.time_ms, (step.move.x, step.move.y))
        for before, step in pairwise(recording.steps)
        if step.time_ms > before.time_ms and step.move.action not in WITHOUT_CELL
    )
    longest = nlargest(PAUSES_LISTED, pauses, key=lambda pause: pause.length_ms)
    return Figures(result_of(game), recording.time_ms, Effort.of(recording, game), longest)
