"""A game has one result, whatever happens to its journal."""

import errno
import os
import sqlite3
from contextlib import closing, contextmanager

import pytest

from msweep.dialog.game import ending
from msweep.dialog.game.session import Session
from msweep.engine.cells import MINE
from msweep.engine.moves import Action, Move
from msweep.storage import games
from tests.storage.results import begin, play_to_end
from tests.support.programs import failure, report


@contextmanager
def journal_refusing(keeps_bytes=0):
    """The first write is cut short after `keeps_bytes`, and the later ones fail."""
    write, room = os.write, [keeps_bytes] * bool(keeps_bytes)

    def refuse(descriptor, data):
        if not room:
            raise OSError(errno.ENOSPC, "No space left on device")
        return write(descriptor, data[: room.pop()])

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(os, "write", refuse)
        yield


def assert_won_once():
    assert "no unfinished game" in failure("resume")
    assert not games.has_unfinished()
    assert [game["result"] for game in report("history")["games"]] == ["won"]


@pytest.mark.parametrize("keeps_bytes", [0, 7])
def test_a_journal_catches_up_after_a_failed_write(keeps_bytes):
    warnings = []
    session = begin(warn=warnings.append)
    with journal_refusing(keeps_bytes):
        session.play(Move(Action.FLAG, *session.game.field.cells_with(MINE)[0]))
    assert (session.saved, len(warnings)) == (None, 1)
    ending.settle(play_to_end(session)), session.close()
    assert_won_once()
    assert games.last_finished().steps == session.steps


@pytest.mark.parametrize("is_locked", [False, True])
def test_a_game_whose_journal_never_ends_is_over_all_the_same(home, is_locked):
    session = begin(warn=print)
    with closing(sqlite3.connect(home / "scores.db", isolation_level=None)) as other, journal_refusing():
        other.execute("PRAGMA user_version = 0")
        other.execute("BEGIN EXCLUSIVE" if is_locked else "SELECT 1")
        ending.settle(play_to_end(session)), session.close()
    assert bool(os.listdir(home / "waiting")) == is_locked
    assert_won_once()


def test_a_journal_that_lost_its_end_is_neither_resumed_nor_counted_again(home):
    session = begin()
    (path,) = (home / "games").iterdir()
    first_move = path.read_bytes()
    ending.settle(play_to_end(session)), session.close()
    path.write_bytes(first_move)  # A power cut may do this.
    assert_won_once()
    warnings = []
    with closing(sqlite3.connect(home / "scores.db", isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")  # Hides the result from `resume`.
        again = Session.resume(warnings.append)
    assert ending.settle(play_to_end(again)).cheers == ()
    again.close()
    assert warnings == ["This game has a result already, so this one is not counted."]
    assert_won_once()
