"""Show frames and hand over input, in the same way on every platform."""

from __future__ import annotations

import curses
import sys
import time
from contextlib import suppress
from typing import TYPE_CHECKING

from msweep.tui.terminal.abilities import Abilities, Graphics
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.changes import Shown
from msweep.tui.terminal.colours import TRUE_COLOUR
from msweep.tui.terminal.events import Answer, CursorReport, Input, Key, Resize
from msweep.tui.terminal.mouse import RightClickPastes
from msweep.tui.terminal.names import ALACRITTY, is_directly_in_tmux, name_in_environment, named, through_tmux
from msweep.tui.terminal.painters import CursesPainter, EscapePainter

if sys.platform == "win32":
    from msweep.tui.terminal.pdcurses import Console
else:
    from msweep.tui.terminal.unix import Console

if TYPE_CHECKING:
    from msweep.tui.terminal.graphics import ImageCache

_IMAGES_CAN_BE_SHOWN = "_Gi=31;OK"  # The answer to the console's `ask_about_images`.
_NAME_FOLLOWS, _ALACRITTY_VERSION_FOLLOWS = "P>|", ">0;"
_PROBE_ROW = 1  # On the first row, the answer would be the same bytes as Shift+F3 or Alt+F3.


class Terminal:
    def __init__(self) -> None:
        """Raise curses.error if this terminal cannot be drawn on."""
        self.console = Console()
        self._shown: Shown | None = None
        self._cursor_visible: bool | None = None
        self._images: ImageCache | None = None  # Made for the first image.
        self._pastes = RightClickPastes()
        self._probed = False
        self._copied: str | None = None
        self._asks_tmux = is_directly_in_tmux()

    def start(self, colour: bool) -> None:
        self._window = self.console.start()
        curses.noecho()
        curses.cbreak()
        curses.nonl()
        curses.def_prog_mode()
        colours = self.console.colours() if colour else 0
        # tmux takes 256 colours whatever TERM says, and COLORTERM is not its own.
        if self._asks_tmux and colours >= 8:
            colours = 256
        depth = next((depth for depth in (TRUE_COLOUR, 256, 16, 8) if colours >= depth), 0)
        if 0 < depth < TRUE_COLOUR:
            curses.start_color()
            with suppress(curses.error):
                curses.use_default_colors()  # The mono theme keeps the terminal's own colours.
        self._name = name_in_environment()
        self.abilities = named(self._name, Abilities(depth, *self.console.repertoires()))
        self._measure_characters()
        self._choose_painter()

    def wait(self, timeout: float | None) -> list[Input]:
        """Sleep until something happens. What concerns only the terminal is dealt with here."""
        if self._asks_tmux:  # The first frame does not wait for this.
            self._learn_from_tmux()
            return []
        inputs: list[Input] = []
        for event in self.console.wait(timeout):
            if isinstance(event, Resize):
                self._asks_tmux = is_directly_in_tmux()  # Another terminal may have attached.
                self._measure_characters()
                self._repaint(has_lost_pictures=event.was_away)
            elif event is Key.CTRL_L:
                self._repaint(has_lost_pictures=True)
            elif isinstance(event, Answer):
                self._on_answer(event.text)
            elif not isinstance(event, CursorReport):
                inputs.append(event)
            elif self._probed and (event.x, event.y) == (2, _PROBE_ROW):
                self._adopt(self.abilities._replace(wide_ambiguous=True))
        return list(self._pastes.removed(inputs, time.monotonic(), self.abilities.right_click_pastes))

    def show(self, canvas: Canvas) -> None:
        if not self._probed and not canvas.charset.highest.isascii() and canvas.height > _PROBE_ROW:
            # Some terminals never answer, so nothing waits for it.
            self._probed = True
            self.console.probe("▀", _PROBE_ROW, asks_version=self._name == ALACRITTY)
            self._repaint()
        self._paint(canvas)
        if self._painter.out_of_colours:
            self._repaint()
            self._paint(canvas)
        self._painter.flush(canvas.cursor or canvas.selection)
        if canvas.clipboard and canvas.clipboard != self._copied:
            self.console.copy(canvas.clipboard)
        self._copied = canvas.clipboard
        if self._cursor_visible != (visible := canvas.cursor is not None):
            self._cursor_visible = visible
            with suppress(curses.error):  # A vt100 cannot hide it.
                curses.curs_set(visible)

    def copy(self, text: str) -> str:
        """Copy by the system's own means. Return where the text is known to be, or ""."""
        from msweep.tui.terminal import system  # It loads subprocess, which few games need.

        return system.copy(text)

    def _learn_from_tmux(self) -> None:
        from msweep.tui.terminal import system

        self._asks_tmux = False
        client, found = system.tmux_client(), self.abilities
        self._adopt(through_tmux(client.name, found._replace(depth=found.depth and client.depth)))

    def _on_answer(self, text: str) -> None:
        if text.startswith(_NAME_FOLLOWS):
            self._name = text.removeprefix(_NAME_FOLLOWS)
            self._adopt(named(self._name, self.abilities))
            if self.abilities.graphics is Graphics.PROMISED:
                self.console.ask_about_images()
        elif text.startswith(_ALACRITTY_VERSION_FOLLOWS) and self._name == ALACRITTY:
            self._adopt(named(f"{ALACRITTY} {text.split(';')[1]}", self.abilities))
        elif text == _IMAGES_CAN_BE_SHOWN and self.abilities.graphics is Graphics.PROMISED:
            self._adopt(self.abilities._replace(graphics=Graphics.PROVEN))

    def _adopt(self, abilities: Abilities) -> None:
        before, self.abilities = self.abilities, abilities
        if (abilities.depth, abilities.wide_ambiguous) != (before.depth, before.wide_ambiguous):
            self._choose_painter()

    def _measure_characters(self) -> None:
        if size := self.console.character_size():
            self.abilities = self.abilities._replace(character_size=size)

    def _choose_painter(self) -> None:
        self._painter: CursesPainter | EscapePainter = CursesPainter(self._window)
        if (self.abilities.depth >= 256 and sys.platform != "win32") or self.abilities.wide_ambiguous:
            self._painter = EscapePainter(self._window, self.abilities.depth)
        self._repaint()

    def _paint(self, canvas: Canvas) -> None:
        painter = self._painter
        if self._shown is None or not self._shown.fits(canvas):
            self._shown = Shown(canvas)
            self._clear(canvas)
        painter.paint(self._shown.advance_to(canvas))
        if (canvas.images or self._images) and isinstance(painter, EscapePainter):
            self._images = self._images or self._new_image_cache()
            painter.add_codes(self._images.advance_to(canvas.images))

    def _clear(self, canvas: Canvas) -> None:
        if self._images and isinstance(self._painter, EscapePainter):
            if self._images.ids:  # Clearing the screen would make kitty forget these pictures.
                self._painter.start_over(canvas)
            else:
                self._painter.clear(canvas)
            self._painter.add_codes(self._images.take_down())
        else:
            self._painter.clear(canvas)
        blank = 0, canvas.width, " " * canvas.width, canvas.ground
        self._painter.paint((y, *blank) for y in range(canvas.height))

    def _new_image_cache(self) -> ImageCache:
        from msweep.tui.terminal import graphics  # Most terminals never need this module.

        self.console.clean_up_codes = graphics.CLEAN_UP
        return graphics.ImageCache()

    def _repaint(self, has_lost_pictures: bool = False) -> None:
        """Trust nothing that is on the screen."""
        self._shown = self._cursor_visible = None
        if has_lost_pictures and self._images:
            self._images.ids.clear()
