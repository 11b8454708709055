"""The panel beside the board, and the card at the end of a game."""

import base64

import pytest

from msweep.engine.levels import LEVELS
from msweep.storage.scores import Scores
from msweep.tui.drawing.layout import Size, lay_out
from tests.support.frames import at_the_menu, playing, win
from tests.support.player import UP
from tests.support.terminal import msweep

WINDOWS = [(23, 80), (24, 80), (30, 120), (45, 160), (56, 210)]


def lose(frames):
    frames.type("3 3")
    frames.type("{} {}".format(*frames.game.field.cells_with(0x80)[-1]))


@pytest.mark.parametrize("level", LEVELS)
def test_tiles_are_never_smaller_than_with_the_text_under_them(level):
    width, height = LEVELS[level][:2]
    for rows in range(23, 70):
        for columns in range(80, 260, 3):
            layout = lay_out(Size(rows, columns), Size(height, width), None, 0)
            fits = [z for z in (2, 3, 4) if height * z <= rows - 7 and 2 * width * z + 8 <= columns]
            assert (layout.zoom >= max(fits, default=1), layout.rows_shown) == (True, height)
            assert columns >= 100 or not layout.has_panel


def test_the_rows_that_the_panel_frees_go_to_the_tiles():
    with playing(level="beginner", rows=30, columns=120) as frames:
        assert frames.zoom == 3
        assert frames.place_of_text("Move:")[1] > frames.place_of(8, 0)[1]


@pytest.mark.parametrize(("rows", "columns"), WINDOWS)
@pytest.mark.parametrize("level", ["easy", "expert"])
def test_the_board_stays_put_and_the_card_has_the_figures(level, rows, columns):
    with playing(level=level, rules="modern", rows=rows, columns=columns, animations=False) as frames:
        before = frames.place_of(0, 0), frames.zoom
        frames.type("3 3\ri\ro\rnonsense")
        assert (frames.place_of(0, 0), frames.zoom) == before
        lose(frames)
        assert (frames.place_of(0, 0), frames.zoom) == before
        for text in (r"You lost after +0\.000 s", "3BV/s", r"efficiency +\d+%", "v review", "g race"):
            frames.expect(text)


def test_a_new_best_and_the_other_records_are_celebrated():
    with playing(level="easy", chosen=False, rows=45, columns=160) as frames:
        win(frames, seconds_a_move=2)
        frames.expect("Your first best time")
    with playing(level="easy", chosen=False, rows=45, columns=160) as frames:
        win(frames, seconds_a_move=1)
        frames.expect("(?s)█.*A new best, by .*New best time without flags.*New best 3BV/s")
        assert "best efficiency" not in frames.text


def test_the_verdict_is_walked_through_with_the_hint_key():
    with playing("..*. .... *...", rules="classic", zoom=1) as frames:
        frames.type("1 0\r3 2\r2 0")
        headline = frames.app.page.remark
        frames.wait(5)
        assert frames.cell(0, 2).data == "💣"
        frames.click_text("why?")
        assert frames.cell(0, 2).data != "💣"
        assert frames.app.page.remark.caption != headline.caption
        frames.expect(frames.app.page.remark.caption[:30])
        assert not frames.app.page.session.helped


def test_only_those_who_type_are_told_what_their_move_did():
    with playing("*.*.*.*.") as frames:
        frames.type("1 0")
        frames.expect("Opened 1 cell")
        frames.click(*frames.place_of(3, 0))
        assert "Opened" not in frames.text
        frames.send("ll ")
        assert (frames.game.rows(), "Opened" in frames.text) == ([".2.2.2.."], False)


def test_the_share_line_is_never_wrapped():
    with playing(level="intermediate", rules="classic", seed=2**63, rows=40, columns=80, zoom=1) as frames:
        lose(frames)
        assert len(frames.app.page.aftermath.share) > 70
        assert "--seed" not in frames.text and "--start" not in frames.text


def test_the_share_line_is_copied_and_printed_whole_on_leaving():
    line = b"msweep play --level easy --seed 1 --start 3,3"
    with msweep("play", "--level", "easy", "--seed", 1, rows=30, columns=120) as terminal:
        terminal.type("3 3\rd")
        terminal.click_text("c copy")
        terminal.until(lambda: b"\x1b]52;c;" + base64.b64encode(line) in terminal.output)
        terminal.type("r\rq")
        assert terminal.finish() == 0
        assert line + b"\r\n" in terminal.output.rpartition(b"?1049l")[2]


def test_a_name_is_asked_for_once_and_can_be_changed():
    def names():
        return sorted(entry.name for entry in Scores(print).rosters()[0].entries)

    with playing(level="easy", chosen=False) as frames:
        win(frames)
        frames.expect("Your name")
        frames.type("Ada\r")
        win(frames)
        frames.expect("Ada is number")
        frames.type("v")
        frames.expect("review")
        assert (len(frames.app.pages), names()) == (2, ["Ada", "Ada"])
        frames.send(f"q{UP}n")
        frames.type("Grace")
        assert names() == ["Ada", "Grace"]


@pytest.mark.parametrize(("rows", "columns"), WINDOWS)
def test_the_front_page_has_playing_first_and_a_switch_that_says_what_it_is(rows, columns):
    with at_the_menu(rows=rows, columns=columns) as frames:
        frames.expect(r"(?s)P play.*D daily.*SETTINGS.*S size.*N no-guess +off ")
        frames.click_text("no-guess")
        frames.expect("N no-guess +on ")
        frames.click_text("a new medium game")
        assert frames.app.page.session.setup.no_guess
