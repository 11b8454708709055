"""The terminal on Linux and macOS: input, signals and modes."""

from __future__ import annotations

import curses
import os
import select
import signal
import sys
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from msweep.tui.terminal.colours import TRUE_COLOUR
from msweep.tui.terminal.events import Event, Key

if TYPE_CHECKING:
    from msweep.tui.terminal.decoder import Decoder

assert sys.platform != "win32"

# Mouse buttons, their unlimited coordinates, and bracketed paste.
_MODES_ON, _MODES_OFF = b"\x1b[?1000h\x1b[?1006h\x1b[?2004h", b"\x1b[?2004l\x1b[?1006l\x1b[?1000l"
_WATCHED = (signal.SIGWINCH, signal.SIGTSTP, signal.SIGCONT)
_FATAL = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)


class Console:
    def __init__(self) -> None:
        """Raises curses.error, with the terminal untouched, if it cannot be drawn on."""
        curses.setupterm(os.environ.get("TERM") or "unknown", 1)
        if not curses.tigetstr("cup"):
            raise curses.error("the terminal cannot move its cursor")
        self._has_mouse = bool(curses.tigetstr("kmous"))

    def start(self) -> curses.window:
        # Before initscr, so that ncurses does not install handlers of its own.
        self._signals, wake = os.pipe()
        os.set_blocking(wake, False)
        signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
        for number in _WATCHED:
            signal.signal(number, _ignore)
        self._window = curses.initscr()
        curses.typeahead(-1)
        self._set_modes(_MODES_ON)
        return self._window

    def stop(self) -> None:
        held = signal.pthread_sigmask(signal.SIG_BLOCK, _FATAL)  # a second Ctrl-C must not cut this short
        self._give_back()
        signal.set_wakeup_fd(-1)
        for number in _WATCHED:
            signal.signal(number, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_SETMASK, held)

    def colours(self) -> int:
        count = curses.tigetnum("colors")
        # GNU screen hands COLORTERM on to its windows, but not the colours.
        claimed = os.environ.get("COLORTERM") in ("truecolor", "24bit") and "STY" not in os.environ
        return TRUE_COLOUR if count > 256 or (count == 256 and claimed) else count

    def highest_character(self) -> str:
        return "\U0010ffff" if self._window.encoding.lower().replace("-", "") == "utf8" else "\x7f"

    def best_glyphs(self) -> str:
        if self.highest_character().isascii() or os.environ["TERM"].startswith("vt"):
            return "ascii"
        return "unicode" if os.environ["TERM"].startswith("linux") else "emoji"

    def size(self) -> tuple[int, int]:
        columns, rows = os.get_terminal_size(1)
        size = rows or curses.LINES, columns or curses.COLS
        if size != self._window.getmaxyx():
            curses.resize_term(*size)
        return size

    def wait(self, timeout: float | None) -> list[Event]:
        """Sleeps until input, a signal or the timeout. Raises EOFError when input has ended."""
        patience = self._decoder.patience
        ready = select.select([0, self._signals], [], [], timeout if patience is None else patience)[0]
        events: list[Event] = []
        if self._signals in ready:
            events += self._on_signals(os.read(self._signals, 512))
        elif ready:
            if not (data := os.read(0, 1 << 16)):
                raise EOFError
            events += self._decoder.feed(data)
        else:
            events += self._decoder.give_up()
        return events

    @cached_property
    def _decoder(self) -> Decoder:
        from msweep.tui.terminal.decoder import Decoder  # its patterns compile once the first frame is up

        return Decoder()

    def _on_signals(self, numbers: bytes) -> list[Event]:
        if signal.SIGTSTP in numbers:
            self._give_back()
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.kill(os.getpid(), signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, _ignore)
        if signal.SIGTSTP in numbers or signal.SIGCONT in numbers:
            curses.reset_prog_mode()
            self._set_modes(_MODES_ON)
        return [Key("ctrl-l")]

    def _give_back(self) -> None:
        with suppress(OSError):
            self._set_modes(_MODES_OFF)
            os.write(1, (curses.tigetstr("sgr0") or b"").partition(b"$<")[0])
        with suppress(curses.error):
            curses.curs_set(1)
        with suppress(curses.error):
            curses.endwin()

    def _set_modes(self, modes: bytes) -> None:
        if self._has_mouse:
            os.write(1, modes)


def _ignore(number: int, _: object) -> None:
    """The wake-up pipe carries the news."""
