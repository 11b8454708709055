"""What the solver has found in one position so far: the odds, then the best move, and a proof if asked."""

from functools import partial
from math import inf
from time import monotonic
from typing import Any

from msweep.dialog.advice.hint_words import why_remarks
from msweep.dialog.advice.odds_words import own_figures
from msweep.dialog.advice.remarks import Remark, numbered
from msweep.dialog.analysis.jobs import Job
from msweep.dialog.stepper import Stepper
from msweep.engine.cells import Cell, cell_at
from msweep.solver.guess import Guess, best_guess, best_move
from msweep.solver.odds import Odds, analyse
from msweep.solver.position import Position, PositionError


class Question:
    """Why a cell is safe, a mine or in doubt. Steps may be asked for before the answer is there."""

    def __init__(self, cell: Cell | None) -> None:
        self.cell = cell  # None stands for the best move, until that is known.
        self.answer: Stepper[Remark] | None = None
        self._steps_ahead = 0

    @property
    def is_open(self) -> bool:
        return self.answer is None or bool(self.answer)

    def forward(self) -> None:
        if self.answer is None:
            self._steps_ahead += 1
        else:
            self.answer.forward()

    def answer_with(self, remarks: list[Remark]) -> None:
        self.answer = Stepper(numbered(remarks))
        for _ in range(self._steps_ahead):
            self.answer.forward()


class Findings:
    """Nothing is searched outside `work`. An attribute is None until its search has ended."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.odds: Odds | None = None
        self.fault: PositionError | None = None  # An impossible position has this in place of odds.
        self.shared_label: str | None = None  # The odds of the covered cells away from the numbers.
        self.best: Cell | None = None
        self.guess: Guess | None = None  # The best move, if no cell is safe.
        self.question: Question | None = None
        self._counting = Job(partial(analyse, position))
        self._choosing: Job[Guess | None] | None = None
        self._proving: Job[list[Remark]] | None = None

    @property
    def is_counted(self) -> bool:
        return self._counting.done

    @property
    def has_work(self) -> bool:
        return self._next_job() is not None

    def ask(self, question: Question | None) -> None:
        """Put a question in place of the last one, or with None drop that."""
        if self._proving:
            self._proving.cancel()
        self.question, self._proving = question, None
        self._take_results()

    def work(self, seconds: float = inf) -> None:
        deadline = monotonic() + seconds
        while job := self._next_job():
            job.run_until(deadline)
            if not job.done:
                return
            self._take_results()

    def abandon(self) -> None:
        for job in self._jobs():
            job.cancel()

    def _jobs(self) -> list[Job[Any]]:
        """A proof comes before the best guess, as the player is waiting for it."""
        return [job for job in (self._counting, self._proving, self._choosing) if job]

    def _next_job(self) -> Job[Any] | None:
        return next((job for job in self._jobs() if not job.done), None)

    def _take_results(self) -> None:
        if self._counting.done and not (self.odds or self.fault):
            self._take_odds()
        if self._choosing and self._choosing.done and (guess := self._choosing.result):
            self.guess, self.best = guess, cell_at(guess.cell)
        if self.question and self.question.answer is None and self.is_counted:
            self._go_on_with(self.question)

    def _take_odds(self) -> None:
        try:
            self.odds = odds = self._counting.result
        except PositionError as error:
            self.fault = error
            return
        self.shared_label = own_figures(odds)[1]
        if not odds.safe:
            self._choosing = Job(partial(best_guess, odds))
        elif (best := best_move(odds)) is not None:
            self.best = cell_at(best)

    def _go_on_with(self, question: Question) -> None:
        if self._proving:
            if self._proving.done:
                question.answer_with(self._proving.result)
        elif self.odds and (cell := question.cell or (self.best if self.odds.safe else None)):
            question.cell, self._proving = cell, Job(partial(why_remarks, self.odds, cell))
        elif not self.has_work:  # A guess has no proof, and nor has anything in an impossible position.
            question.cell = question.cell or self.best
            question.answer_with([])
