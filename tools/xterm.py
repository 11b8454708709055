"""A real xterm on a screen of its own, driven by xdotool. Needs Xvfb, xterm, xdotool and Pillow."""

from __future__ import annotations

import os
import subprocess
import time
from collections.abc import Sequence

from PIL import Image, ImageGrab

_SCREEN = "2560x1440x24"
_START_SECONDS = 1.5


class Xterm:
    def __init__(
        self,
        command: Sequence[str],
        rows: int,
        columns: int,
        points: int = 11,
        options: Sequence[str] = (),
        **environment: str,
    ) -> None:
        self.rows, self.columns = rows, columns
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", _SCREEN],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        assert self._server.stdout is not None
        self._display = f":{self._server.stdout.readline().strip()}"
        usual = {"LC_ALL": "C.UTF-8", "COLORTERM": "truecolor", "TERM": "xterm-256color", "NO_COLOR": ""}
        self._environment = os.environ | usual | environment | {"DISPLAY": self._display}
        look = [
            "-fa",
            "DejaVu Sans Mono",
            "-fs",
            str(points),
            "-bg",
            "black",
            "-fg",
            "grey90",
            "-b",
            "0",
            "-bw",
            "0",
        ]
        place = ["-geometry", f"{columns}x{rows}+0+0", "-tn", self._environment["TERM"]]
        colours = f"COLORTERM={self._environment['COLORTERM']}"  # which xterm would not pass on
        self._xterm = subprocess.Popen(
            ["xterm", *look, *place, *options, "-e", "env", colours, *command], env=self._environment
        )
        window = self._xdotool("search", "--sync", "--onlyvisible", "--class", "xterm").split()[0]
        geometry = dict(
            line.split("=") for line in self._xdotool("getwindowgeometry", "--shell", window).split()
        )
        self.size = int(geometry["WIDTH"]), int(geometry["HEIGHT"])
        self.point_at(0, 0)  # with no window manager, keys go to the window under the pointer
        time.sleep(_START_SECONDS)

    def __enter__(self) -> Xterm:
        return self

    def __exit__(self, *_: object) -> None:
        for process in (self._xterm, self._server):
            process.terminate()
            process.wait()

    def pixel_of(self, row: float, column: float) -> tuple[int, int]:
        """The middle of a character."""
        return int((column + 0.5) * self.size[0] / self.columns), int((row + 0.5) * self.size[1] / self.rows)

    def point_at(self, row: float, column: float) -> None:
        self._xdotool("mousemove", *self.pixel_of(row, column))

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
        self._xdotool("type", "--delay", 1, "--", text.replace("\n", "\r"))

    def picture(self, after: float = 0.3) -> Image.Image:
        time.sleep(after)
        return ImageGrab.grab((0, 0, *self.size), xdisplay=self._display).convert("RGB")

    def _xdotool(self, *words: object) -> str:
        return subprocess.check_output(
            ["xdotool", *map(str, words)], env=self._environment, text=True, timeout=20
        )
