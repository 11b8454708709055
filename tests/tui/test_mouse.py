"""The table of what the mouse does."""

import random

import pytest

from msweep import State
from msweep.formats.replays import rawvf
from msweep.storage import games
from tests.support.frames import playing
from tests.support.player import LEFT_BUTTON, MIDDLE_BUTTON, RIGHT, RIGHT_BUTTON

HOVER, PRESSED = "c6e78a", "c9a882"
BOTH = [(LEFT_BUTTON, RIGHT_BUTTON), (RIGHT_BUTTON, LEFT_BUTTON)]


@pytest.fixture(params=[1, 4])
def frames(request):
    """A 1 at (1, 0), with its mine at (0, 0)."""
    with playing("*...* ..... ....*", zoom=request.param, animations=False) as frames:
        frames.type("1 0")
        frames.hover(0, 0)
        yield frames


def lit(frames, ground):
    def ground_of(x, y):
        return frames.spot(*frames.place_of(x, y)).bg

    return [(x, y) for y in range(3) for x in range(5) if ground_of(x, y) == ground]


def test_the_tile_under_the_pointer_is_lit_in_every_corner(frames):
    top, left = frames.place_of(3, 1)
    for row in (top, top + frames.zoom - 1):
        for column in (left, left + 2 * frames.zoom - 1):
            frames.hover(row, column)
            assert lit(frames, HOVER) == [(3, 1)]
    frames.hover(0, 0)
    assert lit(frames, HOVER) == []


def test_a_press_follows_the_pointer_and_the_release_opens(frames):
    frames.press(*frames.place_of(0, 0))
    frames.wait(10)
    assert (lit(frames, PRESSED), frames.game.rows()[0], "😬" in frames.text) == ([(0, 0)], ".1...", True)
    frames.drag(*frames.place_of(3, 0))
    assert lit(frames, PRESSED) == [(3, 0)]
    frames.release(*frames.place_of(3, 0))
    assert (lit(frames, PRESSED), frames.game.rows()[0]) == ([], ".1.1.")


def test_sliding_off_the_board_or_onto_a_button_does_nothing(frames):
    game = frames.game
    for end in ((0, 0), frames.place_of_text("🙂")):
        frames.press(*frames.place_of(0, 0))
        frames.drag(*end)
        frames.release(*end)
        assert (frames.game, game.rows()[0]) == (game, ".1...")


def test_a_release_that_was_lost_opens_nothing(frames):
    frames.press(*frames.place_of(0, 0))
    frames.hover(*frames.place_of(0, 0))
    frames.release(*frames.place_of(0, 0))
    assert frames.game.state is State.PLAYING


def test_the_right_button_flags_at_once_and_a_double_click_leaves_the_flag(frames):
    frames.press(*frames.place_of(0, 0), RIGHT_BUTTON)
    assert frames.game.rows()[0] == "F1..."
    frames.release(*frames.place_of(0, 0), RIGHT_BUTTON)
    frames.click(*frames.place_of(0, 0)), frames.click(*frames.place_of(0, 0))
    assert frames.game.rows()[0] == "F1..."


@pytest.mark.parametrize("down", BOTH)
@pytest.mark.parametrize("up", BOTH)
def test_both_buttons_chord_on_the_first_release(frames, down, up):
    frames.type("0 0 f")
    for button in down:
        frames.press(*frames.place_of(1, 0), button)
    assert lit(frames, PRESSED) == [(2, 0), (0, 1), (1, 1), (2, 1)]
    frames.release(*frames.place_of(1, 0), up[0])
    assert (rows := frames.game.rows())[0] == "F101."
    frames.drag(*frames.place_of(4, 0))
    frames.release(*frames.place_of(4, 0), up[1])
    assert frames.game.rows() == rows


@pytest.mark.parametrize("down", BOTH)
@pytest.mark.parametrize("up", BOTH)
def test_both_buttons_on_a_covered_mine_open_nothing(frames, down, up):
    for act, buttons in ((frames.press, down), (frames.release, up)):
        for button in buttons:
            act(*frames.place_of(0, 0), button)
    assert frames.game.state is State.PLAYING


