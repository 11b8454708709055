import re

import pytest

from msweep.dialog.app import App
from msweep.dialog.training import puzzle_page
from msweep.dialog.training.lessons import worked_example
from msweep.dialog.training.page import TrainingPage
from msweep.dialog.training.topics import TopicsPage
from msweep.engine.cells import cell_at
from msweep.storage import training
from msweep.storage.settings import GlyphSet, ThemeName
from msweep.training import rounds
from msweep.training.dealing import deal_puzzle
from msweep.training.puzzles import DEALT_TOPICS
from msweep.tui.drawing.look import Window, look_for
from msweep.tui.driver import Driver
from msweep.tui.terminal.abilities import Abilities
from tests.review.player import board, recorded
from tests.support.frames import Frames, at_the_menu
from tests.support.games import random_recording
from tests.support.player import DOWN, LEFT, RIGHT, RIGHT_BUTTON, UP
from tests.support.programs import run
from tests.training.test_mistakes import WIDE, store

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
        assert seen == ["Example"] * len(worked_example(topic))
        frames.click(*frames.place_of(*riskiest(frames)))
        assert "Wrong" in frames.text and "✗" in frames.text
        frames.wait(1)
        frames.click(*corner)
        assert re.search("The proof|Step 1|The odds", frames.text)
        while "Your move" not in frames.text:
            assert shows_its_caption(frames)
            frames.click(*corner)
        frames.wait(1)
        cell, is_mine = right_move(frames)
        frames.click(*frames.place_of(*cell), RIGHT_BUTTON if is_mine else 0)
        assert "Right!" in frames.text and "2 of 2" in frames.text
        frames.click_text("Enter next")
        frames.expect("Score: 1 of 2")
        frames.expect(f"weakest topic, {topic}")
        frames.wait(1)
        frames.click_text("patterns hidden by flags")
        assert frames.app.page.title == "reduced" and not frames.app.page.drill.answers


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
    with train(None, skip=False) as frames:
        assert shows_its_caption(frames) and "The rules, 1 of 5" in frames.text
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
        place = frames.place_of(*cell_at(deal_puzzle("1-1", 1, "1").safe[0]))
        frames.click(*place)
        frames.click(*place)
        assert "Your move" in frames.text and frames.app.page.drill.verdicts == (True,)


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
    with train("single", 30, skip=False, **settings) as frames:
        page = frames.app.page
        for line in "s", "i", "i", "t", "", "s\ri\ri\r" * 28 + "s", "i", "i", "s":
            frames.type(line)
            if len(page.drill.answers) in (0, 1, 30):
                for size in (5, 20), (11, 30), (14, 50), (18, 100), (60, 250), (24, 80):
                    frames.resize(*size)
        frames.expect("Score: 0 of 30")
        assert frames.text.isascii() == ("glyphs" in settings)


def test_an_answer_is_timed_while_its_puzzle_is_in_view():
    with train("1-2", skip=False) as frames:
        for line, seconds in ("", 60), ("s", 1), ("e", 60), ("s", 0.5), ("t", 60), ("", 0.25):
            frames.type(line)
            frames.wait(seconds)
        frames.type("{} {}".format(*riskiest(frames)))
        assert training.load(pytest.fail).result_in("1-2").median_ms == 1750


def test_all_but_the_place_of_a_mistake_is_dimmed(home):
    store(home, recorded(WIDE, "5 3, 0 0"))
    with train("mistakes") as frames:
        for near, far in ((2, 0), (26, 0)), ((2, 2), (12, 2)):
            assert sum(bytes.fromhex(frames.cell(*far).bg)) < 0.8 * sum(bytes.fromhex(frames.cell(*near).bg))
        frames.click(*frames.place_of(15, 0), RIGHT_BUTTON)
        assert "away from the mistake" in frames.text and not frames.app.page.drill.answers
    assert "columns 0 to" in train("mistakes", theme=ThemeName.MONO).text


def test_a_round_is_planned_between_frames(home, monkeypatch):
    store(home, *(random_recording(seed, careless=0) for seed in range(3)))
    monkeypatch.setattr(puzzle_page, "_PLANNING_SLICE_SECONDS", 0)
    app = App()
    app.open(page := TrainingPage(app))
    window = Window(24, 80, look_for(app.settings, Abilities()))
    driver = Driver(app, window, 0)
    for _ in range(50):
        canvas = driver.frame(window, 0)
    assert "Choosing your puzzles" in "".join(text for y in range(24) for text, _ in canvas.row(y))
    assert driver.wake_in(0) == 0
    page.finish_planning()
    assert page.drill.puzzles


def test_with_no_mistakes_the_topics_are_offered_and_nothing_is_dealt(monkeypatch):
    monkeypatch.setattr(rounds, "dealing", pytest.fail)
    with train("mistakes") as frames:
        assert "Good news" in frames.text and [type(page) for page in frames.app.pages] == [TopicsPage]


def test_a_new_round_takes_the_place_of_the_old_one_and_of_the_list():
    with at_the_menu(animations=False) as frames:
        for line in "t", "t", "1-3":
            frames.type(line)
        frames.expect("Unknown topic '1-3'")
        frames.type("chain")
        assert [page.title for page in frames.app.pages[1:]] == ["chain"]
        frames.type("t")
        frames.send("q")
        frames.expect("Main menu")


def test_only_an_answered_puzzle_is_analysed():
    with train("1-2") as frames:
        page = frames.app.page
        frames.type("y")
        assert frames.app.page is page and "nswer the puzzle first" in frames.text
        frames.type("{} {}".format(*riskiest(frames)))
        frames.click_text("y analyse")
        assert type(frames.app.page).__name__ == "AnalysisPage"
