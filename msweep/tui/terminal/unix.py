"""Input, signals and terminal modes on Linux and macOS."""

from __future__ import annotations

import curses
import fcntl
import os
import re
import select
import signal
import struct
import sys
import termios
import time
from binascii import b2a_base64
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from msweep.tui.terminal import reports
from msweep.tui.terminal.abilities import Repertoire
from msweep.tui.terminal.colours import TRUE_COLOUR
from msweep.tui.terminal.events import Event, Resize
from msweep.tui.terminal.mouse import Presses
from msweep.tui.terminal.names import in_multiplexer

if TYPE_CHECKING:
    from msweep.tui.terminal.decoder import Decoder

assert sys.platform != "win32"

# Mouse buttons, drags, all motion, unlimited coordinates and bracketed paste.
# A terminal keeps the last of the first three that it knows.
_MODES = (1000, 1002, 1003, 1006, 2004)
_MODES_ON = b"".join(b"\x1b[?%dh" % mode for mode in _MODES)
_MODES_OFF = b"".join(b"\x1b[?%dl" % mode for mode in reversed(_MODES))
_MOST_READS_A_FRAME = 32
_WATCHED = (signal.SIGWINCH, signal.SIGTSTP, signal.SIGCONT)
_FATAL = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)


class Console:
    def __init__(self) -> None:
        """Raise curses.error, with the terminal untouched, if it cannot be drawn on."""
        _load_terminfo()
        if not curses.tigetstr("cup"):
            raise curses.error("the terminal cannot move its cursor")
        self._has_mouse = bool(curses.tigetstr("kmous"))
        self._reports = reports.Reports()
        may_be_tmux = "TMUX" in os.environ or os.environ["TERM"].startswith(("tmux", "screen"))
        self._presses = Presses() if may_be_tmux else None
        self._last_input = 0.0
        self._is_ours = False
        self.clean_up_codes = b""  # Sent whenever the terminal is given back.

    @cached_property
    def _decoder(self) -> Decoder:
        from msweep.tui.terminal.decoder import Decoder  # The first frame does not wait for its patterns.

        return Decoder()

    def start(self) -> curses.window:
        # Before initscr, so that ncurses does not install handlers of its own.
        self._signals, wake = os.pipe()
        os.set_blocking(wake, False)
        signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
        for number in _WATCHED:
            signal.signal(number, _ignore)
        self._is_ours = True
        self._window = curses.initscr()
        curses.typeahead(-1)
        self._set_modes(_MODES_ON)
        return self._window

    def stop(self) -> None:
        held = signal.pthread_sigmask(signal.SIG_BLOCK, _FATAL)  # A second Ctrl-C must not cut this short.
        self._give_back()
        signal.set_wakeup_fd(-1)
        for number in _WATCHED:
            signal.signal(number, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_SETMASK, held)

    def colours(self) -> int:
        count = curses.tigetnum("colors")
        claimed = os.environ.get("COLORTERM") in ("truecolor", "24bit") and not _may_be_gnu_screen()
        return TRUE_COLOUR if count > 256 or (count >= 8 and claimed) else count

    def repertoires(self) -> tuple[Repertoire, Repertoire]:
        """Return what the font can be trusted to have, and what can be sent."""
        if self._window.encoding.lower().replace("-", "") != "utf8":
            return Repertoire.ASCII, Repertoire.ASCII
        if re.match(r"vt\d", os.environ["TERM"]):  # The digit leaves out TERM=vte.
            return Repertoire.ASCII, Repertoire.FULL
        if os.environ["TERM"].startswith(("linux", "rxvt")):  # They draw an emoji as a box.
            return Repertoire.CONSOLE, Repertoire.FULL
        return Repertoire.FULL, Repertoire.FULL

    def probe(self, char: str, row: int, asks_version: bool) -> None:
        """Ask for the terminal's name, and write `char` at the start of `row`.

        An Answer may then give the name, and a CursorReport may tell how wide the character came out.
        """
        if curses.tigetstr("u7") == reports.WHERE_IS_THE_CURSOR:
            self._window.refresh()  # The character must land on our screen, not among the shell's lines.
            self._reports.expect_answer()
            may_know_name = self.repertoires()[0] is Repertoire.FULL and not in_multiplexer()
            width = f"\x1b[{row + 1};1H{char}".encode() + reports.WHERE_IS_THE_CURSOR + b"\r  "
            name = reports.WHAT_IS_YOUR_NAME + reports.WHAT_IS_YOUR_VERSION * asks_version
            os.write(1, name * may_know_name + width)

    def ask_about_images(self) -> None:
        self._reports.expect_image_answer()
        os.write(1, reports.CAN_YOU_SHOW_IMAGES)

    def character_size(self) -> tuple[int, int] | None:
        """Return the width and height of a character in pixels, if the terminal tells them."""
        rows, columns, width, height = struct.unpack("4H", fcntl.ioctl(1, termios.TIOCGWINSZ, bytes(8)))
        return (width // columns, height // rows) if 0 < columns <= width and 0 < rows <= height else None

    def copy(self, text: str) -> None:
        """Ask the terminal to put `text` on the clipboard. It does not say whether it did."""
        if not re.match(r"linux|vt\d", os.environ["TERM"]):  # These would print the request.
            os.write(1, b"\x1b]52;c;%s\a" % b2a_base64(text.encode(errors="replace"), newline=False))

    def size(self) -> tuple[int, int]:
        columns, rows = os.get_terminal_size(1)
        size = rows or curses.LINES, columns or curses.COLS
        if size != self._window.getmaxyx():
            curses.resize_term(*size)
        return size

    def wait(self, timeout: float | None) -> list[Event]:
        """Sleep until input, a signal or the timeout. Raise EOFError when input has ended."""
        if (patience := self._decoder.patience) is not None:
            left = max(0, self._last_input + patience - time.monotonic())
            timeout = left if timeout is None else min(timeout, left)
        ready = select.select([0, self._signals], [], [], timeout)[0]
        if self._signals in ready:
            return self._on_signals(os.read(self._signals, 512))
        if ready:
            events = self._decoder.feed(self._read())
            self._reports.note(events)
            return list(self._presses.filled_in(events, self._last_input)) if self._presses else events
        if patience is not None and time.monotonic() >= self._last_input + patience:
            self._last_input = time.monotonic()
            return self._decoder.give_up()
        return []

    def _read(self) -> bytes:
        """Read all that is waiting, since a terminal hands over only 4 KiB at a time."""
        if not (data := os.read(0, 1 << 16)):
            raise EOFError
        for _ in range(_MOST_READS_A_FRAME):
            if not select.select([0], [], [], 0)[0] or not (more := os.read(0, 1 << 16)):
                break
            data += more
        self._last_input = time.monotonic()
        return data

    def _on_signals(self, numbers: bytes) -> list[Event]:
        if signal.SIGTSTP in numbers:
            self._give_back()
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.kill(os.getpid(), signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, _ignore)
        if was_away := signal.SIGTSTP in numbers or signal.SIGCONT in numbers:
            curses.reset_prog_mode()  # In the background, this stops us until `fg`.
            self._is_ours = True
            self._set_modes(_MODES_ON)
        return [Resize(was_away)]

    def _give_back(self) -> None:
        if not self._is_ours:  # If we are killed while suspended, touching the terminal would stop us again.
            return
        self._is_ours = False
        with suppress(OSError):
            os.write(1, self.clean_up_codes)
            self._set_modes(_MODES_OFF)
            os.write(1, (curses.tigetstr("sgr0") or b"").partition(b"$<")[0])
            self._reports.drain()
        with suppress(curses.error):
            curses.curs_set(1)
        with suppress(curses.error):
            curses.endwin()

    def _set_modes(self, modes: bytes) -> None:
        if self._has_mouse:
            os.write(1, modes)


def _load_terminfo() -> None:
    """A terminal's own entry is often missing, as over SSH. The modern ones can all stand in for xterm."""
    name = os.environ.get("TERM") or "unknown"
    try:
        curses.setupterm(name, 1)
    except curses.error:
        if not re.search(
            "^(xterm|alacritty|contour|foot|ghostty|kitty|rio|wezterm)|-(256color|direct)$", name
        ):
            raise
        stand_in = "screen-256color" if name.startswith(("tmux", "screen")) else "xterm-256color"
        curses.setupterm(stand_in, 1)
        os.environ["TERM"] = stand_in  # initscr reads it again.


def _may_be_gnu_screen() -> bool:
    """GNU screen passes COLORTERM on, but not true colours. After ssh or sudo, only TERM shows it."""
    return "STY" in os.environ or os.environ["TERM"].startswith("screen")


def _ignore(number: int, _: object) -> None:
    """Do nothing, because `wait` reads the signal from the wake-up pipe."""
