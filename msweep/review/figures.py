"""This module gathers what a review can say without the solver: the result, the figures and the pauses."""

from heapq import nlargest
from itertools import pairwise
from typing import NamedTuple

from msweep.engine.cells import Cell
from msweep.engine.figures import FigureValues, measure
from msweep.engine.game import Game
from msweep.engine.moves import WITHOUT_CELL
from msweep.engine.recording import Recording, result_of

PAUSES_LISTED = 3


class Pause(NamedTuple):
    length_ms: int
    time_ms: int  # The move that ended the pause was made then.
    cell: Cell


class Figures(NamedTuple):
    result: str  # This is "won", "lost" or "unfinished".
    time_ms: int
    values: FigureValues
    pauses: list[Pause]  # Only the longest are listed, the very longest first.


def figures_of(recording: Recording, game: Game) -> Figures:
    """`game` is the recording, played to its end."""
    pauses = (
        Pause(step.time_ms - before.time_ms, step.time_ms, (step.move.x, step.move.y))
        for before, step in pairwise(recording.steps)
        if step.time_ms > before.time_ms and step.move.action not in WITHOUT_CELL
    )
    longest = nlargest(PAUSES_LISTED, pauses, key=lambda pause: pause.length_ms)
    return Figures(result_of(game), recording.time_ms, measure(recording, game), longest)
