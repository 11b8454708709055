"""Two painters put runs of text on the terminal: one through curses, and one by escape codes."""

from __future__ import annotations

import curses
import os
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from msweep.tui.terminal.canvas import BOLD, DIM, REVERSE, UNDERLINE, Canvas, Style
from msweep.tui.terminal.changes import Run
from msweep.tui.terminal.colours import TRUE_COLOUR, channels

_BASIC_NAMES = ("BLACK", "RED", "GREEN", "YELLOW", "BLUE", "MAGENTA", "CYAN", "WHITE")
_MOST_PAIRS = 256  # An attribute has eight bits for the pair.


class CursesPainter:
    def __init__(self, window: curses.window) -> None:
        self._window = window
        self._pairs: dict[tuple[int, int], int] = {}
        self._attributes = lru_cache(maxsize=None)(self._attributes_of)
        self.out_of_colours = False  # Clearing the screen frees the pairs again.

    def clear(self, canvas: Canvas) -> None:
        self._pairs.clear()
        self._attributes.cache_clear()
        self.out_of_colours = False
        self._window.clear()

    def paint(self, runs: Iterable[Run]) -> None:
        write, attributes = self._window.addstr, self._attributes
        for y, x, _, text, style in runs:
            try:  # noqa: SIM105 - `suppress` would cost more than the write.
                write(y, x, text, attributes(style))
            except curses.error:  # The bottom right cell is written, and then reported as an error.
                pass

    def flush(self, cursor: tuple[int, int] | None) -> None:
        self._window.leaveok(cursor is None)
        if cursor:
            with suppress(curses.error):
                self._window.move(*cursor)
        self._window.refresh()

    def _attributes_of(self, style: Style) -> int:
        ink, ground, flags = style
        known = {
            BOLD: curses.A_BOLD,
            REVERSE: curses.A_REVERSE,
            UNDERLINE: curses.A_UNDERLINE,
            DIM: curses.A_DIM,
        }
        attributes = sum(attribute for flag, attribute in known.items() if flags & flag)
        if ink < 0:
            return attributes
        if (ink, ground) not in self._pairs:
            pair = len(self._pairs) + 1
            if pair >= min(curses.COLOR_PAIRS, _MOST_PAIRS):
                self.out_of_colours = True
                return attributes
            self._pairs[ink, ground] = pair
            curses.init_pair(pair, _native(ink), _native(ground))
        return attributes | curses.color_pair(self._pairs[ink, ground])


def _native(code: int) -> int:
    """PDCurses numbers the basic colours in another order."""
    return code if code >= 16 else int(getattr(curses, f"COLOR_{_BASIC_NAMES[code % 8]}")) + (code & 8)


class EscapePainter:
    """Write escape codes directly, where curses would do badly.

    Curses reaches 24-bit colours only by redefining the terminal's palette, which tmux ignores and a crash
    leaves changed. It has too few pairs for large tiles in 256 colours, and it takes every ambiguous
    character for one column wide.
    """

    out_of_colours = False

    def __init__(self, window: curses.window, depth: int) -> None:
        self._window = window
        self._depth = depth
        self._switch = lru_cache(maxsize=4096)(self._codes_between)
        self._style: Style | None = None
        self._cursor: tuple[int, int] | None = None
        self._width = 0
        self._out: list[str] = []

    def clear(self, canvas: Canvas) -> None:
        self._window.clear()
        self._window.refresh()
        self.start_over(canvas)

    def start_over(self, canvas: Canvas) -> None:
        """Prepare to paint over all that is on the screen."""
        self._style = self._cursor = None
        self._width = canvas.width

    def paint(self, runs: Iterable[Run]) -> None:
        out, cursor, current = self._out, self._cursor, self._style
        for y, x, end, text, style in runs:
            if cursor != (y, x):
                out.append(f"\x1b[{y + 1};{x + 1}H")
            if style != current:
                codes, current = self._switch(current, style, text.isspace())
                out.append(codes)
            out.append(text)
            # After an emoji, say where the cursor is anew: a terminal may disagree about its width.
            cursor = (y, end) if end - x == len(text) and end < self._width else None
        self._cursor, self._style = cursor, current

    def add_codes(self, codes: str) -> None:
        """Send codes that may move the cursor, along with the frame."""
        if codes:
            self._out.append(codes)
            self._cursor = None

    def flush(self, cursor: tuple[int, int] | None) -> None:
        if cursor and cursor != self._cursor:
            self._cursor = cursor
            self._out.append(f"\x1b[{cursor[0] + 1};{cursor[1] + 1}H")
        data = memoryview("".join(self._out).encode(self._window.encoding, "replace"))
        self._out.clear()
        while data:
            data = data[os.write(1, data) :]

    def _codes_between(self, old: Style | None, new: Style, blank: bool) -> tuple[str, Style]:
        """Return the codes to send, and the style then in force. Blanks can do with any ink."""
        ink, ground, flags = new
        codes = []
        if old is None or flags != old[2]:
            known = {BOLD: "1", REVERSE: "7", UNDERLINE: "4", DIM: "2"}
            codes = ["0", *(code for flag, code in known.items() if flags & flag)]
            old = (-1, -1, flags)
        if blank and not flags & (REVERSE | UNDERLINE):
            ink = old[0]
        if ink != old[0]:
            codes.append(self._colour(30, ink))
        if ground != old[1]:
            codes.append(self._colour(40, ground))
        return f"\x1b[{';'.join(codes)}m" if codes else "", (ink, ground, flags)

    def _colour(self, layer: int, code: int) -> str:
        if self._depth == TRUE_COLOUR:
            return "{};2;{};{};{}".format(layer + 8, *channels(code))
        if code >= 16:
            return f"{layer + 8};5;{code}"
        return str(layer + code if code < 8 else layer + 60 + code - 8)
