"""The terminal on Windows: every way in which PDCurses differs from ncurses is handled here.

It has no terminfo, escape delay, SIGTSTP or SIGHUP, so none is used. Two differences need no code: the
painter takes colours by name (red is 4 and blue is 1 here), and no style is dim.
"""

from __future__ import annotations

import curses
import os
from contextlib import suppress

from msweep.tui.terminal.abilities import Repertoire
from msweep.tui.terminal.events import (
    WHEEL_ROWS,
    Char,
    Event,
    Gesture,
    Key,
    Mouse,
    MouseButton,
    Resize,
    Wheel,
    key_of,
)

_KEYS: dict[int, Key | Char] = {
    curses.KEY_UP: Key.UP,
    curses.KEY_DOWN: Key.DOWN,
    curses.KEY_LEFT: Key.LEFT,
    curses.KEY_RIGHT: Key.RIGHT,
    curses.KEY_HOME: Key.HOME,
    curses.KEY_END: Key.END,
    curses.KEY_PPAGE: Key.PAGE_UP,
    curses.KEY_NPAGE: Key.PAGE_DOWN,
    curses.KEY_ENTER: Key.ENTER,
    curses.KEY_BACKSPACE: Key.BACKSPACE,
    curses.KEY_F2: Key.F2,
    # The number pad has codes of its own, from KEY_A1 to PADPLUS.
    449: Key.HOME,
    450: Key.UP,
    451: Key.PAGE_UP,
    452: Key.LEFT,
    454: Key.RIGHT,
    455: Key.END,
    456: Key.DOWN,
    457: Key.PAGE_DOWN,
    458: Char("/"),
    459: Key.ENTER,
    463: Char("*"),
    464: Char("-"),
    465: Char("+"),
}
_BUTTONS = {1: MouseButton.LEFT, 2: MouseButton.MIDDLE, 3: MouseButton.RIGHT}
_WHEEL = {4: -WHEEL_ROWS, 5: WHEEL_ROWS}
# A fast second press arrives as DOUBLE_CLICKED, and a press with its release as CLICKED.
_PRESSES = ("PRESSED", "CLICKED", "DOUBLE_CLICKED", "TRIPLE_CLICKED")
_RELEASES = ("RELEASED", "CLICKED")


def _has(state: int, button: int, kinds: tuple[str, ...]) -> bool:
    return any(state & getattr(curses, f"BUTTON{button}_{kind}", 0) for kind in kinds)


class MouseStates:
    def __init__(self) -> None:
        self._held: dict[MouseButton, MouseButton] = {}  # what each button went down as

    def events(self, x: int, y: int, state: int) -> list[Event]:
        """The state can be empty. Shift is no modifier, as the console keeps Shift+click for itself."""
        events: list[Event] = [
            Wheel(rows) for number, rows in _WHEEL.items() if _has(state, number, _PRESSES)
        ]
        is_modified = state & (curses.BUTTON_CTRL | curses.BUTTON_ALT)
        for number, button in _BUTTONS.items():
            if _has(state, number, _PRESSES):
                self._held[button] = (
                    MouseButton.RIGHT if button is MouseButton.LEFT and is_modified else button
                )
                events.append(Mouse(Gesture.PRESS, x, y, self._held[button]))
            if _has(state, number, _RELEASES) and button in self._held:
                events.append(Mouse(Gesture.RELEASE, x, y, self._held.pop(button)))
        if not events and state & curses.REPORT_MOUSE_POSITION:
            return [Mouse(Gesture.DRAG if self._held else Gesture.HOVER, x, y)]
        return events


def key_events(key: int | str) -> list[Event]:
    if key == "\x03":
        raise KeyboardInterrupt
    if isinstance(key, str):
        return [] if key == "\0" else [key_of(key)]  # NUL stands for a key with no character
    return [_KEYS[key]] if key in _KEYS else []


class Console:
    def start(self) -> curses.window:
        self._window = curses.initscr()
        self._mouse = MouseStates()
        self._window.keypad(True)
        curses.mousemask(curses.ALL_MOUSE_EVENTS | curses.REPORT_MOUSE_POSITION)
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

    def repertoires(self) -> tuple[Repertoire, Repertoire]:
        return Repertoire.CONSOLE, Repertoire.CONSOLE  # a cell holds 16 bits

    def ask_width(self, char: str, row: int) -> None:
        """The console cannot be asked."""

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
            return [Resize()]
        if key == curses.KEY_MOUSE:
            _, x, y, _, state = curses.getmouse()
            return self._mouse.events(x, y, state)
        if isinstance(key, str) and "\ud800" <= key <= "\udbff":  # the first half of a character
            key = f"{key}{self._window.get_wch()}".encode("utf-16", "surrogatepass").decode(
                "utf-16", "replace"
            )[0]
        return key_events(key)
