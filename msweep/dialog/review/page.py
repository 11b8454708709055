"""Go through a recorded game by its graded moves and its stalls."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from enum import Enum, Flag, auto
from functools import partial
from math import inf
from time import monotonic

from msweep.dialog import pages
from msweep.dialog.advice.adviser import hint_at
from msweep.dialog.advice.grade_words import grade_remarks
from msweep.dialog.advice.odds_words import odds_legend
from msweep.dialog.advice.remarks import Remark, numbered
from msweep.dialog.app import App
from msweep.dialog.commands import LEAVE, Actions, Command, Offer, Offers
from msweep.dialog.game.session import Session
from msweep.dialog.language import Line
from msweep.dialog.review import words
from msweep.dialog.review.printed import review_lines
from msweep.dialog.review.recorded import RecordedPage
from msweep.dialog.stepper import Stepper
from msweep.dialog.views import View, Views
from msweep.engine.errors import RefusedMoveError
from msweep.engine.game import Game
from msweep.engine.recording import Recording
from msweep.review.game import Review
from msweep.review.grades import Grade, GradedMove
from msweep.review.pace import Stall
from msweep.review.par.search import par_recording
from msweep.solver.odds import Odds


class ReviewStage(Flag):
    GRADING = auto()
    GRADED = auto()


_once_graded = partial(Offer, enabled_in=ReviewStage.GRADED)

OFFERS: Offers = {
    Command.LEFT: _once_graded("prev move", 6, "left ,", "left", about="go one move back"),
    Command.RIGHT: _once_graded("next move", 6, "right . space", "right", about="go one move forward"),
    Command.PREVIOUS: _once_graded("prev guess", 1, "up k", about="go to the previous guess"),
    Command.NEXT: _once_graded("next guess", 7, "down j tab", about="go to the next guess"),
    Command.FIRST: _once_graded(extra_keys="home", key_label="home", about="go to the start"),
    Command.LAST: _once_graded(extra_keys="end", key_label="end", about="go to the end"),
    Command.HINT: _once_graded("why", 8, about="show why, step by step"),
    Command.ODDS: _once_graded("odds", 6, about="show or hide the odds"),
    Command.STALL: _once_graded("stalls", 5),
    Command.CLICKS: _once_graded("clicks", 3),
    Command.PAR: _once_graded("play par", 2),
    Command.RACE: _once_graded("race", 3, about="race against this game"),
    Command.PLAY_ON: _once_graded("play on", 7, "enter"),
    Command.SUMMARY: _once_graded("summary", 6),
    Command.ANALYSE: _once_graded("analyse", 2),
    Command.INSPECT: _once_graded("inspect", 2),
    Command.ZOOM_IN: Offer(extra_keys="=", about="zoom in"),
    Command.ZOOM_OUT: Offer(about="zoom out"),
    Command.HELP: Offer("help", 8),
    Command.QUIT: LEAVE,
}


class ReviewView(Enum):
    POSITION = auto()  # The board before a move, or during a stall.
    CLICKS = auto()  # The board at the end, with the wasted clicks.
    SUMMARY = auto()  # A large timeline and the summary, in the board's place.


class ReviewPage(RecordedPage):
    """Call `work` while `has_work` is true. The page takes commands as soon as the moves are graded.

    With no graded move, `move` is None, `game` is the board at the end, and `remark` says why.
    """

    offers = OFFERS

    def __init__(self, app: App, recording: Recording, first_step: int | None = None) -> None:
        """The review opens at `first_step` of the recording, or else where there is most to learn."""
        super().__init__(app, recording)
        self.title = words.titled("review", recording)
        self.review = Review(recording)
        self.observer = self.review.observer
        self.index = 0  # A place in `review.moves`.
        self.stall: Stall | None = None
        self.view = ReviewView.POSITION
        self.shows_odds = False
        self.has_work = True
        self._work = self._pieces_of_work(first_step)
        self._remarks: dict[GradedMove | Stall, list[Remark]] = {}

    def shown_by(self, views: Views[View]) -> View:
        return views.review(self)

    def before_printing(self) -> None:
        self.work(inf)

    def after_printing(self) -> bool:
        self.app.back()
        return True

    @property
    def stage(self) -> ReviewStage:
        return ReviewStage.GRADED if self.review.done else ReviewStage.GRADING

    def actions(self) -> Actions:
        return super().actions() | {
            Command.LEFT: partial(self.go_to_move, self._moves_before - 1),
            Command.RIGHT: self._step_on,
            Command.PREVIOUS: partial(self._jump, -1),
            Command.NEXT: partial(self._jump, 1),
            Command.FIRST: partial(self.go_to_move, 0),
            Command.LAST: partial(self.go_to_move, len(self.review.moves)),
            Command.STALL: self._next_stall,
            Command.ODDS: self._toggle_odds,
            Command.CLICKS: partial(self._toggle_view, ReviewView.CLICKS),
            Command.SUMMARY: partial(self._toggle_view, ReviewView.SUMMARY),
            Command.PAR: self._play_par,
            Command.PLAY_ON: self._play_on,
        }

    def work(self, seconds: float) -> None:
        """Work for about that long. Stop early when the grades are done, as they are worth a frame."""
        deadline, was_graded = monotonic() + seconds, self.review.done
        for _ in self._work:
            if monotonic() >= deadline or self.review.done != was_graded:
                return
        self.has_work = False

    def _pieces_of_work(self, first_step: int | None) -> Iterator[None]:
        review = self.review
        while not review.done:
            review.grade_next()
            if review.done:
                self._open_at(first_step)
            yield
        yield from review.stall_search.work
        while not review.par_search.done:
            review.par_search.advance()
            yield

    def _open_at(self, step: int | None) -> None:
        review = self.review
        self.go_to_move((review.deciding_move or 0) if step is None else self._move_from(step))
        if step is None and review.stalls and all(move.grade is Grade.SAFE for move in review.moves):
            self.go_to_stall(max(review.stalls, key=lambda stall: stall.length_ms))

    @property
    def move(self) -> GradedMove | None:
        """Return the move that is about to be made. A stall at the very end has none."""
        moves = self.review.moves
        if not (moves and self.review.done) or (self.stall and self.stall.steps_made > moves[-1].step):
            return None
        return moves[self.index]

    @property
    def game(self) -> Game:
        if self.review.refusal or self.view is ReviewView.CLICKS:
            return self.review.final_game
        self.observer.timeline.seek(self.steps_made)
        return self.observer.timeline.game

    @property
    def time_ms(self) -> int:
        if self.view is ReviewView.CLICKS:
            return self.recording.time_ms
        if self.stall:
            return self.stall.start_ms
        if self.move:
            return self.move.time_ms
        return self.recording.time_ms if self.review.done else 0

    @property
    def remarks(self) -> list[Remark]:
        """Give a headline for the position that is shown, and then the steps of its proof."""
        review, subject = self.review, self.stall or self.move
        if not review.done:
            return [Remark(f"Grading the moves: {review.progress:.0%}.")]
        if subject is None:
            return [Remark(words.why_no_moves(review))]
        if subject not in self._remarks:
            self._remarks[subject] = (
                words.stall_remarks(review, subject)
                if isinstance(subject, Stall)
                else grade_remarks(subject, self.odds())
            )
        return self._remarks[subject]

    @property
    def remark(self) -> Remark:
        return self.hints.current or self.remarks[0]

    def odds(self) -> Odds:
        """Raise PositionError if the board is too tall."""
        return self.review.odds_before(self._step)

    def new_hints(self) -> list[Remark]:
        self.view = ReviewView.POSITION
        return numbered(self.remarks[1:]) or hint_at(self.move, self.odds())

    def go_to_move(self, index: int) -> None:
        """An index past either end means that end."""
        self.index = max(0, min(index, len(self.review.moves) - 1))
        self.stall, self.hints, self.view = None, Stepper(), ReviewView.POSITION

    def go_to_stall(self, stall: Stall) -> None:
        self.go_to_move(self._move_from(stall.steps_made))
        self.stall = stall

    def _move_from(self, step: int) -> int:
        """Return the place of the first graded move at this step of the recording, or after it."""
        return bisect_left(self.review.moves, step, key=lambda move: move.step)

    @property
    def _moves_before(self) -> int:
        """Count the graded moves before the move or the stall that is shown."""
        return self._move_from(self.stall.steps_made) if self.stall else self.index

    def _step_on(self) -> None:
        """Go to the next move. From a stall, that is the move that ended it, if one did."""
        if self.move:
            self.go_to_move(self.index + (self.stall is None))

    def _jump(self, direction: int) -> None:
        """Go to the next (1) or the previous (-1) move that was not safe."""
        moves = self.review.moves
        later = range(self._moves_before + (self.stall is None), len(moves))
        places = later if direction > 0 else reversed(range(self._moves_before))
        place = next((place for place in places if moves[place].grade is not Grade.SAFE), None)
        if place is None:
            self.app.say(f"There is no {'later' if direction > 0 else 'earlier'} guess.")
        else:
            self.go_to_move(place)

    def _next_stall(self) -> None:
        """Go to the next stall, and from the last one to the first."""
        stalls = self.review.stalls
        if stalls:
            first = self._step + (self.stall is not None)
            self.go_to_stall(next((stall for stall in stalls if stall.steps_made >= first), stalls[0]))
        else:
            self.app.say("This game has no stall: no wait was much longer than the others.")

    def _toggle_odds(self) -> None:
        odds = self.odds()
        self.shows_odds = not self.shows_odds or self.view is not ReviewView.POSITION
        self.view = ReviewView.POSITION
        if self.shows_odds:
            self.app.say(odds_legend(odds))

    def _toggle_view(self, view: ReviewView) -> None:
        self.view, self.hints = ReviewView.POSITION if self.view is view else view, Stepper()

    def _play_par(self) -> None:
        search = self.review.par_search
        search.finish()
        if search.moves is None:
            raise RefusedMoveError(words.why_no_par(self.review))
        pages.open_par(self.app, par_recording(self.review.final_game.field, search.moves))

    def _play_on(self) -> None:
        steps = self.recording.steps[: self._step] if self.review.moves else []
        so_far = self.recording._replace(
            steps=steps,
            time_ms=steps[-1].time_ms if steps else 0,
            notes=(),
            wasted=[click for click in self.recording.wasted if click.steps_before < len(steps)],
        )
        if not (so_far.first_opening or so_far.setup.fixed):
            # The mines are laid, as another first move would otherwise deal them anew.
            so_far = so_far._replace(setup=self.recording.with_mines_laid())
        pages.open_game(self.app, Session.play_on(so_far, self.app.warn_once))

    @property
    def steps_made(self) -> int:
        return len(self.recording.steps) if self.view is ReviewView.CLICKS else self._step

    @property
    def _step(self) -> int:
        """Count the steps before the move or the stall that the review is at, in any view."""
        if self.stall:
            return self.stall.steps_made
        if self.move:
            return self.move.step
        return len(self.recording.steps) if self.review.done else 0


def plain_lines(page: ReviewPage) -> Iterator[Line | str]:
    yield from page.app.messages
    yield from review_lines(page.review)
