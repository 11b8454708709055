import random

import pytest

from msweep.dialog.app import App
from msweep.dialog.menus.main import MainMenu
from msweep.dialog.review.replay import ReplayPage
from msweep.engine.cells import MINE, cell_at, index_of
from tests.storage.results import saved_games
from tests.support.programs import report, run, safe_cells


@pytest.fixture
def app(monkeypatch):
    monkeypatch.setattr("os.urandom", random.Random(1).randbytes)  # the seeds of games that chose none
    app = App()
    app.is_plain = True
    app.open(MainMenu(app))
    type_in(app, "s", "e")
    yield app
    app.close()


def type_in(app, *lines):
    for line in lines:
        assert app.submit(line), app.messages


def win(app):
    game = app.page.game
    for index in (index_of(x, y) for y in range(game.field.height) for x in range(game.field.width)):
        if not game.field.cells[index]:
            type_in(app, "{} {}".format(*cell_at(index)))
    assert game.state.value == "won"


def hit(app):
    type_in(app, "0 0")
    type_in(app, "{} {}".format(*app.page.game.field.cells_with(MINE)[0]))


def entries():
    return [entry["name"] for roster in report("scores")["rosters"] for entry in roster["entries"]]


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("Zoë  李雷 🌼", "Zoë 李雷 🌼"),
        ("می\u200cخواهم", "می\u200cخواهم"),
        ("\x1b[31mred\x07\u202e\udcff", "[31mred"),
        ("'); DROP TABLE games; --", "'); DROP TABLE games; --"),
        ("Q", "Q"),
    ],
)
def test_a_fast_win_takes_any_name_and_offers_it_again(app, typed, name):
    type_in(app, "p")
    win(app)
    assert not app.submit("x" * 41)
    type_in(app, typed, "r")
    win(app)
    assert name in app.page.asking()
    type_in(app, "")
    assert entries() == [name, name]
    assert name in run("scores").out


def test_a_win_is_kept_if_the_game_ends_at_the_name(app):
    type_in(app, "p")
    win(app)
    assert entries() == ["Player"]


@pytest.mark.parametrize("lines", ["m|11|p", "p|h", "p|0 0|o", "p|0 0|q|c", "p|HIT|z"])
def test_a_custom_or_helped_win_counts_but_enters_no_roster(app, lines):
    for line in lines.split("|"):
        hit(app) if line == "HIT" else type_in(app, line)
    win(app)
    assert app.page.aftermath.place is None
    assert [(roster["won"], roster["entries"]) for roster in report("scores")["rosters"]] == [(1, [])]


def test_a_chosen_seed_or_board_enters_no_roster(tmp_path):
    run("play", "--rules", "classic", "--seed", 1, "--level", "easy")
    moves = "".join(f"{x} {y}\n" for x, y in safe_cells(report("inspect", "--save", tmp_path / "board")))
    for options in (["--seed", 1, "--level", "easy"], ["--board", tmp_path / "board"]):
        assert "You won" in run("play", "--rules", "classic", *options, typed=moves).out
    assert entries() == []


def test_losses_restarts_and_no_guess_games_are_counted_apart(app):
    type_in(app, "p", "r", "d", "r")  # neither game had begun
    hit(app)
    type_in(app, "", "", "0 0", "r", "q", "n", "p")
    win(app)
    seen = [
        (r["level"], r["no_guess"], r["played"], r["won"], len(r["entries"]))
        for r in report("scores")["rosters"]
    ]
    assert seen == [("easy", True, 1, 1, 1), ("easy", False, 2, 0, 0)]


def test_every_game_is_kept_and_the_menu_replays_a_roster_entry(app):
    type_in(app, "p")
    win(app)
    won = bytes(app.page.game_in_play().field.cells)
    type_in(app, "Ada", "r", "0 0", "q", "p", "q", "p")  # one left unfinished, and one untouched
    for _ in range(5):
        type_in(app, "0 0", "d", "")
    results = [saved.run().state.value for saved in saved_games()]
    assert sorted(results) == [*["lost"] * 5, "playing", "ready", "ready", "won"]
    type_in(app, "q", "h", "1 1")
    assert isinstance(app.page, ReplayPage)
    assert app.page.recording.run().field.cells == won
