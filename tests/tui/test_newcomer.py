"""What a new player meets in the first minutes."""

import re

import pytest

from msweep import State
from msweep.dialog.app import App
from msweep.engine.levels import LEVELS
from msweep.engine.rules import RULES
from msweep.tui.drawing.layout import Size, lay_out
from msweep.tui.terminal.abilities import Abilities
from tests.support.frames import at_the_menu, playing, win
from tests.support.player import UP
from tests.support.programs import failure, run

REWIND_MINES, THREE_BV = "No number counts a rewind mine", "3BV is the clicks a board needs"
VTE = Abilities(flag_click="a right click or Ctrl + click")
# The shuffle of seed 2 moves the mine at (4, 0) away from the numbers in column 5.
REWIND_BOARD = "..R.*...* ......... ........."


def words(frames):
    return " ".join(frames.text.replace("#", " ").split())


@pytest.mark.parametrize(("key", "face"), [(" ", "1"), ("f", "F")])
def test_a_key_acts_on_the_tile_under_the_pointer_from_the_start(key, face):
    with playing("*... .... ...*", rules="classic") as frames:
        frames.hover(*frames.place_of(1, 0))
        frames.send(key)
        assert frames.game.rows()[0] == f".{face}.."


def test_a_typed_move_keeps_its_spaces_with_the_pointer_on_a_tile():
    with playing("*... .... ...*", rules="classic") as frames:
        for key in "3 2 f\r":
            frames.hover(*frames.place_of(1, 0))
            frames.send(key)
        assert frames.game.rows() == ["....", "....", "...F"]


@pytest.mark.parametrize("size", [(24, 80), (12, 50)])
def test_enter_plays_from_the_menu(size):
    with at_the_menu(rows=size[0], columns=size[1]) as frames:
        frames.send("\r")
        assert frames.game.state is State.READY


@pytest.mark.parametrize("focus", ["", UP])
def test_space_starts_a_new_game_after_a_loss(focus):
    with playing("*... .... ...*", rules="classic") as frames:
        frames.send(f"1 0\r0 0\r{focus}")
        assert frames.game.state is State.LOST
        frames.send(" ")
        assert frames.game.state is State.READY


def test_the_first_three_games_explain_rewind_mines_and_3bv():
    out = run("play", "--seed", 1, typed="3 3\nd\nr\n" * 4).out
    games = out.split("# New game")[1:]
    assert [REWIND_MINES in game for game in games] == [True, True, True, False, False]
    assert [THREE_BV in game for game in games] == [True, True, True, False, False]
    assert "you made 1 of 59" in games[0]


def test_other_rules_do_not_use_up_the_explanation_or_need_it():
    assert REWIND_MINES not in run("play", "--rules", "modern", typed="3 3\nd\nr\n" * 4).out
    assert REWIND_MINES in run("play").out


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("size", [(23, 80), (30, 120), (45, 160)])
def test_a_first_game_shows_its_rules_its_explanation_and_its_ways_out(level, size):
    with playing(level=level, rows=size[0], columns=size[1], terminal=VTE) as frames:
        board = frames._driver._shown[1].board
        assert "rewind" in "".join(line[: board.header.right] for line in frames.lines[: board.frame.top])
        assert frames._driver._shown[1].notes.box.top > board.tiles.bottom or board.has_panel
        frames.expect("(?s)No number counts.*choose.*modern")
        for keys in ("", "3 3\r", UP, "p"):
            frames.send(keys)
            assert all(re.search(label, frames.text) for label in ("r restart", "d give up", "q quit"))


@pytest.mark.parametrize("rules", RULES)
def test_a_click_on_the_rules_lists_the_others(rules):
    with playing(rules=rules) as frames:
        frames.click_text(f"{rules} rules")
        frames.expect("as in Google's game")


def test_a_rewind_is_a_warning_and_lights_the_numbers_that_it_changed():
    with playing(REWIND_BOARD, seed=2, animations=False) as frames:
        frames.type("5 0\r5 1")
        dirt = frames.cell(5, 0).bg
        frames.type("2 0")
        assert frames.game.rows()[0][5] == "0"
        frames.expect("(?s)~ You hit a rewind mine.*The lit numbers have changed")
        assert frames.cell(5, 0).bg == frames.cell(5, 1).bg == frames.cell(2, 0).bg != dirt
        frames.type("8 0 f")
        assert frames.cell(5, 0).bg == dirt


