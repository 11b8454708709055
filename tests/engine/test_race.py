"""A race is played on the board of a recording, and compared with its ghost by safe cells opened."""

import pytest

from msweep import Field, RefusedMoveError
from msweep.dialog.game.daily import daily_setup
from msweep.engine.cells import MINE, OPEN, REWIND
from msweep.engine.levels import Level
from msweep.engine.moves import Action, Move
from msweep.engine.race import final_margin, ghost_of, race_setup, standing
from msweep.engine.recording import Ghost, Recording, Setup, Step
from msweep.engine.rules import RULES
from msweep.engine.timeline import Timeline, starting_board
from msweep.formats.replays import journal
from tests.support.games import random_recording

BOARD = Setup.of_board(Field.parse(".*.*.*."), RULES["classic"])


def opening(*moves, now=None):
    """Each move is a time and the column to open. The even columns are safe."""
    steps = [Step(time_ms, Move(Action.OPEN, x)) for time_ms, x in moves]
    return Recording(BOARD, steps, now or (steps[-1].time_ms if steps else 0), "Ada")


WON = opening((0, 0), (2000, 2), (5000, 4), (9000, 6))
LOST = opening((0, 0), (2000, 2), (3000, 1))


def compared(ghost, player):
    return standing(ghost, player.run(), player.steps)


def test_a_ghost_knows_when_it_opened_how_much():
    assert ghost_of(WON) == ("Ada", "won", 9000, ((0, 1), (2000, 2), (5000, 3), (9000, 4)))
    assert ghost_of(LOST) == ("Ada", "lost", 3000, ((0, 1), (2000, 2)))
    assert ghost_of(opening((0, 0), now=700))[1:3] == ("unfinished", 700)


def test_a_ghost_follows_the_board_through_rewinds_and_undos():
    falls = 0
    for seed in range(20):
        recording = random_recording(seed, "rewind", rewinds=2, careless=0.1)
        ghost, timeline = ghost_of(recording), Timeline(recording)
        for time_ms in {step.time_ms for step in recording.steps}:
            timeline.seek_time(time_ms)
            safe_and_open = {*timeline.game.field.cells_with(OPEN)} - {
                *timeline.game.field.cells_with(MINE | REWIND)
            }
            assert [count for when, count in ghost.opened if when <= time_ms][-1:] == [len(safe_and_open)]
        counts = [count for _, count in ghost.opened]
        falls += counts != sorted(counts)
    assert falls


@pytest.mark.parametrize(
    ("player", "right"),
    [
        (opening(), (0, 0, 4, 0)),
        (opening((0, 0), now=1500), (1, 1, 4, 0)),
        (opening((0, 0), now=2600), (1, 2, 4, -600)),
        (opening((0, 0), (500, 2), now=3000), (2, 2, 4, 1500)),
        (opening((0, 0), (500, 2), now=4000), (2, 2, 4, 1000)),
        (opening((0, 0), (3000, 2)), (2, 2, 4, -1000)),
        (opening((0, 0), (1, 2), (2, 4), (9500, 6)), (4, 4, 4, -500)),
    ],
)
def test_the_seconds_ahead_or_behind(player, right):
    assert compared(ghost_of(WON), player) == right


def test_past_where_the_ghost_ended_there_is_no_time_to_compare():
    assert compared(ghost_of(LOST), opening((0, 0), (4000, 2), (4500, 4))) == (3, 2, 4, None)


def test_a_ghost_that_a_rewind_set_back_is_behind_again():
    ghost = Ghost("", "won", 9000, ((0, 3), (1000, 1), (8000, 2), (9000, 4)))
    assert compared(ghost, opening((0, 0), (400, 2), now=500)) == (2, 3, 4, -500)
    assert compared(ghost, opening((0, 0), (2000, 2))) == (2, 1, 4, 6000)


@pytest.mark.parametrize(
    ("ghost", "player", "right"),
    [
        (WON, opening((0, 0), (1, 2), (2, 4), (8000, 6)), (1, 1000, 0)),
        (WON, opening((0, 0), (1, 2), (2, 4), (9001, 6)), (-1, -1, 0)),
        (WON, WON, (0, 0, 0)),
        (WON, LOST, (-1, None, -2)),
        (LOST, WON, (1, None, 2)),
        (LOST, opening((0, 0), (1, 1)), (-1, None, -1)),
    ],
)
def test_who_won_and_by_how_much(ghost, player, right):
    assert final_margin(ghost_of(ghost), player.run()) == right


@pytest.mark.parametrize("rules", RULES)
def test_a_race_has_the_same_board_and_its_journal_holds_the_ghost(rules):
    for seed in range(12):
        raced = random_recording(seed, rules, rewinds=2 * (rules == "rewind"), careless=0.1)
        setup = race_setup(raced)
        first = raced.first_opening.move[1:]
        assert (setup.rules, setup.seed) == (RULES[rules], seed)
        assert setup.start_cell == (None if first in starting_board(raced).cells_with(MINE) else first)
        assert setup.start().field.cells == starting_board(raced).cells
        # The same moves make the same game, although no deal or shuffle is given this time.
        race = Recording(setup, [step._replace(dealt=None) for step in raced.steps], raced.time_ms)
        assert race.run().field.cells == raced.run().field.cells
        assert (race.assisted, setup.is_repeat, raced.assisted) == (True, True, raced.has_undo)
        assert journal.read(journal.write(race).decode()) == race


def test_a_race_keeps_a_mine_that_the_first_click_moved_away():
    setup = Setup.dealt(Level(9, 9, 10, 0), RULES["classic"], 1)
    mine = setup.start().field.cells_with(MINE)[-1]
    race = race_setup(Recording(setup, [Step(0, Move(Action.OPEN, *mine))]))
    assert (race.start_cell, race.start_is_safe, race.has_mine_at((0, 0))) == (mine, True, True)


def test_a_first_click_that_lost_is_not_marked_as_the_place_to_start():
    assert race_setup(opening((0, 1))).start_cell is None
    assert race_setup(opening((0, 2))).start_cell == (2, 0)


def test_a_race_on_a_daily_board_is_no_try_at_it_and_starts_where_the_ghost_did():
    daily = daily_setup("beginner", "2026-12-25", RULES["modern"])
    assert daily.layout == daily_setup("beginner", "2026-12-25").layout
    start = next((x, 0) for x in range(9) if not daily.has_mine_at((x, 0)))
    race = race_setup(Recording(daily, [Step(0, Move(Action.OPEN, *start))]))
    assert (race.daily, race.start_cell, race.layout) == ("", start, daily.layout)


@pytest.mark.parametrize(
    ("steps", "cause"), [([], "no moves"), ([Step(0, Move(Action.FLAG))], "no cell was")]
)
def test_a_game_that_never_began_cannot_be_raced(steps, cause):
    with pytest.raises(RefusedMoveError, match=cause):
        race_setup(Recording(BOARD, steps))
