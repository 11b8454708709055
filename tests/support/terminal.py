"""A Terminal runs a program in a real pty, and shows its screen through a terminal emulator."""

import os
import shutil
import subprocess
import sys
import termios
import time
from unicodedata import east_asian_width

import pexpect
import pyte
import pytest

from tests.support.player import LEFT_BUTTON, Player

MSWEEP = [sys.executable, "-m", "msweep"]
PATIENCE = 20  # Only a failing test waits this many seconds.
_PASTE_WAIT = 0.6  # Text that came sooner after a right click would be dropped as its paste.
# The terminal that runs the tests must not show through.
_OWN_TERMINAL = dict.fromkeys(
    [
        "VTE_VERSION",
        "TERM_PROGRAM",
        "LC_TERMINAL",
        "XTERM_VERSION",
        "TMUX",
        "STY",
        "ZELLIJ",
        "WT_SESSION",
        "ALACRITTY_WINDOW_ID",
    ]
)


class Screen(pyte.Screen):
    """pyte's screen, with the sequences that ncurses uses and pyte lacks."""

    wide_ambiguous = False

    def draw(self, data):
        if not self.wide_ambiguous or data.isascii():
            super().draw(data)
        else:
            for char in data:
                super().draw(char)
                if east_asian_width(char) == "A":
                    super().draw(" ")
        self.last_drawn = data[-1:]

    def repeat(self, count=1, **_):
        self.draw(self.last_drawn * count)

    def scroll_up(self, count=1, **_):
        self._scroll(count, self.index, -1)

    def scroll_down(self, count=1, **_):
        self._scroll(count, self.reverse_index, 0)

    def _scroll(self, count, step, edge):
        row, self.cursor.y = self.cursor.y, (self.margins or (0, self.lines - 1))[edge]
        for _ in range(count or 1):
            step()
        self.cursor.y = row

    def erase_in_display(self, how=0, *_, **__):
        # pyte erases only cells that were written to, which loses the ground colour of the others.
        for y in range(self.lines):
            for x in range(self.columns):
                self.buffer[y][x] = self.buffer[y][x]
        super().erase_in_display(how)


class Stream(pyte.ByteStream):
    csi = pyte.ByteStream.csi | {"b": "repeat", "S": "scroll_up", "T": "scroll_down"}
    events = pyte.ByteStream.events | {"repeat", "scroll_up", "scroll_down"}


class Terminal(Player):
    def __init__(self, command, rows=24, columns=80, **environment):
        settings = {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8"} | _OWN_TERMINAL | environment
        env = {name: value for name, value in (os.environ | settings).items() if value is not None}
        self.screen = Screen(columns, rows)
        self.stream = Stream(self.screen)
        self.output = b""
        self._may_type_at = 0
        self._lines = {}
        self.child = pexpect.spawn(
            command[0], [str(word) for word in command[1:]], env=env, dimensions=(rows, columns)
        )
        self.child.delaybeforesend = None
        self.child.ptyproc.delayafterclose = 0
        self.child.ptyproc.delayafterterminate = 0.03
        self.pid = self.child.pid

    def __enter__(self):
        return self

    def __exit__(self, *_):
        try:
            self.child.close(force=True)
        except pexpect.ExceptionPexpect:  # It has been killed, but on a busy machine dying takes longer.
            self.child.wait()

    def answer_queries(self, wide_ambiguous=False):
        """Tell where the cursor is when asked, as real terminals do. Call it before anything is read."""
        self.screen.wide_ambiguous = wide_ambiguous
        self.screen.write_process_input = self.send

    def read(self, timeout=0.02):
        """Return False once the program has closed the terminal."""
        try:
            data = self.child.read_nonblocking(1 << 16, timeout)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.output += data
        self.feed(data)
        return True

    def feed(self, data):
        self.stream.feed(data)

    def settle(self, quiet=0.1):
        """Read until nothing has come for `quiet` seconds."""
        seen = None
        while seen != len(self.output):
            seen = len(self.output)
            self.read(quiet)

    @property
    def lines(self):
        """pyte notes the rows that have changed, so only those are put together again."""
        screen, columns = self.screen, range(self.screen.columns)
        self._lines |= {y: "".join([screen.buffer[y][x].data for x in columns]) for y in screen.dirty}
        screen.dirty.clear()
        return [self._lines[y] for y in range(screen.lines)]

    def spot(self, row, column):
        return self.screen.buffer[row][column]

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            running = self.read()
            assert (running or condition()) and time.monotonic() < deadline, f"never happened:\n{self.text}"
        return found

    def send(self, keys):
        data = keys if isinstance(keys, bytes) else keys.encode()
        while not data.startswith(b"\x1b") and time.monotonic() < self._may_type_at:
            self.read()
        for start in range(
            0, len(data), 512
        ):  # We read between the parts, or both sides could wait on full pipes.
            self.child.send(data[start : start + 512])
            if len(data) > 512:
                self.read(0)

    def click(self, row, column, button=LEFT_BUTTON):
        super().click(row, column, button)
        if button != LEFT_BUTTON:
            self._may_type_at = time.monotonic() + _PASTE_WAIT

    def resize(self, rows, columns):
        self.screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)

    def modes(self):
        return termios.tcgetattr(self.child.child_fd)

    def finish(self):
        """Wait for the end, and return the exit status."""
        self.until(lambda: not self.read())
        self.child.wait()
        assert b"Traceback" not in self.output, self.output[self.output.find(b"Traceback") :][:3000].decode(
            errors="replace"
        )
        assert self.child.exitstatus is not None, f"killed by signal {self.child.signalstatus}"
        return self.child.exitstatus


def msweep(*arguments, **options):
    return Terminal([*MSWEEP, *arguments], **options)


def in_play(*options, **environment):
    terminal = msweep("play", "--seed", 1, *options, **environment)
    terminal.expect("Move:")
    return terminal


def shell(**environment):
    return Terminal(["bash", "--norc", "--noediting", "-i"], PS1="ready$ ", HISTFILE="", **environment)


def needs_terminfo(name):
    if shutil.which("infocmp") and subprocess.run(["infocmp", name], capture_output=True).returncode:
        pytest.skip(f"no terminfo entry for {name}")
