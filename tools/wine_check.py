"""Plays the Windows build under Wine to a win, by keys and clicks: python -m tools.wine_check FOLDER

FOLDER gets a Windows Python, a Wine prefix and the screenshots. Needs micromamba, and Debian's
wine, wine64, xvfb, xdotool, imagemagick and fonts-dejavu-core.
"""

from __future__ import annotations

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from PIL import Image

from tests.support import winmine
from tests.support.programs import ROOT, clicks_to_win

GAME = """
import os, sys
from msweep.cli import main
open(sys.argv[1], "w").write(str(os.getpid()))
sys.exit(main(["play", "--level", "easy"]))
"""
STAND_IN = """
import os, sys
board = bytearray(open(sys.argv[1], "rb").read())
print(os.getpid(), flush=True)
sys.stdin.read()
"""


def call(*command: object) -> str:
    # Through pipes: under Wine, Python crashes at start-up if its output is a file.
    done = subprocess.run(list(map(str, command)), input="", capture_output=True, text=True, timeout=600)
    if done.returncode:
        raise RuntimeError(f"{command} failed: {done.stderr}")
    return done.stdout


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def check(what: str, condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + 30
    while not condition():
        if time.monotonic() > deadline:
            call("import", "-window", "root", "failed.png")
            sys.exit(f"FAILED: {what} (see failed.png in the folder)")
        time.sleep(0.3)
    print(f"ok: {what}")


def set_up(folder: Path) -> None:
    if not (folder / "py").exists():
        call(
            "micromamba",
            "create",
            "-y",
            "-p",
            folder / "py",
            "--platform",
            "win-64",
            "-c",
            "conda-forge",
            "python=3.11",
        )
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
    # Wine's console keeps the right click for its own menu, unless told to ask for Ctrl+Shift with it.
    call("wine", "reg", "add", r"HKCU\Console", "/v", "MenuMask", "/t", "REG_DWORD", "/d", 12, "/f")


class WindowsGame:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.python = folder / "py/python.exe"
        (pid_file := folder / "pid").write_text("")
        self.process = subprocess.Popen(
            ["wine", "wineconsole", self.python, "-c", GAME, windows_path(pid_file)]
        )
        check("the lawn is drawn", lambda: pid_file.read_text() and self.lawn("start"))
        time.sleep(1)
        self.pid, self.box = pid_file.read_text(), self.lawn("start")

    def report(self, *arguments: object) -> dict:
        return json.loads(call("wine", self.python, "-m", "msweep", *arguments, "--json"))

    def board(self) -> dict:
        return self.report("inspect", "--pid", self.pid)

    def lawn(self, name: str) -> tuple[int, int, int, int] | None:
        """Takes a screenshot, and returns the box around its green."""
        call("import", "-window", "root", path := self.folder / f"{name}.png")
        image = Image.open(path).convert("RGB")
        green = Image.new("1", image.size)
        pixels = image.tobytes()
        green.putdata(
            [g > 100 and r + b < 30 for r, g, b in zip(pixels[::3], pixels[1::3], pixels[2::3], strict=True)]
        )
        return green.getbbox()

    def click(self, x: int, y: int, button: int = 1) -> None:
        left, top, right, bottom = self.box
        call(
            "xdotool",
            "mousemove",
            int(left + (x + 0.5) * (right - left) / 12),
            int(top + (y + 0.5) * (bottom - top) / 6),
            "click",
            button,
        )

    def keys(self, *names: str) -> None:
        call("xdotool", "key", *names)


def play(folder: Path) -> None:
    game = WindowsGame(folder)
    game.click(5, 2)
    check("a click opens a cell, and --pid reads the board", lambda: [5, 2] in game.board()["open"])
    mines = game.board()["mines"]
    game.click(*mines[0], button=3)
    game.keys(*str(mines[1][0]), "space", *str(mines[1][1]), "x", "BackSpace", "space", "f", "Return")
    check(
        "a right click and a typed line with Backspace set flags", lambda: game.board()["flags"] == mines[:2]
    )
    second = subprocess.run(["wine", game.python, "-m", "msweep", "resume"], input=b"", capture_output=True)
    check("the game is not resumed twice", lambda: b"another terminal" in second.stderr)
    for turn, (x, y) in enumerate(clicks_to_win(game.board(), first=(5, 2))):
        if turn == 4:
            game.lawn("playing")
        if turn % 2:
            game.click(x, y)
        else:
            game.keys("Home", "Prior", *["Right"] * x, *["j"] * y, "space")
    check(
        "keys and clicks win", lambda: [roster["won"] for roster in game.report("scores")["rosters"]] == [1]
    )
    game.keys("A", "d", "a", "Return")
    check(
        "the name is in the roster",
        lambda: game.report("scores")["rosters"][0]["entries"][0]["name"] == "Ada",
    )
    game.lawn("won")
    game.keys("q")
    check("q leaves", lambda: game.process.poll() == 0)

    (dump := folder / "board.bin").write_bytes(winmine.with_header())
    command = ["wine", game.python, "-c", STAND_IN, windows_path(dump)]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True
    ) as other:
        found = game.report("inspect", "--pid", other.stdout.readline().strip())["mines"]
    check("--pid finds winmine's bytes in another program", lambda: list(map(tuple, found)) == winmine.MINES)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    (folder := Path(sys.argv[1]).resolve()).mkdir(parents=True, exist_ok=True)
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-screen", "0", "800x520x24"], stdout=subprocess.PIPE, text=True
    ) as screen:
        try:
            os.environ["DISPLAY"] = f":{screen.stdout.readline().strip()}"
            os.chdir(folder)
            set_up(folder)
            play(folder)
        finally:
            if os.environ.get("WINEPREFIX") == str(folder / "prefix"):
                subprocess.run(["wineserver", "-k"])  # ends the programs of that prefix only
            screen.terminate()


if __name__ == "__main__":
    main()
