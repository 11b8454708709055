"""The screens of the review and the replay."""

import random
import re

import pytest

from msweep import State
from msweep.dialog.review.page import ReviewPage
from msweep.dialog.review.replay import ReplayPage
from msweep.engine.recording import ClickKind, WastedClick
from msweep.review.grades import Grade
from msweep.review.par.search import ParSearch
from msweep.storage import games
from msweep.tui.terminal.abilities import Abilities, Repertoire
from tests.review.player import board, recorded, timed
from tests.support.frames import Frames, playing
from tests.support.games import random_recording
from tests.support.player import LEFT, RIGHT
from tests.support.programs import ROOT

HOME = "\x1b[H"
SIZES = [(23, 80), (24, 80), (30, 120), (45, 160), (56, 210)]


def reviewing(recording, **options):
    return Frames(lambda app: ReviewPage(app, recording), **options)


def track_of(frames):
    """Return the row of the timeline's track, and its first and last columns."""
    found = ((y, re.search("[─▲○●♦☼◊×►]{25,}", line)) for y, line in enumerate(frames.lines))
    row, match = next((y, match) for y, match in found if match and "╭" not in frames.lines[y])
    return row, match.start(), match.end() - 1


def replaying(speed=1, **options):
    recording = games.load(str(ROOT / "tests/fixtures/macgrid-won.msweep"))
    return Frames(lambda app: ReplayPage(app, recording, speed), **options)


def test_a_replay_pauses_steps_speeds_up_and_seeks():
    with replaying(0.5) as frames:
        frames.expect("x0.5")
        frames.send(HOME + RIGHT * 3)
        frames.expect(r"(?s)Move 3 of.*Space play")
        frames.send(LEFT + "+")
        frames.expect(r"(?s)x1 .*Move 2 of")
        row, _, last = track_of(frames)
        frames.click(row, last)
        frames.expect("Won after")
        frames.send("q")
        assert frames.app.pages == []


def test_a_replay_has_large_tiles_odds_hints_and_a_review():
    with replaying(rows=56, columns=210) as frames:
        assert frames.zoom == 4
        frames.send(RIGHT * 4 + "o")
        frames.expect(r"\d%")
        frames.send(RIGHT + "ii")
        frames.expect(r"(?s)\d%.*# .*that is its mine")
        frames.send("v")
        frames.expect("next guess")


def test_v_opens_on_the_deciding_move_and_plays_on_from_there():
    with playing("..*. .... *...", rules="classic", zoom=1) as frames:
        frames.type("1 0\r3 2")
        before = frames.game.rows()
        frames.type("0 2\rv")
        page = frames.app.page
        assert (frames.game.rows(), page.move.cell) == (before, (0, 2))
        assert frames.cell(0, 2).data == ("M" if page.move.risk == 1 else str(round(100 * page.move.risk)))
        assert page.remark.mines == ((0, 2),)
        assert page.remark.numbers and {frames.cell(*cell).bg for cell in page.remark.numbers} == {"ffeb3b"}
        frames.send("s")
        frames.expect("(?s)3BV.*moves graded.*Survival")
        frames.send("p")
        assert (frames.game.state, frames.game.rows()) == (State.PLAYING, before)
        assert frames.app.page.session.recording.assisted
        frames.send("q\rq")
        frames.expect("You lost")


def test_a_review_steps_jumps_and_takes_clicks_on_its_timeline():
    recording = random_recording(3, "classic", careless=0)
    with Frames(lambda app: ReviewPage(app, recording), rows=40, columns=120) as frames:
        page = frames.app.page
        guesses = [n for n, move in enumerate(page.review.moves) if move.grade is not Grade.SAFE]
        frames.send(HOME + RIGHT)
        frames.expect(f"move 2 of {len(page.review.moves)}")
        frames.send(HOME)
        for guess in (n for n in guesses if n):
            frames.send("w")
            assert page.index == guess
        frames.send("w")
        frames.expect("no later guess")
        row, first, last = track_of(frames)
        signs = [x for x in range(first, last + 1) if frames.spot(row, x).data not in "─▲"]
        for column in signs:
            frames.click(row, column)
            assert page.index in guesses
            assert frames.spot(row, column).fg == "000000"
        assert len(signs) > 1


def test_long_grading_shows_progress(monkeypatch):
    monkeypatch.setattr("msweep.tui.screens.review._GRADING_SECONDS", 0)
    monkeypatch.setattr(Frames, "wake_in", None)  # One frame at a time.
    with Frames(lambda app: ReviewPage(app, random_recording(3))) as frames:
        for _ in range(5):
            frames.wait(0)
        frames.expect(r"(?s)█+░.*Grading the moves: [1-9]\d?%")


@pytest.fixture
def two_stalls():
    """A win with no guess. The player waits before the second move and before the last."""
    setup = board("...... ...... ...... *.*.*. ...... ......", "classic")._replace(start_cell=(0, 0))
    recording = recorded(setup, "0 0, 1 3, 3 3, 5 3, 0 3 f, 5 4, 4 4, 5 5")
    return timed(recording, 0, 4000, 4300, 4600, 4700, 4900, 5200, 12_000)


