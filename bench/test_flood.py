"""What a plain `pytest bench` runs: the flood fill beside its main rivals, on one screen."""

import pytest

from bench import baselines
from bench.boards import CASES
from bench.race import by_cpu_time, race
from bench.screen import LABELS

RIVALS = {who: make for who, make in baselines.RIVALS.items() if who in ("scipy", "stack", "C")}


@by_cpu_time
@pytest.mark.parametrize("case", LABELS)
def test_flood(case, benchmark, screen):
    screen[case] = race(benchmark, CASES[case](), RIVALS)
