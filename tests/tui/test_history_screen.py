"""Use the history as a player does, over games that a program really played."""

import os
import random
import re
import shutil
import threading
from collections import Counter
from datetime import date, timedelta

import pytest

from msweep.dialog.game.daily import today
from msweep.dialog.game.page import GamePage
from msweep.dialog.history.page import HistoryPage
from msweep.dialog.menus.main import MainMenu
from msweep.dialog.review.page import ReviewPage
from msweep.dialog.review.replay import ReplayPage
from msweep.engine.race import ghost_of
from msweep.storage import games, training
from msweep.storage.database import Database
from msweep.tui.terminal.abilities import Abilities, Repertoire
from msweep.tui.terminal.canvas import REVERSE
from tests.support.frames import Frames, at_the_menu, playing, win
from tests.support.player import DOWN, LEFT, RIGHT, UP, WHEEL_DOWN
from tests.support.programs import report, run
from tools.sample_games import fill

SIZES = [(14, 60), (23, 80), (24, 80), (30, 120), (45, 160), (56, 210)]
END, PAGE_UP, PAGE_DOWN = "\x1b[F", "\x1b[5~", "\x1b[6~"
LABELS = {"blunder": "blunder", "needless": "needless guess", "risky": "risky guess", "guess": "forced guess"}


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sample") / "home"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("MSWEEP_HOME", str(folder))
        patch.setattr(os, "fsync", lambda _: None)
        fill(str(folder), {"intermediate": 40}, days=5)
    return folder


@pytest.fixture
def played(sample, home):
    shutil.copytree(sample, home)


def history(rows=24, columns=80, **options):
    return Frames(HistoryPage, rows, columns, **options)


def newest_first():
    return [game for game in report("history")["games"][::-1] if game["level"] == "intermediate"]


def shows(frames, kind, journal):
    page = frames.app.page
    return type(page) is kind and page.recording.steps == games.load(journal).steps


def races(frames, journal):
    ghost = frames.app.page.session.setup.ghost
    return ghost._replace(player="") == ghost_of(games.load(journal))._replace(player="")


def click_in_row(frames, row_text, text):
    row, _ = frames.place_of_text(row_text)
    frames.click(row, frames.lines[row].rindex(text))


def test_a_click_or_a_key_reviews_and_races_a_game(played):
    listed = newest_first()
    with history(30, 120) as frames:
        frames.expect(r"(?s)best .*won \d+/40.*TIMES OF \d+ WINS.*trend.*WINS BY TIME.*\d s │.*win +1 ")
        frames.click_text(f"{listed[2]['time_ms'] / 1000:.3f} s")
        assert shows(frames, ReviewPage, listed[2]["journal"])
        frames.send(f"q{UP}\r")
        assert shows(frames, ReviewPage, listed[1]["journal"])
        frames.send("qg")
        assert races(frames, listed[1]["journal"])
        frames.type("q")
        click_in_row(frames, f"{listed[1]['time_ms'] / 1000:.3f} s", "race")
        assert races(frames, listed[1]["journal"])


def test_the_list_scrolls_and_the_levels_change(played):
    count = len(newest_first())
    with history(45, 160) as frames:
        frames.expect(f"1-10 of {count}")
        frames.press(30, 10, WHEEL_DOWN)
        frames.expect(rf" [2-4]-1\d of {count}")
        frames.send(END)
        frames.expect(f"-{count} of {count}")
        frames.send(RIGHT)
        frames.expect(r"(?s)1-\d of \d\b.*daily")
        frames.click_text("intermediate")
        frames.expect(f"1-10 of {count}")


def test_a_retry_is_listed_but_not_counted():
    with playing(level="easy", chosen=False) as frames:
        win(frames, seconds_a_move=1)
        frames.type("Ada")
        frames.type("t")
        win(frames, seconds_a_move=1)
    with history() as frames:
        frames.expect(r"(?s)won 1/1.* won .*retry.* won ")
    assert run("history").out.count("retry") == 1