@pytest.mark.parametrize("down", BOTH)
@pytest.mark.parametrize("up", BOTH)
def test_both_buttons_never_take_a_correct_flag_off(down, up):
    with playing(seed=5) as frames:
        frames.type("9 5\r11 3 f")
        for act, buttons in ((frames.press, down), (frames.release, up)):
            for button in buttons:
                act(*frames.place_of(10, 3), button)
        assert frames.game.rows()[3][11] == "F"


@pytest.mark.parametrize("button", [LEFT_BUTTON, MIDDLE_BUTTON])
def test_a_chord_with_the_wrong_count_blinks_and_is_no_error(frames, button):
    frames.click(*frames.place_of(1, 0), button)
    seen = []
    while frames.wake_in < 0.1:
        seen.append(len(lit(frames, PRESSED)))
        frames.wait(frames.wake_in)
    assert (set(seen), lit(frames, PRESSED), "! " in frames.text) == ({0, 5}, [], False)


@pytest.mark.parametrize(("rules", "after"), [("rewind", "1F.."), ("classic", "1...")])
def test_a_right_click_on_a_number_chord_flags_on_release(rules, after):
    with playing(".*.*", rules=rules) as frames:
        frames.click(*frames.place_of(0, 0))
        frames.press(*frames.place_of(0, 0), RIGHT_BUTTON)
        assert frames.game.rows() == ["1..."]
        frames.release(*frames.place_of(0, 0), RIGHT_BUTTON)
        assert (frames.game.rows(), "! " in frames.text) == ([after], False)


def test_a_click_on_an_open_zero_sets_no_rewind_mine_off():
    with playing(level="easy", seed=1) as frames:
        frames.type("3 3")
        before = frames.game.rows()
        frames.click(*frames.place_of(2, 2))
        assert (frames.game.rows(), before[2][2]) == (before, "0")


def test_flag_mode_swaps_the_buttons_on_covered_tiles_only(frames):
    frames.click_text(" dig ")
    frames.click(*frames.place_of(0, 0))
    frames.click(*frames.place_of(3, 0), RIGHT_BUTTON)
    assert frames.game.rows()[0] == "F1.1."
    frames.press(*frames.place_of(1, 0))
    frames.release(*frames.place_of(4, 0))
    assert frames.game.state is State.PLAYING
    frames.click(*frames.place_of(1, 0))
    assert frames.game.rows()[0] == "F101."


def test_in_flag_mode_the_first_click_opens_where_no_flag_may_come_first():
    with playing() as frames:
        frames.click_text(" dig ")
        frames.click(*frames.place_of(3, 3))
        assert frames.game.state is State.PLAYING


@pytest.mark.parametrize(("button", "state"), [("undo", State.PLAYING), ("show mines", State.LOST)])
def test_after_a_hit_one_click_is_enough(frames, button, state):
    frames.click(*frames.place_of(0, 0)), frames.click(*frames.place_of(0, 0))
    frames.expect("You hit a mine")
    frames.click_text(button)
    assert frames.game.state is state


def test_the_face_starts_a_new_game_and_the_level_is_a_list(frames):
    frames.click_text("🙂")
    assert frames.game.state is State.READY
    frames.click_text("custom ▼")
    frames.click_text("beginner")
    assert frames.game.level == frames.app.settings.level == (9, 9, 10, 1)


def test_the_keyboards_cursor_hides_while_the_mouse_is_in_use():
    with playing() as frames:
        frames.expect("A click opens")
        frames.send(RIGHT)
        assert frames.cell(11, 5).data == "[]"
        frames.hover(*frames.place_of(2, 2))
        assert frames.cell(11, 5).data == ""
        frames.send(RIGHT)
        assert (frames.cell(12, 5).data, frames.cell(2, 2).bg) == ("[]", "aad751")


@pytest.mark.parametrize("then", ["wait", "press"])
def test_clicks_work_where_no_release_is_reported(then):
    with playing("*.*.*.*.") as frames:
        frames.press(*frames.place_of(1, 0))
        assert frames.game.state is State.READY
        if then == "wait":
            frames.wait(frames.wake_in)
            assert frames.game.rows() == [".2......"]
        frames.press(*frames.place_of(3, 0))
        frames.press(*frames.place_of(0, 0), RIGHT_BUTTON)
        frames.press(*frames.place_of(5, 0))
        assert frames.game.rows() == ["F2.2.2.."]


