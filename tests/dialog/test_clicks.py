"""A session counts every click, and its journal keeps the count and a race's ghost for a resume."""

import pytest

from msweep.dialog.game.page import GamePage
from msweep.dialog.game.session import NothingToResumeError, Session
from msweep.engine.race import race_setup, standing
from msweep.storage import games
from tests.support.frames import Frames, playing
from tests.support.games import random_recording
from tests.support.player import LEFT

BOARD = "*...* ..... ....*"


def counted(frames):
    live = frames.app.page.session.recording
    assert games.load(games.newest()).wasted == tuple(live.wasted)
    return live.count_clicks()


@pytest.mark.parametrize("rules", ["rewind", "classic"])
@pytest.mark.parametrize(
    ("typed", "counts"),
    [
        ("1 0," * 30, (1, 0, 30)),
        ("0 0 f,1 0,1 0", (1, 1, 2)),
        ("0 0 f,0 0", (2, 1, 0)),  # Opening the flag takes it off, or is refused.
        ("1 0 f,1 0 ?,0 0 ?", (1, 3, 0)),
        ("9 9,1 0 x,z", (1, 0, 0)),  # No moves on a cell.
        ("p,1 0,0 0 f,p", (1, 0, 0)),
        ("0 0,1 0,2 2 f", (2, 0, 0)),  # Nothing counts after a hit.
    ],
    ids=lambda value: str(value)[:20],
)
def test_typed_moves_count_whether_or_not_they_change_the_board(rules, typed, counts):
    with playing(BOARD, rules=rules) as frames:
        for line in ["1 0", *filter(None, typed.split(","))]:
            frames.type(line)
        assert counted(frames) == counts


def test_keys_count_alike():
    with playing(BOARD, rules="classic") as frames:
        frames.send(LEFT + "   f")
        assert (counted(frames), len(frames.app.page.session.steps)) == ((1, 1, 2), 1)


def test_a_refused_flag_counts_but_is_no_game_in_progress():
    with playing(BOARD) as frames:
        frames.type("0 0 f")
        assert counted(frames) == (0, 1, 0)
    assert (games.has_unfinished(), games.last_finished()) == (False, None)
    with pytest.raises(NothingToResumeError):
        Session.resume(print)


def test_a_resumed_game_goes_on_counting():
    with playing(BOARD) as frames:
        frames.type("1 0\r1 0")
    with Frames(lambda app: GamePage(app, Session.resume(app.warn_once))) as frames:
        frames.type("1 0")
        assert counted(frames) == (1, 0, 2)


def test_a_race_resumes_as_a_race_and_its_ghost_stops_for_a_pause():
    setup = race_setup(random_recording(1, careless=0))
    with Frames(lambda app: GamePage(app, Session.begin(setup, app.warn_once))) as frames:
        frames.type("{} {}".format(*setup.start_cell))
        frames.wait(80)
        frames.type("p")
        session = frames.app.page.session
        before = standing(setup.ghost, session.game, session.steps)
        frames.wait(500)
        assert standing(setup.ghost, session.game, session.steps) == before
        assert before.lead_ms < 0
    session = Session.resume(print)
    session.close()
    assert (session.setup, session.recording.assisted, session.why_unranked()) == (setup, True, "a race")
    assert (session.retry_setup().ghost, session.next_setup().ghost) == (setup.ghost, None)