def test_the_causes_agree_with_the_json_and_each_leads_to_its_drill(played):
    with history(30, 120) as frames:  # The screen grades the losses itself.
        frames.click_text("Why you lose")
        text = frames.text
        lost = [game for game in report("history")["games"] if game["counted"] and game["cause"]]
        causes, patterns = (Counter(game[key] for game in lost if game[key]) for key in ("cause", "pattern"))
        assert len(causes) > 2
        for cause, label in LABELS.items():
            assert re.search(rf"{label} .* {causes[cause] / len(lost):.0%} +{causes[cause]} ", text)
        for topic, count in patterns.items():
            assert re.search(rf"(?m)^ +{topic} +▬+ +{count} ", text)
        for row, topic in (("risky guess", "guess"), (" 1-2-1 ", "1-2-1"), ("blunder", "mistakes")):
            click_in_row(frames, row, "train")
            assert frames.app.page.drill.puzzle.topic == topic
            frames.app.back()
            frames.wait(0)
        frames.send(DOWN * 3 + "\r")
        assert patterns[frames.app.page.drill.puzzle.topic] == max(patterns.values())


def test_a_column_of_the_losses_reviews_its_game(played):
    newest = [game for game in report("history")["games"] if game["counted"] and game["cause"]][-1]
    with history(45, 160) as frames:
        frames.send("\t")
        row = max(y for y, line in enumerate(frames.lines) if re.fullmatch(r"( +[BNROFG])+ *", line))
        frames.click(row, len(frames.lines[row].rstrip()) - 1)
        assert shows(frames, ReviewPage, newest["journal"])


def test_training_shows_even_before_the_first_game():
    results = training.TopicResult("1-2", 137, 120, "", (5100, 2400, 1800)), training.TopicResult("1-1", 1, 1)
    progress = training.TrainingProgress(1, results, rushes=(training.RushRecord(None, 2, 14),))
    training.change(lambda _: progress, pytest.fail)
    assert report("history")["training"] == [
        {"topic": "1-2", "tried": 137, "right": 120, "median_ms": 2400},
        {"topic": "1-1", "tried": 1, "right": 1, "median_ms": None},
    ]
    assert report("history")["rush"] == {"played": 2, "best": 14}
    assert "1-2  120 of 137 right  2.4 s\n  1-1      1 of 1 right\n  best rush 14, of 2" in run("history").out
    with history() as frames:
        frames.send("\t")
        frames.expect(r"(?s)best rush 14.*1-2 [^\n]* 120 of 137 +2\.4 s")
        frames.resize(14, 60)
        frames.send(DOWN * 3)
        frames.expect("120 of 137")


@pytest.mark.parametrize("size", [(24, 80), (45, 160)])
def test_each_record_is_a_click_from_its_replay_and_a_key_from_a_race(played, size):
    records = report("history")["levels"][0]["records"]
    with history(*size) as frames:
        frames.click_text("Records")
        places = [
            (y, found.start())
            for y, line in enumerate(frames.lines[:-1])
            for found in re.finditer("replay", line)
        ]
        assert len(places) == len(records) == 4
        for place, record in zip(places, records.values(), strict=True):
            frames.click(*place)
            assert shows(frames, ReplayPage, record["journal"])
            frames.send("qg")
            assert races(frames, record["journal"])
            frames.type("q")
        frames.send(DOWN + "\r")
        assert shows(frames, ReplayPage, records["time_ms"]["journal"])
        assert frames.app.page.recording.player == "Ada"


def test_the_calendar_has_the_run_of_days_and_plays_a_missed_board(played):
    dailies = {game["daily"]: game for game in report("history")["games"] if game["daily"]}
    days = [str(date.fromisoformat(today()) - timedelta(back)) for back in range(9)]
    won = "".join("W" if dailies.get(day, {}).get("result") == "won" else " " for day in days)
    with history() as frames:
        frames.click_text("Daily")
        frames.expect(rf"run of days +{len(won.removeprefix(' ').split(' ')[0])} day")
        frames.send(f"{RIGHT}{PAGE_DOWN}{LEFT}\r")  # The calendar ends with today.
        assert shows(frames, ReviewPage, dailies[days[1]]["journal"])
        frames.send(f"q{UP}")
        frames.click_text("play  ")
        assert type(frames.app.page) is GamePage
        assert frames.app.page.session.setup.daily == days[8]


def test_typed_lines_reach_everything(played):
    listed, records = newest_first(), report("history")["levels"][0]["records"]
    with history() as frames:
        for line, journal in (
            ("g 3", listed[2]),
            ("g best 4", records["efficiency"]),
            ("g rank 1", records["time_ms"]),
        ):
            frames.type(f":{line}")
            assert races(frames, journal["journal"])
            frames.type("q")
        frames.type(":b 3")
        assert shows(frames, ReplayPage, records["bbbv_per_s"]["journal"])
        frames.send("q")
        answers = {
            "w": "LOSSES BY CAUSE",
            "d 2024-02-29": "February 2024",
            "d 2023-02-29": "no such day",
            "d 9999-01-01": "calendar runs from",
            "t 3-3": "Unknown topic '3-3'",
            "b 5": "1 to 4",
            "g": "Missing game",
        }
        for line, answer in answers.items():
            frames.type(f":{line}")
            frames.expect(answer)
        frames.type(":t chain")
        assert frames.app.page.drill.puzzle.topic == "chain"


