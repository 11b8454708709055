"""Draws the top page, sleeps until something happens, and hands it the events."""

from __future__ import annotations

import curses
import os
import time

from msweep.dialog.app import App, Page
from msweep.dialog.playing import GamePage
from msweep.text import quoted
from msweep.tui.screens.game import GameScreen
from msweep.tui.screens.screen import Screen, draw_too_small
from msweep.tui.terminal.display import Terminal
from msweep.tui.terminal.events import Key


def run(app: App, greet: bool) -> bool:
    """False, with nothing done, if curses cannot drive this terminal."""
    try:
        terminal = Terminal()
    except curses.error:
        name = quoted(os.environ.get("TERM", ""))
        app.warn(
            f"Curses cannot draw on TERM={name}, so the game runs line by line. Try TERM=xterm-256color."
        )
        return False
    try:
        terminal.start()
        _Loop(app, terminal, greet).run()
    except EOFError:
        pass
    except (OSError, curses.error):
        if os.isatty(1):  # a closed terminal is no longer one, and is no fault of ours
            raise
    finally:
        terminal.console.stop()
    return True


class _Loop:
    def __init__(self, app: App, terminal: Terminal, greet: bool) -> None:
        self._app = app
        self._terminal = terminal
        self._intro = None
        if greet:
            from msweep.tui.screens.intro import Intro

            self._intro = Intro(app)
        self._page = app.page
        self._screen = _screen_for(app.page)

    def run(self) -> None:
        app, terminal = self._app, self._terminal
        while app.pages:
            screen = self._current()
            look = terminal.look(app.settings["theme"], app.settings["glyphs"])
            canvas = look.canvas(*terminal.console.size())
            rows, columns = screen.least_size()
            wait = None
            if fits := (canvas.height >= rows and canvas.width >= columns):
                wait = screen.draw(canvas, look, time.monotonic())
            else:
                draw_too_small(canvas, look, rows, columns)
            if wait != 0:
                terminal.show(canvas)
                app.on_show()
            # All that has arrived is handled before the next frame, so a large paste costs few frames.
            for event in terminal.console.wait(wait):
                if event == Key("ctrl-l"):
                    terminal.repaint()
                elif not app.pages:
                    break
                elif isinstance(event, Key) or (
                    fits and self._current() is screen
                ):  # a click needs its frame
                    if self._intro:
                        self._intro.step_aside_for(event)
                    self._current().handle(event, canvas)

    def _current(self) -> Screen:
        if self._intro and not self._intro.done:
            return self._intro
        if self._page is not self._app.page:
            self._page, self._screen = self._app.page, _screen_for(self._app.page)
        return self._screen


def _screen_for(page: Page) -> Screen:
    if isinstance(page, GamePage):
        return GameScreen(page)
    # Imported late, so that `msweep play` does not wait for them.
    from msweep.dialog.playback import ReplayPage
    from msweep.tui.screens.menu import MenuScreen
    from msweep.tui.screens.replay import ReplayScreen

    return ReplayScreen(page) if isinstance(page, ReplayPage) else MenuScreen(page)
