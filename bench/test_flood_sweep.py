"""Search the boards that the game can deal for those on which the flood fill does worst against scipy."""

from itertools import product
from math import inf

from bench import baselines
from bench.boards import custom, dealt, describe, first_click
from bench.race import now
from bench.summary import FLOOD_SWEEP

WIDTHS = (6, 12, 20, 30)
HEIGHTS = (6, 18, 19, 30, 60, 99)  # Strides begin at 19 rows.
PERCENTS = (5, 6, 7, 8, 9, 10, 12, 15, 20, 40)
DEALS = 20


def microseconds(board, turns):
    """Return the best time of msweep and of scipy, taking turns on one board."""
    field, [(x, y)] = board
    fills = {make.__name__: make(field.covered_copy()) for make in (baselines.msweep, baselines.scipy)}
    best = dict.fromkeys(fills, inf)
    for _, (who, fill) in product(range(turns), fills.items()):
        fill.reset()
        started = now()
        fill.run(x, y)
        best[who] = min(best[who], (now() - started) * 1e6)
    assert fills["msweep"].result() == fills["scipy"].result()
    return best


def mean(each):
    return {who: sum(times[who] for times in each) / len(each) for who in each[0]}


def ratio(times):
    return times["scipy"] / times["msweep"]


def test_sweep(note):
    levels = {custom(*choice) for choice in product(WIDTHS, HEIGHTS, PERCENTS, ("none", "many"))}
    by_level, by_deal = [], []
    for level in sorted(levels):
        each = [microseconds(board, 3) for board in dealt(level, DEALS)]
        by_level.append((ratio(mean(each)), level, range(DEALS)))
        by_deal += [(ratio(times), level, [seed]) for seed, times in enumerate(each)]

    # The lowest of thousands of quick timings is mostly noise, so the lowest few are timed again.
    for kind, found, few in (("level", by_level, 8), ("single deal", by_deal, 40)):
        again = []
        for _, level, seeds in sorted(found, key=lambda entry: entry[0])[:few]:
            again.append((mean([microseconds(first_click(level, seed), 30) for seed in seeds]), level))
        times, level = min(again, key=lambda entry: ratio(entry[0]))
        for who, figure in times.items():
            note(FLOOD_SWEEP, f"{kind}: {describe(level)}", who, figure)
