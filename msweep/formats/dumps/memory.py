"""A stretch of someone's memory, and a field found in it."""

from __future__ import annotations

from itertools import compress
from typing import NamedTuple

from msweep.engine.cells import MINE, Cell
from msweep.engine.field import Field
from msweep.text import counted


class Memory(NamedTuple):
    data: bytes | bytearray
    address: int = 0  # of the first byte; for a file, its offset
    known: bytes | None = None  # 0 where a dump left a byte out; None if it left none

    def byte(self, offset: int) -> int | None:
        if 0 <= offset < len(self.data) and (self.known is None or self.known[offset]):
            return self.data[offset]
        return None

    def present(self, start: int, end: int) -> bytes:
        """The bytes of a range that the dump has."""
        span = slice(max(0, start), max(0, end))
        return bytes(self.data[span] if self.known is None else compress(self.data[span], self.known[span]))

    def part(self, start: int, end: int) -> Memory:
        """A copy of a range, which may reach past either end."""
        span = slice(max(0, start), end)
        lead, data = bytes(span.start - start), bytes(self.data[span])
        known = b"\1" * len(data) if self.known is None else self.known[span]
        whole = [(lead + inside).ljust(end - start, b"\0") for inside in (data, known)]
        return Memory(whole[0], self.address + start, whole[1] if 0 in whole[1] else None)


class Finding(NamedTuple):
    """A field, with all that a report must say about how far to trust it."""

    field: Field
    source: Memory | None = None  # the bytes as found, from the ring's first on
    winmine: bool = False  # `source` has winmine's low nibbles
    placed: bool = True
    complete: bool = True
    missing: tuple[Cell, ...] = ()  # cells that the dump left out
    notes: tuple[str, ...] = ()
    problems: tuple[str, ...] = ()  # where the bytes break the layout
    doubtful: bool = False  # may be a leftover or a look-alike, so it counts only if nothing else does

    @property
    def memory(self) -> Memory:
        return self.source or Memory(bytes(self.field.cells))

    def with_note(self, note: str) -> Finding:
        return self if note in self.notes else self._replace(notes=(*self.notes, note))

    def summary(self) -> str:
        size = f"{self.field.width}x{self.field.height}"
        return f"{size} with {counted(self.field.count(MINE), 'mine')} at 0x{self.memory.address:X}"