@pytest.mark.parametrize(("rows", "columns"), SIZES)
def test_a_key_or_a_click_goes_to_each_stall(two_stalls, rows, columns):
    with reviewing(two_stalls, rows=rows, columns=columns, zoom=1) as frames:
        frames.expect(r"(?s)stall 2 of 2.*took 6.8 s")
        frames.send("n")
        frames.expect(r"(?s)stall 1 of 2.*took 4.0 s")
        (cell,) = frames.app.page.remark.safe
        assert (frames.cell(*cell).data, cell[1]) == ("✓", 3)
        row, _, last = track_of(frames)
        frames.click(row - 1, last - 5)
        frames.expect("stall 2 of 2")
        assert frames.spot(row - 1, last - 5).bg == "ffb300"


def test_a_click_in_the_list_of_stalls_goes_there(two_stalls):
    for keys, size in (("", (45, 160)), ("s", (24, 80))):
        with reviewing(two_stalls, rows=size[0], columns=size[1]) as frames:
            frames.send(keys)
            frames.click_text("4.0 s")
            frames.expect("stall 1 of 2")


def test_hints_walk_through_the_proof_of_the_mistake_and_come_back():
    recording = recorded(board("*.* ... ... ...", "classic"), "1 3, 2 0")
    with reviewing(recording) as frames:
        page = frames.app.page
        frames.expect("(?s)blunder.*Press i.*i why")
        for step in page.remarks[1:]:
            frames.send("i")
            assert page.remark.numbers == step.numbers
        assert (2, 0) in page.remark.mines
        frames.send("i")
        frames.expect("blunder")


@pytest.mark.parametrize("page", [ReviewPage, ReplayPage])
def test_no_two_buttons_have_one_name(two_stalls, page):
    with Frames(lambda app: page(app, two_stalls), rows=56, columns=210) as frames:
        frames.expect("(?s)prev move.*next move.*y analyse.*e inspect")
    labels = [offer.label for offer in page.offers.values() if offer.label]
    assert len(set(labels)) == len(labels)


@pytest.mark.parametrize(
    ("page", "keys", "steps_made", "top_row"),
    [
        (ReviewPage, "", 2, "F.."),
        (ReviewPage, HOME, 0, "..."),
        (ReviewPage, "c", 3, "F.."),
        (ReplayPage, HOME + RIGHT, 1, "..."),
        (ReplayPage, RIGHT * 9, 3, "F.."),
    ],
)
def test_the_inspector_and_the_analysis_open_at_the_move_shown(page, keys, steps_made, top_row):
    recording = recorded(board("*.* ... ... ...", "classic"), "1 3, 0 0 f, 2 0")
    with Frames(lambda app: page(app, recording)) as frames:
        frames.send(keys + "?")
        frames.click_text("inspect the memory")
        frames.expect(f"move {steps_made} of 3")
        frames.send("q?")
        frames.click_text("analyse the position")
        position = frames.app.page.position
        assert (position.rows[:2], position.mines) == ([top_row, "121" if steps_made else "..."], 2)


def test_each_cell_of_a_chord_shows_its_own_risk():
    recording = recorded(board("*...* ..... ....* ....* .....", "classic"), "1 1, 2 2 f, 1 1")
    with reviewing(recording, zoom=1) as frames:
        frames.expect("risky guess: its risk was 88%")
        assert {frames.cell(*cell).data for cell in frames.app.page.move.targets} == {"¹²", "₁₂"}


def test_an_opening_gamble_has_its_own_name_and_sign():
    recording = timed(recorded(board("*...*...", "classic"), "1 0, 0 0"), 0, 150)
    with reviewing(recording, rows=45, columns=160) as frames:
        frames.expect("(?s)(?=.*» 1 gamble).*was an opening gamble")


@pytest.mark.parametrize(("rows", "columns"), SIZES)
def test_the_summary_has_the_figures_that_players_compare(rows, columns):
    with reviewing(recorded(".*...*...*.*", "0 0, 2 0, 3 0, 5 0, d"), rows=rows, columns=columns) as frames:
        frames.send("s")
        between = r"[\s#]+"
        for figure in "stimated time 8.000", "chord 4/0/0", "clicks/s 1.00", "openings 2", "islands 2":
            frames.expect(figure.replace(" ", between))


def test_the_wasted_clicks_are_marked_and_par_plays_to_a_win(two_stalls):
    recording = two_stalls._replace(wasted=[WastedClick(100, ClickKind.CHORD, (2, 2), 1)])
    with reviewing(recording, rows=45, columns=160, zoom=1) as frames:
        par = frames.app.page.review.par_search.par
        frames.expect(f"9, par {par}")
        frames.send("c")
        frames.expect("1 unused mark.*1 changed nothing")
        assert len({frames.cell(*cell).bg for cell in [(2, 2), (0, 3), (0, 2), (2, 3)]}) == 4
        frames.send("a")
        frames.wait(60)
        frames.expect(f"Par wins in {par} clicks")
        assert frames.game.state is State.WON
        frames.send("q")
        frames.expect("changed nothing")


