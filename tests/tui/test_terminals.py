"""What breaks other terminal games."""

import os
import random
import re
import shutil
import signal
import sys
import termios
import time

import pytest

from tests.support.player import LEFT, RIGHT, UP
from tests.support.programs import ROOT, report
from tests.support.terminal import MSWEEP, Terminal, in_play, msweep, needs_terminfo, shell

SCREENS = {
    "greeting": ([], "", "Welcome"),
    "title": ([], "\r", "Laying|Main menu"),
    "menu": ([], "\r\r", "Main menu"),
    "sub-menu": ([], "\r\rs\r", "E easy"),
    "manual": ([], "\r\r?\r", "is a rewind mine"),
    "game": (["play", "--level", "expert"], "3 3\r", "Opened"),
    "pause": (["play"], "p\r", "Paused"),
    "keys": (["play"], "?\r", "go to the prompt"),
    "end": (["play"], "3 3\rd\r", "You gave up"),
    "replay": (["replay", ROOT / "tests/fixtures/classic-lost.msweep"], "", r"Move \d+ of"),
    "inspector": (["inspect", "--watch", ROOT / "docs/samples/winmine.txt"], "", "next mine"),
    "analysis": (["analyse", "--size", "6x6"], "1", "Best|safe"),
    "review": (["review", ROOT / "tests/fixtures/classic-lost.msweep"], "", "blunder"),
}


@pytest.mark.parametrize("screen", SCREENS)
def test_every_screen_survives_resizes_down_to_1x1_and_back(screen):
    arguments, keys, sign = SCREENS[screen]
    with msweep(*arguments, COLORTERM="truecolor" if len(screen) % 2 else None) as terminal:
        terminal.expect("Welcome|Move|blunder|next mine|total unknown")
        terminal.send(keys)
        terminal.expect(sign)
        terminal.resize(5, 20)
        terminal.expect(r"needs \d+x\d+")
        for size in ((1, 1), (1, 200), (100, 1), (12, 40), (2, 2), (50, 200), (1, 1)):
            terminal.resize(*size)
            terminal.read(0.03)
        terminal.resize(24, 80)
        terminal.expect(sign)
        terminal.child.sendintr()
        assert terminal.finish() == 130


def assert_given_back(output):
    for mode, wanted in (
        (1000, b"l"),
        (1002, b"l"),
        (1003, b"l"),
        (1006, b"l"),
        (2004, b"l"),
        (1049, b"l"),
        (25, b"h"),
    ):
        assert re.findall(rb"\x1b\[\?(?:12;)?%d([hl])" % mode, output)[-1] == wanted
    assert b"\x1b]4;" not in output  # the palette was never redefined


@pytest.mark.parametrize("colours", [None, "truecolor"])
@pytest.mark.parametrize(
    ("leave", "status"),
    [
        ("q", 0),
        ("\x04", 0),
        ("\x03", 130),
        (signal.SIGTERM, 143),
        (signal.SIGHUP, 129),
        (signal.SIGQUIT, 131),
    ],
)
def test_every_way_out_gives_the_terminal_back(leave, status, colours):
    with in_play(COLORTERM=colours) as terminal:
        terminal.send(RIGHT)
        terminal.expect("Arrows move")
        assert not terminal.modes()[3] & termios.ECHO
        terminal.send(leave) if isinstance(leave, str) else terminal.child.kill(leave)
        assert terminal.finish() == status
        with Terminal(["cat"]) as untouched:
            assert terminal.modes() == untouched.modes()
        assert_given_back(terminal.output)


@pytest.mark.parametrize("hears_hangup", [True, False])
def test_a_closed_terminal_ends_the_game(hears_hangup):
    # In a session of its own the game gets no SIGHUP, only input that has ended.
    code = "import subprocess as s, sys, signal; signal.signal(1, lambda *_: 0);"
    code += "sys.exit(s.call(sys.argv[1:], start_new_session=True))"
    with Terminal([*([] if hears_hangup else [sys.executable, "-c", code]), *MSWEEP, "play"]) as terminal:
        terminal.expect("Move:")
        terminal.child.ptyproc.fileobj.close()
        assert terminal.child.wait() in ((0, 129) if hears_hangup else (0,))


