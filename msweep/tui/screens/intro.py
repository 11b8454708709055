"""The greeting and the title, which come before the menu."""

from __future__ import annotations

from enum import Enum, auto
from math import inf

from msweep.dialog.app import Page
from msweep.dialog.language import Kind, info
from msweep.tui.drawing.layout import Box, Size
from msweep.tui.drawing.lines import draw_bar, draw_line
from msweep.tui.drawing.look import Window
from msweep.tui.drawing.sign import draw_sign, sign_box
from msweep.tui.screens.screen import FRAME_TIME, Screen
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Char, Gesture, Input, Key, Mouse

_GREETING = ("Welcome to msweep.", "", "There are mines under this lawn.", "The numbers will tell you where.")
_LETTERS_A_SECOND = 45
_TITLE_SECONDS = 1.5
_BAR_WIDTH = 36


class _Scene(Enum):
    GREETING = auto()
    TITLE = auto()
    DONE = auto()


class Intro(Screen[Box]):
    def __init__(self, page: Page, window: Window, now: float) -> None:
        super().__init__(page, window, now)
        self._scene = _Scene.GREETING
        self._since = now if self.app.settings.animations else -inf

    @property
    def done(self) -> bool:
        return self._scene is _Scene.DONE

    def least_size(self) -> Size:
        return Size(10, 40)

    def step_aside_for(self, event: Input) -> None:
        """What is typed during the title is meant for the menu, and must not be delayed or swallowed."""
        if self._scene is _Scene.TITLE and isinstance(event, Char) and not event.text.isspace():
            self._scene = _Scene.DONE

    def tick(self, window: Window, now: float) -> None:
        super().tick(window, now)
        if self._scene is _Scene.TITLE and now - self._since >= _TITLE_SECONDS:
            self._scene = _Scene.DONE

    def on_key(self, key: Key | Char) -> None:
        if key is Key.CTRL_D:
            raise EOFError
        if self._scene is _Scene.TITLE or key in (Key.ENTER, Char("\r", True), Char("\n", True)):
            self._go_on()
        else:
            self._since = -inf

    def on_mouse(self, mouse: Mouse, layout: Box) -> None:
        if mouse.gesture is Gesture.PRESS:
            self._go_on()

    def _go_on(self) -> None:
        has_title = self._scene is _Scene.GREETING and self.app.settings.animations
        self._scene, self._since = _Scene.TITLE if has_title else _Scene.DONE, self.now

    def layout(self) -> Box:
        if self._scene is not _Scene.GREETING:
            return sign_box(self.window)
        height, width = self.least_size()
        return Box((self.window.height - height) // 2, (self.window.width - width) // 2, height, width)

    def draw(self, canvas: Canvas, layout: Box) -> None:
        if self._scene is _Scene.GREETING:
            self._draw_greeting(canvas, layout)
        else:
            self._draw_title(canvas, layout)

    def wake_in(self) -> float | None:
        is_waiting = self._scene is _Scene.GREETING and self._letters() >= sum(map(len, _GREETING))
        return None if is_waiting else FRAME_TIME

    def _letters(self) -> int:
        return int(min((self.now - self._since) * _LETTERS_A_SECOND, 999))

    def _draw_greeting(self, canvas: Canvas, box: Box) -> None:
        look = self.look
        corners, across, down = look.glyphs.corners, look.glyphs.across, look.glyphs.down
        frame, inside = look.style(look.theme.line, look.theme.ground), box.width - 2
        rows = [(across * inside).join(corners[:2]), (across * inside).join(corners[2:])]
        rows[1:1] = [down + " " * inside + down] * (box.height - 2)
        for y, row in enumerate(rows, box.top):
            canvas.put(y, box.left, row, frame)
        letters = self._letters()
        for y, text in enumerate(_GREETING, box.top + 2):
            if letters > 0:
                draw_line(canvas, look, y, box.left + 3, info(text[:letters]))
            letters -= len(text)
        if letters >= 0:
            y = box.top + 7
            canvas.cursor = y, canvas.put(y, box.left + 3, "> Press Enter to begin ", look.prompt)

    def _draw_title(self, canvas: Canvas, sign: Box) -> None:
        look, progress = self.look, min(1, (self.now - self._since) / _TITLE_SECONDS)
        if sign.left >= 0:
            draw_sign(canvas, look, sign, progress)
        else:
            canvas.centre(sign.top + 2, "M S W E E P", look.option)
        draw_bar(canvas, look, sign.bottom + 3, (canvas.width - _BAR_WIDTH) // 2, _BAR_WIDTH, progress)
        canvas.centre(sign.bottom + 5, f"{Kind.INFO.value} Laying the lawn {progress:4.0%}", look.comment)
