"""Playing a recorded game back."""

from __future__ import annotations

from msweep.dialog.advice.adviser import first_hint, odds_legend
from msweep.dialog.advice.remarks import Remark
from msweep.dialog.app import App, Page
from msweep.dialog.review.page import ReviewPage
from msweep.dialog.review.words import titled
from msweep.engine.errors import RefusedMoveError
from msweep.engine.moves import WITHOUT_CELL
from msweep.engine.recording import Recording, result_of
from msweep.engine.timeline import Timeline
from msweep.solver.observe import Observer
from msweep.solver.odds import LatestOdds, Odds
from msweep.text import seconds

SPEEDS = (0.01, 1000.0)


class ReplayPage(Page):
    screen = "replay"

    def __init__(self, app: App, recording: Recording, speed: float = 1.0) -> None:
        super().__init__(app)
        self.recording = recording
        self.title = titled("replay", recording)
        self.speed = speed
        self.playing = True
        self.time_ms = 0.0
        self.timeline = Timeline(recording)
        self.game = self.timeline.game
        self.odds: Odds | None = None  # set while the heat map is on and the game is not over
        self._shows_odds = False
        self._hints: list[Remark] = []  # the first is shown
        self._observer = Observer(recording)
        self._latest = LatestOdds()
        app.warn(*recording.notes)

    @property
    def remark(self) -> Remark | None:
        return self._hints[0] if self._hints else None

    @property
    def made(self) -> int:
        return self.timeline.position

    @property
    def at_end(self) -> bool:
        return self.made == len(self.recording.steps) and self.time_ms >= self.recording.time_ms

    def advance(self, elapsed_ms: float) -> None:
        if self.playing:
            self.seek(self.time_ms + elapsed_ms * self.speed)
            self.playing = not self.at_end

    def toggle(self) -> None:
        if self.at_end:
            self.step(-self.made)
        self.playing = not self.playing

    def change_speed(self, factor: float) -> None:
        if SPEEDS[0] <= self.speed * factor <= SPEEDS[1]:
            self.speed *= factor

    def seek(self, time_ms: float) -> None:
        self.time_ms = max(0, min(time_ms, self.recording.time_ms))
        made = self.made
        self.timeline.seek_time(self.time_ms)
        if self.made != made:
            self._follow_with_advice()

    def step(self, moves: int) -> None:
        """Pause, and go forward or back by whole moves."""
        self.playing = False
        beyond = self.made + moves > len(self.timeline)
        self.timeline.seek(self.made + moves)
        self._follow_with_advice()
        self.time_ms = self.recording.time_ms if beyond else self.timeline.time_ms

    def give_hint(self) -> None:
        """Pause, and nudge; the next time, tell."""
        odds = self._odds_here()
        self.playing = False
        self._hints = self._hints[1:] if self._hints else first_hint(odds)

    def toggle_odds(self) -> None:
        self.odds = None if self._shows_odds else self._odds_here()
        self._shows_odds = self.odds is not None
        if self.odds:
            self.app.say(odds_legend(self.odds))

    def review(self) -> None:
        self.playing = False
        self.app.open(ReviewPage(self.app, self.recording))

    def _odds_here(self) -> Odds:
        if self.game.over:
            raise RefusedMoveError("the game is over here: step back for hints and odds")
        return self._latest.of(self._observer.position_at(self.made))

    def _follow_with_advice(self) -> None:
        self._hints = []
        self.odds = self._odds_here() if self._shows_odds and not self.game.over else None

    def describe(self) -> str:
        text = f"Move {self.made} of {len(self.recording.steps)}"
        if step := self.timeline.last_step:
            action, x, y = step.move
            text += f": {action.value}" + ("" if action in WITHOUT_CELL else f" ({x}, {y})")
        if self.at_end:
            text += f". {result_of(self.game).capitalize()} after {seconds(self.recording.time_ms)} s"
        return f"{text}."
