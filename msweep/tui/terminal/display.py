"""A Terminal shows frames and hands over input, in the same way on every platform."""

from __future__ import annotations

import curses
import sys
from contextlib import suppress

from msweep.tui.terminal.abilities import Abilities
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.changes import Shown
from msweep.tui.terminal.colours import TRUE_COLOUR
from msweep.tui.terminal.events import CursorReport, Input, Key, Resize
from msweep.tui.terminal.painters import CursesPainter, EscapePainter

if sys.platform == "win32":
    from msweep.tui.terminal.pdcurses import Console
else:
    from msweep.tui.terminal.unix import Console

_PROBE_ROW = 1  # On the first row, the answer would be the same bytes as Shift+F3 or Alt+F3.


class Terminal:
    def __init__(self) -> None:
        """Raise curses.error if this terminal cannot be drawn on."""
        self.console = Console()
        self._shown: Shown | None = None
        self._cursor_visible: bool | None = None
        self._probed = False
        self._copied: str | None = None

    def start(self, colour: bool) -> None:
        self._window = self.console.start()
        curses.noecho()
        curses.cbreak()
        curses.nonl()
        curses.def_prog_mode()
        colours = self.console.colours() if colour else 0
        depth = next((depth for depth in (TRUE_COLOUR, 256, 16, 8) if colours >= depth), 0)
        if 0 < depth < TRUE_COLOUR:
            curses.start_color()
            with suppress(curses.error):
                curses.use_default_colors()  # The mono theme keeps the terminal's own colours.
        self._take_on(Abilities(depth, *self.console.repertoires()))

    def _take_on(self, abilities: Abilities) -> None:
        self.abilities = abilities
        self._painter: CursesPainter | EscapePainter = CursesPainter(self._window)
        if (abilities.depth >= 256 and sys.platform != "win32") or abilities.wide_ambiguous:
            self._painter = EscapePainter(self._window, abilities.depth)
        self._repaint()

    def wait(self, timeout: float | None) -> list[Input]:
        """Sleep until something happens. What concerns only the terminal is dealt with here."""
        inputs: list[Input] = []
        for event in self.console.wait(timeout):
            if isinstance(event, Resize) or event is Key.CTRL_L:
                self._repaint()
            elif not isinstance(event, CursorReport):
                inputs.append(event)
            elif self._probed and (event.x, event.y) == (2, _PROBE_ROW):
                self._take_on(self.abilities._replace(wide_ambiguous=True))
        return inputs

    def show(self, canvas: Canvas) -> None:
        if not self._probed and not canvas.charset.highest.isascii() and canvas.height > _PROBE_ROW:
            # Some terminals never answer, so nothing waits for it.
            self._probed = True
            self.console.ask_width("▀", _PROBE_ROW)
            self._repaint()
        self._paint(canvas)
        if self._painter.out_of_colours:
            self._repaint()
            self._paint(canvas)
        self._painter.flush(canvas.cursor)
        if canvas.clipboard and canvas.clipboard != self._copied:
            self.console.copy(canvas.clipboard)
        self._copied = canvas.clipboard
        if self._cursor_visible != (visible := canvas.cursor is not None):
            self._cursor_visible = visible
            with suppress(curses.error):  # A vt100 cannot hide it.
                curses.curs_set(visible)

    def _paint(self, canvas: Canvas) -> None:
        if self._shown is None or not self._shown.fits(canvas):
            self._shown = Shown(canvas)
            self._painter.clear(canvas)
            blank = 0, canvas.width, " " * canvas.width, canvas.ground
            self._painter.paint((y, *blank) for y in range(canvas.height))
        self._painter.paint(self._shown.advance_to(canvas))

    def _repaint(self) -> None:
        """Trust nothing that is on the screen."""
        self._shown = self._cursor_visible = None
