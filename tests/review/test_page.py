"""The review as a page, driven as a front end drives it."""

import pytest

from msweep import PositionError, State
from msweep.dialog.app import App
from msweep.dialog.commands import Command
from msweep.dialog.review import words
from msweep.dialog.review.page import ReviewPage
from msweep.dialog.review.printed import review_lines
from msweep.engine.cells import index_of
from msweep.review.grades import Grade
from msweep.solver import odds
from tests.review.player import board, recorded, timed

# A guess, a safe cell, a flag, a needless guess, a blunder that is undone, a safe chord, and a fatal guess.
BOARD, MOVES = ".*...*...*.*", "0 0, 1 0 f, 2 0, 6 0, 3 0, 5 0, z, 5 0 f, 6 0, 11 0, d"


def reviewed(setup, typed):
    return opened(recorded(setup, typed))


def opened(recording, *arguments):
    app = App()
    app.open(page := ReviewPage(app, recording, *arguments))
    while page.has_work:
        page.work(60)
    return page


def jumps(page, command):
    """Return whether the command went to another move."""
    before = page.index
    page.run(command)
    return page.index != before


def summary(page):
    return [*words.grade_sentences(page.review), words.result_sentence(page.review)]


def test_work_goes_a_step_at_a_time_and_ends_on_the_deciding_move():
    page, progress = ReviewPage(App(), recorded(BOARD, MOVES)), []
    while page.work(0) or not page.review.done:
        progress.append(page.review.progress)
        assert (page.game.state, page.time_ms, page.remark.chosen) == (State.READY, 0, None)
    assert progress == [step / 11 for step in range(1, 11)]
    assert (page.review.progress, page.index, page.time_ms, page.remark.chosen) == (1, 6, 9000, (11, 0))
    assert (page.game.state, page.game.rows()) == (State.PLAYING, ["1F101F101..."])


def test_it_steps_and_jumps_both_ways_and_stops_at_the_ends():
    page = reviewed(BOARD, MOVES)
    grades = ["guess", "guess", "needless", "safe", "blunder", "safe", "guess"]
    assert [move.grade for move in page.review.moves] == list(map(Grade, grades))
    assert (jumps(page, Command.NEXT), page.index) == (False, 6)
    assert [jumps(page, Command.PREVIOUS) and page.index for _ in range(3)] == [4, 2, 1]
    assert page.game.rows() == ["1F.........."]
    page.go_to_move(-4)
    assert (page.index, jumps(page, Command.PREVIOUS), page.game.rows()) == (0, False, ["............"])
    page.go_to_move(99)
    assert page.index == 6


@pytest.mark.parametrize(
    ("stalls_on", "command", "index", "is_at_stall"),
    [
        (1, Command.RIGHT, 1, False),
        (1, Command.LEFT, 0, False),
        (1, Command.NEXT, 1, False),
        (2, Command.RIGHT, 2, True),  # The player gave up, so no move ended it.
        (2, Command.NEXT, 2, True),
        (2, Command.LEFT, 2, False),
        (2, Command.PREVIOUS, 2, False),
    ],
)
def test_stepping_from_a_stall_skips_no_move(stalls_on, command, index, is_at_stall):
    page = opened(timed(recorded(BOARD, "0 0, 2 0, 6 0, d"), 0, 6000, 6100, 13_000), 0)
    for _ in range(stalls_on):
        page.run(Command.STALL)
    page.run(command)
    assert (page.index, page.stall is not None) == (index, is_at_stall)


def test_hints_odds_and_playing_on_are_for_the_position_shown():
    page = reviewed(BOARD, MOVES)
    page.go_to_move(2)
    assert (page.remark.chosen, page.remark.safe, page.remark.numbers) == ((6, 0), ((3, 0),), ((2, 0),))
    assert page.new_hints()[-1].safe == ((3, 0),)
    assert page.odds().chances[index_of(6, 0)] == page.review.moves[2].risk == 3 / 8
    page.run(Command.PLAY_ON)
    so_far = page.app.page.session.recording
    assert (so_far.run().rows(), so_far.steps[-1].time_ms) == (page.game.rows(), 2000)
    so_far.steps.clear()
    assert len(page.recording.steps) == 11


