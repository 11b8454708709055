"""What the menu and the history show either gives no unfinished game away, or makes it assisted."""

import pytest

from msweep.dialog.game import ending
from msweep.dialog.game.daily import daily_setup
from msweep.dialog.game.session import Session
from msweep.engine.rules import RULES
from msweep.storage import games, spoilers
from tests.storage.results import begin, play_to_end
from tests.support.programs import report, run

NOTICE = "now counts as assisted"


def is_assisted_when_won(session=None):
    session = session or Session.resume(print)
    ending.settle(play_to_end(session)), session.close()
    game = report("history")["games"][-1]
    assert games.load(game["journal"]).assisted == game["assisted"]
    return game["assisted"]


@pytest.fixture(params=["--race", "--board", "--seed"])
def twin(request):
    """Leave a game unfinished, and give the flags of another on its board."""
    begin().close()
    same = {"--seed": [1, "--level", "easy", "--rules", "classic"]}.get(request.param, [games.newest()])
    return [request.param, *same]


@pytest.mark.parametrize("typed", ["l", "i", "h\nv 1", "h\ng 1"])
def test_showing_a_finished_game_on_the_same_board_makes_it_assisted(twin, typed):
    run("play", *twin, typed="0 0\nd\n")
    assert [run(typed=f"{typed}\n").out.count(NOTICE) for _ in range(2)] == [1, 0]
    assert is_assisted_when_won()


def test_commands_that_are_given_a_file_and_inspect_mark_nothing(twin):
    path = games.newest()
    run("play", *twin, typed="0 0\nd\nv\n")
    run("replay", path, typed="g\n0 0\nd\n"), run("review", path), run("inspect"), run("history")
    run(typed="h\nw\nr\n")
    assert not is_assisted_when_won()


def test_a_game_on_another_board_marks_nothing():
    begin().close()
    run("play", "--seed", 2, "--level", "easy", "--rules", "classic", typed="0 0\nd\n")
    assert NOTICE not in run(typed="h\nv 1\n").out
    assert not is_assisted_when_won()


def test_the_menu_does_not_replay_an_unfinished_game():
    begin(daily_setup("easy")).close()
    assert "no game to replay" in run(typed="l\n").out
    assert not is_assisted_when_won()


def test_going_on_with_a_race_on_its_board_makes_it_assisted():
    begin().close()
    run("play", "--race", games.newest(), typed="0 0\n")
    assert NOTICE in run(typed="c\nd\n").out
    assert is_assisted_when_won()


def test_a_second_try_at_a_daily_board_reaches_the_first_in_another_terminal():
    first, warnings = begin(daily_setup("easy"), warn=print), []
    begin(daily_setup("easy", rules=RULES["classic"]), warn=warnings.append).close()
    assert NOTICE in warnings[-1]
    assert is_assisted_when_won(first)
    assert first.why_unranked() == "a daily board"


def test_the_trainer_can_ask_without_marking():
    unfinished = begin()
    unfinished.close()
    assert spoilers.UnfinishedGames().on_board_of(unfinished.recording) == [games.newest()]
    assert not is_assisted_when_won()
