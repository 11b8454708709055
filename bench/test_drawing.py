"""What a large window costs, beside the same game in 80x24."""

import statistics
import sys
from itertools import cycle

import pytest

from bench.ptys import DEPTHS, EXPERT, Pty, click, mouse
from msweep.tui.drawing.layout import Size, lay_out

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs a Linux pty")

TABLE = "In 400x110, ms"
WINDOWS = {"msweep": Size(110, 400), "in 80x24": Size(24, 80)}
ROUNDS = 9
PATH = [(x, 8) for x in range(1, 30)] + [(x, 9) for x in range(29, -1, -1)] + [(0, 8)]
PATH_KEYS = [b"l"] * 29 + [b"j"] + [b"h"] * 29 + [b"k"]


def place(window, cell, board=Size(16, 30)):  # noqa: B008
    return lay_out(window, board, None, 0).box_of(cell)[:2]


def cascade_board(mines):
    spots = {(2 + n * 11 % 27, 1 + n * 5 % 14) for n in range(mines)}
    rows = ["".join("*" if (x, y) in spots else "." for x in range(30)) for y in range(16)]
    rows[-1] = rows[-1][:-2] + "*."  # These mines shut one cell in, so that the game is not won.
    rows[-2] = rows[-2][:-2] + "**"
    return "\n".join(rows)


@pytest.mark.parametrize("depth", DEPTHS)
@pytest.mark.parametrize("move", ["cursor", "hover"])
def test_a_move(move, depth, note):
    games = {}
    for who, window in WINDOWS.items():
        pty = Pty(EXPERT, DEPTHS[depth], window)
        pty.answer_ms(b"15 8\r\x1bOH")
        games[who] = (
            pty,
            cycle(PATH_KEYS if move == "cursor" else [mouse(35, *place(window, cell)) for cell in PATH]),
        )
    times = {who: [] for who in games}
    for _ in range(3 * len(PATH)):
        for who, (pty, inputs) in games.items():
            times[who].append(pty.answer_ms(next(inputs), quiet=0.003))
    for who, (pty, _) in games.items():
        pty.close()
        note(TABLE, f"{move} move in {depth}", who, statistics.median(times[who]))


@pytest.mark.parametrize("depth", DEPTHS)
@pytest.mark.parametrize("mines", [1, 24])
def test_a_cascade_over_the_whole_board(mines, depth, tmp_path, note):
    """Each round is a new process, so the digits are painted for the first time too."""
    (tmp_path / "board").write_text(cascade_board(mines))
    times = {who: [] for who in WINDOWS}
    for _ in range(ROUNDS):
        for who, window in WINDOWS.items():
            with Pty(["-m", "msweep", "play", "--board", tmp_path / "board"], DEPTHS[depth], window) as pty:
                pty.answer_ms(mouse(35, *place(window, (0, 0))))
                times[who].append(pty.answer_ms(click(*place(window, (0, 0)))))
    for who in WINDOWS:
        note(TABLE, f"cascade around {mines + 3} mines in {depth}", who, statistics.median(times[who]))


def test_a_click_after_a_flood_of_motion(note):
    for who, window in WINDOWS.items():
        flood = b"".join(mouse(35, *place(window, (n % 30, n // 30 % 16))) for n in range(1000))
        flag = click(*place(window, (0, 0)), button=2)
        with Pty(EXPERT, DEPTHS["true colour"], window) as pty:
            pty.answer_ms(b"15 8\r")
            for row, keys in (("a click", flag), ("a click after 1,000 motion events", flood + flag)):
                note(TABLE, row, who, statistics.median(pty.answer_ms(keys) for _ in range(ROUNDS)))
