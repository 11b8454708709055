"""The Windows console, and every way in which PDCurses differs from ncurses.

PDCurses has no terminfo, escape delay, SIGTSTP or SIGHUP, so none is used. Two differences need no code: the
painter takes colours by name (red is 4 and blue is 1 here), and nothing depends on dim text, which it lacks.
"""

from __future__ import annotations

import curses
import time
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
_POLL_SECONDS = 0.01  # PDCurses' own wait takes 50 ms.
_MOST_EVENTS_A_FRAME = 4096


def _has(state: int, button: int, kind: str) -> bool:
    return bool(state & getattr(curses, f"BUTTON{button}_{kind}", 0))


def _buttons(state: int, *kinds: str) -> list[MouseButton]:
    return [button for number, button in _BUTTONS.items() if any(_has(state, number, kind) for kind in kinds)]


class MouseStates:
    """Turn the mouse states of PDCurses, which reports no hover, into presses, drags and releases.

    A drag is an empty state. A fast second press is DOUBLE_CLICKED, and its release is not reported.
    After a drag, a button that is still down is reported anew along with the next one's change.
    """

    def __init__(self) -> None:
        self._held: dict[MouseButton, MouseButton] = {}  # A button is released as what it was pressed as.
        self._next_is_stale = False

    def events(self, x: int, y: int, state: int) -> list[Event]:
        if not state:
            return [Mouse(Gesture.DRAG, x, y)] if self._held else []
        is_stale, self._next_is_stale = self._next_is_stale, False
        if turns := [Wheel(rows, x, y) for number, rows in _WHEEL.items() if _has(state, number, "PRESSED")]:
            # The wheel makes PDCurses forget the buttons that are down, so their releases will not come.
            return [*self._let_go(x, y), *turns] if self._held else [*turns]
        if is_stale:
            return []
        clicked = _buttons(state, "CLICKED", "DOUBLE_CLICKED")
        # When one of two such buttons comes up, the other is reported as a press.
        self._next_is_stale = len(clicked) > 1
        down, up = _buttons(state, "PRESSED") + clicked, _buttons(state, "RELEASED") + clicked
        events: list[Event] = []
        if down and len({*down, *up}) == 1 and not self._held.keys() - down:
            events += self._let_go(x, y)
        # Shift is no modifier, as the console keeps Shift+click for itself.
        is_modified = state & (curses.BUTTON_CTRL | curses.BUTTON_ALT)
        for button in down:
            if button not in self._held:
                meant = MouseButton.RIGHT if button is MouseButton.LEFT and is_modified else button
                self._held[button] = meant
                events.append(Mouse(Gesture.PRESS, x, y, meant))
        events += [Mouse(Gesture.RELEASE, x, y, self._held.pop(each)) for each in up if each in self._held]
        return events

    def _let_go(self, x: int, y: int) -> list[Event]:
        """A hover says that no button is down. It also shows that this terminal needs no made-up releases."""
        self._held.clear()
        return [Mouse(Gesture.HOVER, x, y)]


def key_events(key: int | str) -> list[Event]:
    if key == "\x03":
        raise KeyboardInterrupt
    if isinstance(key, str):
        return [] if key == "\0" else [key_of(key)]  # NUL stands for a key with no character.
    return [_KEYS[key]] if key in _KEYS else []


def _takes_escape_codes() -> bool:
    """Return whether the console acts on escape codes, which PDCurses sends for colours past 16.

    PDCurses claims 768 colours when the console agrees to take them. Only Wine agrees and then prints them.
    WT_SESSION cannot decide: neither VS Code sets it, nor Windows Terminal as the default terminal.
    """
    return curses.COLORS >= 256 and not _is_wine()


def _is_wine() -> bool:
    try:
        from ctypes import CDLL  # Some Pythons are built without ctypes.

        return hasattr(CDLL("ntdll"), "wine_get_version")
    except (ImportError, OSError):
        return False


class Console:
    clean_up_codes = b""  # No images are sent to a console, so none are left to remove.

    def start(self) -> curses.window:
        self._window = curses.initscr()
        self._mouse = MouseStates()
        self._window.keypad(True)
        self._window.nodelay(True)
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
        return 256 if _takes_escape_codes() else min(curses.COLORS, 16)

    def repertoires(self) -> tuple[Repertoire, Repertoire]:
        return Repertoire.CONSOLE, Repertoire.CONSOLE  # A cell holds only 16 bits.

    def probe(self, char: str, row: int, asks_version: bool) -> None:
        """The console cannot be asked."""

    def ask_about_images(self) -> None:
        """The console cannot be asked."""

    def character_size(self) -> tuple[int, int] | None:
        return None

    def copy(self, text: str) -> None:
        """Do nothing, as PDCurses keeps escape codes off."""

    def size(self) -> tuple[int, int]:
        return self._window.getmaxyx()

    def wait(self, timeout: float | None) -> list[Event]:
        began = time.monotonic()
        while not (events := self._waiting()) and (timeout is None or time.monotonic() - began < timeout):
            time.sleep(_POLL_SECONDS)
        return events

    def _waiting(self) -> list[Event]:
        events: list[Event] = []
        with suppress(curses.error):  # Raised once no more input is waiting.
            while len(events) < _MOST_EVENTS_A_FRAME:
                events += self._translated(self._window.get_wch())
        return events

    def _translated(self, key: int | str) -> list[Event]:
        if key == curses.KEY_RESIZE:
            curses.resize_term(0, 0)  # PDCurses has no resizeterm.
            return [Resize()]
        if key == curses.KEY_MOUSE:
            _, x, y, _, state = curses.getmouse()
            return self._mouse.events(x, y, state)
        if isinstance(key, str) and "\ud800" <= key <= "\udbff":  # Half of a UTF-16 pair.
            halves = f"{key}{self._window.get_wch()}".encode("utf-16", "surrogatepass")
            key = halves.decode("utf-16", "replace")[0]
        return key_events(key)
