"""How a board looks after a win, and at each moment of an animation."""

from __future__ import annotations

from functools import lru_cache
from math import hypot

from msweep.engine.cells import Cell
from msweep.engine.game import Game
from msweep.engine.moves import Effect, Outcome, State
from msweep.engine.rewind import REACH
from msweep.tui.drawing.faces import Face, Light, Mark

_BLAST_SECONDS = 0.4
_BLAST_REACH_CELLS = 3.5
_SPREAD_SECONDS = 0.9
_SPROUT_SECONDS = 0.3
_RING_SECONDS = 0.2
_HIDDEN_MINES = "*RF"
BEFORE_THE_LOSS = str.maketrans("*RX", "..F")
_FLOWERS_ONE_IN = 4


@lru_cache(maxsize=256)
def varieties(y: int, width: int) -> tuple[int, ...]:
    """Return a number from 0 to 15 for each cell of a row, which looks random and never changes."""
    scrambled = ((x * 7919 + y * 104729) * (x + 3 * y + 11) for x in range(width))
    return tuple(value // 7 % 16 for value in scrambled)


def _flooded(char: str, variety: int, seconds: float) -> str:
    """Return the face of a cell, `seconds` after the water has reached it."""
    if char in _HIDDEN_MINES:
        return Face.FLAG.value
    if seconds < 0:
        return char
    if variety >= _FLOWERS_ONE_IN or seconds < _SPROUT_SECONDS:
        return Face.WATER.value
    return Face.SPROUT.value if seconds < 2 * _SPROUT_SECONDS else Face.FLOWER.value


@lru_cache(maxsize=256)
def after_a_win(y: int, row: str) -> str:
    cells = zip(row, varieties(y, len(row)), strict=True)
    return "".join(_flooded(char, variety, float("inf")) for char, variety in cells)


class Animation:
    def __init__(self, game: Game, outcome: Outcome, started: float) -> None:
        field = game.field
        self._state = game.state
        self._effect = outcome.effect
        self._origin = outcome.cell if outcome.cell[0] >= 0 else (field.width // 2, field.height // 2)
        self._started = started
        self._reach = hypot(field.width, min(field.height, 30))
        self._delay = _BLAST_SECONDS if outcome.effect is Effect.EXPLODED else 0
        if game.state is State.WON:
            self._length = _SPREAD_SECONDS + 2 * _SPROUT_SECONDS
        elif game.over:
            self._length = self._delay + _SPREAD_SECONDS
        else:
            self._length = (REACH + 2) * _RING_SECONDS if outcome.effect is Effect.REWOUND else self._delay

    def is_running(self, now: float) -> bool:
        return now - self._started < self._length

    def row(self, y: int, row: str, now: float) -> str:
        """Return what to show in place of the game's own row."""
        since_wave = [self._since_wave(x, y, now) for x in range(len(row))]
        if self._state is State.WON:
            return "".join(map(_flooded, row, varieties(y, len(row)), since_wave))
        cells = zip(row, row.translate(BEFORE_THE_LOSS), since_wave, strict=True)
        return "".join(before if seconds < 0 else char for char, before, seconds in cells)

    def marks(self, now: float) -> dict[Cell, Mark]:
        elapsed, (x, y) = now - self._started, self._origin
        steps = [(dx, dy) for dx in range(-4, 5) for dy in range(-4, 5)]
        if self._effect is Effect.REWOUND:  # The chunk closes from its rim inwards.
            ring = REACH + 1 - max(1, elapsed // _RING_SECONDS)
            return {(x + dx, y + dy): Mark(Light.REWIND) for dx, dy in steps if max(abs(dx), abs(dy)) <= ring}
        if elapsed >= self._delay:
            return {}
        front = _BLAST_REACH_CELLS * elapsed / _BLAST_SECONDS
        near_front = [step for step in steps if any(step) and abs(hypot(*step) - front) < 0.8]
        return {(x + dx, y + dy): Mark(Light.BLAST) for dx, dy in near_front}

    def _since_wave(self, x: int, y: int, now: float) -> float:
        distance = hypot(x - self._origin[0], y - self._origin[1])
        return now - self._started - self._delay - _SPREAD_SECONDS * min(1, distance / self._reach)
