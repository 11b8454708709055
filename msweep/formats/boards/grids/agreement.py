"""Holds a grid's numbers against its other cells, all at once: a set of cells is one long integer."""

from __future__ import annotations

from functools import cache

from msweep.engine.cells import STRIDE, Cell, byte_table, cell_at, neighbour_sums

_DIGITS = "012345678"
_VALUES = byte_table(lambda byte: max(0, _DIGITS.find(chr(byte))))
_CARRY = 4  # the bit of a cell's byte that no sum of neighbours reaches
_CELLS_TO_DEDUCE = 1 << 20  # the work allowed, as cells times rounds


@cache
def _one_of(characters: str) -> bytes:
    return byte_table(lambda byte: chr(byte) in characters)


class Numbers:
    """Rows in the characters of `Meaning`, laid out like the buffer, a byte for each cell."""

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

    def deduce(self, mines: int, unknown: int) -> tuple[int, int, Cell | None]:
        """By single numbers: the mines, what stays unknown, and the first number that cannot be met."""
        for _ in range(1 + _CELLS_TO_DEDUCE // len(self._tiles)):
            least, most = neighbour_sums(mines), neighbour_sums(mines | unknown)
            within = self._at_least(self._values, least) & self._at_least(most, self._values)
            if broken := self._numbered & ~within:
                return mines, unknown, cell_at((broken & -broken).bit_length() // 8)
            safe = unknown & self.beside(self._numbered & self._at_least(least, self._values))
            forced = unknown & self.beside(self._numbered & self._at_least(self._values, most))
            if not safe | forced:
                break
            mines |= forced & ~safe
            unknown &= ~(safe | forced)
        return mines, unknown, None

    def _at_least(self, these: int, those: int) -> int:
        """The cells whose count in `these` is no less than in `those`."""
        return (these + (self._everywhere << _CARRY) - those) >> _CARRY & self._everywhere


def has(cells: int, x: int, y: int) -> bool:
    return bool(cells >> 8 * ((y + 1) * STRIDE + x + 1) & 1)
