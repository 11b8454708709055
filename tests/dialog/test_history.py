import csv
import json
import os
import shutil
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from msweep.dialog.app import App
from msweep.dialog.history import charts
from msweep.dialog.history.page import HistoryPage
from msweep.dialog.review.page import ReviewPage
from msweep.dialog.review.replay import ReplayPage
from msweep.storage import games, waiting
from msweep.storage.history import Cause, History
from msweep.storage.results import Category, Result
from msweep.storage.scores import Scores
from tests.storage.results import figures_of
from tests.support.programs import ROOT, report, run

EASY = Category("rewind", "easy", False, 12, 6, 10)
SMALL = Category("classic", "custom", True, 7, 6, 5)
TIMES = st.lists(st.integers(0, 10**9) | st.integers(9000, 9100), min_size=1, max_size=80)


@pytest.fixture(autouse=True)
def _quick_disk(monkeypatch):
    monkeypatch.setattr(os, "fsync", lambda _: None)


def record(time_ms, category=EASY, won=True, assisted=False, journal=""):
    figures = figures_of(20, 40, time_ms)
    result = Result(category, won, time_ms, figures, journal, category is EASY and not assisted, assisted)
    Scores(pytest.fail).record(waiting.keep_result(result))


def open_page():
    app = App()
    app.open(HistoryPage(app))
    return app, app.page


def refusal(app, line):
    assert not app.submit(line)
    return app.messages[0].text


def test_progress_leaves_assisted_wins_out_of_the_times_only():
    for seconds in range(1, 13):
        record(seconds * 1000)
    record(50, won=False), record(60, assisted=True), record(70, SMALL)
    _, page = open_page()
    assert [each.name for each in page.ledger.categories] == [
        "7x6 with 5 mines, classic rules, no guess",
        "easy, rewind rules",
    ]
    assert (page.ledger.chosen, page.ledger.progress.best_ms, page.ledger.roster) == (0, 70, [])
    page.selection.show_level(2)
    progress = page.ledger.progress
    assert progress[:5] == (14, 13, 1, 12, 13 / 14)
    assert progress.times_ms == tuple(range(1000, 13000, 1000))
    assert (progress.best_ms, progress.mean_10_ms, progress.mean_100_ms) == (1000, 7500, 6500)
    assert progress.means["bbbv_per_s"] == pytest.approx(sum(20 / seconds for seconds in range(1, 13)) / 12)
    assert (progress.means["efficiency"], len(page.ledger.roster)) == (0.5, 10)
    assert [(game.time_ms, game.won, game.assisted) for game in page.ledger.games(0, 3)] == [
        (60, True, True),
        (50, False, False),
        (12000, True, False),
    ]


def test_games_come_in_pages(monkeypatch):
    monkeypatch.setattr("msweep.dialog.history.ledger._GAMES_PER_READ", 4)
    for time_ms in range(13):
        record(time_ms)
    app, page = open_page()
    for start in range(15):
        for count in (0, 1, 4, 9):
            assert [game.time_ms for game in page.ledger.games(start, count)] == [*range(12, -1, -1)][start:][
                :count
            ]
    assert app.submit("older")
    assert [line.split()[0] for line in page.facts()[-4:-1]] == ["11.", "12.", "13."]
    assert "unknown option" in refusal(app, "o").lower()
    assert app.submit("n")
    assert page.facts()[-2].split()[0] == "10."


def test_a_game_is_reviewed_and_an_entry_replayed_while_the_journal_lasts(home):
    (home / "games").mkdir(parents=True)
    (home / "games/won.msweep").write_bytes((ROOT / "tests/fixtures/macgrid-won.msweep").read_bytes())
    record(5, journal="won.msweep"), record(6), record(7, SMALL)
    app, page = open_page()
    for line, kind in (("2 1", ReplayPage), ("l 2", HistoryPage), ("v 2", ReviewPage)):
        assert app.submit(line)
        assert type(app.page) is kind
        if kind is not HistoryPage:
            assert app.page.recording.steps == games.load(games.path_of("won.msweep")).steps
            app.back()
    mistakes = {"v 1": "not saved", "v 3": "1 to 2", "v": "Missing", "l 0": "1 to 2", "1 1": "no entries"}
    for line, cause in mistakes.items():
        assert cause in refusal(app, line)
    assert app.submit("v 2")
    record(8)  # played on from the review
    app.back()
    assert (page.ledger.chosen, page.ledger.progress.listed, page.ledger.games(0, 1)[0].time_ms) == (0, 3, 8)
    (home / "games/won.msweep").unlink()
    assert "deleted" in refusal(app, "1 1")


def test_with_no_games_nothing_is_made(home):
    app, page = open_page()
    assert (page.ledger.categories, page.ledger.games(0, 9), page.options()) == ([], [], [])
    assert "No game" in refusal(app, "1 1")
    assert "No games" in run("history").out
    assert report("history") == {"levels": [], "games": [], "training": [], "rush": {"played": 0, "best": 0}}
    assert not home.exists()


