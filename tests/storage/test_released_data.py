"""The folders that commits 1588c3f and 3cbacc0 wrote open whole. test_schema.py has that of c946a53."""

import json
import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from msweep.dialog.app import App
from msweep.dialog.game.daily import daily_setup
from msweep.dialog.game.session import Session
from msweep.storage import dailies, games, recent
from msweep.storage.history import History
from tests.support.programs import ROOT, report, run

FIXTURES = ROOT / "tests/fixtures"


@pytest.fixture(autouse=True)
def released_home(home):
    shutil.copytree(FIXTURES / "home-v2", home)


def restore(home, folder):
    shutil.rmtree(home)
    shutil.copytree(FIXTURES / folder, home)


def test_the_history_says_all_that_the_release_said(home):
    """One of the games is still in waiting/."""
    before, now = json.loads((FIXTURES / "home-v2-history.json").read_text()), report("history")
    # The retry and the game that was played on from a review, both of them wins, no longer count.
    before["levels"][0] |= {"played": 5, "won": 3, "best_streak": 2, "win_rate": 0.6}
    for game in now["games"]:
        game["journal"] = os.path.basename(game["journal"])
    for part in ("games", "levels"):
        assert len(now[part]) == len(before[part])
        for old, new in zip(before[part], now[part], strict=True):
            assert {key: new[key] for key in old} == pytest.approx(old)
    assert [game["efficiency"] for game in now["games"]] == [
        game["bbbv_solved"] / game["clicks"] for game in before["games"]
    ]
    assert not [*home.glob("*damaged*"), *home.glob("waiting/*")]


def test_the_journals_tell_what_the_release_did_not_store():
    seen = report("history")
    told = {key: [game[key] for game in seen["games"]] for key in ("counted", "daily", "cause")}
    assert told["counted"] == [True, False, True, True, False, True, True, True]
    assert [game.repeat for game in History(pytest.fail).games() if game.repeat] == ["played on", "retry"]
    assert told["daily"] == [*[None] * 6, "2026-12-24", None]
    lost = seen["games"][3]["journal"]
    assert told["cause"] == [
        None,
        None,
        None,
        report("review", lost)["moves"][-1]["grade"],
        None,
        "gave-up",
        None,
        None,
    ]
    records = {name: record["value"] for name, record in seen["levels"][0]["records"].items()}
    assert records == pytest.approx(
        {"time_ms": 15000, "flagless_time_ms": 30000, "bbbv_per_s": 13 / 15, "efficiency": 13 / 16}
    )


def test_the_menu_finds_the_daily_results_and_the_unfinished_try():
    assert dailies.run_of_days(dailies.peek_days(pytest.fail), "2026-12-25") == 1
    session = Session.go_on_or_begin(daily_setup("easy", "2026-12-25"), pytest.fail)
    session.close()
    assert (session.resumed, session.setup.retry) == (True, False)


@pytest.mark.parametrize("version", [3, 4])
def test_a_dump_of_a_later_version_opens_whole(home, version):
    before = report("history")
    os.unlink(home / "scores.db")
    with closing(sqlite3.connect(home / "scores.db")) as database:
        database.executescript((FIXTURES / f"scores-v{version}.sql").read_text(encoding="utf-8"))
    assert report("history") == before


@pytest.mark.parametrize("folder", ["home-v1", "home-v2", "home-v3"])
@pytest.mark.parametrize("at", [0, 18, 61, b"CREATE TABLE"])
def test_a_flipped_bit_in_the_header_or_the_schema_of_an_old_file_costs_nothing(home, folder, at):
    def history(bit):
        restore(home, folder)
        data = bytearray((home / "scores.db").read_bytes())
        data[data.index(at) if isinstance(at, bytes) else at] ^= bit
        (home / "scores.db").write_bytes(data)
        warnings = []
        return History(warnings.append).games(), len(warnings)

    assert history(0x80) == (history(0)[0], 1)


def test_the_third_release_opens_whole_with_its_losses_graded_again(home):
    restore(home, "home-v3")
    before = json.loads((FIXTURES / "home-v3-history.json").read_text())
    before["games"][1]["pattern"] = None  # An opening gamble misses no pattern.
    before["games"][4]["level"] = "beginner"  # A race on a replay.
    before["levels"] = [level for level in before["levels"] if level["level"] != "custom"]
    before["training"][0]["median_ms"] = None
    now = json.loads(run("history", "--json").out.replace(json.dumps(games.path_of(""))[1:-1], ""))
    assert now == before | {"rush": {"played": 0, "best": 0}}
    assert History(pytest.fail).losses() == ({"needless": 1, "opening": 1}, {"single": 1}, 1)
    assert [entry["name"] for entry in report("scores")["rosters"][0]["entries"]] == ["Zoë", "Zoë"]
    assert App().settings.rules.name == "modern"
    session = Session.resume(pytest.fail)
    session.close()
    assert (session.setup.daily, session.game.time_ms // 1000) == ("2026-12-28", 2)


def test_a_stored_cause_stays_if_its_journal_is_gone_or_damaged(home):
    restore(home, "home-v3")
    gone, damaged = sorted((home / "games").iterdir())[1:3]
    gone.unlink(), damaged.write_text("damaged")
    assert [(game["cause"], game["pattern"]) for game in report("history")["games"][1:3]] == [
        ("needless", "single")
    ] * 2


@pytest.mark.parametrize("folder", ["home-v2", "home-v3"])
@pytest.mark.parametrize(
    "edit", [("won=1", "won=0"), ("time_ms=", "time_ms=1"), ("assisted=0", "assisted=1")]
)
def test_a_changed_result_of_version_1_is_not_believed(home, folder, edit):
    restore(home, folder)
    (path,) = (home / "waiting").iterdir()
    path.write_text(path.read_text().replace(*edit))
    warnings = []
    journals = [game.journal for game in History(warnings.append).games()]
    assert f"journal={journals[0]}" not in path.read_text()
    assert [str(path) in warning for warning in warnings] == [True]


def test_results_that_an_old_sqlite_refused_go_into_the_empty_file_that_it_left(home):
    restore(home, "home-v3")
    os.truncate(home / "scores.db", 0)
    assert "has been emptied" in run("scores").err  # Six more games had gone in.
    restore(home, "home-v3")
    os.truncate(home / "scores.db", 0)
    for path in sorted((home / "games").iterdir())[:-1]:
        path.unlink()
    assert [game.won for game in History(pytest.fail).games()] == [True]


def test_the_roster_keeps_its_names():
    entries = report("scores")["rosters"][0]["entries"]
    assert [(entry["name"], entry["time_ms"]) for entry in entries] == [
        ("Zoë", ms) for ms in (15000, 20000, 30000)
    ]


def test_the_settings_the_daily_tries_and_the_unfinished_game_are_there(monkeypatch):
    monkeypatch.setattr(recent, "SMALL_FOLDER", 2)
    assert App().settings.theme.value == "classic"
    session = Session.resume(pytest.fail)
    session.close()
    assert (session.setup.daily, session.setup.retry, len(session.steps)) == ("2026-12-25", False, 1)
    assert "unranked" in run("play", "--daily", "2026-12-24", "--level", "easy").out
