"""Chance: where mines go. The same seed deals the same on every Python version and platform."""

from __future__ import annotations

import os
import random
from collections.abc import Callable, Sequence

from msweep.engine.cells import NEIGHBOURS, index_of
from msweep.engine.levels import Level
from msweep.engine.moves import Layout

SEEDS = (-(2**64), 2**64)

# Given the level, the seed and the index of the first cell opened (None before any move).
Dealer = Callable[[Level, int, int | None], Layout]


class Dice:
    """One stream of chance for each seed and purpose, so a resumed game has no state to restore."""

    def __init__(self, seed: int, purpose: str) -> None:
        # Python promises a stable sequence for `random()` alone, not for `sample` or `randrange`.
        self._fraction = random.Random(f"{seed} {purpose}").random

    def below(self, limit: int) -> int:
        return int(self._fraction() * limit)

    def pick(self, choices: Sequence[int], count: int) -> list[int]:
        """A uniform choice of `count`, in random order."""
        pool, fraction = list(choices), self._fraction
        for done in range(count):
            other = done + int(fraction() * (len(pool) - done))
            pool[done], pool[other] = pool[other], pool[done]
        return pool[:count]


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(5), "big")  # short enough to share


def places_for_mines(level: Level, first: int | None) -> list[int]:
    """Every cell outside the 3x3 around `first`."""
    clear = set() if first is None else {first, *(first + step for step in NEIGHBOURS)}
    starts = (index_of(0, y) for y in range(level.height))
    return [index for start in starts for index in range(start, start + level.width) if index not in clear]


def deal_uniformly(level: Level, seed: int, first: int | None) -> Layout:
    picked = Dice(seed, "deal").pick(places_for_mines(level, first), level.mines + level.rewinds)
    return Layout(tuple(sorted(picked[: level.mines])), tuple(sorted(picked[level.mines :])))
