"""A game's progress against its clock, with the stalls in it. It needs no solver."""

from bisect import bisect_right
from heapq import nlargest
from itertools import pairwise
from statistics import median_low
from typing import NamedTuple

from msweep.engine.cells import Cell
from msweep.engine.moves import Action
from msweep.engine.race import Reveal, reveals_of
from msweep.engine.recording import Recording

# A wait is a stall if it is long for this player, within bounds that hold for every player.
_TIMES_THE_USUAL_WAIT = 2.5
_NEVER_A_STALL_MS, _ALWAYS_A_STALL_MS = 500, 5000
_MOST_STALLS = 8


class Stall(NamedTuple):
    """A long wait in which the player opened nothing."""

    start_ms: int
    end_ms: int
    steps_made: int  # Of the recording, just before the stall ended.
    near: Cell  # Where the player was before it.
    went_to: Cell  # Where the move that ended it was, or `near` if there was none.

    @property
    def length_ms(self) -> int:
        return self.end_ms - self.start_ms


class Pace(NamedTuple):
    time_ms: int
    safe_cells: int
    reveals: tuple[Reveal, ...]
    usual_wait_ms: int  # The median wait between two reveals.
    stalls: tuple[Stall, ...]  # In order of time.

    @property
    def time_lost_ms(self) -> int:
        """Return how much sooner the game would have ended if each stall had been a usual wait."""
        return sum(max(0, stall.length_ms - self.usual_wait_ms) for stall in self.stalls)

    def share_open_at(self, time_ms: float) -> float:
        made = bisect_right(self.reveals, time_ms, key=lambda reveal: reveal.time_ms)
        return self.reveals[made - 1].opened / self.safe_cells if made else 0.0


def pace_of(recording: Recording) -> Pace:
    safe_cells = recording.setup.level.safe_cells
    reveals = tuple(reveals_of(recording))
    waits = [
        Stall(one.time_ms, other.time_ms, other.step, one.cell, other.cell)
        for one, other in pairwise(reveals)
    ]
    usual = median_low([wait.length_ms for wait in waits] or [0])
    if reveals and reveals[-1].opened < safe_cells and not reveals[-1].is_hit:
        # The player gave up or left. The wait before that may be the longest of all.
        made = sum(step.move.action is not Action.GIVE_UP for step in recording.steps)
        waits.append(Stall(reveals[-1].time_ms, recording.time_ms, made, reveals[-1].cell, reveals[-1].cell))
    least = min(_ALWAYS_A_STALL_MS, max(_NEVER_A_STALL_MS, usual * _TIMES_THE_USUAL_WAIT))
    longest = nlargest(_MOST_STALLS, waits, key=lambda wait: wait.length_ms)
    stalls = tuple(sorted(wait for wait in longest if wait.length_ms >= least))
    return Pace(recording.time_ms, safe_cells, reveals, usual, stalls)