def test_the_command_prints_charts_in_ascii_and_every_game_as_json():
    run("play", "--seed", 1, "--level", "easy", typed="1 1\nd\n")
    for seconds in range(100, 170):
        record(seconds * 1000)
    out = run("history").out
    assert out.isascii()
    assert max(map(len, out.splitlines())) <= 80
    assert "best 100.000 s" in out
    assert f"110-120 s |{'=' * 30} 10" in out
    assert "61 more" in out
    first, *rest = report("history")["games"]
    assert [game["time_ms"] for game in rest] == list(range(100_000, 170_000, 1000))
    wanted = {"rules": "rewind", "level": "easy", "width": 12, "height": 6, "mines": 10, "no_guess": False}
    assert first.items() >= (wanted | {"result": "lost", "assisted": True, "journal": games.newest()}).items()
    assert first["bbbv"] == report("replay", first["journal"])["bbbv"]


CATEGORY_KEYS = "rules level no_guess width height mines"
TALLY_KEYS = "played won streak best_streak win_rate"
GAME_KEYS = (
    f"date time_of_day {CATEGORY_KEYS} result time_ms bbbv bbbv_solved clicks bbbv_per_s efficiency"
    " assisted counted daily cause pattern journal"
)


def test_the_json_has_exactly_the_promised_keys(home):
    shutil.copytree(ROOT / "tests/fixtures/home-v3", home)
    history, scores = report("history"), report("scores")
    level, roster = history["levels"][0], scores["rosters"][0]
    for found, keys in [
        (history, "levels games training rush"),
        (level, f"{CATEGORY_KEYS} {TALLY_KEYS} best_ms mean_10_ms mean_100_ms records bbbv_per_s efficiency"),
        (level["records"], "time_ms flagless_time_ms bbbv_per_s efficiency"),
        (level["records"]["time_ms"], "value date journal"),
        (history["games"][0], GAME_KEYS),
        (history["training"][0], "topic tried right median_ms"),
        (history["rush"], "played best"),
        (scores, "rosters"),
        (roster, f"rules level no_guess {TALLY_KEYS} entries"),
        (roster["entries"][0], "name time_ms bbbv date journal"),
    ]:
        assert set(found) == set(keys.split())


def test_the_csv_has_the_games_of_the_json(home):
    assert run("history", "--csv").out == GAME_KEYS.replace(" ", ",") + "\n"
    shutil.copytree(ROOT / "tests/fixtures/home-v3", home)
    rows = list(csv.DictReader(run("history", "--csv").out.splitlines()))
    assert rows == [
        {key: "" if value is None else json.dumps(value).strip('"') for key, value in game.items()}
        | {"journal": game["journal"]}
        for game in report("history")["games"]
    ]


@pytest.mark.parametrize(
    ("text", "cell"),
    [
        ("1-2", "'1-2"),
        ("1-2-1", "'1-2-1"),
        ("=1+1", "'=1+1"),
        (" @a", "' @a"),
        ("-a", "'-a"),
        ('a,"b"', 'a,"b"'),
        ("Zoë", "Zoë"),
    ],
)
def test_text_stays_text_in_a_spreadsheet(text, cell):
    record(5, won=False)
    History(pytest.fail).store_causes({1: Cause("blunder", text)})
    out = run("history", "--csv").stdout
    (row,) = csv.DictReader(out.decode("utf-8-sig").splitlines())
    assert (row["pattern"], out.startswith(b"date")) == (cell, text.isascii())


@given(TIMES, st.integers(1, 90))
def test_resampling_fits_the_width_and_stays_in_range(times, width):
    values = charts.resample(times, width)
    assert len(values) == min(width, len(times))
    assert min(times) <= min(values) <= max(values) <= max(times)
    assert width < len(times) or values == times


@given(TIMES, st.integers(12, 90), st.integers(3, 30))
def test_a_plot_stays_in_its_box_and_has_a_labelled_axis(times, width, rows):
    for plot in (charts.plot_times(times, width, rows), charts.plot_bests(times, width, rows)):
        assert len(plot.line) == width
        spots = [*enumerate(map(round, plot.line)), *plot.points.items(), plot.best]
        assert all(0 <= column < width and 0 <= row < rows for column, row in spots)
        assert plot.row_labels and plot.column_labels[0] == "1"


def test_each_win_stands_beside_its_own_time_and_the_trend_follows_them():
    plot = charts.plot_times([60_000, 50_000, 40_000, 30_000, 20_000], 41, 9)
    assert {column: plot.row_labels[row] for column, row in plot.points.items()} == {
        0: "60 s",
        10: "50 s",
        20: "40 s",
        30: "30 s",
        40: "20 s",
    }
    assert (plot.best, plot.line) == ((40, 0), sorted(plot.line, reverse=True))
    assert plot.line[20] == pytest.approx(plot.points[20])
    assert plot.line[0] - plot.line[-1] > 4


@given(TIMES, st.integers(1, 30))
def test_each_time_is_in_its_bin(times, most):
    bins = charts.histogram(times, most)
    assert len(bins) <= most
    assert all(one.high_ms == after.low_ms for one, after in pairwise(bins))
    assert sum(each.wins for each in bins) == len(times)
    for low, high, wins in bins:
        assert wins == sum(low <= time < (high or 10**10) for time in times)


def test_a_game_left_overnight_does_not_flatten_the_charts():
    times = [*range(20_000, 30_000, 1000), 40_000_000]
    assert list(charts.plot_times(times, 40, 10).points.values()) == [*range(10), 9]
    assert [charts.bin_label(each) for each in charts.histogram(times, 5)[-2:]] == ["26-28 s", "28+ s"]
