"""Playing a recorded game back."""

from __future__ import annotations

from bisect import bisect_right

from msweep.dialog.app import App, Page
from msweep.engine.moves import WITHOUT_CELL, Outcome
from msweep.engine.recording import Recording, result_of
from msweep.text import printable, seconds

SPEEDS = (0.01, 1000.0)


class ReplayPage(Page):
    def __init__(self, app: App, recording: Recording, speed: float = 1.0) -> None:
        super().__init__(app)
        self.recording = recording
        self.title = f"replay: {printable(recording.player[:40])}" if recording.player else "replay"
        self.speed = speed
        self.playing = True
        self.time_ms = 0.0
        self.made = 0  # how many of the moves are on the board
        self.game = recording.setup.start()
        self.last: Outcome | None = None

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
        self._go_to(bisect_right(self.recording.steps, self.time_ms, key=lambda step: step.time_ms))

    def step(self, moves: int) -> None:
        """Pause, and go forward or back by whole moves."""
        steps = self.recording.steps
        self.playing = False
        beyond = self.made + moves > len(steps)
        self._go_to(max(0, min(self.made + moves, len(steps))))
        self.time_ms = self.recording.time_ms if beyond else steps[self.made - 1].time_ms if self.made else 0

    def describe(self) -> str:
        text = f"Move {self.made} of {len(self.recording.steps)}"
        if self.made:
            action, x, y = self.recording.steps[self.made - 1].move
            text += f": {action.value}" + ("" if action in WITHOUT_CELL else f" ({x}, {y})")
        if self.at_end:
            text += f". {result_of(self.game).capitalize()} after {seconds(self.recording.time_ms)} s"
        return f"{text}."

    def _go_to(self, count: int) -> None:
        if count < self.made:
            self.game, self.made, self.last = self.recording.setup.start(), 0, None
        for step in self.recording.steps[self.made : count]:
            self.last = self.game.play(step.move, step.dealt)
        self.made = count
