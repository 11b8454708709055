"""Give input to the top page's screen, and ask it for frames. It has no terminal and no clock."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from msweep.dialog.app import App
from msweep.tui.drawing.layout import Size
from msweep.tui.drawing.look import Look, Window
from msweep.tui.screens.screen import Screen
from msweep.tui.screens.screens import Screens, intro_screen
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Char, Input, Key
from msweep.tui.terminal.mouse import Releases

if TYPE_CHECKING:
    from msweep.tui.screens.intro import Intro


class Driver:
    def __init__(self, app: App, window: Window, now: float, greet: bool = False) -> None:
        self._app = app
        self._window = window
        self._intro: Intro | None = intro_screen(app.page, window, now) if greet else None
        self._screens = Screens()
        self._shown: tuple[Screen[Any], object] | None = None  # The screen and layout that the player saw.
        self._too_small = False
        self._releases = Releases()

    def frame(self, window: Window, now: float) -> Canvas:
        self._window = window
        self._tick(now)
        canvas = window.canvas()
        if not self._app.pages:  # The last one has closed by itself.
            self._shown = None
            return canvas
        canvas.clipboard, self._app.to_copy = self._app.to_copy, None
        screen = self._screen(now)
        least = screen.least_size()
        self._too_small = window.height < least.height or window.width < least.width
        if self._too_small:
            self._shown = None
            _draw_too_small(canvas, window.look, least)
        else:
            self._shown = screen, (layout := screen.layout())
            screen.draw(canvas, layout)
        return canvas

    def wake_in(self, now: float) -> float | None:
        """The seconds until the next frame is due, or None if only input can change it."""
        wait = self._shown[0].wake_in() if self._shown else None
        if (deadline := self._releases.deadline) is None:
            return wait
        until_release = max(0, deadline - now)
        return until_release if wait is None else min(wait, until_release)

    def handle(self, events: Iterable[Input], now: float) -> None:
        """All that has arrived is handled before the next frame, so a large paste costs few frames."""
        inputs = [each for event in events for each in self._releases.filled_in(event, now)]
        if inputs := inputs + self._releases.overdue(now):
            self._tick(now)
        for event in inputs:
            if not self._app.pages:
                return
            if self._too_small:  # Nothing may happen unseen, but there is a way out.
                if event in (Char("q"), Char("Q"), Key.CTRL_D):
                    raise EOFError
                continue
            self._deliver(event, now)

    def _deliver(self, event: Input, now: float) -> None:
        if self._intro:
            self._intro.step_aside_for(event)
        if self._app.page not in self._screens:  # A new screen must be ready for what was typed ahead.
            self._screen(now).tick(self._window, now)
        screen = self._screen(now)
        screen.update(event, self._shown[1] if self._shown and self._shown[0] is screen else None)

    def _tick(self, now: float) -> None:
        screen = self._screen(now)
        screen.tick(self._window, now)
        if self._app.pages and self._screen(now) is not screen:
            self._tick(now)

    def _screen(self, now: float) -> Screen[Any]:
        if self._intro and not self._intro.done:
            return self._intro
        return self._screens.of(self._app.page, self._window, now)


def _draw_too_small(canvas: Canvas, look: Look, least: Size) -> None:
    """Say what size the screen needs, in as many words as the window has room for."""
    needs, has = f"{least.width}x{least.height}", f"{canvas.width}x{canvas.height}"
    choices = (
        [f"~ The window is too small: it is {has}, and needs {needs}."],
        ["~ Window too small:", f"~ it needs {needs}"],
        [f"~ needs {needs}"],
        [needs],
    )
    fitting = (
        lines for lines in choices if len(lines) <= canvas.height and max(map(len, lines)) <= canvas.width
    )
    lines = next(fitting, ["~"])
    for y, line in enumerate(lines, (canvas.height - len(lines)) // 2):
        canvas.centre(y, line, look.warning)
