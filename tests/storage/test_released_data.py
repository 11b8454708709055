"""A data folder that commit 1588c3f wrote opens whole. test_schema.py has the one from c946a53."""

import json
import os
import shutil
import sqlite3
from contextlib import closing

import pytest

from msweep.dialog.app import App
from msweep.dialog.game.daily import daily_setup
from msweep.dialog.game.session import Session
from msweep.storage import dailies, recent
from msweep.storage.history import History
from tests.support.programs import ROOT, report, run

FIXTURES = ROOT / "tests/fixtures"


@pytest.fixture(autouse=True)
def released_home(home):
    shutil.copytree(FIXTURES / "home-v2", home)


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


def test_a_file_of_version_3_opens_whole(home):
    before = report("history")
    os.unlink(home / "scores.db")
    with closing(sqlite3.connect(home / "scores.db")) as database:
        database.executescript((FIXTURES / "scores-v3.sql").read_text(encoding="utf-8"))
    assert report("history") == before


@pytest.mark.parametrize("folder", ["home-v1", "home-v2"])
@pytest.mark.parametrize("at", [0, 18, 61, b"CREATE TABLE"])
def test_a_flipped_bit_in_the_header_or_the_schema_of_an_old_file_costs_nothing(home, folder, at):
    def history(bit):
        shutil.rmtree(home)
        shutil.copytree(FIXTURES / folder, home)
        data = bytearray((home / "scores.db").read_bytes())
        data[data.index(at) if isinstance(at, bytes) else at] ^= bit
        (home / "scores.db").write_bytes(data)
        warnings = []
        return History(warnings.append).games(), len(warnings)

    assert history(0x80) == (history(0)[0], 1)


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
