"""Run msweep in a real terminal on a screen of its own, play it, and take pictures.

    python -m tools.terminals kitty 160x45 'play --seed 1' 'type:3 3\\n' click:20,70 shot:game.png

It needs Xvfb, xdotool, Pillow, the DejaVu fonts and the terminal: alacritty, kitty, konsole, sakura (VTE) or
xterm.
"""

from __future__ import annotations

import argparse
import os
import shlex
import signal
import struct
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from fcntl import ioctl
from pathlib import Path
from termios import TIOCGWINSZ

from PIL import Image, ImageChops, ImageGrab

_SCREEN = "3200x1800x24"
_FONT = "DejaVu Sans Mono"
_PATIENCE = 20  # A terminal gets this many seconds to start.
_INHERITED = ("TMUX", "STY", "NO_COLOR", "COLORTERM", "TERM_PROGRAM", "VTE_VERSION", "WAYLAND_DISPLAY")
_MARKER = (255, 0, 255)
# The shell fills the window with one colour, which shows where its characters are. Then it waits for a line.
_LAUNCHER = r"""
paint() { printf '\033[?25l\033[48;2;255;0;255m\033[2J\033[m'; }
trap paint WINCH; paint; tty > "$0"; until read -rt 0.2 _; do :; done; trap - WINCH
printf '\033[2J\033[H\033[?25h'; exec "$@"
"""


def _xterm(points: int, home: Path) -> list[str]:
    look = ["-fa", _FONT, "-fs", str(points), "-bg", "black", "-fg", "grey90", "-b", "0", "-bw", "0"]
    return ["xterm", *look, "-tn", "xterm-256color", "-e", "env", "COLORTERM=truecolor"]


def _kitty(points: int, home: Path) -> list[str]:
    options = [f"font_family={_FONT}", f"font_size={points}", "placement_strategy=top-left"]
    return ["kitty", "--config", "NONE", *(word for option in options for word in ("-o", option))]


def _konsole(points: int, home: Path) -> list[str]:
    (home / "konsolerc").write_text("[KonsoleWindow]\nRememberWindowSize=false\n")
    options = [
        f"Font={_FONT},{points}",
        "ScrollBarPosition=2",
        "TerminalMargin=0",
        "ShowTerminalSizeHint=false",
    ]
    return ["konsole", "--hide-menubar", "--hide-tabbar", *(f"-p={option}" for option in options), "-e"]


def _sakura(points: int, home: Path) -> list[str]:
    return ["sakura", "--font", f"{_FONT} {points}", "-e"]


def _alacritty(points: int, home: Path) -> list[str]:
    return ["alacritty", "-o", f'font.normal.family="{_FONT}"', "-o", f"font.size={points}", "-e"]


TERMINALS = {
    "alacritty": _alacritty,
    "kitty": _kitty,
    "konsole": _konsole,
    "sakura": _sakura,
    "xterm": _xterm,
}


