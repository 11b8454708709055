"""The terminal on Windows: every way in which PDCurses differs from ncurses is handled here.

It has no terminfo, escape delay, SIGTSTP or SIGHUP, so none is used. Two differences need no code: the
painter takes colours by name (red is 4 and blue is 1 here), and no style is dim.
"""

from __future__ import annotations

import curses
import os
from contextlib import suppress

from msweep.tui.terminal.events import Event, Key, Mouse, key_of

_KEYS = {
    curses.KEY_UP: "up",
    curses.KEY_DOWN: "down",
    curses.KEY_LEFT: "left",
    curses.KEY_RIGHT: "right",
    curses.KEY_HOME: "home",
    curses.KEY_END: "end",
    curses.KEY_PPAGE: "page-up",
    curses.KEY_NPAGE: "page-down",
    curses.KEY_ENTER: "enter",
    curses.KEY_BACKSPACE: "backspace",
    # The number pad has codes of its own, from KEY_A1 to PADPLUS.
    **dict(enumerate(("home", "up", "page-up", "left", "", "right", "end", "down", "page-down"), 449)),
    458: "/",
    459: "enter",
    463: "*",
    464: "-",
    465: "+",
}


def _presses(button: int) -> int:
    """A fast second press arrives as DOUBLE_CLICKED, and a press with its release as CLICKED."""
    kinds = ("PRESSED", "CLICKED", "DOUBLE_CLICKED", "TRIPLE_CLICKED")
    return sum(getattr(curses, f"BUTTON{button}_{kind}", 0) for kind in kinds)


_BUTTONS = {
    name: _presses(n) for n, name in enumerate(("left", "middle", "right", "wheel-up", "wheel-down"), 1)
}


def mouse_events(x: int, y: int, state: int) -> list[Event]:
    """The state can be empty. Shift is no modifier, as the console keeps Shift+click for itself."""
    modified = state & (curses.BUTTON_CTRL | curses.BUTTON_ALT)
    pressed = [name for name, bits in _BUTTONS.items() if state & bits]
    return [Mouse("right" if name == "left" and modified else name, x, y) for name in pressed[:1]]


def key_events(key: int | str) -> list[Event]:
    if key == "\x03":
        raise KeyboardInterrupt
    if isinstance(key, str):
        return [key_of(key)]  # which knows that Backspace may be 8
    return [Key(_KEYS[key])] if _KEYS.get(key) else []


class Console:
    def start(self) -> curses.window:
        self._window = curses.initscr()
        self._window.keypad(True)
        curses.mousemask(curses.ALL_MOUSE_EVENTS)
        curses.mouseinterval(0)
        return self._window

    def stop(self) -> None:
        with suppress(curses.error):
            curses.curs_set(1)
        with suppress(curses.error):
            curses.endwin()

    def colours(self) -> int:
        curses.start_color()
        # Past 16, PDCurses sends escape codes, which a console that claims 768 may still print as text.
        return min(curses.COLORS, 256 if "WT_SESSION" in os.environ else 16)

    def highest_character(self) -> str:
        return "\uffff"  # a cell holds 16 bits

    def best_glyphs(self) -> str:
        return "unicode"

    def size(self) -> tuple[int, int]:
        return self._window.getmaxyx()

    def wait(self, timeout: float | None) -> list[Event]:
        # Never for long: Python sees Ctrl-C only when the call returns.
        self._window.timeout(round(1000 * min(1 if timeout is None else timeout, 1)))
        events: list[Event] = []
        with suppress(curses.error):  # no more input
            while len(events) < 4096:
                events += self._translated(self._window.get_wch())
                self._window.timeout(0)
        return events

    def _translated(self, key: int | str) -> list[Event]:
        if key == curses.KEY_RESIZE:
            curses.resize_term(0, 0)  # there is no resizeterm
            return [Key("ctrl-l")]
        if key == curses.KEY_MOUSE:
            _, x, y, _, state = curses.getmouse()
            return mouse_events(x, y, state)
        if isinstance(key, str) and "\ud800" <= key <= "\udbff":  # the first half of a character
            key = f"{key}{self._window.get_wch()}".encode("utf-16", "surrogatepass").decode(
                "utf-16", "replace"
            )[0]
        return key_events(key)
