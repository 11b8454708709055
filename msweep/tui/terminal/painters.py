"""Brings the terminal from the last frame to the next, sending only what differs."""

from __future__ import annotations

import curses
import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import compress, count
from operator import ne

from msweep.tui.terminal.canvas import BOLD, REVERSE, UNDERLINE, Canvas, Spot, Style
from msweep.tui.terminal.colours import channels

_BASIC_NAMES = ("BLACK", "RED", "GREEN", "YELLOW", "BLUE", "MAGENTA", "CYAN", "WHITE")
_NOTHING: Spot = ("\0", (0, 0, 0))


def _changes(canvas: Canvas, before: Canvas | None) -> Iterator[tuple[int, int, int, str, Style]]:
    """Runs of one style that differ: row, first column, the column after, text and style."""
    for y, row in enumerate(canvas.rows):
        old = before.rows[y] if before else [_NOTHING] * canvas.width
        if row == old:
            continue
        start, end, text, style = 0, 0, "", row[0][1]
        for x in compress(count(), map(ne, row, old)):
            if x != end or row[x][1] != style:
                if text:
                    yield y, start, end, text, style
                start, text, style = x, "", row[x][1]
            text += row[x][0]
            end = x + 1 + (x + 1 < canvas.width and not row[x + 1][0] and row[x + 1] == old[x + 1])
        if text:
            yield y, start, end, text, style


class CursesPainter:
    def __init__(self, window: curses.window) -> None:
        self._window = window
        self._pairs: dict[tuple[int, int], int] = {}

    def paint(self, canvas: Canvas, before: Canvas | None) -> None:
        window = self._window
        if before is None:
            self._pairs.clear()
            window.clear()
        for y, x, _, text, style in _changes(canvas, before):
            with suppress(curses.error):  # the bottom right cell is written, and then reported as an error
                window.addstr(y, x, text, self._attributes(style))
        window.leaveok(canvas.cursor is None)
        if canvas.cursor:
            with suppress(curses.error):
                window.move(*canvas.cursor)
        window.refresh()

    def _attributes(self, style: Style) -> int:
        ink, ground, flags = style
        attributes = (
            (curses.A_BOLD if flags & BOLD else 0)
            | (curses.A_REVERSE if flags & REVERSE else 0)
            | (curses.A_UNDERLINE if flags & UNDERLINE else 0)
        )
        if ink < 0:
            return attributes
        if (ink, ground) not in self._pairs and len(self._pairs) + 1 < min(curses.COLOR_PAIRS, 256):
            self._pairs[ink, ground] = pair = len(self._pairs) + 1
            curses.init_pair(pair, _native(ink), _native(ground))
        return attributes | curses.color_pair(self._pairs.get((ink, ground), 0))


def _native(code: int) -> int:
    """PDCurses numbers the basic colours in another order."""
    return code if code >= 16 else int(getattr(curses, f"COLOR_{_BASIC_NAMES[code % 8]}")) + (code & 8)


class TrueColourPainter:
    """Writes 24-bit colours itself. Curses can reach them only by redefining the terminal's palette, which
    tmux ignores and a crash leaves changed, or through terminfo entries that few systems install."""

    def __init__(self, window: curses.window) -> None:
        self._window = window
        self._style: Style | None = None
        self._cursor: tuple[int, int] | None = None

    def paint(self, canvas: Canvas, before: Canvas | None) -> None:
        if before is None:
            self._window.clear()
            self._window.refresh()
            self._style = self._cursor = None
        out = []
        for y, x, end, text, style in _changes(canvas, before):
            out += [self._move_to(y, x), self._switch_to(style, text.isspace()), text]
            # After an emoji, say where the cursor is anew: a terminal may disagree about its width.
            self._cursor = (y, end) if end - x == len(text) and end < canvas.width else None
        if canvas.cursor:
            out.append(self._move_to(*canvas.cursor))
        data = "".join(out).encode(self._window.encoding, "replace")
        while data:
            data = data[os.write(1, data) :]

    def _move_to(self, y: int, x: int) -> str:
        was, self._cursor = self._cursor, (y, x)
        return "" if was == (y, x) else f"\x1b[{y + 1};{x + 1}H"

    def _switch_to(self, style: Style, blank: bool) -> str:
        ink, ground, flags = style
        codes = []
        if self._style is None or flags != self._style[2]:
            codes = [
                "0",
                *(code for bit, code in ((BOLD, "1"), (REVERSE, "7"), (UNDERLINE, "4")) if flags & bit),
            ]
            self._style = (-1, -1, flags)
        if blank:
            ink = self._style[0]
        for layer, new, old in ((38, ink, self._style[0]), (48, ground, self._style[1])):
            if new != old:
                codes.append("{};2;{};{};{}".format(layer, *channels(new)))
        self._style = ink, ground, flags
        return f"\x1b[{';'.join(codes)}m" if codes else ""
