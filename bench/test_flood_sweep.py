"""This benchmark searches the boards that the game can deal for those on which `Field.flood` does worst."""

from functools import partial
from itertools import product
from math import inf

from bench import baselines
from bench.boards import custom, dealt, describe, first_click
from bench.summary import FLOOD_SWEEP
from bench.test_flood import cpu_seconds

WIDTHS = (6, 12, 20, 30)
HEIGHTS = (6, 18, 29, 30, 60, 99)  # The fill changes its method after 18 rows, and again after 29.
PERCENTS = (5, 6, 7, 8, 9, 10, 12, 15, 20, 40)
DEALS = 20


def microseconds(click, turns):
    """Return the best time of msweep and of scipy, taking turns on one board."""
    field, x, y = click
    fills = {who: baselines.FILLS[who](field.covered_copy()) for who in ("msweep", "scipy")}
    best = dict.fromkeys(fills, inf)
    for _, (who, fill) in product(range(turns), fills.items()):
        fill.reset()
        best[who] = min(best[who], cpu_seconds(partial(fill.run, x, y)) * 1e6)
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
        each = [microseconds(click, 3) for click in dealt(level, DEALS)]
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