@pytest.mark.parametrize("colours", [None, "truecolor"])
def test_ctrl_z_and_fg(colours):
    with shell(COLORTERM=colours) as terminal:
        terminal.type(" ".join([*MSWEEP, "play --rules classic"]))
        terminal.expect("Move:")
        for x in (11, 12):
            terminal.send(RIGHT)
            terminal.expect("Arrows move")
            terminal.settle()
            terminal.send("\x1a")
            terminal.expect("Stopped")
            terminal.settle()
            assert_given_back(terminal.output)
            terminal.screen.reset()
            terminal.type("fg")
            terminal.until(lambda: terminal.screen.cursor.hidden and "Arrows move" in terminal.text)
            terminal.send("f")
            terminal.until(lambda x=x: terminal.cell(x, 5).data == "🚩")
            assert terminal.output.rfind(b"?1000h") > terminal.output.rfind(b"?1000l")
        terminal.send("q")
        terminal.expect(r"ready\$")


def test_a_suspended_game_can_be_killed():
    with shell() as terminal:
        terminal.type(" ".join([*MSWEEP, "play"]))
        terminal.expect("Move:")
        terminal.send("\x1a")
        terminal.expect("Stopped")
        suspended = len(terminal.output)
        terminal.type("game=$(jobs -p); kill %1; while kill -0 $game 2>&-; do sleep 0.05; done; echo gone$?")
        terminal.expect("gone0")
        assert b"\x1b" not in terminal.output[suspended:]


def test_an_arrow_whose_bytes_come_40_ms_apart_is_an_arrow():
    with in_play("--rules", "classic") as terminal:
        for byte in LEFT:
            terminal.send(byte)
            time.sleep(0.04)
        terminal.send("f")
        terminal.until(lambda: terminal.cell(9, 5).data == "🚩")


def test_unknown_sequences_are_no_keys():
    with in_play("--rules", "classic") as terminal:
        terminal.send(f"{RIGHT}\x1bf\x1bO2P\x1b[7$\x1bd\x1b]11;rgb:dddd/ffff/0000\x07\x1b{RIGHT}f")
        terminal.until(lambda: terminal.cell(12, 5).data == "🚩")
        assert report("inspect")["flags"] == [[12, 5]]


@pytest.mark.parametrize(
    ("environment", "has_true_colour"),
    [
        ({"TERM": "xterm-256color"}, True),
        ({"TERM": "xterm"}, True),
        ({"TERM": "screen-256color", "TMUX": "1"}, False),
        ({"TERM": "screen-256color"}, False),
        ({"TERM": "screen.xterm-256color", "TMUX": "1"}, False),
        ({"TERM": "xterm-256color", "STY": "1"}, False),
    ],
)
def test_true_colour_is_not_sent_into_gnu_screen_or_a_tmux_that_says_nothing(environment, has_true_colour):
    needs_terminfo(environment["TERM"])
    with in_play(COLORTERM="truecolor", **{"STY": None} | environment) as terminal:
        assert (b"48;2;" in terminal.output, b"48;5;" in terminal.output) == (
            has_true_colour,
            not has_true_colour,
        )


@pytest.mark.parametrize("term", ["xterm-ghostty", "xterm-kitty", "xterm-of-tomorrow", "wezterm"])
def test_a_modern_terminal_without_its_terminfo_plays_as_xterm(term):
    with in_play(TERM=term, TERMINFO=None) as terminal:
        terminal.type("3 3")
        terminal.until(lambda: terminal.cell(3, 0).data == "1")
        assert b"48;5;" in terminal.output


@pytest.mark.parametrize("paste", ["git status\rd\ry", "\x1b[200~git status\r3 3\r\x1b[201~"])
def test_what_a_right_click_pastes_is_no_move(paste):
    with in_play("--rules", "classic") as terminal:
        row, column = terminal.place_of(2, 3)
        terminal.send(f"\x1b[<2;{column + 1};{row + 1}M{paste}\x1b[<2;{column + 1};{row + 1}m")
        terminal.until(lambda: terminal.cell(2, 3).data == "🚩")
        time.sleep(0.4)
        terminal.type("4 4 f")
        terminal.until(lambda: terminal.cell(4, 4).data == "🚩")
        shown = report("inspect")
        assert (shown["flags"], shown["open"]) == ([[2, 3], [4, 4]], [])


def test_vte_is_no_vt100():
    needs_terminfo("vte-256color")
    with in_play(TERM="vte-256color") as terminal:
        assert "🚩" in terminal.text


def test_a_named_theme_wins_over_no_color():
    with in_play("--theme", "google", NO_COLOR="1", COLORTERM="truecolor") as terminal:
        assert terminal.cell(0, 0).bg == "aad751"


@pytest.mark.parametrize("bracketed", [False, True])
def test_a_paste_of_100_kb(bracketed):
    with in_play() as terminal:
        text = "hello word, 李雷 \x01 d y " * 4200
        terminal.send(f"{UP}\x1b[200~{text}\x1b[201~\r" if bracketed else f"{text}\r")
        terminal.expect("too long")
        terminal.type("3 3")
        terminal.expect("Opened")


