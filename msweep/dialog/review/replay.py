"""Play a recorded game back, with pause, steps and a choice of speed."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from enum import Flag, auto
from functools import cached_property, partial

from msweep.dialog import pages
from msweep.dialog.advice.adviser import hint_at
from msweep.dialog.advice.odds_words import odds_legend
from msweep.dialog.advice.remarks import Remark, numbered
from msweep.dialog.app import App
from msweep.dialog.commands import LEAVE, Actions, Command, Offer, Offers
from msweep.dialog.game.plain import status_and_board
from msweep.dialog.language import Line, info
from msweep.dialog.review.recorded import RecordedPage
from msweep.dialog.review.words import tenths, titled
from msweep.dialog.stepper import Stepper
from msweep.dialog.views import View, Views
from msweep.engine.errors import RefusedMoveError
from msweep.engine.figures import measure, shown
from msweep.engine.moves import WITHOUT_CELL, Action
from msweep.engine.recording import Recording, result_of
from msweep.engine.timeline import Timeline
from msweep.review.pace import Pace, pace_of
from msweep.solver.observe import Observer
from msweep.solver.odds import LatestOdds, Odds
from msweep.text import counted, seconds

SPEEDS = (0.01, 1000.0)


class ReplayStage(Flag):
    PLAYING = auto()
    PAUSED = auto()


_PAUSE_LABELS: dict[Flag, str] = {ReplayStage.PAUSED: "play"}
OFFERS: Offers = {
    Command.LEFT: Offer("prev move", 7, "left ,", "left", about="go one move back"),
    Command.RIGHT: Offer("next move", 7, "right .", "right", about="go one move forward"),
    Command.SLOWER: Offer("slower", 4, "down", about="play slower"),
    Command.FASTER: Offer("faster", 4, "up =", about="play faster"),
    Command.PAUSE: Offer(
        "pause", 9, "space enter", "space", stage_labels=_PAUSE_LABELS, about="pause or play"
    ),
    Command.FIRST: Offer(extra_keys="home", key_label="home", about="go to the start"),
    Command.LAST: Offer(extra_keys="end", key_label="end", about="go to the end"),
    Command.REVIEW: Offer("review", 6, about="review this move"),
    Command.HINT: Offer("hint", 2),
    Command.ODDS: Offer("odds", 3, about="show or hide the odds"),
    Command.RACE: Offer("race", 5, about="race against this game"),
    Command.ANALYSE: Offer("analyse", 1),
    Command.INSPECT: Offer("inspect", 1),
    Command.HELP: Offer("help", 8),
    Command.QUIT: LEAVE,
}
_FOR_PLAYED_GAMES = (Command.REVIEW, Command.HINT, Command.ODDS, Command.RACE, Command.ANALYSE)
PAR_OFFERS: Offers = {command: OFFERS[command] for command in OFFERS if command not in _FOR_PLAYED_GAMES}


class ReplayPage(RecordedPage):
    offers = OFFERS

    def __init__(self, app: App, recording: Recording, speed: float = 1.0) -> None:
        super().__init__(app, recording)
        self.title = titled("replay", recording)
        self.speed = speed
        self.playing = True
        self.time_ms = 0.0
        self.timeline = Timeline(recording)
        self.game = self.timeline.game
        self.odds: Odds | None = None  # Set while the odds are on and the game is not over.
        self._shows_odds = False
        self.observer = Observer(recording)
        self._latest = LatestOdds()
        app.warn(*recording.notes)

    @cached_property
    def pace(self) -> Pace:
        return pace_of(self.recording)

    @cached_property
    def final_figures(self) -> tuple[tuple[str, str], ...]:
        return tuple(shown(measure(self.recording, self.recording.run())))

    @property
    def remark(self) -> Remark | None:
        return self.hints.current

    @property
    def steps_made(self) -> int:
        return self.timeline.position

    @property
    def at_end(self) -> bool:
        return self.steps_made == len(self.recording.steps) and self.time_ms >= self.recording.time_ms

    def shown_by(self, views: Views[View]) -> View:
        return views.replay(self)

    def on_return(self) -> None:
        self.playing = False

    def before_printing(self) -> None:
        """Plain mode prints the board after each move, under one heading."""
        if self.playing:  # Only before the first step.
            self.app.say(f"{self.title}, {self.recording.setup.level.describe()}")
        self.step(1)

    def after_printing(self) -> bool:
        if self.at_end:
            self.app.back()
        return True

    @property
    def stage(self) -> ReplayStage:
        return ReplayStage.PLAYING if self.playing else ReplayStage.PAUSED

    def actions(self) -> Actions:
        return super().actions() | {
            Command.PAUSE: self.toggle,
            Command.LEFT: partial(self.step, -1),
            Command.RIGHT: partial(self.step, 1),
            Command.FASTER: partial(self.change_speed, 2),
            Command.SLOWER: partial(self.change_speed, 0.5),
            Command.FIRST: partial(self.step, -self.steps_made),
            Command.LAST: partial(self.step, len(self.timeline) + 1),
            Command.ODDS: self.toggle_odds,
            Command.REVIEW: self.review,
        }

    def advance(self, elapsed_ms: float) -> None:
        if self.playing:
            self.seek(self.time_ms + elapsed_ms * self.speed)
            self.playing = not self.at_end

    def toggle(self) -> None:
        if self.at_end:
            self.step(-self.steps_made)
        self.playing = not self.playing

    def change_speed(self, factor: float) -> None:
        if SPEEDS[0] <= self.speed * factor <= SPEEDS[1]:
            self.speed *= factor

    def seek(self, time_ms: float) -> None:
        self.time_ms = max(0, min(time_ms, self.recording.time_ms))
        made = self.steps_made
        self.timeline.seek_time(self.time_ms)
        if self.steps_made != made:
            self._follow_with_advice()

    def step(self, moves: int) -> None:
        """Pause, and go forward or back by whole moves."""
        self.playing = False
        beyond = self.steps_made + moves > len(self.timeline)
        self.timeline.seek(self.steps_made + moves)
        self._follow_with_advice()
        self.time_ms = self.recording.time_ms if beyond else self.timeline.time_ms

    def new_hints(self) -> list[Remark]:
        nudge, *steps = hint_at(None, self._odds_here())
        self.playing = False
        return [nudge, *numbered(steps)]

    def toggle_odds(self) -> None:
        self.odds = None if self._shows_odds else self._odds_here()
        self._shows_odds = self.odds is not None
        if self.odds:
            self.app.say(odds_legend(self.odds))

    def review(self) -> None:
        pages.open_review(self.app, self.recording, self.steps_made - 1)

    def _odds_here(self) -> Odds:
        if self.game.over:
            raise RefusedMoveError("the game is over here: step back for hints and odds")
        return self._latest.of(self.observer.position_at(self.steps_made))

    def _follow_with_advice(self) -> None:
        self.hints = Stepper()
        self.odds = self._odds_here() if self._shows_odds and not self.game.over else None

    def figures_so_far(self) -> list[tuple[str, str]]:
        recording = self.recording
        return [
            ("time", f"{self.time_ms / 1000:.1f} of {tenths(recording.time_ms)}"),
            ("moves", f"{self.steps_made} of {len(recording.steps)}"),
            ("opened", f"{int(100 * self.pace.share_open_at(self.time_ms))}%"),
        ]

    def describe(self) -> str:
        text = f"Move {self.steps_made} of {len(self.recording.steps)}"
        if step := self.timeline.last_step:
            action, x, y = step.move
            text += f": {action.value}" + ("" if action in WITHOUT_CELL else f" ({x}, {y})")
        if self.at_end:
            text += f". {result_of(self.game).capitalize()} after {seconds(self.recording.time_ms)} s"
        return f"{text}."


class ParPage(ReplayPage):
    """Par's solution is replayed too. It knows the mines, so it gets no hints, review or race."""

    offers = PAR_OFFERS

    def __init__(self, app: App, recording: Recording) -> None:
        super().__init__(app, recording)
        self.title = f"par: {counted(len(recording.steps), 'click')}"
        # Its clock is made up, so stalls and speed would mean nothing.
        self.pace = self.pace._replace(stalls=())
        self.final_figures = tuple(row for row in self.final_figures if "/s" not in row[0])

    def figures_so_far(self) -> list[tuple[str, str]]:
        made = Counter(step.move.action for step in self.recording.steps[: self.steps_made])
        kinds = [
            (f"{action.value}s", str(made[action])) for action in (Action.OPEN, Action.FLAG, Action.CHORD)
        ]
        return [("clicks", f"{self.steps_made} of {len(self.recording.steps)}"), *kinds]

    def describe(self) -> str:
        return f"Par wins in {counted(self.steps_made, 'click')}." if self.at_end else super().describe()


def replay_lines(page: ReplayPage) -> Iterator[Line | str]:
    yield from page.app.messages
    yield info(page.describe())
    yield from status_and_board(page.game, page.time_ms)
