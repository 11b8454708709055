"""A data folder that commit 1588c3f wrote opens whole. test_schema.py has the one from c946a53."""

import json
import os
import shutil

import pytest

from msweep.dialog.app import App
from msweep.dialog.game.session import Session
from msweep.storage import recent
from tests.support.programs import ROOT, report, run

FIXTURES = ROOT / "tests/fixtures"


@pytest.fixture(autouse=True)
def released_home(home):
    shutil.copytree(FIXTURES / "home-v2", home)


def test_the_history_says_all_that_the_release_said(home):
    """One of the games is still in waiting/."""
    before, now = json.loads((FIXTURES / "home-v2-history.json").read_text()), report("history")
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
