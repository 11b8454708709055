"""The terminal as the screens know it: a size, a look, a place to show a frame, and events."""

from __future__ import annotations

import curses
import os
import sys
from contextlib import suppress

from msweep.tui.drawing.look import Look
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.colours import TRUE_COLOUR
from msweep.tui.terminal.painters import CursesPainter, TrueColourPainter

if sys.platform == "win32":
    from msweep.tui.terminal.pdcurses import Console
else:
    from msweep.tui.terminal.unix import Console


class Terminal:
    def __init__(self) -> None:
        """Raises curses.error if this terminal cannot be drawn on."""
        self.console = Console()
        self._wanted = ("", "")
        self._shown: Canvas | None = None
        self._cursor_visible: bool | None = None

    def start(self) -> None:
        self._window = self.console.start()
        curses.noecho()
        curses.cbreak()
        curses.nonl()
        curses.def_prog_mode()
        colours = 0 if os.environ.get("NO_COLOR") else self.console.colours()
        self._depth = next((depth for depth in (TRUE_COLOUR, 256, 16, 8) if colours >= depth), 0)
        if 0 < self._depth < TRUE_COLOUR:
            curses.start_color()
            with suppress(curses.error):
                curses.use_default_colors()  # for the mono theme

    def look(self, theme: str, glyphs: str) -> Look:
        if self._wanted != (theme, glyphs):
            self._wanted = theme, glyphs
            best, highest = self.console.best_glyphs(), self.console.highest_character()
            possible = glyphs != "auto" and highest >= {"ascii": "~", "unicode": "\uffff"}.get(
                glyphs, "\U0010ffff"
            )
            self._look = Look(theme, self._depth, glyphs if possible else best, highest)
            self._painter = (TrueColourPainter if self._look.depth == TRUE_COLOUR else CursesPainter)(
                self._window
            )
            self.repaint()
        return self._look

    def repaint(self) -> None:
        """Trust nothing that is on the screen."""
        self._shown = self._cursor_visible = None

    def show(self, canvas: Canvas) -> None:
        before = self._shown
        if before and (before.height, before.width) != (canvas.height, canvas.width):
            before = None
        self._painter.paint(canvas, before)
        self._shown = canvas
        if self._cursor_visible != (visible := canvas.cursor is not None):
            self._cursor_visible = visible
            with suppress(curses.error):  # a vt100 cannot hide it
                curses.curs_set(visible)
