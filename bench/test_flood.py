"""These benchmarks time `Field.flood` and its baselines, after checking that all open the same cells."""

import copy
import sys
import time
from functools import cache, lru_cache

import pytest

from bench import baselines
from bench.boards import CASES, DEALT
from bench.summary import FLOOD_BUILT, FLOOD_DEALT

_BATCH_BYTES = 20_000  # Small boards are timed many at a time, or the timer would be most of the figure.
_now = (
    time.perf_counter if sys.platform == "win32" else time.process_time
)  # Windows' CPU timer ticks only 64 times a second.


def _with_timer(run):
    started = _now()
    run()
    return _now() - started


_TIMER_SECONDS = min(_with_timer(lambda: None) for _ in range(1000))


def cpu_seconds(run):
    return _with_timer(run) - _TIMER_SECONDS


@cache
def boards(case):
    """Pair each board with its click, and with the bytes that the plain stack fill leaves."""
    checked = []
    for field, x, y in CASES[case]():
        reference = baselines.stack(copy.deepcopy(field))
        reference.run(x, y)
        checked.append((field, x, y, reference.result()))
    return checked * max(1, _BATCH_BYTES // sum(len(field.cells) for field, *_ in checked))


class Contender:
    def __init__(self, case, who):
        self.fills = [(baselines.FILLS[who](copy.deepcopy(field)), x, y) for field, x, y, _ in boards(case)]
        self._calls = [(fill.run, x, y) for fill, x, y in self.fills]
        self.first_time = self.time_one()
        assert [fill.result() for fill, _, _ in self.fills] == [right for *_, right in boards(case)]

    def cover(self):
        for fill, _, _ in self.fills:
            fill.reset()

    def run(self):
        for call, x, y in self._calls:
            call(x, y)

    def time_one(self):
        self.cover()
        return cpu_seconds(self.run)


@lru_cache(maxsize=1)
def contenders(case):
    return {who: Contender(case, who) for who in baselines.FILLS}


@pytest.fixture(scope="module", params=CASES)
def case(request):
    return request.param


@pytest.mark.parametrize("who", baselines.FILLS)
def test_flood(case, who, timed):
    timed(case, contenders(case)[who].run, contenders(case)[who].cover, seconds=0.04)


def test_side_by_side(case, note):
    """Let the fills take turns, so that a machine whose speed drifts is fair to all."""
    best = {who: contender.first_time for who, contender in contenders(case).items()}
    for turn in range(12):
        for who, contender in contenders(case).items():
            if best[who] * turn < 0.06:
                best[who] = min(
                    best[who], *(contender.time_one() for _ in range(3 if best[who] < 0.01 else 1))
                )
    for who, seconds in best.items():
        note(FLOOD_DEALT if case in DEALT else FLOOD_BUILT, case, who, seconds * 1e6 / len(boards(case)))