def test_plain_mode_says_each_number_that_a_move_shows_or_changes(tmp_path):
    (board := tmp_path / "board").write_text(REWIND_BOARD.replace(" ", "\n"))
    out = run("play", "--board", board, "--seed", 2, typed="5 0\n5 1\n2 0\n").out
    assert "# Opened 1 cell at (5, 0). It shows 1.\n" in out
    assert "# Now (5, 0) shows 0, (5, 1) shows 0.\n" in out
    board.write_text("*...\n....\n..*.")
    out = run("play", "--board", board, typed="0 1\n0 0 f\n0 1\n").out
    assert "around (0, 1). (1, 0) shows 1, (1, 1) shows 2, (0, 2) shows 0, (1, 2) shows 1.\n" in out


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        (
            "look 1 1",
            "# (1, 1) shows 1.\n# Above: (0, 0) is flagged, (1, 0) is covered, (2, 0) is covered.\n"
            "# Beside: (0, 1) is covered, (2, 1) is covered.\n"
            "# Below: (0, 2) is covered, (1, 2) is covered, (2, 2) is covered.\n",
        ),
        (
            "L 3 2",
            "# (3, 2) is covered.\n# Above: (2, 1) is covered, (3, 1) is covered.\n# Beside: (2, 2) is",
        ),
        ("l 4 0", "! X 4 is out of range"),
        ("l 1", "! Missing row"),
        ("p\nl 1 1", "! The game is paused"),
    ],
)
def test_a_cell_is_read_out_with_its_neighbours(typed, said, tmp_path):
    (board := tmp_path / "board").write_text("*...\n....\n...*")
    assert said in run("play", "--board", board, typed=f"1 1\n0 0 f\n{typed}\n").out


@pytest.mark.parametrize("size", [(24, 80), (23, 80), (14, 62), (12, 46)])
def test_the_help_cuts_nothing_off(size):
    with playing(rows=size[0], columns=size[1], terminal=VTE) as frames:
        frames.type("?")
        sheets = [words(frames)]
        while "Any key shows more" in sheets[-1]:
            frames.send("x")
            sheets.append(words(frames))
        assert (len(sheets) == 1) == (size == (24, 80))
        assert {"Ctrl", "middle", "PgDn", "digit", "scrolls"} <= set(" ".join(sheets).split())
        assert "clic " not in " ".join(sheets)
        frames.send("x")
        frames.expect("Move:")


def test_a_menu_shows_figures_as_examples_and_not_as_keys():
    out = run(typed="s\na\n\nm\na\n\nr\na\n").out
    assert not re.search("W H|a count", out)
    assert "or two numbers such as 20 10." in out and "type L, N, H or a number." in out
    assert "# Or type a number from 10 to 80." in out


def test_fewer_mines_warn_of_fewer_rewind_mines():
    out = run(typed="r\n5\nm\n10\nm\n35\n").out
    assert re.findall("^~ .*", out, re.MULTILINE) == [
        "~ That lowers the rewind mines from 5 to 1: there can be one for every 7 mines."
    ]


def test_no_range_of_one_value_is_offered():
    out = run(typed="s\n6 6\nm\n3\nr\n1\n").out
    assert "0 to 0" not in out and "! A rewind mine needs 7 mines, and there are 3" in out
    assert "needs 7 mines" in failure("play", "--size", "6x6", "--mines", 3, "--rewinds", 1, status=2)


def test_the_panel_is_smaller_than_a_named_level():
    for width, height, *_ in LEVELS.values():
        layout = lay_out(Size(30, 120), Size(height, width), None, 0)
        board_rows = layout.frame.bottom + 1 - layout.header.top
        assert not layout.has_panel or layout.notes.width < layout.header.width
        assert not layout.has_panel or layout.notes.height <= max(24, board_rows)


@pytest.mark.parametrize("size", [(24, 80), (30, 120)])
def test_the_end_of_a_game_has_the_figures_that_players_compare(size):
    run("play", "--seed", 1, typed="3 3\nd\nr\n" * 3)
    with playing(rules="modern", rows=size[0], columns=size[1]) as frames:
        frames.type("3 3")
        frames.wait(2)
        frames.type("4 0 f\r6 1")
        for figure in (
            "estimated time +[0-9.]+ s",
            "left/right/chord +2/1/0",
            r"clicks/s +1\.50",
            "openings",
            "islands",
        ):
            frames.expect(figure)


def test_a_first_loss_on_a_board_that_fills_the_window_shows_every_figure_and_every_cell():
    with playing(level="intermediate", rules="modern") as frames:
        frames.type("8 8")
        frames.wait(100)
        frames.type("8 13")
        frames.expect(r"estimate 5600\.000 s  L/R/C 2/0/0  clicks/s 0\.02  openings 9  islands 11")
        assert "a risk of 100%" in frames.text and THREE_BV in frames.text
        assert "You lost after" in frames.lines[frames._driver._shown[1].board.tiles.bottom + 1]


def test_the_clock_and_the_pace_can_be_hidden_until_the_end():
    run(typed="o\nh\n")
    assert App().settings.hide_clock
    with playing(level="easy", chosen=False) as frames:
        win(frames, seconds_a_move=1)
        frames.send("\r\r3 3\r")
        frames.wait(7)
        frames.expect("⏰ ---")
        assert not re.search("ahead|behind|even", frames.text)
        frames.send("d\r")
        frames.expect("⏰ 007")
    assert re.findall("time: (.*)", run("play", typed="3 3\nd\n").out) == ["hidden", "hidden", "0"]
