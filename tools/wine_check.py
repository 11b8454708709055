"""Play the Windows build under Wine, by keys and mouse: python -m tools.wine_check FOLDER

FOLDER gets a Windows Python, a Wine prefix and the screenshots. Needs micromamba, and Debian's
wine, wine64, xvfb, xdotool and fonts-dejavu-core.
"""

from __future__ import annotations

import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from tests.support import winmine
from tests.support.programs import clicks_to_win
from tools.wine import LEFT, RIGHT, SCREEN, WindowsGame, picture, python, report, set_up, wait_for

BOARD = "*.*.*.*.*.*.\n............\n" * 3  # no click cascades
LONG_HOLD_SECONDS = 2  # Past the wait after which a release would be made up
STAND_IN = """
import os, sys
board = bytearray(open(sys.argv[1], "rb").read())
print(os.getpid(), flush=True)
sys.stdin.read()
"""


def check(what: str, condition: Callable[[], object], screenshot: str = "") -> None:
    wait_for(what, condition)
    if screenshot:
        time.sleep(1)
        picture().save(f"{screenshot}.png")
    print(f"ok: {what}", flush=True)


def use_the_mouse() -> None:
    Path("board.txt").write_text(BOARD)
    game = WindowsGame("play", "--board", "board.txt", "--rules", "classic")
    check("the largest tiles are drawn", lambda: game.zoom() == 4, "start")
    covered = game.tile(3, 3)
    game.point_at(3, 3)
    time.sleep(1)
    check("PDCurses reports no hover", lambda: game.tile(3, 3) == covered)
    game.press()
    check("a held tile looks pressed", lambda: game.tile(3, 3) != covered, "pressed")
    time.sleep(LONG_HOLD_SECONDS)
    game.point_at(1, 0)
    check("the press follows the pointer", lambda: game.tile(3, 3) == covered and not game.board()["open"])
    game.release()
    check("the release opens, and --pid reads the board", lambda: game.board()["open"] == [[1, 0]])

    game.click(0, 0, RIGHT, times=2)
    game.click(2, 0, RIGHT)
    check("a double right click flags and unflags", lambda: game.board()["flags"] == [[2, 0]])
    game.keys("0", "space", "0", "x", "BackSpace", "space", "f", "Return")
    check("a typed line with Backspace sets a flag", lambda: game.board()["flags"] == [[0, 0], [2, 0]])

    covered = game.tile(0, 1)
    game.point_at(4, 3)
    game.press(LEFT)
    game.point_at(5, 3)
    game.press(RIGHT)
    game.point_at(1, 0)
    check("both buttons press the neighbours", lambda: game.tile(0, 1) != covered, "both")
    game.release(RIGHT)
    game.point_at(7, 3)
    game.release(LEFT)
    chorded = [[1, 0], [0, 1], [1, 1], [2, 1]]
    check("the first release chords, and the second does nothing", lambda: game.board()["open"] == chorded)
    game.click(3, 1)
    game.keys("Super_L", "alt+f", "minus")
    check("keys with no character do nothing, and - zooms out", lambda: game.zoom() == 3, "zoom-3")
    before = game.board()

    second = subprocess.run(python("-m", "msweep", "resume"), input=b"", capture_output=True)
    check("a game is not resumed twice", lambda: b"another terminal" in second.stderr)
    game.keys("ctrl+c")
    check("Ctrl-C leaves", lambda: game.process.poll() is not None)
    game = WindowsGame("resume")
    check("resume brings the game back", lambda: game.zoom() and game.shows("aused|esum"), "resumed")
    check(
        "the resumed game has its cells",
        lambda: [game.board()[key] for key in ("open", "flags")] == [before["open"], before["flags"]],
    )
    game.keys("ctrl+c")
    wait_for("the resumed game ends", lambda: game.process.poll() is not None)