def test_plain_mode_has_every_tab(played):
    out = run("--plain", typed="h\nw\nl 1\nd\nr\np\no\n").out
    wanted = (
        "Records",
        "Why you lose: all levels",
        "Why you lose: inter",
        "run of days",
        "best 3BV/s",
        " 11. ",
    )
    assert re.search(".*".join(map(re.escape, wanted)), out, re.DOTALL)
    assert "\n!" not in out


@pytest.mark.parametrize(
    "depth, repertoire", [(1 << 24, Repertoire.FULL), (16, Repertoire.CONSOLE), (0, Repertoire.ASCII)]
)
def test_every_tab_fits_every_size_and_depth(played, depth, repertoire):
    with history(terminal=Abilities(depth, repertoire, repertoire)) as frames:
        for size in SIZES:
            frames.resize(*size)
            for wanted in (" won ", "blunder", "BEST EFFICIENCY", "run of days"):
                frames.expect(f"(?s){wanted}.*q back")
                assert "?" not in frames.text  # It would stand for a sign that the terminal lacks.
                assert all(x + len(strip) <= size[1] for row in frames.canvas.strips for x, strip in row)
                frames.send("\t")


@pytest.mark.parametrize("seed", range(2))
def test_random_keys_clicks_and_sizes_never_raise(played, seed):
    chance, keys = random.Random(seed), ["\t", UP, DOWN, LEFT, RIGHT, END, PAGE_UP, PAGE_DOWN, "\r", "g"]
    with history() as frames:
        for _ in range(60):
            frames.resize(rows := chance.randint(14, 62), columns := chance.randint(60, 220))
            frames.send(chance.choice(keys))
            frames.click(chance.randrange(rows - 2), chance.randrange(columns))
            while len(frames.app.pages) > 1:
                frames.app.back()
            frames.wait(0)
            frames.expect("(?s)Why you lose.*q back")


def test_without_colours_a_win_still_stands_out(played):
    with history(45, 160, terminal=Abilities(0, Repertoire.ASCII, Repertoire.ASCII)) as frames:
        frames.send(END)
        rows = [(y, re.search(r"\d (  won| lost)", line)) for y, line in enumerate(frames.lines)]
        marks = {
            (found[1].strip(), frames.spot(y, found.end() - 1).attributes & REVERSE)
            for y, found in rows
            if found
        }
        assert marks == {("won", REVERSE), ("lost", 0)}


def test_the_page_opens_before_the_losses_are_graded(played, monkeypatch):
    monkeypatch.setattr(Frames, "wake_in", None)  # The test gets one frame at a time.
    with history() as frames:
        frames.send("\t")
        frames.expect(r"Looking at your losses: \d+ to go")
        for _ in range(40):
            frames.wait(0)
        frames.expect(r"Mistakes caused \d+ of \d+ losses")


@pytest.mark.parametrize("fails", [False, True])
def test_nothing_is_shown_until_the_file_is_checked(played, monkeypatch, fails):
    checked, check = threading.Event(), Database._check

    def slow_check(*arguments):
        checked.wait(20)
        if fails:
            raise OSError("the disk is gone")
        check(*arguments)

    monkeypatch.setattr(Database, "_check", slow_check)
    monkeypatch.setattr(Frames, "wake_in", None)
    with at_the_menu() as frames:
        frames.type("h")
        frames.expect("Checking the score file")
        assert not re.search(r"\d", frames.text)
        frames.send("q")
        assert type(frames.app.page) is MainMenu
        frames.type("h")
        checked.set()
        frames.send(UP)  # A key waits for the check.
        frames.expect("Cannot read the scores: the disk is gone" if fails else "TIMES OF")


def test_the_history_of_no_games_says_so(home):
    with at_the_menu() as frames:
        frames.type("h")
        for wanted in ("No games finished", "no loss to learn from", "No games finished", "0 days"):
            frames.expect(wanted)
            frames.send(f"{DOWN}{PAGE_UP}{RIGHT}\t")
        frames.send("\r")
        assert type(frames.app.page) is MainMenu
    assert not home.exists()
