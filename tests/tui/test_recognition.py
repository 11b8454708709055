"""What each terminal is given once it is recognised, and how text reaches the clipboard."""

import os
import re
import shutil

import pytest

from msweep.storage.settings import ThemeName
from msweep.tui.drawing.themes import theme_for
from msweep.tui.terminal import system
from msweep.tui.terminal.abilities import Abilities
from msweep.tui.terminal.colours import TRUE_COLOUR, channels, to_rgb
from msweep.tui.terminal.names import name_in_environment, named
from tests.support.frames import playing
from tests.support.kitty import Kitty
from tests.support.player import DOWN, RIGHT, RIGHT_BUTTON
from tests.support.terminal import MSWEEP, in_play, needs_terminfo

SEXTANTS, RIM_CORNERS = "[\U0001fb00-\U0001fb3b]", "[\U0001fb7c-\U0001fb7f]"
LARGE_GAME = [*MSWEEP, "play", "--seed", 1, "--zoom", 2]
needs_tmux = pytest.mark.skipif(not shutil.which("tmux"), reason="tmux is not installed")


@pytest.fixture
def bare_environment(monkeypatch):
    for name in ("STY", "ZELLIJ", "TERM_PROGRAM", "LC_TERMINAL", "VTE_VERSION", "ALACRITTY_WINDOW_ID"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.delenv("WT_SESSION", raising=False)
    monkeypatch.setenv("TERM", "xterm-256color")


@pytest.mark.parametrize(
    ("name", "has_true_colour", "has_sextants", "pastes"),
    [
        ("iTerm2 3.6.7", True, True, False),
        ("iTerm2 3.10.0beta2", True, True, False),
        ("iTerm2 3.6.6", True, False, False),
        ("iTerm.app", True, False, False),
        ("Alacritty 2300", True, True, False),
        ("Alacritty 2200", True, False, False),
        ("VTE(7600)", True, True, False),
        ("xterm.js(6.1.0)", True, False, True),
        ("Windows Terminal", True, False, True),
        ("XTerm(379)", False, False, False),
        ("Apple_Terminal", False, False, False),
        ("", False, False, False),
    ],
)
def test_what_a_name_says_of_its_terminal(name, has_true_colour, has_sextants, pastes, bare_environment):
    known = named(name, Abilities(256))
    assert (known.depth == TRUE_COLOUR, known.draws_sextants) == (has_true_colour, has_sextants)
    assert known.right_click_pastes == pastes
    assert named(name, Abilities(0)).depth == 0


@pytest.mark.parametrize(
    ("variables", "name"),
    [
        ({"WT_SESSION": "1"}, "Windows Terminal"),
        ({"WT_SESSION": "1", "TERM_PROGRAM": "vscode"}, "vscode"),
        ({"TERM": "alacritty", "TERM_PROGRAM": "Apple_Terminal"}, "Alacritty"),
        ({"ALACRITTY_WINDOW_ID": "1", "VTE_VERSION": "7006"}, "Alacritty"),
        ({"ALACRITTY_WINDOW_ID": "1", "TERM_PROGRAM": "zed"}, ""),
    ],
)
def test_the_name_in_the_environment(variables, name, bare_environment, monkeypatch):
    for variable, value in variables.items():
        monkeypatch.setenv(variable, value)
    assert name_in_environment() == name


@pytest.mark.parametrize(
    ("version", "has_sextants"), [("0;2501;1", True), ("0;1700;1", False), ("65;7006;1", False)]
)
def test_alacritty_gets_sextants_by_its_version_and_no_rim_corners(version, has_sextants):
    with Kitty(LARGE_GAME, name=None, rows=30, columns=90, ALACRITTY_WINDOW_ID="1") as terminal:
        terminal.until(lambda: b"\x1b[>c" in terminal.output)
        terminal.type(f"\x1b[>{version}c3 3")
        terminal.expect("Opened")
        assert bool(re.search(SEXTANTS, terminal.text)) == has_sextants
        assert not re.search(RIM_CORNERS, terminal.text)


def test_other_terminals_with_sextants_keep_the_rim_corners():
    with playing(rows=30, columns=90, zoom=2, terminal=Abilities(draws_sextants=True)) as frames:
        frames.type("3 3")
        frames.wait(5)
        frames.expect(RIM_CORNERS)


def nearest_of_256(rgb):
    def distance(code):
        return sum((a - b) ** 2 for a, b in zip(channels(rgb), channels(to_rgb(code, 256)), strict=True))

    return min(range(16, 256), key=distance)


@pytest.mark.parametrize("chequer", ["covered", "opened", "water", "mined", "shaded"])
def test_a_chequer_survives_being_rounded_to_256_colours(chequer):
    light, dark = getattr(theme_for(ThemeName.GOOGLE, TRUE_COLOUR), chequer)
    assert nearest_of_256(light) != nearest_of_256(dark)


@needs_tmux
@pytest.mark.parametrize(
    ("features", "name", "lawn"),
    [("256", None, ["afd75f", "afd787"]), ("RGB", "foot(1.13)", ["aad751", "9acd46"])],
)
def test_in_tmux_the_lawn_has_the_colours_and_the_tiles_of_its_client(features, name, lawn):
    needs_terminfo("tmux-256color")
    tmux = ["tmux", "-f", "/dev/null", "-L", f"msweep-{os.getpid()}", "-u", "-T", features, "new"]
    with Kitty([*tmux, *LARGE_GAME], name=name, rows=31, columns=90) as terminal:
        try:
            terminal.expect("Move:")
            terminal.type("3 3")
            terminal.expect("Opened")
            terminal.until(lambda: [terminal.cell(x, 9).bg for x in (19, 18)] == lawn)
            terminal.until(lambda: bool(re.search(SEXTANTS, terminal.text)) == bool(name))
        finally:
            terminal.child.sendintr()
        terminal.finish()


def test_no_placement_number_serves_two_pictures():
    with Kitty([*MSWEEP, "play", "--seed", 1, "--tiles", "images"], name="iTerm2 3.5.11") as terminal:
        terminal.expect("Move:")
        terminal.type(f"3 3\r19 9 f\r{DOWN}{RIGHT}")
        terminal.until(lambda: len({picture for picture, _ in terminal.placements}) > 4)
        placed = set(re.findall(rb"a=p,i=(\d+),p=(\d+)", terminal.output))
        assert len({number for _, number in placed}) == len(placed)


@pytest.mark.parametrize(("environment", "is_dropped"), [({}, False), ({"TERM_PROGRAM": "vscode"}, True)])
def test_a_lone_key_after_a_right_click_is_dropped_only_where_that_pastes(environment, is_dropped):
    with in_play("--rules", "classic", **environment) as terminal:
        (row, column), (_, next_column) = terminal.place_of(4, 4), terminal.place_of(5, 4)
        click = f"\x1b[<{RIGHT_BUTTON};{column + 1};{row + 1}"
        terminal.send(f"{click}M{click}m\x1b[<35;{next_column + 1};{row + 1}Mf")
        terminal.until(lambda: terminal.cell(4, 4).data == "🚩")
        terminal.settle()
        assert (terminal.cell(5, 4).data != "🚩") == is_dropped


def test_the_terminals_cursor_rests_on_the_selected_cell():
    with in_play() as terminal:
        terminal.send(RIGHT + DOWN)
        cursor = terminal.screen.cursor
        terminal.until(lambda: (cursor.y, cursor.x - 1) == terminal.place_of(11, 6))
        terminal.send("\t")
        terminal.until(lambda: "Move:" in terminal.lines[cursor.y])


@pytest.mark.parametrize(
    ("statuses", "variables", "place", "takers"),
    [
        ({}, {}, "", []),
        ({"xclip": 1}, {}, "", []),
        ({"wl-copy": 1, "xclip": 0}, {}, "the clipboard", ["xclip"]),
        ({"pbcopy": 0, "xclip": 0}, {}, "the clipboard", ["pbcopy"]),
        ({"pbcopy": 0}, {"SSH_CONNECTION": "1"}, "", []),
        ({"tmux": 0}, {}, "", []),
        ({"tmux": 0}, {"TMUX": "1"}, "tmux's paste buffer", ["tmux"]),
        ({"tmux": 0, "wl-copy": 0}, {"TMUX": "1"}, "the clipboard", ["tmux", "wl-copy"]),
    ],
)
def test_only_a_program_that_took_the_text_is_believed(
    statuses, variables, place, takers, tmp_path, monkeypatch
):
    for program, status in statuses.items():
        script = "exit 1" if status else f'{shutil.which("cat")} > "$0.took"'
        (tmp_path / program).write_text(f"#!/bin/sh\n{script}\n")
        (tmp_path / program).chmod(0o700)
    monkeypatch.delenv("SSH_CONNECTION", raising=False)
    for variable, value in (variables | {"PATH": str(tmp_path)}).items():
        monkeypatch.setenv(variable, value)
    assert system.copy("é; $(ls)") == place
    assert {file.stem: file.read_text() for file in tmp_path.glob("*.took")} == dict.fromkeys(
        takers, "é; $(ls)"
    )


@pytest.mark.parametrize(
    ("place", "words"), [("", "went to the terminal"), ("the clipboard", "is copied to the")]
)
def test_the_game_claims_only_a_copy_that_is_known(place, words):
    with playing(columns=99) as frames:
        frames.app.system_copy = lambda _: place
        frames.type("3 3\rd")
        frames.type("c")
        frames.expect(words)
        assert ("copied" in frames.text) == bool(place)
