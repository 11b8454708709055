"""Tell why games were lost. Their journals are graded on request, so play never waits for it."""

import os
from collections import deque
from contextlib import suppress

from msweep.engine.cells import EXPLODED
from msweep.engine.errors import MsweepError
from msweep.engine.moves import Action, State
from msweep.engine.recording import Recording
from msweep.review.evidence import proof_of
from msweep.review.grades import Grader
from msweep.solver.position import MAX_ROWS
from msweep.storage import games
from msweep.storage.history import GAVE_UP, Cause, History

_CAUSES_PER_WRITE = 25  # Each write waits for the disk.


def cause_of(recording: Recording) -> Cause:
    """Grade the hit that ended a lost game, even if the player then gave up instead of undoing it."""
    game = recording.run()
    if game.state is not State.LOST:
        return Cause()
    if EXPLODED not in game.field.cells:
        return Cause(GAVE_UP)
    if game.field.height > MAX_ROWS:
        return Cause()
    last = len(recording.steps) - 1
    hit = last - 1 if recording.steps[last].move.action is Action.GIVE_UP else last
    grader = Grader(recording)
    move = grader.grade(hit)
    assert move is not None  # A hit always has a grade.
    if move.opening:
        return Cause(move.grade.value, opening=True)
    proof = proof_of(move, grader.odds_before(hit))
    return Cause(move.grade.value, proof.topic if proof else None)


class LossGrader:
    """Works through the losses that today's rules have not graded, one at a time, and stores the answers."""

    def __init__(self, history: History) -> None:
        self._history = history
        paths = ((number, games.path_of(name)) for number, name in history.ungraded_losses().items())
        self._queue = deque((number, path) for number, path in paths if os.path.isfile(path))
        self._graded: dict[int, Cause] = {}

    @property
    def left(self) -> int:
        return len(self._queue)

    def grade_next(self) -> bool:
        """Grade one loss, and tell whether the history has new causes to show."""
        number, path = self._queue.popleft()
        self._graded[number] = Cause()
        with suppress(MsweepError):  # A damaged journal tells nothing.
            self._graded[number] = cause_of(games.load(path))
        if self._queue and len(self._graded) < _CAUSES_PER_WRITE:
            return False
        self._history.store_causes(self._graded)
        self._graded = {}
        return True
