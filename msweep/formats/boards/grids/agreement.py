"""Check all the numbers of a grid against its other cells at once.

A set of cells is one long integer. It is laid out like a field's buffer, with a byte of 1 for each member.
"""

from functools import cache
from typing import NamedTuple

from msweep.engine.cells import STRIDE, Cell, byte_table, cell_at, neighbour_sums

_DIGITS = "012345678"
_VALUES = byte_table(lambda byte: max(0, _DIGITS.find(chr(byte))))
_CARRY = 4  # No sum of eight neighbours reaches this bit of a cell's byte.
_CELLS_TO_DEDUCE = 1 << 20  # A work budget: cells times rounds.


@cache
def _one_of(characters: str) -> bytes:
    return byte_table(lambda byte: chr(byte) in characters)


class Deduced(NamedTuple):
    mines: int
    unknown: int
    broken: Cell | None = None  # The first number that cannot be met.


class NumberCheck:
    """The numbers of a grid whose rows are written in the values of `Meaning`."""

    def __init__(self, rows: list[str]) -> None:
        gap = " " * (STRIDE - len(rows[0]))
        self._tiles = (" " * (STRIDE + 1) + gap.join(rows)).encode()
        self._everywhere = int.from_bytes(b"\1" * len(self._tiles), "little")
        self._numbered = self.cells(_DIGITS)
        self._values = int.from_bytes(self._tiles.translate(_VALUES), "little")

    def cells(self, characters: str) -> int:
        return int.from_bytes(self._tiles.translate(_one_of(characters)), "little")

    def beside(self, cells: int) -> int:
        return self._at_least(neighbour_sums(cells), self._everywhere)

    def touch(self, these: str, those: str) -> bool:
        return bool(self.cells(these) & self.beside(self.cells(those)))

    def deduce(self, mines: int, unknown: int) -> Deduced:
        """Settle as many of the `unknown` cells as single numbers can, beginning with the known `mines`."""
        for _ in range(1 + _CELLS_TO_DEDUCE // len(self._tiles)):
            least, most = neighbour_sums(mines), neighbour_sums(mines | unknown)
            within = self._at_least(self._values, least) & self._at_least(most, self._values)
            if broken := self._numbered & ~within:
                return Deduced(mines, unknown, cell_at((broken & -broken).bit_length() // 8))
            safe = unknown & self.beside(self._numbered & self._at_least(least, self._values))
            forced = unknown & self.beside(self._numbered & self._at_least(self._values, most))
            if not safe | forced:
                break
            mines |= forced & ~safe
            unknown &= ~(safe | forced)
        return Deduced(mines, unknown)

    def _at_least(self, these: int, those: int) -> int:
        """Find the cells whose count in `these` is at least their count in `those`."""
        return (these + (self._everywhere << _CARRY) - those) >> _CARRY & self._everywhere
