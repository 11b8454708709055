import re
from itertools import islice
from statistics import mean

import pytest

from msweep.dialog.training.page import page_for
from msweep.dialog.training.topics import Choice
from msweep.storage import training
from msweep.storage.settings import GlyphSet, ThemeName
from msweep.storage.training import RushRecord
from msweep.training.puzzles import DEALT_TOPICS
from msweep.training.rush import difficulty, rush_puzzles
from tests.review.player import board, recorded
from tests.support.frames import Frames, at_the_menu
from tests.support.player import DOWN, LEFT, RIGHT, RIGHT_BUTTON, UP
from tests.support.programs import failure, report, run
from tests.training.test_command import boards_in, cells_by_risk
from tests.training.test_mistakes import WALL, store
from tests.training.test_screen import SIZES, right_move, riskiest, shows_its_caption

SINGLES = "train", "--rush", "--topic", "single", "--seed", 2


def rush(topic=None, rows=24, columns=80, **settings):
    return Frames(lambda app: page_for(app, Choice(topic, True), seed=1), rows, columns, **settings)


def answer(frames, is_right):
    cell, is_mine = right_move(frames) if is_right else (riskiest(frames), False)
    frames.type("{} {}".format(*cell) + " f" * is_mine)


def typed(puzzles, verdicts):
    """Flag a certain mine or open a safe cell to be right, and open the riskiest cell to be wrong."""
    lines = []
    for puzzle, is_right in zip(puzzles, verdicts, strict=False):
        cell = cells_by_risk(puzzle)[0 if is_right and not puzzle["mines"] else -1]
        lines.append("{} {}".format(*cell) + " f" * bool(is_right and puzzle["mines"]) + "\n")
    return "".join(lines)


def first(count, topic):
    return list(islice(filter(None, rush_puzzles(topic, 1)), count))


def test_the_topics_get_harder_and_so_do_the_puzzles_of_one_topic():
    ranks = [DEALT_TOPICS.index(puzzle.topic) for puzzle in first(18, None)]
    thirds = [mean(ranks[start : start + 6]) for start in (0, 6, 12)]
    assert ranks[0] == 0 and thirds[0] < thirds[1] < thirds[2]
    puzzles = first(48, "single")
    assert {puzzle.topic for puzzle in puzzles} == {"single"}
    assert mean(map(difficulty, puzzles[24:])) > 1.2 * mean(map(difficulty, puzzles[:8]))


def test_in_plain_mode_the_end_of_input_ends_it_and_it_counts():
    puzzles = report(*SINGLES, "--count", 4)["puzzles"]
    played = run(*SINGLES, typed=typed(puzzles, [True, False, True])).out
    assert boards_in(played) == [puzzle["position"] for puzzle in puzzles]
    assert [int(time) for time in re.findall(r"time: (\d+)  ", played)][2] in range(160, 171)
    during, _, after = played.partition("Score: 2. Best: 2. Missed: 1.")
    assert "proof" not in during and "Miss 1 of 1: " in after and "The proof: " in after
    assert "Score: 0. Best: 2." in run(*SINGLES).out
    progress = training.load(pytest.fail)
    assert progress.rush == RushRecord(None, 2, 2) and progress.rounds == 0
    assert progress.results[0][:4] == ("single", 3, 2, "+-+") and progress.results[0].median_ms


def test_eighteen_misses_use_up_the_three_minutes():
    puzzles = report(*SINGLES, "--count", 20)["puzzles"]
    played = run(*SINGLES, typed=typed(puzzles, [False] * 20)).out
    assert "Time's up! Score: 0." in played and "Miss 18 of 18" in played and len(boards_in(played)) == 18


def test_each_kind_of_rush_has_its_own_best():
    run(*SINGLES, typed=typed(report(*SINGLES)["puzzles"], [True]))
    assert "Best: 0 in this kind of rush, 1 in any." in run("train", "--rush", typed="q\n").out


def test_a_rush_of_mistakes_ends_when_they_run_out(home):
    assert "Good news" in run("train", "--rush", "--topic", "mistakes").out and not home.exists()
    store(home, recorded(board(WALL, "classic"), "5 3, 0 0"))
    assert "Score: 1." in run("train", "--rush", "--topic", "mistakes", typed="1 0\n").out


def test_a_rush_has_no_count_and_no_unknown_topic():
    assert "leave out --count" in failure("train", "--rush", "--count", 3, status=2)
    played = run("train", typed="rush 1-3\nrush 1-2\n").out
    assert "Unknown topic '1-3'" in played and "time: 180  topic: 1-2" in played


@pytest.mark.parametrize(("rows", "columns"), SIZES)
def test_the_clock_runs_down_and_the_misses_are_walked_through(rows, columns):
    with rush(None, rows, columns) as frames:
        page, corner = frames.app.page, frames.place_of(0, 0)
        assert "180" in frames.text and shows_its_caption(frames)
        for is_right in True, False, True, False, True:
            frames.wait(2)
            answer(frames, is_right)
            assert ("Right!" if is_right else "-10 s") in frames.text and frames.place_of(0, 0) == corner
            assert page.takes_moves and not page.supply.has_work and 0 < frames.wake_in <= 1
        frames.wait(149.5)
        assert "001" in frames.text and frames.wake_in == 0.5
        frames.wait(0.5)
        frames.send("\r")
        assert "A new best!" in frames.text and shows_its_caption(frames) and frames.wake_in is None
        assert training.load(pytest.fail).result_in("single").recent_ms == (2000,) * 4
        frames.wait(1)
        frames.click_text("Enter misses")
        seen = []
        while "A new best!" not in frames.text:
            seen += re.findall(r"Miss \d of \d", frames.text)
            assert shows_its_caption(frames)
            frames.send("\r")
        assert seen == ["Miss 1 of 2", "Miss 2 of 2"]
        frames.click_text("r again")
        assert "best 3" in frames.text and len(frames.app.pages) == 1 and frames.app.page.takes_moves
    assert training.load(pytest.fail).rush == RushRecord(None, 2, 3)


def test_neither_a_double_click_nor_a_key_that_repeats_answers_the_next_puzzle():
    with rush() as frames:
        cell, is_mine = right_move(frames)
        place = frames.place_of(*cell)
        for _ in range(2):
            frames.click(*place, RIGHT_BUTTON if is_mine else 0)
        (x, y), is_mine = right_move(frames)
        frames.send(LEFT * 10 + UP * 6 + RIGHT * x + DOWN * y + ("f" if is_mine else " ") * 3)
        assert frames.app.page.drill.verdicts == (True, True) and not frames.app.messages


def test_the_list_of_topics_has_the_rush():
    with at_the_menu() as frames:
        frames.type("t")
        frames.type("t")
        frames.click_text("three minutes on the clock")
        answer(frames, True)
        frames.click_text("q stop")
        frames.wait(1)
        frames.click_text("t topics")
        assert re.search("rush .* best 1", frames.text) and len(frames.app.pages) == 2


@pytest.mark.parametrize("settings", [{}, {"glyphs": GlyphSet.ASCII}, {"theme": ThemeName.MONO}])
def test_every_stage_is_drawn_at_any_size(settings):
    with rush("guess", **settings) as frames:
        for line in "{} {}".format(*riskiest(frames)), "99 99", "q", "":
            frames.type(line)
            for size in (5, 20), (11, 30), (14, 50), (18, 100), (60, 250), (24, 80):
                frames.resize(*size)
            assert shows_its_caption(frames) and frames.text.isascii() == ("glyphs" in settings)
        frames.expect("Miss 1 of 1")
