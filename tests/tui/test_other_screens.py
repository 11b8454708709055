"""Replays, reviews and the history, and all screens under random input."""

import random
from contextlib import suppress

import pytest

from msweep import State
from msweep.dialog.review.page import ReviewPage
from msweep.dialog.review.replay import ReplayPage
from msweep.review.grades import Grade
from msweep.storage import games
from msweep.tui.terminal.abilities import Abilities, Repertoire
from tests.support.frames import Frames, at_the_menu, playing, win
from tests.support.games import random_recording
from tests.support.player import DOWN, F2, LEFT, RIGHT, UP
from tests.support.programs import ROOT


def replaying(speed=1, **options):
    recording = games.load(str(ROOT / "tests/fixtures/macgrid-won.msweep"))
    return Frames(lambda app: ReplayPage(app, recording, speed), **options)


def test_a_replay_pauses_steps_speeds_up_and_seeks():
    with replaying(0.5) as frames:
        frames.expect("x0.5")
        frames.send("\x1b[H" + RIGHT * 3)
        frames.expect(r"(?s)Space play.*Move 3 of")
        frames.send(LEFT + "+")
        frames.expect(r"(?s)Move 2 of.*x1 ")
        row = next(y for y, line in enumerate(frames.lines) if "░" in line)
        frames.click(row, frames.lines[row].rindex("░"))
        frames.expect("Won after")
        frames.send("q")
        assert frames.app.pages == []


def test_a_replay_has_large_tiles_odds_hints_and_a_review():
    with replaying(rows=56, columns=210) as frames:
        assert frames.zoom == 4
        frames.send(RIGHT * 4 + "o")
        frames.expect(r"\d%")
        frames.send(RIGHT + "ii")
        frames.expect(r"(?s)\d%.*# .*(is safe|is a mine|best guess)")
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
        assert page.remark.safe and {frames.cell(*cell).data for cell in page.remark.safe} == {"✓"}
        assert page.remark.numbers and {frames.cell(*cell).bg for cell in page.remark.numbers} == {"ffeb3b"}
        frames.send("s")
        frames.expect("(?s)moves graded.*Survival.*3BV")
        frames.send("p")
        assert (frames.game.state, frames.game.rows()) == (State.PLAYING, before)
        assert frames.app.page.session.recording.assisted
        frames.send("q\rq")
        frames.expect("You lost")


def test_a_review_steps_jumps_and_takes_clicks_on_its_timeline():
    recording = random_recording(3, "classic", careless=0)
    with Frames(lambda app: ReviewPage(app, recording), rows=40, columns=120) as frames:
        page = frames.app.page
        guesses = [n for n, move in enumerate(page.moves) if move.grade is not Grade.SAFE]
        frames.send("\x1b[H" + RIGHT)
        frames.expect(f"move 2 of {len(page.moves)}")
        frames.send("\x1b[H")
        for guess in (n for n in guesses if n):
            frames.send("w")
            assert page.index == guess
        frames.send("w")
        frames.expect("no later guess")
        row, column = frames.place_of_text("> ")
        frames.click(row, column + 13)
        assert (page.index, len(guesses) > 2) == (0, True)


def test_long_grading_shows_progress(monkeypatch):
    monkeypatch.setattr("msweep.tui.screens.review._WORK_SECONDS", 0)
    monkeypatch.setattr(Frames, "wake_in", None)  # one frame at a time
    with Frames(lambda app: ReviewPage(app, random_recording(3))) as frames:
        for _ in range(5):
            frames.wait(0)
        frames.expect(r"(?s)Grading the moves: [1-9]\d?%.*█+░")


@pytest.fixture
def games_played():
    for seed in range(4):
        with playing(level="easy", seed=seed, chosen=False) as frames:
            win(frames, seconds_a_move=1 + seed)
            frames.type(f"Ada {seed}")
    with playing(level="hard") as frames:
        frames.type("3 3\rd")


def test_the_history_shows_each_level_and_a_click_reviews_a_game(games_played):
    with at_the_menu() as frames:
        frames.click_text("H history")
        frames.expect("(?s)won 0/1.*lost.*assisted")
        frames.click_text("easy, rewind")
        frames.expect("(?s)best .*won 4/4.*100%.*Times of 4 wins.*Wins by time.*█")
        frames.click_text("won  ")
        assert frames.app.page.recording.setup.seed == 3
        frames.send(f"q{DOWN}\r")
        assert frames.app.page.recording.setup.seed == 2
        frames.send("q\t")
        frames.expect(r"1\. .*Ada")
        frames.send("\r")
        assert isinstance(frames.app.page, ReplayPage)
        frames.send("vpd\rq\rqq")
        frames.expect("won 4/5")


def test_the_history_of_no_games_says_so():
    with at_the_menu() as frames:
        frames.type("h")
        frames.expect("No games finished")


def test_the_daily_board_is_in_the_menu():
    with at_the_menu() as frames:
        frames.click_text("D daily")
        frames.expect(r"(?s)daily 20\d\d-\d\d-\d\d.*go.*Start at")


KEYS = [*"0123456789  ,fmhjklipzdrysgcnotvwbx+-H?:\r\r\r\r\t\x7f\x15\x17\x1bé李", UP, DOWN, LEFT, RIGHT, F2]
KEYS += ["\x1b[5~", "\x1b[6~", "\x1b[H", "\x1b[F"]
KEYS += [f"\t\x15{line}\r" for line in (*"plhocsqdv", "8 40", "3 3", "5 1 f", "1 1", "")]


@pytest.mark.parametrize("seed", range(6))
def test_random_keys_clicks_and_resizes_never_raise(seed, games_played):
    chance, screens = random.Random(seed), set()
    repertoire = chance.choice(list(Repertoire))
    terminal = Abilities([1 << 24, 256, 16, 8, 0, 256][seed], repertoire, repertoire, seed == 5)
    frames = at_the_menu(terminal=terminal)
    for _ in range(700):
        if not frames.app.pages:
            frames = at_the_menu(terminal=terminal)
        rows, columns = frames.size
        codes = chance.choices([0, 0, 0, 1, 2, 8, 32, 35, 64, 65], k=2)
        place = f"{chance.randint(1, columns)};{chance.randint(1, rows)}"
        mouse = [
            f"\x1b[<{codes[0]};{place}M\x1b[<{codes[0]};{place}m",
            f"\x1b[<{codes[1]};{place}{chance.choice('Mm')}",
        ]
        frames.now += chance.choice([0, 0.05, 2])
        with suppress(EOFError):
            frames.send(
                "".join(chance.choice(chance.choice([KEYS, mouse])) for _ in range(chance.choice([1, 1, 4])))
            )
        if chance.random() < 0.04:
            frames.resize(
                *chance.choice([(24, 80), (23, 80), (chance.randint(1, 45), chance.randint(1, 130))])
            )
        screens |= set(map(type, frames.app.pages))
    frames.app.close()
    assert len(screens) > 2
