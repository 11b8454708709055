"""Keep the terminal's reports from being typed into the shell after an exit.

Flushing the input would miss those that are still on their way, and lose keys that are meant for the shell.
"""

import fcntl
import os
import re
import select
import struct
import sys
import termios
import time
from collections.abc import Iterable
from contextlib import suppress

from msweep.tui.terminal.events import Answer, CursorReport, Event, Mouse, Wheel

assert sys.platform != "win32"

WHERE_IS_THE_CURSOR = b"\x1b[6n"
WHAT_IS_YOUR_NAME = b"\x1b[>0q"
WHAT_IS_YOUR_VERSION = b"\x1b[>c"
# Asks whether a picture of one pixel could be shown.
CAN_YOU_SHOW_IMAGES = b"\x1b_Ga=q,i=31,s=1,v=1,t=d,f=24;AAAA\x1b\\"
_ANSWER = re.compile(rb"\x1b\[\d+;\d+R\Z")
_PROBE_ANSWER_SIZE, _LONGEST_ANSWER = len(b"\x1b[2;2R"), 16
_SHORTEST_NAME_SIZE = len(b"\x1bP>|foot(1.0)\x1b\\")
# A terminal that may never answer is waited for less than one that has answered before.
_FIRST_WAIT_SECONDS, _LATER_WAIT_SECONDS = 0.5, 2.0


class Reports:
    def __init__(self) -> None:
        self._answers = False
        self._answer_due = 0.0
        self._mouse_is_used = False
        self._image_answer_is_due = False

    def expect_answer(self) -> None:
        self._answer_due = time.monotonic() + _FIRST_WAIT_SECONDS

    def expect_image_answer(self) -> None:
        self._image_answer_is_due = True

    def note(self, events: Iterable[Event]) -> None:
        for event in events:
            if isinstance(event, CursorReport) and event.y:  # On the first row, it is a modified F3.
                self._answers, self._answer_due = True, 0.0
            elif isinstance(event, Mouse | Wheel):
                self._mouse_is_used = True
            elif isinstance(event, Answer) and event.text.startswith("_G"):
                self._image_answer_is_due = False

    def drain(self) -> None:
        """Take in the reports that are on their way. Mouse reporting and echo must both be off."""
        if self._answer_due and not self._mouse_is_used and _input_by(self._answer_due):
            # Keys cannot be put back, so only the size of what is waiting can tell the answers from them.
            if (size := _waiting_bytes()) == _PROBE_ANSWER_SIZE:
                os.read(0, size)
            elif size >= _SHORTEST_NAME_SIZE:
                _read_through_answer(time.monotonic() + _FIRST_WAIT_SECONDS)
        if self._image_answer_is_due or (self._mouse_is_used and self._answers):
            os.write(1, WHERE_IS_THE_CURSOR)  # The answer comes after every earlier report.
            _read_through_answer(time.monotonic() + _LATER_WAIT_SECONDS)
        elif self._mouse_is_used:
            with suppress(termios.error):
                termios.tcflush(0, termios.TCIFLUSH)
        self._answer_due, self._mouse_is_used, self._image_answer_is_due = 0.0, False, False


def _input_by(deadline: float) -> bool:
    return bool(select.select([0], [], [], max(0, deadline - time.monotonic()))[0])


def _waiting_bytes() -> int:
    return int(struct.unpack("i", fcntl.ioctl(0, termios.FIONREAD, struct.pack("i", 0)))[0])


def _read_through_answer(deadline: float) -> None:
    """Read a byte at a time, so that what follows the answer is left for the shell."""
    tail = b""
    while not _ANSWER.search(tail) and time.monotonic() < deadline and _input_by(deadline):
        if not (byte := os.read(0, 1)):
            return
        tail = tail[-_LONGEST_ANSWER:] + byte
