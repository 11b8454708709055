"""A game's stalls, the cells that were there to be found in them, and its wasted clicks."""

import pytest

from msweep.dialog.review.words import stall_remarks, stall_rows
from msweep.engine.cells import cell_at
from msweep.engine.recording import ClickKind, WastedClick
from msweep.review.game import Review
from msweep.review.pace import Stall, pace_of
from msweep.review.waste import Waste, waste_of
from tests.review.player import board, recorded, timed

ROW = ".*.*.*.*.*.*"
ALONG_THE_ROW = "0 0, 2 0, 4 0, 6 0, 8 0"


@pytest.mark.parametrize(
    ("times_ms", "lengths_ms"),
    [
        ((0, 1000, 2000, 3000, 4000), []),
        ((0, 1000, 2000, 4500, 5500), [2500]),
        ((0, 100, 200, 600, 700), []),  # A wait of under half a second is never a stall.
        ((0, 200, 900, 1100, 1700), [700, 600]),
        ((0, 4000, 8000, 14_000, 18_000), [6000]),  # A wait of five seconds is always one.
        ((0, 0, 0, 0, 0), []),
    ],
)
def test_a_stall_is_a_wait_that_is_long_for_this_player(times_ms, lengths_ms):
    pace = pace_of(timed(recorded(ROW, ALONG_THE_ROW), *times_ms))
    assert [stall.length_ms for stall in pace.stalls] == lengths_ms
    assert pace.time_lost_ms == sum(length - pace.usual_wait_ms for length in lengths_ms)


def test_a_flag_does_not_end_a_stall_but_giving_up_does():
    pace = pace_of(timed(recorded(ROW, "0 0, 2 0, 3 0 f, 4 0, 6 0, d"), 0, 300, 1000, 2000, 2300, 9000))
    assert pace.stalls == (Stall(300, 2000, 3, (2, 0), (4, 0)), Stall(2300, 9000, 5, (6, 0), (6, 0)))
    assert [pace.share_open_at(time_ms) for time_ms in (-1, 0, 1999, 9000)] == [0, 1 / 6, 2 / 6, 4 / 6]


def test_a_rewind_takes_progress_back():
    recording = recorded("....*R......", "0 0, 5 0")
    covered = recording.run().field.covered_safe_count()
    assert [reveal.opened for reveal in pace_of(recording).reveals] == [4, 10 - covered] == [4, 3]


@pytest.mark.parametrize(
    ("text", "typed", "said"),
    [
        ("*.* ... ... ...", "1 3, 1 0", "A 1-2-1 showed that (1, 0) was safe."),
        (".*...*..", "0 0, 2 0", "No cell was safe"),
    ],
)
def test_a_stall_names_the_cell_that_was_there_to_be_found(text, typed, said):
    review = Review(timed(recorded(board(text, "classic"), typed), 0, 6000))
    (stall,) = review.stalls
    assert said in stall_remarks(review, stall)[0].text


# The first click leaves a 1-2-1 at the top. Below the wall of mines, nothing can be known.
WALLED = board("*.* ... ... ... *** *.* *** *** *.* *** *** *.* *** ... ..*", "classic")


def test_a_pattern_is_counted_once_where_the_player_came_to_it():
    review = Review(timed(recorded(WALLED, "1 2, 1 11, 1 8, 1 0"), 0, 6000, 13_000, 21_000))
    assert [row[0].split(" s  ")[1] for row in stall_rows(review, None, "")] == ["", "", ""]
    *earlier, last = (stall_remarks(review, stall)[0].text for stall in review.stalls)
    assert "A 1-2-1 showed that (1, 0) was safe" in last
    assert all("counted at stall 3" in text for text in earlier)
    assert [row[0].split(" s  ")[1] for row in stall_rows(review, None, "")] == [
        "1-2-1",
        "see 13 s",
        "see 13 s",
    ]


def test_a_stall_that_loses_its_pattern_shows_the_one_that_the_player_went_on_to():
    both_ends = board("*.* ... ... ... *** *.* *** *** *.* *** ... ... ... *.*", "classic")
    review = Review(timed(recorded(both_ends, "1 11, 1 2, 1 5, 1 13, 1 8, 1 0"), 0, 1, 2, 6000, 6001, 12_000))
    found = [review.stall_search.way_out_of(stall).proof.cell for stall in review.stalls]
    assert list(map(cell_at, found)) == [(1, 13), (1, 0)]


@pytest.mark.parametrize(
    ("rules", "typed", "idle_ms"),
    [
        ("classic", "0 0, 1 0 f, 2 0, 2 0", []),
        ("classic", "0 0, 1 0 f, 2 0, 3 0", [1000]),
        ("classic", "0 0, 1 0 f, 1 0 f, 1 0 f, 2 0, 2 0", [1000, 2000]),
        ("rewind", "0 0, 0 0 f, 2 0, 2 0", []),
        ("macgrid", "0 0, 1 0 f, 2 0, 3 0", []),
    ],
)
def test_a_mark_is_wasted_unless_a_chord_or_the_rules_need_it(rules, typed, idle_ms):
    waste = waste_of(recorded(board(".*...*.", rules), typed))
    assert [each.time_ms for each in waste if each.is_mark] == idle_ms


def test_a_click_that_changed_nothing_is_wasted_wherever_it_fell():
    wasted = [WastedClick(5, ClickKind.LEFT, (0, 0), 1), WastedClick(6, ClickKind.RIGHT, None, 1)]
    assert waste_of(recorded(ROW, "0 0")._replace(wasted=wasted)) == [Waste(5, (0, 0)), Waste(6, None)]