@pytest.mark.parametrize(
    ("typed", "error"), [(b"1\x01 1", r"1\\x01' is not a number"), (b"\xff\xfe", r"\\xff\\xfe")]
)
def test_stray_bytes_spoil_their_line(typed, error):
    with in_play() as terminal:
        terminal.send(typed + b"\r")
        terminal.expect(f"! .*{error}")
        assert report("inspect")["open"] == []


def test_lc_all_c_shows_the_board_in_ascii():
    with in_play(LC_ALL="C") as terminal:
        terminal.type("é\r3 3\r19 9 f")
        terminal.until(lambda: terminal.cell(19, 9).data == "F")
        assert terminal.output.isascii()


def test_no_color_sends_no_colour():
    with in_play(NO_COLOR="1", COLORTERM="truecolor") as terminal:
        terminal.type("3 3")
        terminal.expect("Opened")
        assert not re.search(rb"\x1b\[(\d+;)*(3[0-8]|4[0-8]|9\d|10\d)[;m]", terminal.output)
        assert terminal.cell(3, 3).data != terminal.cell(19, 9).data


@pytest.mark.parametrize(
    "term",
    [
        "xterm-256color",
        "xterm-direct",
        "tmux-256color",
        "screen",
        "linux",
        "vte-256color",
        "rxvt-unicode-256color",
        "vt100",
        "dumb",
        "unknown",
        "nonsense",
        None,
    ],
)
def test_each_terminal_type_plays(term):
    is_plain = term in ("dumb", "unknown", "nonsense", None)
    if not is_plain:
        needs_terminfo(term)
    with in_play(TERM=term) as terminal:
        terminal.type("3 3")
        terminal.expect("Opened")
        assert (b"\x1b" not in terminal.output) == is_plain
        assert is_plain or any(terminal.cell(x, y).data == "1" for x in range(20) for y in range(10))
        terminal.type("q")
        assert terminal.finish() == 0


KEYS = [*"0123456789  ,fmhjklipzdrysgcnot?:x\r\r\r\r\t\x7f\x15\x17\x0c\x1bé李", "\x1b[", "\x1b[5~", "\x1b[6~"]
KEYS += [f"\x1b[{final}" for final in ("A", "B", "C", "D", "H", "F", "M!%%")]
KEYS += [f"\x15{line}\r" for line in ("p", "l", "h", "o", "c", "s", "q", "8 40", "3 3", "5 1 f", "1 1", "")]


def random_input(chance):
    if chance.random() < 0.3:
        return (
            f"\x1b[<{chance.choice([0, 0, 1, 2, 8, 64, 65])};{chance.randint(1, 70)};{chance.randint(1, 24)}M"
        )
    return chance.choice(KEYS)


@pytest.mark.parametrize("seed", range(2))
def test_random_keys_clicks_and_resizes_never_raise(seed):
    chance, steps = random.Random(seed), 0
    while steps < 300:  # it may come upon Quit, and is then started again
        with msweep(
            *["play", "--size", "8x40"] * (seed % 2), COLORTERM="truecolor" if seed else None
        ) as terminal:
            terminal.expect("Welcome|Move")
            while steps < 300 and terminal.read(0.002) and b"?1049l" not in terminal.output[-999:]:
                if (steps := steps + 1) % 25 == 0:
                    terminal.resize(
                        *chance.choice([(24, 80), (23, 80), (chance.randint(1, 30), chance.randint(1, 90))])
                    )
                terminal.send("".join(random_input(chance) for _ in range(chance.choice([1, 1, 5]))))
            if b"?1049l" not in terminal.output[-999:]:
                terminal.child.kill(signal.SIGTERM)
            assert terminal.finish() in (0, 143)


@pytest.mark.skipif(not shutil.which("tmux"), reason="tmux is not installed")
def test_in_real_tmux():
    tmux = ["tmux", "-f", "/dev/null", "-L", f"msweep-{os.getpid()}", "-u", "new"]
    with Terminal([*tmux, *MSWEEP, "play", "--rules", "classic"]) as terminal:
        try:
            terminal.expect("Move:")
            terminal.send(f"{RIGHT}f")
            terminal.until(lambda: terminal.cell(11, 5).data == "🚩")
            terminal.click(*terminal.place_of(2, 3), button=2)
            terminal.until(lambda: terminal.cell(2, 3).data == "🚩")
            flagged, opened = terminal.place_of(0, 9), terminal.place_of(19, 0)
            terminal.click(*flagged, button=2)
            terminal.click(*opened)  # at once, so that tmux drops its press
            terminal.until(lambda: [19, 0] in report("inspect")["open"])
        finally:
            terminal.child.sendintr()
        terminal.finish()
