"""Image tiles beside block tiles, for the same game in the same window."""

import re
import statistics
import sys
from itertools import cycle

import pytest

from bench.ptys import EXPERT, Pty, click, mouse
from bench.test_drawing import PATH, PATH_KEYS, ROUNDS, cascade_board, place
from msweep.tui.drawing.layout import Size

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs a Linux pty")

TABLE = "Image tiles"
KINDS = {"msweep": "images", "blocks": "blocks"}
WINDOWS = {"80x24": Size(24, 80), "160x45": Size(45, 160), "400x110": Size(110, 400)}


def start(arguments, who, window):
    return Pty([*arguments, "--tiles", KINDS[who]], "truecolor", WINDOWS[window])


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("move", ["cursor", "hover"])
def test_a_move(move, window, note):
    inputs = PATH_KEYS if move == "cursor" else [mouse(35, *place(WINDOWS[window], cell)) for cell in PATH]
    with start(EXPERT, "msweep", window) as images, start(EXPERT, "blocks", window) as blocks:
        games = {"msweep": images, "blocks": blocks}
        times = {who: [] for who in games}
        for pty in games.values():
            pty.answer_ms(b"15 8\r\x1bOH")
        for _, keys in zip(range(2 * len(inputs)), cycle(inputs), strict=False):
            for who, pty in games.items():
                times[who].append(pty.answer_ms(keys, quiet=0.003))
        for who, pty in games.items():
            sizes = [len(pty.press(keys) + pty.drain()) for keys in inputs]
            note(TABLE, f"{move} move in {window}, ms", who, statistics.median(times[who]))
            note(TABLE, f"{move} move in {window}, bytes", who, statistics.median(sizes))


@pytest.mark.parametrize("window", WINDOWS)
@pytest.mark.parametrize("mines", [1, 24])
def test_a_cascade_over_the_whole_board(mines, window, tmp_path, note):
    """Each round is a new process, so the time includes reading and sending the pictures."""
    (tmp_path / "board").write_text(cascade_board(mines))
    corner, times = place(WINDOWS[window], (0, 0)), {who: [] for who in KINDS}
    for _ in range(ROUNDS):
        for who in KINDS:
            with start(["-m", "msweep", "play", "--board", tmp_path / "board"], who, window) as pty:
                pty.answer_ms(mouse(35, *corner))
                times[who].append(pty.answer_ms(click(*corner)))
    for who in KINDS:
        note(TABLE, f"cascade around {mines + 3} mines in {window}, ms", who, statistics.median(times[who]))


def test_each_picture_is_sent_once(note):
    with start(EXPERT, "msweep", "160x45") as pty:
        lines = [b"15 8", b"o", b"o", b"p", b"p", b"0 0 f", b"d", b"r", b"15 8", b"o", b"d"]
        sent = b"".join(pty.press(line + b"\r") + pty.drain(0.3) for line in lines)
    pictures = re.findall(rb"\x1b_Ga=t[^;]*;([^\x1b]*)", sent)
    assert len(pictures) == len(set(pictures)) > 20
    note(TABLE, "pictures sent in two games with the odds", "msweep", len(pictures))
    note(TABLE, "their size, KiB", "msweep", sum(map(len, pictures)) / 1024)
