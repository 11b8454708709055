"""The cause of a loss is the grade that the review gives to its last hit."""

import pytest

from msweep.dialog.game import ending
from msweep.dialog.game.session import Session
from msweep.engine.moves import Action, Move, State
from msweep.engine.recording import Step
from msweep.review.causes import LossGrader, cause_of
from msweep.review.game import Review
from msweep.solver.position import MAX_ROWS
from msweep.storage import history
from msweep.storage.history import History
from tests.support.games import random_recording
from tests.support.programs import as_ordinary_user, report, run

# Opening (2, 2) shows a 1-2-1 under the top row, so that (1, 0) is a certain mine.
BOARD = ".*.*.\n.....\n.....\n"


@pytest.fixture
def play(tmp_path):
    def play(typed, rules="classic", board=BOARD):
        (tmp_path / "board").write_text(board)
        run("play", "--board", tmp_path / "board", "--rules", rules, typed=typed.replace("|", "\n") + "\n")

    return play


def causes(**how):
    return [game["cause"] for game in report("history", **how)["games"]]


def test_each_way_to_end_a_game_has_its_cause(play):
    play("2 2|1 0")
    play("2 2|1 0|d", "rewind")
    play("2 2|1 0|r", "rewind")
    play("2 2|1 0|z|d", "rewind")
    play("2 2|r")
    play("2 2|0 0|2 0|4 0")
    play("1 0", "macgrid")
    tall = BOARD + ".....\n" * MAX_ROWS
    play("2 2|1 0", board=tall)
    play("2 2|d", board=tall)
    assert causes() == [*["blunder"] * 3, "gave-up", "gave-up", None, "guess", None, "gave-up"]
    stored = History(pytest.fail)
    assert list(stored.losses().by_cause.items()) == [("blunder", 3), ("gave-up", 3), ("guess", 1)]
    (pattern,) = stored.losses().by_pattern.items()
    assert pattern == (stored.games()[-1].pattern, 3)
    assert (stored.games()[-1].share_done, LossGrader(stored).left) == (1 / 4, 0)


def test_restarts_are_left_out_and_counted_apart(play):
    for walls in (8, 9, 9):  # The 3BV is 10 or 11, of which the first move clears 1.
        play("0 0|r", board="..\n" + "**\n..\n..\n..\n" * walls)
    shares = [game["bbbv_solved"] / game["bbbv"] for game in report("history")["games"]]
    assert shares[0] == 0.1 > shares[1]
    assert (causes(), History(pytest.fail).losses()) == (["gave-up"] * 3, ({"gave-up": 1}, {}, 2))
    assert "Left out: 2 games given up" in run("history").out


def test_an_opening_gamble_has_its_own_row_and_keeps_its_grade(play):
    play("2 2|0 5", board=BOARD + ".....\n*****\n*....\n")
    assert (causes(), History(pytest.fail).losses()) == (["needless"], ({"opening": 1}, {}, 0))
    assert "opening gamble  100%  1" in run("history").out


def test_a_rewind_mine_is_no_hit(play):
    board = BOARD + ".....\n" * 3 + "*****\n*R.**\n"
    play("2 2|1 7|d", "rewind", board)
    play("2 2|1 7|1 0|d", "rewind", board)
    assert causes() == ["gave-up", "blunder"]


@pytest.mark.parametrize("seed", range(12))
def test_it_agrees_with_the_review(seed):
    recording = random_recording(seed, "rewind" if seed % 2 else "classic", seed % 2, careless=1)
    review = Review(recording)
    while not review.done:
        review.grade_next()
    hit = next(move for move in review.moves if move.hit)
    lost = recording._replace(steps=recording.steps[: hit.step + 1])
    if lost.run().state is State.HIT:
        lost.steps.append(Step(hit.time_ms, Move(Action.GIVE_UP)))
    assert cause_of(lost).cause == hit.grade.value


def test_a_cause_outlives_its_journal_but_needs_one_at_first(home, play):
    play("2 2|1 0")
    assert causes() == ["blunder"]
    play("2 2|1 0"), play("2 2|1 0")
    first, second, third = sorted((home / "games").iterdir())
    first.unlink(), second.unlink(), third.write_text("damaged")
    assert causes() == ["blunder", None, None]


def test_causes_show_even_if_they_cannot_be_stored(home, play):
    play("2 2|1 0")
    (home / "scores.db").chmod(0o444)
    assert causes(prefix=as_ordinary_user()) == ["blunder"]


def test_only_the_newest_losses_are_graded(monkeypatch):
    monkeypatch.setattr(history, "GRADED_LOSSES", 2)
    for _ in range(3):
        session = Session.begin((recording := random_recording(5, careless=0)).setup, pytest.fail)
        session.play(recording.first_opening.move), session.play(Move(Action.GIVE_UP))
        ending.settle(session), session.close()
    grader = LossGrader(stored := History(pytest.fail))
    assert [grader.grade_next() for _ in range(grader.left)] == [False, True]
    assert [game.cause for game in stored.games()] == ["gave-up", "gave-up", None]
