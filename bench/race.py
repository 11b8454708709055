"""Time several fills on the same boards, in turns, so that a machine whose speed drifts is fair to all."""

from __future__ import annotations

import sys
import time
from collections.abc import Callable, Mapping
from itertools import cycle
from statistics import median
from typing import NamedTuple

import pytest

from bench import baselines
from bench.boards import Board
from msweep import Field

Maker = Callable[[Field], baselines.Fill]

# Windows' CPU timer ticks only 64 times a second.
now = time.perf_counter if sys.platform == "win32" else time.process_time
by_cpu_time = pytest.mark.benchmark(timer=now, group="One fill")

_BATCH_BYTES = 60_000  # Small boards are timed many at a time, or the timer would be most of the figure.
_WARM_UP_BELOW_SECONDS = 0.02  # A longer batch gains nothing from warm caches.


class Times(NamedTuple):
    microseconds: dict[str, float]  # of one fill, for msweep and then each rival
    spread: float  # half the interquartile range of msweep's rounds, as a share of their median


class Contender:
    """One fill, with its own copy of the boards."""

    def __init__(self, make: Maker, boards: list[Board]) -> None:
        self._fills = [make(board.field.covered_copy()) for board in boards]
        self._calls = [
            (fill.run, x, y) for fill, board in zip(self._fills, boards, strict=True) for x, y in board.clicks
        ]
        self._next = cycle(self._calls)
        self.batch = len(self._calls)
        self._is_quick = self._run_batch() * self.batch < _WARM_UP_BELOW_SECONDS
        self.results = [fill.result() for fill in self._fills]
        self.spent_seconds = 0.0

    def fill_next(self) -> None:
        run, x, y = next(self._next)
        run(x, y)

    def get_ready(self) -> None:
        """Warm the processor's caches, which the others have emptied, and cover the boards."""
        self._cover()
        if self._is_quick:
            self._run_batch()
            self._cover()

    def take_turn(self) -> float:
        """Return the seconds of one fill."""
        started = now()
        self.get_ready()
        seconds = self._run_batch()
        self.spent_seconds += now() - started
        return seconds

    def _cover(self) -> None:
        for fill in self._fills:
            fill.reset()
        self._next = cycle(self._calls)

    def _run_batch(self) -> float:
        fill_next, args, kwargs = self.fill_next, (), {}
        started = now()
        for _ in range(self.batch):
            fill_next(*args, **kwargs)  # pytest-benchmark calls msweep this way, and it costs 60 ns.
        return (now() - started) / self.batch


def race(
    benchmark, boards: list[Board], rivals: Mapping[str, Maker], turns: int = 25, seconds_each: float = 0.3
) -> Times:
    """Check that all open the same cells, and time them.

    pytest-benchmark times msweep, and the rivals take their turns between its rounds. Each turn is compared
    with the round just before it, so a slow rival can skip turns to keep within `seconds_each`.
    """
    boards = boards * max(1, _BATCH_BYTES // sum(len(board.field.cells) for board in boards))
    ours = Contender(baselines.msweep, boards)
    others = {who: Contender(make, boards) for who, make in rivals.items()}
    assert [who for who, other in others.items() if other.results != ours.results] == []
    if benchmark.disabled:
        pytest.skip("the fills agree, and benchmarks are disabled")

    ratios: dict[str, list[float]] = {who: [] for who in others}

    def between_rounds() -> None:
        rounds = benchmark.stats.stats.data
        for who, other in others.items():
            if other.spent_seconds < seconds_each * len(rounds) / turns:
                ratios[who].append(other.take_turn() / rounds[-1])
        ours.get_ready()

    ours.get_ready()
    benchmark.pedantic(ours.fill_next, teardown=between_rounds, rounds=turns, iterations=ours.batch)
    stats = benchmark.stats.stats
    microseconds = {"msweep": stats.median * 1e6}
    microseconds |= {who: stats.median * 1e6 * median(each) for who, each in ratios.items()}
    return Times(microseconds, stats.iqr / 2 / stats.median)