def test_a_narrow_window_has_the_buttons_that_suit_the_result(two_stalls):
    with reviewing(recorded(board("*.* ... ... ...", "classic"), "1 3, 2 0")) as frames:
        frames.expect(r"next guess.*odds.*play on.*\? help")
    with reviewing(two_stalls) as frames:
        frames.expect(r"stalls.*clicks.*race.*\? help")


@pytest.mark.parametrize(("rows", "columns"), SIZES)
def test_the_help_has_the_commands_that_have_no_button(two_stalls, rows, columns):
    with reviewing(two_stalls, rows=rows, columns=columns) as frames:
        frames.send("?")
        frames.expect("(?s)Home go to the start.*zoom out")
        frames.send("q")
        frames.expect("stall 2 of 2")
        frames.click_text("? help")
        frames.click_text("play the par solution")
        frames.send("?")
        frames.wait(60)
        frames.send(" ")
        frames.expect("Move 1 of")


def test_a_board_with_rewind_mines_says_why_it_has_no_par():
    with reviewing(recorded("*..R.", "1 0")) as frames:
        frames.send("a")
        frames.expect("rewind mines has no par")


def test_keys_work_while_par_is_still_being_found(two_stalls, monkeypatch):
    monkeypatch.setattr(ParSearch, "advance", lambda _: None)
    monkeypatch.setattr(Frames, "wake_in", None)
    with reviewing(two_stalls, rows=45, columns=160) as frames:
        frames.send(HOME + RIGHT)
        frames.expect("move 2 of 7")
        assert ", par" not in frames.text


@pytest.mark.parametrize("page", [ReviewPage, ReplayPage])
def test_one_key_races_the_game_that_is_shown(two_stalls, page):
    with Frames(lambda app: page(app, two_stalls)) as frames:
        frames.send("g")
        setup = frames.app.page.session.recording.setup
        assert (setup.ghost.time_ms, setup.start_cell, frames.game.state) == (12_000, (0, 0), State.READY)


@pytest.mark.parametrize(("steps", "cell"), [(0, (0, 0)), (3, (3, 3)), (5, (5, 4)), (7, (4, 4))])
def test_v_in_a_replay_opens_the_review_at_the_same_move(two_stalls, steps, cell):
    with Frames(lambda app: ReplayPage(app, two_stalls)) as frames:
        frames.send(HOME + RIGHT * steps + "v")
        assert frames.app.page.move.cell == cell


@pytest.mark.parametrize("depth", [0, 8, 16, 256])
@pytest.mark.parametrize(("rows", "columns"), [(14, 40), *SIZES])
def test_every_view_is_finished_in_ascii_at_every_depth(two_stalls, depth, rows, columns):
    terminal = Abilities(depth, Repertoire.ASCII, Repertoire.ASCII)
    with reviewing(two_stalls, rows=rows, columns=columns, terminal=terminal) as frames:
        for key in "nicsa":
            frames.send(key)
            assert "q quit" in frames.text or rows < 23
            assert "?" not in frames.text.replace("? help", "") and frames.text.isascii()


@pytest.mark.parametrize("depth", [0, 8, 16, 256, 1 << 24])
def test_a_stall_stands_out_at_every_depth(two_stalls, depth):
    with reviewing(two_stalls, rows=45, columns=160, zoom=1, terminal=Abilities(depth)) as frames:
        row, first, last = track_of(frames)
        stalled, moving = (frames.spot(row - 1, first + (last - first) * ms // 12_000) for ms in (9000, 4900))
        above = frames.spot(row - 6, first + 2)
        assert len({(spot.data, spot.bg) for spot in (stalled, moving)}) == 2
        assert not depth or above.bg not in (stalled.bg, moving.bg)


@pytest.mark.parametrize("seed", range(4))
def test_random_keys_clicks_and_sizes_never_raise(seed):
    chance, rules = random.Random(seed), ("classic", "rewind", "macgrid")[seed % 3]
    recording = random_recording(seed, rules, 2 * (rules == "rewind"), moves=chance.choice([1, 2, 30, 400]))
    with Frames(lambda app: ReplayPage(app, recording)) as frames:
        for _ in range(100):
            frames.send("v" if len(frames.app.pages) == 1 and chance.random() < 0.3 else "")
            frames.send(
                chance.choice([*"wbnnicaos+-?", LEFT, RIGHT, HOME, "q" * (len(frames.app.pages) > 1)])
            )
            if chance.random() < 0.2:
                frames.resize(chance.randint(12, 50), chance.randint(40, 170))
            frames.click(chance.randrange(frames.size[0]), chance.randrange(frames.size[1]))
            if not frames.app.pages:
                break
