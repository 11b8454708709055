"""Takes the top page's screen from input to frames. It has no terminal and no clock of its own."""

from __future__ import annotations

from collections.abc import Iterable
from importlib import import_module
from typing import Any

from msweep.dialog.app import App, Page
from msweep.tui.drawing.look import Window
from msweep.tui.screens.intro import Intro
from msweep.tui.screens.screen import Screen
from msweep.tui.screens.too_small import draw_too_small
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Char, Input, Key
from msweep.tui.terminal.releases import Releases


class Driver:
    def __init__(self, app: App, window: Window, now: float, greet: bool = False) -> None:
        self._app = app
        self._window = window
        self._intro = Intro(app, window, now) if greet else None
        self._screens: dict[Page, Screen[Any]] = {}  # one under another keeps its state
        self._shown: tuple[Screen[Any], object] | None = None  # with its layout
        self._too_small = False
        self._releases = Releases()

    def frame(self, window: Window, now: float) -> Canvas:
        self._window = window
        self._tick(now)
        canvas = window.canvas()
        if not self._app.pages:  # the last one has closed by itself
            self._shown = None
            return canvas
        screen = self._screen(now)
        least = screen.least_size()
        self._too_small = window.height < least.height or window.width < least.width
        if self._too_small:
            self._shown = None
            draw_too_small(canvas, window.look, least)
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
            if self._too_small:  # nothing may happen unseen, but there is a way out
                if event in (Char("q"), Char("Q"), Key.CTRL_D):
                    raise EOFError
                continue
            if self._intro:
                self._intro.step_aside_for(event)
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
        page = self._app.page
        if page not in self._screens:
            self._screens = {
                each: screen for each, screen in self._screens.items() if each in self._app.pages
            }
            # Like a command, a screen is loaded when it is first needed.
            module = import_module(f"msweep.tui.screens.{page.screen}")
            self._screens[page] = module.screen_for(page, self._window, now)
            self._screens[page].tick(self._window, now)  # so that it is ready for what was typed ahead
        return self._screens[page]
