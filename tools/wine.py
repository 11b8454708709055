"""A Windows Python under Wine, and the game in Wine's console, driven by xdotool."""

from __future__ import annotations

import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageGrab

from tests.support.programs import ROOT

SCREEN = "1024x720x24"
LEFT, RIGHT = 1, 3
_ROWS, _COLUMNS = 40, 120
_FONT_HEIGHT, _FONT_WIDTH = 16, 8
_CONSOLE = {
    "MenuMask": 12,  # or Wine keeps the right click for its own menu
    "FontSize": _FONT_HEIGHT << 16 | _FONT_WIDTH,
    "WindowSize": _ROWS << 16 | _COLUMNS,
    "ScreenBufferSize": _ROWS << 16 | _COLUMNS,
}
# Runs msweep, while a thread keeps its process number and the console's text in a file.
_GAME = f"""
import _winapi, ctypes, os, sys, threading, time
from msweep.cli import main
def mirror():
    read = ctypes.windll.kernel32.ReadConsoleOutputCharacterW
    text, count = ctypes.create_unicode_buffer({_ROWS * _COLUMNS + 1}), ctypes.c_ulong()
    while True:
        console = _winapi.CreateFile("CONOUT$", _winapi.GENERIC_READ, 3, 0, _winapi.OPEN_EXISTING, 0, 0)
        read(ctypes.c_void_p(console), text, len(text) - 1, 0, ctypes.byref(count))
        _winapi.CloseHandle(console)
        with open("console.tmp", "w", encoding="utf-8") as temporary:
            temporary.write(f"{{os.getpid()}}:{{text.value}}")
        os.replace("console.tmp", "console")
        time.sleep(0.1)
threading.Thread(target=mirror, daemon=True).start()
sys.exit(main(sys.argv[1:]))
"""


def call(*command: object) -> str:
    # Through pipes: under Wine, Python crashes at start-up if its output is a file.
    done = subprocess.run(list(map(str, command)), input="", capture_output=True, text=True, timeout=600)
    if done.returncode:
        raise RuntimeError(f"{command} failed: {done.stderr}")
    return done.stdout


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def picture() -> Image.Image:
    return ImageGrab.grab(xdisplay=os.environ["DISPLAY"]).convert("RGB")


def wait_for(what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 30
    while not condition():
        if time.monotonic() > deadline:
            picture().save("failed.png")
            sys.exit(f"FAILED: {what} (see failed.png in the folder)")
        time.sleep(0.2)


def set_up(folder: Path) -> None:
    if not (folder / "py").exists():
        packages = "--platform win-64 -c conda-forge python=3.11"
        call("micromamba", "create", "-y", "-p", folder / "py", *packages.split())
        wheels = "--platform win_amd64 --python-version 3.11 --only-binary=:all:"
        wheels += " windows-curses platformdirs wcwidth tqdm"
        call(sys.executable, "-m", "pip", "install", "--target", folder / "site", *wheels.split())
    os.environ.update(
        WINEPREFIX=str(folder / "prefix"),
        WINEDLLOVERRIDES="mscoree,mshtml=",
        WINEDEBUG="-all",
        WINEPATH=windows_path(folder / "py/Library/bin"),
        PYTHONPATH=f"{windows_path(folder / 'site')};{windows_path(ROOT)}",
        MSWEEP_HOME=windows_path(folder / f"home-{time.time_ns()}"),
    )
    call("wineboot", "-i")
    for name, value in _CONSOLE.items():
        call("wine", "reg", "add", r"HKCU\Console", "/v", name, "/t", "REG_DWORD", "/d", value, "/f")


def python(*arguments: object) -> list[str]:
    """The command that runs the Windows Python, from the folder that was set up."""
    return ["wine", "py/python.exe", *map(str, arguments)]


def report(*arguments: object) -> dict:
    return json.loads(call(*python("-m", "msweep", *arguments, "--json")))


class WindowsGame:
    def __init__(self, *arguments: str, prelude: str = "") -> None:
        self._mirror = Path("console")
        self._mirror.write_text(":")
        self.process = subprocess.Popen(
            ["wine", "wineconsole", "py\\python.exe", "-c", prelude + _GAME, *arguments]
        )
        wait_for("the game starts", self.text)
        self.pid = self._mirror.read_text("utf-8").partition(":")[0]
        self._window = call("xdotool", "search", "--sync", "--onlyvisible", "--class", "conhost").split()[0]
        self._point_at(0, 0)  # with no window manager, keys go to the window under the pointer

    def text(self) -> str:
        text = self._mirror.read_text("utf-8").partition(":")[2]
        return "\n".join(text[start : start + _COLUMNS] for start in range(0, len(text), _COLUMNS)).rstrip()

    def shows(self, pattern: str) -> re.Match[str] | None:
        return re.search(pattern, self.text())

    def board(self) -> dict:
        return report("inspect", "--pid", self.pid)

    def _corner(self) -> re.Match[str]:
        wait_for("the board is drawn", lambda: self.shows("┌─{2,3} +0"))
        return self.shows("┌─{2,3} +0")

    def zoom(self) -> int:
        return max(1, len(self._corner()[0]) - 5)

    def _place_of(self, x: int, y: int) -> tuple[int, int]:
        (row, column), zoom = divmod(self._corner().start(), _COLUMNS + 1), self.zoom()
        return row + 1 + zoom * y, column + (3 if zoom == 1 else 4) + 2 * zoom * x

    def tile(self, x: int, y: int) -> bytes:
        """Its pixels."""
        (row, column), zoom = self._place_of(x, y), self.zoom()
        origin = dict(
            line.split("=") for line in call("xdotool", "getwindowgeometry", "--shell", self._window).split()
        )
        left, top = int(origin["X"]) + column * _FONT_WIDTH, int(origin["Y"]) + row * _FONT_HEIGHT
        return picture().crop((left, top, left + 2 * zoom * _FONT_WIDTH, top + zoom * _FONT_HEIGHT)).tobytes()

    def _point_at(self, row: int, column: int) -> None:
        x, y = column * _FONT_WIDTH + _FONT_WIDTH // 2, row * _FONT_HEIGHT + _FONT_HEIGHT // 2
        call("xdotool", "mousemove", "--window", self._window, x, y)

    def point_at(self, x: int, y: int) -> None:
        self._point_at(*self._place_of(x, y))

    def press(self, button: int = LEFT) -> None:
        call("xdotool", "mousedown", button)

    def release(self, button: int = LEFT) -> None:
        call("xdotool", "mouseup", button)

    def click(self, x: int, y: int, button: int = LEFT, times: int = 1) -> None:
        self.point_at(x, y)
        call("xdotool", "click", "--repeat", times, "--delay", 60, button)

    def click_text(self, text: str) -> None:
        wait_for(f"'{text}' is shown", lambda: text in self.text())
        self._point_at(*divmod(self.text().index(text), _COLUMNS + 1))
        call("xdotool", "click", LEFT)

    def keys(self, *names: str) -> None:
        call("xdotool", "key", *names)