def win_and_look_back() -> None:
    game = WindowsGame("--zoom", "auto")
    wait_for("the greeting", lambda: game.shows("Welcome"))
    game.keys("Return", "Return")
    wait_for("the menu", lambda: game.shows("Main menu"))
    game.keys("s", "Return", "e", "Return", "p", "Return")
    game.click(5, 2)
    check("the menu starts a game, and a click opens", lambda: [5, 2] in game.board()["open"], "playing")
    for turn, (x, y) in enumerate(clicks_to_win(game.board(), first=(5, 2))):
        if turn % 2:
            game.click(x, y)
        else:
            game.keys("Home", "Prior", *["Right"] * x, *["j"] * y, "space")
    check("keys and clicks win", lambda: [roster["won"] for roster in report("scores")["rosters"]] == [1])
    game.keys("A", "d", "a", "Return")
    check(
        "the name is in the roster",
        lambda: report("scores")["rosters"][0]["entries"][0]["name"] == "Ada",
        "won",
    )
    check(
        "the history has the game", lambda: [each["result"] for each in report("history")["games"]] == ["won"]
    )
    check("review finds it", lambda: report("review")["result"] == "won")
    game.click_text("review")
    check("a click opens the review", lambda: game.shows("play on"), "review")
    game.keys("q")
    wait_for("the review closes", lambda: game.shows("You won"))
    game.click_text("quit")
    game.click_text("history")
    check("a click opens the history", lambda: game.shows("easy") and not game.shows("Main menu"), "history")
    game.keys("Escape")
    game.click_text("quit")
    check("quit leaves", lambda: game.process.poll() == 0)


def inspect_and_analyse() -> None:
    game = WindowsGame("inspect", "--watch", "--hex")
    check("the inspector shows the newest game's bytes", lambda: game.shows("10101010"), "inspector")
    game.keys("Home", "period")
    check("and steps through its moves", lambda: game.shows("move +1 of"))
    game.keys("q")
    wait_for("the inspector ends", lambda: game.process.poll() == 0)
    game = WindowsGame("analyse", "--size", "4x3")
    wait_for("the analysis board", lambda: game.shows("total unknown"))
    game.keys("1", "1", "1")
    check("digits go to the analysis board", lambda: game.shows("Best move"), "analysis")
    game.keys("q")
    wait_for("the analysis ends", lambda: game.process.poll() == 0)


def play_without_curses() -> None:
    game = WindowsGame("play", prelude="import sys; sys.modules['_curses'] = None")
    check(
        "without windows-curses, the game says what to do", lambda: game.shows("pip install windows-curses")
    )
    game.keys("3", "space", "3", "Return")
    check("and plays line by line", lambda: game.shows("Opened"), "plain")
    game.keys("q", "Return")
    wait_for("the plain game ends", lambda: game.process.poll() == 0)


def inspect_another_program() -> None:
    Path("board.bin").write_bytes(winmine.with_header())
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(python("-c", STAND_IN, "board.bin"), text=True, **pipes) as other:
        found = report("inspect", "--pid", other.stdout.readline().strip())["mines"]
    check("--pid finds winmine's bytes in another program", lambda: list(map(tuple, found)) == winmine.MINES)


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    (folder := Path(sys.argv[1]).resolve()).mkdir(parents=True, exist_ok=True)
    server = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", SCREEN]
    with subprocess.Popen(server, stdout=subprocess.PIPE, text=True) as screen:
        try:
            os.environ["DISPLAY"] = f":{screen.stdout.readline().strip()}"
            os.chdir(folder)
            set_up(folder)
            use_the_mouse()
            win_and_look_back()
            inspect_and_analyse()
            play_without_curses()
            inspect_another_program()
        finally:
            if os.environ.get("WINEPREFIX") == str(folder / "prefix"):
                subprocess.run(["wineserver", "-k"])  # ends the programs of that prefix only
            screen.terminate()


if __name__ == "__main__":
    main()