def test_clicks_work_in_the_old_encoding():
    with playing("*.*.") as frames:
        row, column = frames.place_of(1, 0)
        frames.send(f"\x1b[M {chr(33 + column)}{chr(33 + row)}\x1b[M#{chr(33 + column)}{chr(33 + row)}")
        assert frames.game.rows() == [".2.."]


def test_a_double_click_that_ends_a_pause_or_picks_a_level_opens_nothing():
    with playing() as frames:
        frames.type("9 5\rp")
        before, mine = frames.game.rows(), frames.place_of(*frames.game.field.cells_with(0x80)[0])
        frames.click(*mine), frames.click(*mine)
        assert (frames.game.paused, frames.game.rows()) == (False, before)
        frames.click_text("medium ▼")
        expert = frames.place_of_text("30x16")
        frames.click(*expert), frames.click(*expert)
        assert (frames.game.field.width, frames.game.state) == (30, State.READY)
        frames.wait(1)
        frames.click(*expert)
        assert frames.game.state is State.PLAYING


BUTTONS = {"l": LEFT_BUTTON, "m": MIDDLE_BUTTON, "r": RIGHT_BUTTON}


def use_mouse(frames, code, cell):
    """The code is RAWVF's, so "lc" presses the left button and "lr" releases it. None is off the board."""
    act = frames.press if code[1] == "c" else frames.release
    act(*(frames.place_of(*cell) if cell else (0, 0)), BUTTONS[code[0]])


def test_live_play_counts_clicks_as_a_replay_of_the_same_events_does():
    chance, rows = random.Random(1), ["*..*..", "......", "*..*..", "......", ".*...*"]
    head = "Width: 6\nHeight: 5\nMines: 6\nBoard:\n{}\nEvents:\n".format("\n".join(rows))
    gestures = ["lc lr", "rc rr", "lc rc lr rr", "rc lc lr rr", "rc lc rr lr", "mc mr", "rc lc lr lc lr rr"]
    wasted = set()
    for _ in range(8):
        lines = ["0 lc (80 0)\n0 lr (80 0)\n"]
        with playing(" ".join(rows), rules="classic", animations=False) as frames:
            frames.click(*frames.place_of(5, 0))
            for _ in range(20):
                cell, gesture = (chance.randrange(6), chance.randrange(5)), chance.choice(gestures)
                # A left click on a number chords in live play alone, and a mine would end the game.
                if gesture == "lc lr" and {rows[cell[1]][cell[0]], frames.game.rows()[cell[1]][cell[0]]} & {
                    *"*1234"
                }:
                    continue
                for code in gesture.split():
                    cell = (
                        None if code[1] == "r" and gesture.count("c") < 3 and chance.random() < 0.1 else cell
                    )
                    use_mouse(frames, code, cell)
                    lines.append("0 {} ({} {})\n".format(code, *(16 * part for part in cell or (9, 9))))
        live, replay = games.load(games.newest()), rawvf.read(head + "".join(lines))
        assert (live.steps, live.wasted) == (replay.steps, replay.wasted)
        wasted |= {(click.kind, click.cell is None) for click in live.wasted}
    assert len(wasted) == 4


@pytest.mark.parametrize(
    ("codes", "counts"),
    [("lc lr", (1, 0, 1)), ("rc rr", (1, 1, 0)), ("rc lc lr rr", (1, 0, 1)), ("lc rc rr lr", (1, 0, 1))],
)
def test_a_click_on_a_number_counts_once(frames, codes, counts):
    for code in codes.split():
        use_mouse(frames, code, (1, 0))
    assert frames.app.page.session.recording.count_clicks() == counts


def test_clicks_beside_the_board_do_not_count(frames):
    for button in BUTTONS.values():
        frames.click(0, 0, button)
    frames.click_text(" dig ")
    assert frames.app.page.session.recording.count_clicks() == (1, 0, 0)