class RealTerminal:
    def __init__(
        self, name: str, command: Sequence[str], rows: int, columns: int, points: int = 10, **environment: str
    ) -> None:
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self._processes: list[subprocess.Popen[str]] = []
        try:
            self._start(name, command, points, environment)
            self._measure()
            self.resize(rows, columns)
            self.point_at(0, 0)  # With no window manager, keys go to the window under the pointer.
            self.keys("Return")
            self._wait_for(lambda: self._marked_box() is None)
            self._wait_for(lambda: len(self.picture(0.2).getcolors(1 << 24)) > 2)
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> RealTerminal:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        for process in reversed(self._processes):
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)
            process.wait()
        self._folder.cleanup()

    def resize(self, rows: int, columns: int) -> None:
        self.rows, self.columns = rows, columns
        self._resize_window(
            columns * self.character[0] + self._trim[0], rows * self.character[1] + self._trim[1]
        )
        self._wait_for(lambda: self._tty_size() == (rows, columns))

    def pixel_of(self, row: float, column: float) -> tuple[int, int]:
        """Return the middle of a character, as a place in a picture."""
        return int((column + 0.5) * self.character[0]), int((row + 0.5) * self.character[1])

    def point_at(self, row: float, column: float) -> None:
        x, y = self.pixel_of(row, column)
        self._xdotool("mousemove", self._origin[0] + x, self._origin[1] + y)

    def press(self, button: int = 1) -> None:
        self._xdotool("mousedown", button)

    def release(self, button: int = 1) -> None:
        self._xdotool("mouseup", button)

    def click(self, row: float, column: float, button: int = 1) -> None:
        self.point_at(row, column)
        self._xdotool("click", button)

    def keys(self, *names: str) -> None:
        self._xdotool("key", *names)

    def type(self, text: str) -> None:
        self._xdotool("type", "--delay", 2, "--", text.replace("\n", "\r"))

    def picture(self, after: float = 0.6) -> Image.Image:
        time.sleep(after)
        left, top = self._origin
        box = left, top, left + self.columns * self.character[0], top + self.rows * self.character[1]
        return ImageGrab.grab(box, xdisplay=self._display).convert("RGB")

    def _start(self, name: str, command: Sequence[str], points: int, environment: dict[str, str]) -> None:
        home = Path(self._folder.name)
        server = self._run(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", _SCREEN], None)
        assert server.stdout is not None
        self._display = f":{server.stdout.readline().strip()}"
        self._environment = {key: value for key, value in os.environ.items() if key not in _INHERITED} | {
            "DISPLAY": self._display,
            "LC_ALL": "C.UTF-8",
            "LIBGL_ALWAYS_SOFTWARE": "1",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "XDG_CONFIG_HOME": str(home),
            "XDG_STATE_HOME": str(home),
            "XDG_DATA_HOME": str(home),
            "MSWEEP_HOME": os.environ.get("MSWEEP_HOME", str(home / "msweep")),
        }
        self._tty = home / "tty"
        settings = [f"{key}={value}" for key, value in environment.items()]
        launcher = ["bash", "-c", _LAUNCHER, str(self._tty), "env", *settings, *command]
        (script := home / "launch").write_text(f"#!/bin/sh\nexec {shlex.join(launcher)}\n")
        script.chmod(0o700)
        self._run([*TERMINALS[name](points, home), str(script)], self._environment)
        self._window = self._xdotool("search", "--sync", "--onlyvisible", "--class", name).split()[-1]
        self._wait_for(lambda: self._tty.exists() and self._tty.read_text())

    def _measure(self) -> None:
        """Find the size of a character, and how much of the window the terminal keeps for itself."""
        self._xdotool("windowmove", self._window, 0, 0, "windowfocus", self._window)
        self._resize_window(1100, 700)
        self._wait_for(lambda: (box := self._marked_box()) and box[2] > 1000 and box[3] > 600)
        time.sleep(0.5)
        (left, top, right, bottom), (rows, columns) = self._marked_box(), self._tty_size()
        self.character = (right - left) // columns, (bottom - top) // rows
        self._origin = left, top
        # Less than a character of the window is left over, so this is enough for the trim and no more.
        self._trim = 1100 - columns * self.character[0], 700 - rows * self.character[1]

    def _marked_box(self) -> tuple[int, int, int, int] | None:
        screen = ImageGrab.grab((0, 0, 1200, 800), xdisplay=self._display).convert("RGB")
        difference = ImageChops.difference(screen, Image.new("RGB", screen.size, _MARKER)).convert("L")
        return difference.point(lambda level: level == 0).getbbox()

    def _tty_size(self) -> tuple[int, int]:
        descriptor = os.open(self._tty.read_text().strip(), os.O_RDONLY | os.O_NOCTTY)
        try:
            return struct.unpack("4H", ioctl(descriptor, TIOCGWINSZ, bytes(8)))[:2]
        finally:
            os.close(descriptor)

    def _resize_window(self, width: int, height: int) -> None:
        self._xdotool("windowsize", self._window, width, height)

    def _wait_for(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError("the terminal did not start, or did not take its size")
            time.sleep(0.1)

    def _run(self, command: list[str], environment: dict[str, str] | None) -> subprocess.Popen[str]:
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        self._processes.append(
            subprocess.Popen(command, env=environment, text=True, start_new_session=True, **pipes)
        )
        return self._processes[-1]

    def _xdotool(self, *words: object) -> str:
        command = ["xdotool", *map(str, words)]
        return subprocess.check_output(command, env=self._environment, text=True, timeout=_PATIENCE)


def msweep(
    name: str,
    rows: int,
    columns: int,
    *arguments: object,
    points: int = 10,
    in_tmux: bool = False,
    **env: str,
) -> RealTerminal:
    command = [sys.executable, "-m", "msweep", *map(str, arguments)]
    if in_tmux:  # The server is the tool's own, and ends with its terminal.
        server = ["tmux", "-f", "/dev/null", "-L", f"msweep-{os.getpid()}"]
        command = [*server, "new", *command, ";", "set", "destroy-unattached"]
    return RealTerminal(name, command, rows, columns, points, **env)


def _take_step(terminal: RealTerminal, step: str) -> None:
    def pair(text: str) -> tuple[int, int]:
        first, second = text.replace("x", ",").split(",")
        return int(first), int(second)

    steps: dict[str, Callable[[str], object]] = {
        "type": lambda text: terminal.type(text.replace("\\n", "\n")),
        "keys": lambda names: terminal.keys(*names.split(",")),
        "click": lambda place: terminal.click(*pair(place)),
        "right": lambda place: terminal.click(*pair(place), button=3),
        "point": lambda place: terminal.point_at(*pair(place)),
        "size": lambda size: terminal.resize(*reversed(pair(size))),
        "wait": lambda seconds: time.sleep(float(seconds)),
        "shot": lambda path: terminal.picture().save(path),
    }
    kind, _, value = step.partition(":")
    steps[kind](value)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--tmux", action="store_true", help="inside tmux, with its default settings")
    parser.add_argument("terminal", choices=TERMINALS)
    parser.add_argument("size", help="COLUMNSxROWS")
    parser.add_argument("arguments", help="msweep's arguments, as one word")
    steps = "type:TEXT keys:Up,Return click:ROW,COLUMN right:ROW,COLUMN point:ROW,COLUMN"
    parser.add_argument("steps", nargs="*", help=f"{steps} size:COLUMNSxROWS wait:SECONDS shot:FILE")
    options = parser.parse_args()
    columns, rows = map(int, options.size.split("x"))
    with msweep(
        options.terminal, rows, columns, *shlex.split(options.arguments), in_tmux=options.tmux
    ) as terminal:
        for step in options.steps:
            _take_step(terminal, step)


if __name__ == "__main__":
    main()
