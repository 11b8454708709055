"""Compare par with ms-toollib's greedy ZiNi, and time the search."""

import time

import pytest

from msweep.review.par.search import ParSearch
from tests.support.zini import random_field, zini_of

CLICKS, TIMES = "Clicks to win a board, mean", "Finding par, ms"
BOARDS = {
    "beginner": (9, 9, 10, 100),
    "intermediate": (16, 16, 40, 100),
    "expert": (30, 16, 99, 100),
    "30x99, 12% mines": (30, 99, 356, 5),
    "30x99, 21% mines": (30, 99, 624, 5),
    "30x99, 40% mines": (30, 99, 1188, 5),
}


def searched(field):
    """Return par, and the time that each slice of the search took."""
    search, slices = ParSearch(field), []
    while not search.done:
        started = time.perf_counter()
        search.advance()
        slices.append(time.perf_counter() - started)
    return search.par, slices


@pytest.mark.parametrize("name", BOARDS)
def test_par(name, timed, note):
    *level, count = BOARDS[name]
    fields = [random_field(*level, seed) for seed in range(count)]
    timed("par", lambda: searched(fields[0]))
    pars, slices = zip(*map(searched, fields), strict=True)
    zinis = zini_of(fields)
    assert all(par <= zini for par, zini in zip(pars, zinis, strict=True))
    row = f"{name}, {count} boards"
    note(CLICKS, f"{row}: {1 - sum(pars) / sum(zinis):.1%} fewer", "msweep", sum(pars) / count)
    note(CLICKS, f"{row}: {1 - sum(pars) / sum(zinis):.1%} fewer", "greedy ZiNi", sum(zinis) / count)
    note(TIMES, f"{name}, slowest board", "msweep", max(map(sum, slices)) * 1000)
    note(TIMES, f"{name}, longest slice", "msweep", max(map(max, slices)) * 1000)
