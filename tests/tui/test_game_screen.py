"""The game's screen by typing and by keys, frame by frame."""

import re

import pytest

from msweep import State
from msweep.engine.levels import LEVELS
from msweep.storage.scores import Scores
from tests.support.frames import at_the_menu, playing, win
from tests.support.player import DOWN, F2, LEFT, RIGHT, UP, WHEEL_DOWN

ESC = "\x1b"
RED, BLUE = "ff6666", "82aaff"


def rosters():
    return Scores(print).rosters()


def cursor(frames):
    field = frames.game.field
    cells = ((x, y) for y in range(field.height) for x in range(field.width))
    return [cell for cell in cells if frames.cell(*cell).bg == "ffffff"]


def test_drawing_changes_nothing():
    with playing(size=(30, 99), rows=23) as frames:
        frames.send(f"4 70\r{UP}")
        before = frames.lines
        frames.resize(5, 5), frames.resize(23, 80)
        assert frames.lines == before


def test_the_lawn_and_the_six_colours():
    with playing("..*. ....", zoom=1) as frames:
        frames.type("0 0")
        frames.expect("Opened 4")
        assert [frames.cell(x, 0).bg for x in range(4)] == ["e5c29f", "d7b899", "aad751", "9acd46"]
        inks = {frames.spot(y, x).fg for y in range(24) for x in range(80)}
        assert {"82aaff", "89ddff", "eb7669", "ffcb6b"} <= inks
        for keys, text, ink in (("y\r", "Unknown", "ff6666"), (f"{UP}d", "Give up", "4ec9b0")):
            frames.send(keys)
            assert frames.spot(*frames.place_of_text(text)).fg == ink


def test_a_hit_is_red_and_a_harmless_chord_is_not():
    with playing(".*.*") as frames:
        frames.type("0 0\r0 0")
        assert frames.spot(*frames.place_of_text("shows")).fg == BLUE
        frames.type("1 0")
        assert frames.spot(*frames.place_of_text("You hit a mine")).fg == RED


def test_what_is_typed_lights_up_and_can_be_edited():
    with playing() as frames:
        assert frames.cell(3, -1).bg != frames.cell(13, -1).bg
        for keys, columns, rows in (
            ("1", [1], []),
            ("3 4", [13], [4]),
            ("\x17", [13], []),
            ("\x7f\x08", [1], []),
            ("\x15", [], []),
        ):
            frames.send(keys)
            assert [x for x in range(20) if frames.cell(x, -1).bg == "ffeb3b"] == columns
            assert [y for y in range(10) if frames.cell(-1, y).bg == "ffeb3b"] == rows


@pytest.mark.parametrize(("pause", "go_on"), [("p\r", "p\r"), ("p\r", " "), ("p\r", "\r"), (f"{UP}p", " ")])
def test_the_clock_ticks_by_itself_and_pause_hides_the_board(pause, go_on):
    with playing(".*.*.", zoom=1) as frames:
        frames.type("0 0")
        frames.wait(frames.wake_in)
        frames.expect("⏰ 001")
        frames.send(pause)
        frames.wait(5)
        assert "Paused" in frames.text and frames.cell(0, 0).data != "1"
        frames.send(go_on)
        assert (frames.cell(0, 0).data, frames.game.rows()) == ("1", ["1...."])
        frames.expect("⏰ 001")


def test_every_button_and_the_focus():
    with playing("*..*.", zoom=1) as frames:
        frames.click(*frames.place_of(1, 0))
        frames.click(*frames.place_of(4, 0), button=1)  # a middle click opens nothing
        frames.click(*frames.place_of(0, 0), button=16)  # Ctrl
        frames.click(*frames.place_of(1, 0), button=1)
        frames.send("llm3 0 f\r")
        assert [frames.cell(x, 0).data for x in range(5)] == ["🚩", "1", "1", "🚩", ""]
        frames.send(f"{LEFT}?")
        frames.expect("go to the prompt")
        assert "Ctrl" not in frames.text
        frames.send("x\t")
        frames.expect("Move:")


@pytest.mark.parametrize("key", ["d", "r"])
def test_a_key_or_click_that_would_throw_the_game_away_asks_first(key):
    with playing(".*.") as frames:
        frames.send(f"0 0\r{UP}{key}")
        frames.expect("y yes")
        frames.send("\r")
        frames.click_text({"d": "give up", "r": "restart"}[key])
        frames.hover(0, 0)
        frames.expect("y yes")
        assert rosters() == []
        frames.click_text("y yes")
        frames.expect("You gave up|New game")


@pytest.mark.parametrize(
    "before", ["", "0 0\r", "0 0\rp\r", "0 0\r1 0\r", "0 0\r2 0\r", f"0 0\r{UP}d", "?\r"]
)
def test_f2_starts_a_new_game_at_once_from_any_state(before):
    with playing(".*.") as frames:
        frames.send(before)
        old = frames.game
        frames.send(F2)
        assert (frames.game is old, frames.game.state) == (False, State.READY)
        frames.expect("New game")


