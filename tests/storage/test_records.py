"""Records, the games that count, and the daily boards are tested on games that are really played."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from msweep.dialog.game.daily import daily_setup
from msweep.dialog.game.session import Session
from msweep.engine.race import race_setup
from msweep.engine.recording import Recording
from msweep.storage import dailies, waiting
from msweep.storage.connection import Bests, bests_in
from msweep.storage.history import History
from msweep.storage.results import Category, Result
from msweep.storage.scores import Scores
from tests.storage.results import begin, figures_of, many_games, play_to_end
from tests.support.programs import report

EASY = Category("rewind", "easy", False, 12, 6, 10)


def record(time_ms, bbbv=10, clicks=20, won=True, journal=None, **facts):
    journal = f"{time_ms}.msweep" if journal is None else journal
    result = Result(EASY, won, time_ms, figures_of(bbbv, clicks, time_ms), journal, True, **facts)
    return Scores(pytest.fail).record(waiting.keep_result(result))


def fallen(ranking):
    return {new.kind.label: (old and old.text, new.text) for new, old in ranking.records}


def finish(session, won=True, flags=0):
    play_to_end(session, won, flags)
    ranking = Scores(pytest.fail).record(session.kept_result[1])
    session.close()
    return ranking


def test_each_record_is_told_when_it_falls_and_only_then():
    assert fallen(record(10_000)) == {
        "best time": (None, "10.000 s"),
        "best 3BV/s": (None, "1.00"),
        "best efficiency": (None, "50%"),
    }
    assert fallen(record(10_000, journal="tie.msweep")) == {}
    assert fallen(record(12_000, flagless=True)) == {"best time without flags": (None, "12.000 s")}
    assert fallen(record(15_000, bbbv=30, clicks=90)) == {"best 3BV/s": ("1.00", "2.00")}
    assert fallen(record(9000, clicks=10)) == {
        "best time": ("10.000 s", "9.000 s"),
        "best efficiency": ("50%", "100%"),
    }
    assert (
        fallen(record(1, clicks=1, assisted=True, flagless=True))
        == fallen(record(2, clicks=1, won=False))
        == {}
    )
    progress, _ = History(pytest.fail).of_category(EASY)
    assert [each.journal for each in progress.records] == [
        f"{ms}.msweep" for ms in (9000, 12000, 15000, 9000)
    ]


def test_a_flag_spoils_only_the_record_without_flags():
    assert "best time without flags" not in fallen(finish(begin(), flags=1))
    assert "best time without flags" in fallen(finish(begin()))


def test_the_quick_look_has_the_best_game_and_the_last_ten_wins():
    assert bests_in(EASY) == Bests()
    for seconds in (20, 5, *range(30, 40)):
        record(seconds * 1000)
    record(1, won=False), record(2, assisted=True)
    assert bests_in(EASY) == (5000, "5000.msweep", 2.0, tuple(range(30_000, 40_000, 1000)))


def test_starting_and_ending_a_game_take_no_more_steps_with_more_games(home, monkeypatch):
    steps, connect = [], sqlite3.connect

    def counting(*arguments, **options):
        database = connect(*arguments, **options)
        database.set_progress_handler(lambda: steps.append(1), 1)
        return database

    def steps_with(count):
        shutil.rmtree(home, ignore_errors=True)
        with closing(connect(many_games(home, count))) as database, database:
            database.execute(
                f"UPDATE games SET timed = won AND id < {count // 2}, bbbv_solved = bbbv, clicks = id"
            )
        record(5)
        steps.clear()
        bests_in(EASY), dailies.peek_days(pytest.fail), record(4, flagless=True)
        return len(steps)

    monkeypatch.setattr(sqlite3, "connect", counting)
    assert 0 < steps_with(3000) < 1.05 * steps_with(1500)


def test_retries_races_and_games_played_on_are_listed_but_do_not_count():
    first = begin()
    finish(first)
    finish(begin(first.retry_setup()))
    finish(begin(race_setup(first.recording)), won=False)
    finish(Session.play_on(Recording(first.setup, first.steps[:1]), pytest.fail))
    finish(begin(first.setup._replace(seed_chosen=True)))
    history = report("history")
    assert [game["counted"] for game in history["games"]] == [True, False, False, False, True]
    assert [game.repeat for game in History(pytest.fail).games()] == [
        None,
        "played on",
        "race",
        "retry",
        None,
    ]
    for counts in (*history["levels"], *report("scores")["rosters"]):
        assert [counts[key] for key in ("played", "won", "win_rate", "streak", "best_streak")] == [
            2,
            2,
            1,
            2,
            2,
        ]


def test_a_race_on_a_replay_is_filed_under_its_level():
    own = begin()
    finish(own)
    foreign = own.recording._replace(setup=own.recording.with_mines_laid()._replace(from_seed=False))
    race = begin(race_setup(foreign))
    finish(race)
    finish(Session.play_on(foreign._replace(steps=foreign.steps[:1]), pytest.fail))
    history = report("history")
    assert (race.title, [game["level"] for game in history["games"]]) == ("easy race", ["easy"] * 3)
    assert [(level["level"], level["played"]) for level in history["levels"]] == [("easy", 1)]


def test_the_modern_rules_have_rosters_of_their_own():
    assert [finish(begin(rules=rules)).place.rank for rules in ("classic", "modern")] == [1, 1]
    assert [(each["rules"], each["level"]) for each in report("scores")["rosters"]] == [
        ("modern", "easy"),
        ("classic", "easy"),
    ]


def test_a_place_tells_whether_a_name_was_ever_given():
    first, second = record(5).place, record(6).place
    Scores(pytest.fail).rename(second, "Ada")
    third = record(7).place
    assert [first.is_named, second.is_named, third.is_named, third.name] == [False, False, True, "Ada"]


def test_choosing_the_daily_board_goes_on_with_its_unfinished_try():
    setup = daily_setup("easy", "2026-12-25")
    first = begin(setup)
    name = first.saved.name
    first.close()
    for other in (daily_setup("easy", "2026-12-24"), daily_setup("beginner", "2026-12-25"), *[None] * 15):
        session = begin(other)
        assert not session.resumed
        session.close()
    again = begin(setup)
    assert (again.saved.name, again.recording.assisted) == (name, False)
    finish(again, won=False)
    retry = begin(setup)
    assert (retry.resumed, retry.setup.retry) == (False, True)
    retry.close()
    retry = begin(setup)
    assert (retry.resumed, retry.setup.retry) == (True, True)
    finish(retry)
    assert [game["daily"] for game in report("history")["games"]] == ["2026-12-25"] * 2


def test_the_days_have_a_result_for_each_level_and_make_a_run():
    assert dailies.peek_days(pytest.fail) == {}
    for day, won in [
        ("2026-12-29", True),
        ("2026-12-30", False),
        ("2026-12-31", True),
        ("2027-01-01", False),
    ]:
        finish(begin(daily_setup("easy", day)), won)
    finish(begin(daily_setup("easy", "2027-01-01")))
    finish(begin(daily_setup("beginner", "2027-01-01")), won=False)
    days = dailies.peek_days(pytest.fail)
    assert days == History(pytest.fail).daily_results()
    assert [(each.level, each.won, each.first_try) for each in days["2027-01-01"]] == [
        ("easy", True, False),
        ("beginner", False, True),
    ]
    assert [dailies.run_of_days(days, f"2027-01-0{day}") for day in (1, 2, 3)] == [2, 2, 0]
