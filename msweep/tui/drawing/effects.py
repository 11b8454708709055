"""The animations on the board. Each changes only what is drawn, as a function of time."""

from __future__ import annotations

from math import hypot

from msweep.engine.cells import Cell
from msweep.engine.game import Game
from msweep.engine.moves import Effect, Outcome, State
from msweep.engine.rewind import REACH
from msweep.tui.drawing.look import FLOWER, WATER

_BLAST_SECONDS = 0.4
_SPREAD_SECONDS = 0.9
_SPROUT_SECONDS = 0.35
_RING_SECONDS = 0.2
_AFTER_A_WIN = str.maketrans(dict.fromkeys("012345678r", WATER) | dict.fromkeys("*RF", FLOWER))


def at_rest(game: Game, row: str) -> str:
    return row.translate(_AFTER_A_WIN) if game.state is State.WON else row


class Animation:
    def __init__(self, game: Game, outcome: Outcome, started: float) -> None:
        self._state = game.state
        self._effect = outcome.effect
        self._origin = (
            outcome.cell if outcome.cell[0] >= 0 else (game.field.width // 2, game.field.height // 2)
        )
        self._started = started
        self._reach = hypot(game.field.width, min(game.field.height, 30))
        self._delay = _BLAST_SECONDS if outcome.effect is Effect.EXPLODED else 0
        if game.over:
            self._length = self._delay + _SPREAD_SECONDS + 2 * _SPROUT_SECONDS * (game.state is State.WON)
        else:
            self._length = (REACH + 2) * _RING_SECONDS if outcome.effect is Effect.REWOUND else self._delay

    def is_running(self, now: float) -> bool:
        return now - self._started < self._length

    def cell(self, cell: Cell, char: str, now: float) -> tuple[str, str]:
        """What to show in place of `char`, and with which mark."""
        elapsed = now - self._started
        dx, dy = cell[0] - self._origin[0], cell[1] - self._origin[1]
        distance = hypot(dx, dy)
        since_wave = elapsed - self._delay - _SPREAD_SECONDS * min(1, distance / self._reach)
        if self._state is State.WON:
            if char not in "*RF":
                return WATER if since_wave > 0 else char, ""
            stages = ("F" if char == "F" else ".", "sprout", FLOWER)
            return stages[max(0, min(2, int(since_wave / _SPROUT_SECONDS)))], ""
        if self._effect is Effect.REWOUND:  # the chunk closes from its rim inwards
            ring = max(abs(dx), abs(dy))
            return char, "chunk" if ring <= REACH + 1 - max(1, elapsed // _RING_SECONDS) else ""
        if since_wave < 0:
            char = {"*": ".", "R": ".", "X": "F"}.get(char, char)
        in_blast = elapsed < self._delay and distance and abs(distance - 3.5 * elapsed / _BLAST_SECONDS) < 0.8
        return char, "blast" if in_blast else ""