def test_after_a_hit_one_key_undoes_and_one_shows_the_mines():
    with playing(".*.*") as frames:
        frames.send(f"0 0\r1 0\r{UP}z")
        assert frames.game.state is State.PLAYING
        frames.send(f"1 0\r{UP}\r")
        assert frames.game.state is State.LOST
        frames.expect(r"You lost after")
        assert "gave up" not in frames.text


def test_the_result_stays_through_stray_keys_and_the_name():
    with playing(level="easy", chosen=False) as frames:
        win(frames, seconds_a_move=1)
        for keys in ("Ada", "\r", "x\r", f"{UP}zpoif  ", "3 3\r"):
            frames.send(keys)
            frames.expect("(?s)You won.*3BV/s")
        assert [entry.name for entry in rosters()[0].entries] == ["Ada"]
        frames.expect(rf"best {frames.game.time_ms // 1000}\.0")
        frames.send("\r")
        assert "You won" not in frames.text


def test_a_new_game_takes_the_name_as_typed_so_far():
    with playing(level="easy", chosen=False) as frames:
        win(frames)
        frames.send(f"Grace{F2}")
        frames.expect("New game")
        assert [entry.name for entry in rosters()[0].entries] == ["Grace"]


def test_a_win_shows_its_mines_as_flagged_on_screen_only():
    with playing(level="easy", zoom=1) as frames:
        win(frames)
        frames.wait(5)
        frames.expect("🚩 0 ")
        assert frames.text.count("🚩") == 1 + 11
        assert (frames.game.flags_left, "F" in "".join(frames.game.rows())) == (11, False)
        assert re.search("[🌼🌸🌷🌻]", frames.text)
        assert frames.wake_in is None


def test_a_loss_explodes_and_then_shows_the_mines():
    with playing("*.......*", rules="classic", zoom=1) as frames:
        frames.type("0 0")
        frames.wait(0.3)
        assert [frames.cell(x, 0).data for x in (0, 8)] == ["💥", ""]
        frames.wait(2)
        assert [frames.cell(x, 0).data for x in (0, 8)] == ["💥", "💣"]


def test_the_same_board_again_has_its_first_cell_marked():
    with playing(level="easy", zoom=1) as frames:
        frames.type("3 3\rd")
        mines = frames.game.field.cells_with(0x80)
        frames.expect("msweep play --level easy --seed 1 --start 3,3")
        frames.type("t")
        assert (frames.cell(3, 3).data, frames.game.field.cells_with(0x80)) == ("go", mines)


def test_w_and_b_go_along_the_frontier():
    with playing("...*. ....* ...*.", zoom=1) as frames:
        frames.send(f"0 0\r3 0 f\r{UP}")
        seen = []
        for key in "wwwb":
            frames.send(key)
            seen += cursor(frames)
        assert seen == [(3, 1), (3, 2), (3, 1), (3, 2)]


def test_escape_undoes_a_stray_digit():
    with playing() as frames:
        frames.send(f"{RIGHT}3")
        assert cursor(frames) == []
        frames.send(ESC)
        assert cursor(frames) == [(11, 5)]
        frames.send(" ")
        assert frames.app.page.last.cell == (11, 5)


def test_escape_asks_before_it_leaves_a_game_for_the_menu():
    with at_the_menu() as frames:
        assert "continue" not in frames.text
        frames.send(f"p\r3 3\r{DOWN}{ESC}")
        frames.expect("Leave this game")
        frames.send("y")
        frames.expect("C continue")
        frames.type("c\rd\rq")
        assert "continue" not in frames.text


def test_remembered_keys_and_glyphs_apply(home):
    home.mkdir()
    (home / "settings.ini").write_text("key.flag = x\nglyphs = unicode\nanimations = off\nthem = 1\n")
    with playing("...*.", rules="classic", zoom=1) as frames:
        frames.expect("Settings line 4")
        frames.send(f"{RIGHT}x")
        assert frames.cell(3, 0).data == "►"


def test_a_stored_key_wins_over_a_new_default(home):
    home.mkdir()
    (home / "settings.ini").write_text("version = 1\nkey.restart = t\n")
    with playing(level="easy") as frames:
        frames.send(f"3 3\rd\r{UP}")
        frames.expect("t new game +try again")
        frames.send("t")
        assert frames.app.page.start is None


def test_a_rewind_shows_its_chunk_closing():
    with playing("..R....*.", zoom=1) as frames:
        frames.type("0 0\r2 0")
        assert frames.cell(1, 0).bg == "b39ddb"
        frames.wait(1)
        assert frames.cell(1, 0).bg == "9acd46"


def test_a_chord_that_sets_off_a_rewind_mine_blames_no_flag():
    with playing(level="easy") as frames:
        frames.type("3 3\r2 2")
        frames.expect("The chord hit a rewind mine")
        assert "wrong" not in frames.text


def test_a_message_names_the_cell_that_changed():
    with playing("*..*.") as frames:
        frames.type("1 0\r0 0 f\r1 0")
        frames.expect(r"Opened 1 cell at \(2, 0\)")
        frames.type("2 0 f")
        frames.expect(r"Set 1 flag at \(3, 0\)")


