"""What a player can see: the solver's only input."""

from __future__ import annotations

from functools import cache

from msweep.engine.cells import STRIDE, byte_table
from msweep.engine.errors import MsweepError

MAX_ROWS = 255
COVERED = ".F?"
DIGITS = "012345678"
_VALUES = byte_table(lambda byte: max(0, DIGITS.find(chr(byte))))


class PositionError(MsweepError):
    """No placing of mines fits the position, or it is too tall to solve."""


class Position:
    """Rows in the characters of a text position, and the counts that the header gives away."""

    def __init__(
        self,
        rows: list[str],
        mines: int,
        hidden_rewinds: int = 0,
        known_rewinds: frozenset[int] = frozenset(),
    ) -> None:
        if len(rows) > MAX_ROWS:
            raise PositionError(
                f"the solver takes boards up to {MAX_ROWS} rows high, and this has {len(rows)}"
            )
        self.rows = rows = [row.replace("f", "F") for row in rows]
        self.mines = mines
        self.hidden_rewinds = hidden_rewinds
        self.known_rewinds = known_rewinds  # covered, but given away by a cascade
        # Laid out like the buffer, so that the same indices and neighbour offsets hold.
        gap = " " * (STRIDE - len(rows[0]))
        self.tiles = bytearray(" " * (STRIDE + 1) + gap.join(rows), "ascii")

    def lanes(self, characters: str) -> int:
        return int.from_bytes(self.tiles.translate(_one_of(characters)), "little")

    def number_at(self, index: int) -> int:
        return _VALUES[self.tiles[index]]

    def values(self) -> int:
        return int.from_bytes(self.tiles.translate(_VALUES), "little")


@cache
def _one_of(characters: str) -> bytes:
    return byte_table(lambda byte: chr(byte) in characters)
