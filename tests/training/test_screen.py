import re

import pytest

from msweep.dialog.training.page import TrainingPage
from msweep.engine.cells import cell_at
from msweep.storage import training
from msweep.storage.settings import GlyphSet, ThemeName
from msweep.training.puzzles import DEALT_TOPICS
from tests.review.player import board, recorded
from tests.support.frames import Frames, at_the_menu
from tests.support.player import DOWN, LEFT, RIGHT, RIGHT_BUTTON, UP
from tests.support.programs import run
from tests.training.test_mistakes import store

SIZES = [(23, 80), (30, 120), (45, 160)]


def train(topic, size=2, rows=24, columns=80, skip=True, **settings):
    frames = Frames(
        lambda app: TrainingPage(app, topic, size, 1), rows, columns, animations=False, **settings
    )
    if skip and "skip" in frames.text:
        frames.type("s")
    return frames


def puzzle_of(frames):
    return frames.app.page.drill.puzzle


def right_move(frames):
    """Give a cell, and whether it is to be flagged."""
    puzzle = puzzle_of(frames)
    return cell_at((puzzle.mines or puzzle.best_guesses)[0]), bool(puzzle.mines)


def riskiest(frames):
    risks = puzzle_of(frames).risks
    return cell_at(max(risks, key=risks.get))


def shows_its_caption(frames):
    """In a panel, the lines of a caption stand beside rows of the board, so it is checked word by word."""
    return set(frames.app.page.slide.remark.caption.split()) <= set(frames.text.split())


@pytest.mark.parametrize(("rows", "columns"), SIZES)
@pytest.mark.parametrize("topic", DEALT_TOPICS)
def test_a_whole_round_by_mouse(topic, rows, columns):
    with train(topic, 2, rows, columns, skip=False) as frames:
        corner, seen = frames.place_of(0, 0), []
        while "Your move" not in frames.text:
            assert shows_its_caption(frames) and frames.place_of(0, 0) == corner
            seen.append(re.search("The rules|Example", frames.text)[0])
            frames.click_text("Enter next")
        assert seen == ["The rules"] * 5 + ["Example"] * 2
        frames.click(*frames.place_of(*riskiest(frames)))
        assert "Wrong" in frames.text and "✗" in frames.text
        frames.wait(1)
        frames.click(*corner)
        assert re.search("The proof|The odds", frames.text) and shows_its_caption(frames)
        frames.click(*corner)
        frames.wait(1)
        cell, is_mine = right_move(frames)
        frames.click(*frames.place_of(*cell), RIGHT_BUTTON if is_mine else 0)
        assert "Right!" in frames.text and "2 of 2" in frames.text
        frames.click_text("Enter next")
        frames.expect("Score: 1 of 2")
        frames.expect(f"weakest topic, {topic}")
        frames.wait(1)
        frames.click_text("mines face the 2s")
        assert frames.app.page.title == "1-2-2-1"


def test_the_proof_lights_its_numbers_on_the_board():
    with train("1-2-1") as frames:
        numbers = list(map(cell_at, puzzle_of(frames).proof.hardest.clues))
        unlit = {frames.cell(*cell).bg for cell in numbers}
        frames.type("{} {}".format(*riskiest(frames)))
        frames.type("")
        (lit,) = {frames.cell(*cell).bg for cell in numbers}
        assert lit not in unlit and not re.search(r"\(\d, \d\)", frames.text)


def test_a_round_by_keys():
    with train("1-2") as frames:
        (x, y), is_mine = right_move(frames)
        frames.send(LEFT * 10 + UP * 6 + RIGHT * x + DOWN * y + ("f" if is_mine else " "))
        frames.expect("Right!")
        frames.send("i")
        frames.expect("The proof")
        frames.send(LEFT)
        frames.expect("Right!")
        frames.send("si")
        frames.expect("Hint")
        frames.send("i ")
        frames.expect("Score: 1 of 2")
        frames.send(DOWN + "\r")
        assert frames.app.page.title == "1-2-1"


def test_the_rules_invite_the_moves_that_they_teach():
    with train("single", skip=False) as frames:
        frames.send("\r\r")
        frames.type("0 0")
        frames.expect("Enter goes on")
        frames.type("4 3 F")
        frames.expect("The rules, 4 of 5")
        frames.type("5 3")
        assert "5 of 5" in frames.text and frames.game.rows()[3][4:6] == "F1"
        assert training.load(pytest.fail).results == ()


def test_the_rules_come_once_and_an_example_once_for_each_topic():
    run("train", "--topic", "1-1", typed="i\ni\n")
    assert "Your move" in train("1-1", skip=False).text and "Example, 1 of 2" in train("1-2", skip=False).text


def test_a_double_click_neither_skips_the_verdict_nor_answers_the_next_puzzle():
    with train("1-1", 3) as frames:
        place = frames.place_of(*cell_at(puzzle_of(frames).safe[0]))
        frames.click(*place)
        frames.click(*place)
        frames.expect("Right!")
        frames.wait(1)
        place = frames.place_of(*cell_at(frames.app.page.drill.planned.puzzle(1).safe[0]))
        frames.click(*place)
        frames.click(*place)
        assert "Your move" in frames.text and frames.app.page.drill.answers == [True]


def test_one_enter_too_many_is_no_answer():
    with train("1-1") as frames:
        frames.send(LEFT * 10 + "ii\r\r")
        assert (
            "Your move" in frames.text and len(frames.app.page.drill.answers) == 1 and not frames.app.messages
        )
        frames.wait(1)
        frames.send("\r")
        assert len(frames.app.page.drill.answers) == 2 or "already" in frames.text


def test_the_topics_open_from_the_title_and_leave_the_round_as_it_was():
    with at_the_menu(animations=False) as frames:
        frames.click_text("T train")
        frames.type("s")
        puzzle = puzzle_of(frames)
        frames.click_text("single")
        frames.wait(1)
        frames.click_text("from your own games")
        frames.expect("Good news")
        frames.click_text("Enter go on")
        assert "Your move" in frames.text and puzzle_of(frames) is puzzle
        frames.type("q")
        frames.expect("Main menu")


def test_a_tall_board_scrolls_to_the_mistake(home):
    store(home, recorded(board("...... " * 60 + "*.*...", "classic"), "5 0, 0 60"))
    with train("mistakes") as frames:
        frames.expect(r"rows \d+-60")


@pytest.mark.parametrize("settings", [{}, {"glyphs": GlyphSet.ASCII}, {"theme": ThemeName.MONO}])
def test_every_stage_is_drawn_at_any_size(settings):
    with train("count", 30, skip=False, **settings) as frames:
        for line in "s", "i", "i", "t", "", *["", "i", "i"] * 29, "":
            frames.type(line)
            if len(frames.app.page.drill.answers) in (0, 1, 30):
                for size in (5, 20), (11, 30), (14, 50), (18, 100), (60, 250), (24, 80):
                    frames.resize(*size)
        frames.expect("Score: 0 of 30")
        assert frames.text.isascii() == ("glyphs" in settings)
