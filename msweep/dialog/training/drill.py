"""A drill is one round as it is being played. It stores each answer at once."""

from collections.abc import Callable
from functools import partial

from msweep.engine.moves import Move
from msweep.storage import training
from msweep.storage.training import TrainingProgress
from msweep.training.rounds import Round
from msweep.training.schedule import after_answer


class Drill:
    def __init__(self, planned: Round, progress: TrainingProgress, warn: Callable[[str], None]) -> None:
        self.planned = planned
        self.progress = progress
        self.answers: list[bool] = []
        self._warn = warn
        self._take_up(0)

    @property
    def size(self) -> int:
        return len(self.planned.plan)

    @property
    def is_answered(self) -> bool:
        return len(self.answers) > self.number

    @property
    def is_over(self) -> bool:
        return len(self.answers) == self.size

    def answer(self, move: Move | None) -> bool:
        """Judge and store an answer. With no move, the player has asked to be shown."""
        is_right = move is not None and self.puzzle.is_right(move)
        update = partial(
            after_answer,
            board=self.puzzle.board,
            is_right=is_right,
            was_helped=self.was_helped,
            begins_round=not self.answers,
        )
        self.progress = training.change(update, self._warn) or update(self.progress)
        self.answers.append(is_right)
        return is_right

    def next_puzzle(self) -> None:
        self._take_up(self.number + 1)

    def _take_up(self, number: int) -> None:
        self.number = number
        self.puzzle = self.planned.puzzle(number)
        self.was_helped = False
        self.is_returning = any(each.board == self.puzzle.board for each in self.progress.missed)
