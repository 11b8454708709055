"""Going through a recorded game, one graded move at a time."""

from __future__ import annotations

from collections.abc import Iterator
from math import inf
from time import monotonic

from msweep.dialog.advice.adviser import first_hint
from msweep.dialog.advice.grade_words import grade_remark
from msweep.dialog.advice.remarks import Remark
from msweep.dialog.app import App, Page
from msweep.dialog.commands import LEAVE, Command, Offer, Offers, Stage
from msweep.dialog.game.session import with_mines_laid
from msweep.dialog.language import Line
from msweep.dialog.review.words import review_lines, summary_lines, titled, why_no_moves
from msweep.engine.game import Game
from msweep.engine.recording import Recording
from msweep.review.game import Review
from msweep.review.grades import Grade, GradedMove
from msweep.solver.odds import Odds

_GRADED = Stage.OVER

OFFERS: Offers = {
    Command.LEFT: Offer(" ", 8, "left ,", "left", _GRADED),
    Command.RIGHT: Offer(" ", 8, "right . space", "right", _GRADED),
    Command.PREVIOUS: Offer("back", 3, "up k", when=_GRADED),
    Command.NEXT: Offer("next guess", 7, "down j tab", when=_GRADED),
    Command.FIRST: Offer(also="home", when=_GRADED),
    Command.LAST: Offer(also="end", when=_GRADED),
    Command.HINT: Offer("hint", 4, "H", when=_GRADED),
    Command.ODDS: Offer("odds", 5, when=_GRADED),
    Command.PLAY_ON: Offer("play on", 6, "enter", when=_GRADED),
    Command.SUMMARY: Offer("summary", 6, when=_GRADED),
    Command.ZOOM_IN: Offer(also="="),
    Command.ZOOM_OUT: Offer(),
    Command.QUIT: LEAVE,
}


class ReviewPage(Page):
    """Call `work` until it is done. Whatever needs all the grades does the rest of the work itself.

    With no graded move, `move` is None, `game` is the board at the end, and `remark` says why.
    """

    def __init__(self, app: App, recording: Recording) -> None:
        super().__init__(app)
        self.recording = recording
        self.title = titled("review", recording)
        self.index = 0
        self._remarks: dict[int, Remark] = {}
        self._review = Review(recording)

    @property
    def moves(self) -> list[GradedMove]:
        """Give the moves that are graded so far."""
        return self._review.moves

    @property
    def stage(self) -> Stage:
        return _GRADED if self._review.done else Stage.PLAYING

    @property
    def progress(self) -> float:
        return 1.0 if self._review.done else self._review.steps_graded / self._review.steps

    def work(self, seconds: float) -> bool:
        """Grade for about that long, and at least one step. Return whether all are graded."""
        review, deadline = self._review, monotonic() + seconds
        while not review.done:
            review.grade_next()
            if review.done:
                self.index = review.deciding_move or 0
            elif monotonic() >= deadline:
                break
        return review.done

    @property
    def move(self) -> GradedMove | None:
        """Give the move that is shown, once the work is done."""
        return self.moves[self.index] if self.moves and self._review.done else None

    @property
    def game(self) -> Game:
        """Give the board just before the move that is shown."""
        if self._review.refusal:
            return self._review.final_game
        timeline = self._review.observer.timeline
        timeline.seek(self._steps_made)
        return timeline.game

    @property
    def time_ms(self) -> int:
        """Say when the move that is shown was made."""
        if self.move:
            return self.move.time_ms
        return self.recording.time_ms if self._review.done else 0

    @property
    def remark(self) -> Remark:
        if not self._review.done:
            return Remark(f"Grading the moves: {self.progress:.0%}.")
        return self._remark_on(self.move) if self.move else Remark(why_no_moves(self._review))

    def go_to(self, index: int) -> None:
        """An index past either end means that end."""
        self.work(inf)
        self.index = max(0, min(index, len(self.moves) - 1))

    def step(self, moves: int) -> None:
        self.work(inf)
        self.go_to(self.index + moves)

    def jump(self, direction: int) -> bool:
        """Go to the next (1) or previous (-1) move that was not safe. Return whether there is one."""
        self.work(inf)
        places = range(self.index + 1, len(self.moves)) if direction > 0 else reversed(range(self.index))
        for place in places:
            if self.moves[place].grade is not Grade.SAFE:
                self.index = place
                return True
        return False

    def hint(self) -> list[Remark]:
        return first_hint(self.odds())

    def odds(self) -> Odds:
        """This raises PositionError if the board is too tall."""
        self.work(inf)
        return self._review.odds_before(self._steps_made)

    def so_far(self) -> Recording:
        """Give the game up to the move that is shown, or its beginning if no move is graded."""
        self.work(inf)
        steps = self.recording.steps[: self.move.step] if self.move else []
        so_far = self.recording._replace(steps=steps, time_ms=steps[-1].time_ms if steps else 0, notes=())
        if so_far.first_opening or so_far.setup.fixed:
            return so_far
        # The mines are laid, as another first move would otherwise deal them anew.
        return so_far._replace(setup=with_mines_laid(self.recording))

    def summary(self) -> list[str]:
        self.work(inf)
        return summary_lines(self._review)

    def lines(self) -> list[str]:
        """Give the whole review, ready to print."""
        self.work(inf)
        return review_lines(self._review)

    @property
    def _steps_made(self) -> int:
        if self.move:
            return self.move.step
        return len(self.recording.steps) if self._review.done else 0

    def _remark_on(self, move: GradedMove) -> Remark:
        if move.step not in self._remarks:
            self._remarks[move.step] = grade_remark(move, self._review.odds_before(move.step))
        return self._remarks[move.step]


def plain_lines(page: ReviewPage) -> Iterator[Line | str]:
    """Give the plain form, which prints the whole review and then closes the page."""
    yield from page.app.messages
    yield from page.lines()
    page.app.back()
