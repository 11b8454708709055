"""The greeting and the title, which come before the menu."""

from __future__ import annotations

import time

from msweep.dialog.app import App
from msweep.dialog.language import INFO, Line
from msweep.tui.drawing import sign
from msweep.tui.drawing.lines import draw_bar, draw_line
from msweep.tui.drawing.look import Look
from msweep.tui.screens.screen import FRAME_TIME, Screen
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Event, Key

_GREETING = ("Welcome to msweep.", "", "There are mines under this lawn.", "The numbers will tell you where.")
_LETTERS_A_SECOND = 45
_TITLE_SECONDS = 1.5


class Intro(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.done = False
        self._at_title = False
        self._since = time.monotonic() if self.animated else float("-inf")

    def least_size(self) -> tuple[int, int]:
        return 10, 40

    def step_aside_for(self, event: Event) -> None:
        """What is typed during the title is meant for the menu, and must not be delayed or swallowed."""
        self.done |= self._at_title and isinstance(event, Key) and len(event.name.strip()) == 1

    def handle(self, event: Event, shown: Canvas) -> None:
        if event == Key("ctrl-d"):
            raise EOFError
        if self._at_title:
            self.done = True
        elif isinstance(event, Key) and event.name != "enter":
            self._since = float("-inf")
        else:
            self._at_title, self._since, self.done = True, time.monotonic(), not self.animated

    def draw(self, canvas: Canvas, look: Look, now: float) -> float | None:
        return (self._draw_title if self._at_title else self._draw_greeting)(canvas, look, now - self._since)

    def _draw_greeting(self, canvas: Canvas, look: Look, elapsed: float) -> float | None:
        height, width = self.least_size()
        top, left = (canvas.height - height) // 2, (canvas.width - width) // 2
        *corners, across, down = look.glyphs.frame
        frame = look.style(look.theme.covered[0], look.theme.ground)
        for y in range(height):
            ends = corners[:2] if y == 0 else corners[2:] if y == height - 1 else [down, down]
            canvas.put(
                top + y, left, ((across if y in (0, height - 1) else " ") * (width - 2)).join(ends), frame
            )
        letters = int(min(elapsed * _LETTERS_A_SECOND, 999))
        for y, text in enumerate(_GREETING, top + 2):
            if letters > 0:
                draw_line(canvas, look, y, left + 3, Line(INFO, text[:letters]))
            letters -= len(text)
        if letters < 0:
            return FRAME_TIME
        canvas.cursor = top + 7, canvas.put(top + 7, left + 3, "> Press Enter to begin ", look.prompt)
        return None

    def _draw_title(self, canvas: Canvas, look: Look, elapsed: float) -> float:
        progress = min(1, elapsed / _TITLE_SECONDS)
        self.done = progress == 1
        top = (canvas.height - sign.HEIGHT - 4) // 2
        if canvas.width >= sign.WIDTH:
            sign.draw_sign(canvas, look, top, progress)
        else:
            canvas.centre(top + 2, "M S W E E P", look.option)
        draw_bar(canvas, look, top + 6, (canvas.width - 36) // 2, 36, progress)
        canvas.centre(top + 8, f"{INFO} Laying the lawn {progress:4.0%}", look.comment)
        return FRAME_TIME
