"""A round or a rush as it is being played: puzzles are dealt ahead, and each answer is timed and stored."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from time import monotonic
from typing import NamedTuple

from msweep.engine.clock import Clock
from msweep.engine.moves import Move
from msweep.storage import training
from msweep.storage.training import TrainingProgress
from msweep.training.puzzles import Puzzle
from msweep.training.schedule import Attempt, after_answer

_DEALT_AHEAD = 4


class Answer(NamedTuple):
    puzzle: Puzzle
    move: Move | None  # None if the player asked to be shown.
    is_right: bool
    time_ms: int


class Supply:
    """Puzzles that are made before they are needed. The source yields None wherever it can be paused."""

    def __init__(self, source: Iterator[Puzzle | None]) -> None:
        self._source = source
        self._ready: deque[Puzzle] = deque()
        self._has_run_out = False

    @property
    def has_work(self) -> bool:
        return len(self._ready) < _DEALT_AHEAD and not self._has_run_out

    @property
    def would_wait(self) -> bool:
        return not (self._ready or self._has_run_out)

    @property
    def is_empty(self) -> bool:
        return self._has_run_out and not self._ready

    def work(self, seconds: float) -> None:
        """Work for about that long, or until one more puzzle is ready."""
        deadline = monotonic() + seconds
        for puzzle in self._source:
            if puzzle:
                self._ready.append(puzzle)
            if puzzle or monotonic() >= deadline:
                return
        self._has_run_out = True

    def take(self) -> Puzzle | None:
        while self.would_wait:
            self.work(1)
        return self._ready.popleft() if self._ready else None


class Drill:
    def __init__(self, warn: Callable[[str], None], is_round: bool) -> None:
        """Only a round moves the schedule on, as missed puzzles cannot return in a rush."""
        self.progress = training.load(warn)
        self.puzzles: list[Puzzle] = []
        self.answers: list[Answer] = []
        self.clock = Clock()  # It runs while the latest puzzle is in view and waits for its answer.
        self.was_helped = False
        self._warn = warn
        self._is_round = is_round

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzles[-1]

    @property
    def is_answered(self) -> bool:
        return 0 < len(self.answers) == len(self.puzzles)

    @property
    def verdicts(self) -> tuple[bool, ...]:
        return tuple(each.is_right for each in self.answers)

    @property
    def score(self) -> int:
        return sum(self.verdicts)

    @property
    def is_returning(self) -> bool:
        return any(each.board.rows == self.puzzle.board.rows for each in self.progress.missed)

    def pose(self, puzzle: Puzzle) -> None:
        self.puzzles.append(puzzle)
        self.was_helped = False
        self.clock.set(0)

    def answer(self, move: Move | None) -> bool:
        """Judge and store an answer. With no move, the player has asked to be shown."""
        is_right = move is not None and self.puzzle.is_right(move)
        self.clock.stop()
        time_ms = max(1, self.clock.milliseconds)
        attempt = Attempt(self.puzzle.board, is_right, time_ms, self.was_helped)
        self.store(partial(after_answer, attempt=attempt, begins_round=self._is_round and not self.answers))
        self.answers.append(Answer(self.puzzle, move, is_right, time_ms))
        return is_right

    def store(self, update: Callable[[TrainingProgress], TrainingProgress]) -> None:
        self.progress = training.change(update, self._warn) or update(self.progress)