def test_the_summary_and_the_lines():
    page = reviewed(BOARD, MOVES)
    assert summary(page) == [
        "7 moves graded: 2 safe, 3 guess, 1 needless, 1 blunder.",
        f"Survival {8 / 12 * 7 / 10 * 5 / 8:.0%}: the chance of getting this far, through 3 lucky moves.",
        "Lost after 10.000 s: 3BV 3/4, 3BV/s 0.30, efficiency 33%.",
    ]
    lines = list(review_lines(page.review))
    assert lines[1:4] == [f"# {line}" for line in summary(page)]
    assert (
        lines[4] == "# Estimated time 13.333 s, left/right/chord 6/2/1, clicks/s 0.90, openings 2, islands 2."
    )
    assert [line.split()[2] for line in lines if line.startswith("# Move")] == ["1", "2", "3", "5", "7"]
    assert f"# Move 7 at 9.000 s (guess, hit a mine): {page.remark.text}" in lines
    blunder = next(place for place, line in enumerate(lines) if line.startswith("# Move 5"))
    assert lines[blunder + 1].startswith("#   Step 1: (5, 0) is a mine")
    assert lines[-1] == "0 | 1 F 1 0 1 F 1 0 1 . . . | 0"


@pytest.mark.parametrize(
    ("text", "typed", "deciding"),
    [
        (".*...*..", "0 0, 2 0, 3 0, 7 0", 0),  # won: the greatest risk
        (".*...*..", "0 0, 1 0, z, 2 0, 3 0, 7 0", 1),  # won after an undo: the hit
        (".*...*..", "0 0, 1 0, z, 2 0, 5 0", 3),  # still in the hit
        (".*...*..", "0 0, 1 0, z, 2 0, 5 0, z, d", 1),  # given up after two undos: the worse hit
    ],
)
def test_which_move_decided_the_game(text, typed, deciding):
    assert reviewed(text, typed).index == deciding


@pytest.mark.parametrize(
    ("text", "typed", "fair"),
    [
        ("*..", "1 0, 0 0", "a coin toss that no later move could have settled"),
        ("*. .. .. ..", "0 3, 0 0", "a coin toss that no later move could have settled"),
        ("*. .. .. ** ..", "0 1, 1 1, 0 2, 1 2, 0 0", "a fair guess. Its risk was 50%, a coin toss"),
        ("*. ..", "1 1", "the solver's own choice"),
    ],
)
def test_the_sentence_is_fair(text, typed, fair):
    page = reviewed(text, typed)
    page.go_to_move(99)
    assert fair in page.remark.text


def test_a_coin_toss_shades_its_cells():
    assert reviewed("*. .. .. ..", "0 3, 0 0").remark.shaded == ((0, 0), (1, 0))


def test_even_odds_that_a_safe_cell_could_have_settled_are_no_coin_toss():
    page = reviewed("*...", "1 0, 0 0")
    assert (page.move.risk, page.remark.text.startswith("Opening (0, 0) was a mistake")) == (0.5, True)


def test_a_position_too_hard_to_count_is_graded_as_an_estimate(monkeypatch):
    monkeypatch.setattr(odds, "WORK_LIMIT", 0)
    page = reviewed("*... .... ...*", "1 1, 3 2")
    assert (page.move.exact, page.move.risk) == (False, pytest.approx(1 / 3, abs=0.01))
    assert "estimated risk of 33%" in page.remark.text
    assert "1 position had to be estimated: too hard to count." in summary(page)
    assert "too hard to count" in page.new_hints()[-1].text


@pytest.mark.parametrize("typed", ["", "d", "0 0 f"])
def test_a_game_with_no_graded_move_says_so(typed):
    page = reviewed(board("*...", "classic"), typed)
    page.run(Command.RIGHT)
    assert (page.review.moves, page.move, jumps(page, Command.NEXT), page.review.progress) == (
        [],
        None,
        False,
        1,
    )
    assert page.remark.text == summary(page)[0] == "No move to grade: no cell was opened in this game."
    assert page.new_hints()[-1].guess
    assert len(list(review_lines(page.review))) == 4
    page.run(Command.PLAY_ON)
    assert page.app.page.session.recording.steps == []


def test_a_board_too_tall_for_the_solver_still_gets_its_figures():
    page = reviewed(" ".join("*" + "." * 255), "0 1, 0 9")
    assert "up to 255 rows high, and this has 256" in page.remark.text
    assert summary(page)[1].startswith("Won after 1.000 s: 3BV 1,")
    assert page.game.state is State.WON
    with pytest.raises(PositionError):
        page.odds()