@pytest.mark.parametrize("hint", ["h\r", "i\r", f"{UP}i", f"{UP}I", f"{UP}ш"])
def test_a_hint_lights_the_numbers_and_then_the_cell_and_the_odds_show(hint):
    with playing(".*.*..", rules="classic", zoom=1) as frames:
        frames.send(f"0 0\r{hint}\t\x15")
        assert (frames.cell(1, 0).data, frames.cell(0, 0).bg) == ("", "ffeb3b")
        frames.send(f"{hint}\t\x15")
        assert (frames.cell(1, 0).data, frames.cell(0, 0).bg) == ("!!", "ffeb3b")
        frames.type("1 0 f\ro")
        frames.expect(r"have\s+#? ?25%")


def test_hints_and_odds_work_after_a_hit():
    with playing(".*.*..", zoom=1) as frames:
        frames.type("0 0\r1 0\ro")
        frames.expect(r"have\s+#? ?25%")


def test_the_odds_do_not_paint_a_rewind_mine_as_safe():
    with playing("..R..*.* ..R..... ........", zoom=1) as frames:
        frames.type("0 0\ro")
        frames.expect(r"R\s+#? ?is\s+#? ?a\s+#? ?rewind")
        grounds = {"R": set(), "S": set()}
        for x in range(8):
            for y in range(3):
                grounds.get(frames.cell(x, y).data.strip(), set()).add(frames.cell(x, y).bg)
        assert grounds["R"] and grounds["S"] and not grounds["R"] & grounds["S"]


def test_the_verdict_is_lit_at_once():
    with playing("..*. .... *...", rules="classic", zoom=1) as frames:
        frames.type("1 0\r3 2\r2 0")
        remark = frames.app.page.remark
        assert remark.numbers and {frames.cell(*cell).bg for cell in remark.numbers} == {"ffeb3b"}
        frames.expect("blunder|needless")


def test_expert_fits_80x23_and_a_tall_board_scrolls():
    with playing(level="expert", rows=23) as frames:
        assert len(re.findall(r"│\d .* \d│", frames.text)) == 16
    with playing(size=(30, 99), rules="classic", rows=23) as frames:
        frames.expect("rows 0-15")
        frames.click(5, 40, button=WHEEL_DOWN)
        frames.expect("rows 3-18")
        frames.send("4 70")
        frames.expect("rows 55-70")
        frames.send("\x1b[6~" * 9)
        frames.expect("rows 83-98")
        frames.send("\x1b[<64;9;9M\x1b[<2;11;3M")  # a click hits what is shown, even right after the wheel
        assert frames.game.rows()[83][0] == "F"


def test_the_end_of_an_expert_game_has_room_for_everything_in_80x24():
    with playing(level="expert", seed=11, animations=False) as frames:
        frames.type("15 8")
        frames.type("{} {}\r".format(*frames.game.field.cells_with(0x80)[0]))
        frames.expect("(?s)You lost.*3BV/s.*efficiency.*(blunder|needless|gamble).*review.*copy")


@pytest.mark.parametrize("focus", ["", UP])
@pytest.mark.parametrize("rows", [23, 24, 25])
@pytest.mark.parametrize("level", LEVELS)
def test_the_end_of_a_game_hides_no_cell(level, rows, focus):
    for rules in ("rewind", "classic"):
        with playing(level=level, rules=rules, seed=2**40 - 1, rows=rows, animations=False) as frames:
            frames.type("3 3")
            x, y = frames.game.field.cells_with(0x80)[-1]
            frames.send(f"{x} {y}\r" + ("d\r" if rules == "rewind" else "") + focus)
            last_row = frames.place_of(0, frames.game.field.height)[0] - 1
            assert "│" in frames.lines[last_row] and "You lost" in frames.text


def test_the_command_to_share_has_its_line_to_itself():
    with playing(level="easy", chosen=False, zoom=1) as frames:
        win(frames)
        frames.type("Ada\rt\r0 0\rd")
        frames.expect(r"# Share: msweep play --level easy --seed 1 --start 0,0 +\n")


def test_a_pause_after_a_hit_brings_the_message_back():
    with playing(".*.*") as frames:
        frames.type("0 0\r1 0\rp\rp")
        frames.expect(r"You hit a mine at \(1, 0\)")


def test_nothing_happens_unseen_in_a_window_that_is_too_small():
    with playing() as frames:
        frames.type("9 5")
        before = frames.lines
        frames.resize(6, 20)
        frames.send(f"{LEFT} ry{F2}")
        frames.resize(24, 80)
        assert frames.lines == before
        frames.resize(6, 20)
        with pytest.raises(EOFError):
            frames.send("q")


def test_playing_on_from_the_first_move_keeps_the_board():
    with playing(level="easy") as frames:
        frames.type("3 3")
        mines = frames.game.field.cells_with(0xA0)
        frames.send("d\rv\rp")
        frames.expect("Playing on, assisted")
        assert frames.cell(3, 3).bg == "40c4ff"
        frames.type("9 4")
        assert frames.game.field.cells_with(0xA0) == mines
