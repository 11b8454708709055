"""A stretch of memory, and the result of finding a field in one."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import compress
from typing import NamedTuple

from msweep.engine.cells import MINE, Cell
from msweep.engine.field import Field
from msweep.text import counted


class Memory(NamedTuple):
    """A stretch of a dump or of a process. A dump may lack some of its bytes."""

    data: bytes | bytearray
    address: int = 0  # Of the first byte. In a file without addresses, its offset.
    known: bytes | bytearray | None = None  # 0 for each missing byte, or None if all are there.

    def byte(self, offset: int) -> int | None:
        if 0 <= offset < len(self.data) and (self.known is None or self.known[offset]):
            return self.data[offset]
        return None

    def present(self, start: int, end: int) -> bytes:
        """Return the bytes from `start` to `end`, without those that the dump lacks."""
        span = slice(max(0, start), max(0, end))
        return bytes(self.data[span] if self.known is None else compress(self.data[span], self.known[span]))

    def part(self, start: int, end: int) -> Memory:
        """Copy the bytes from `start` to `end`. Any that lie beyond this stretch count as missing."""
        span = slice(max(0, start), end)
        lead, data = bytes(span.start - start), bytes(self.data[span])
        known = b"\1" * len(data) if self.known is None else bytes(self.known[span])
        data, known = ((lead + inside).ljust(end - start, b"\0") for inside in (data, known))
        return Memory(data, self.address + start, known if 0 in known else None)


class Finding(NamedTuple):
    """A field, with all that a report must say about how far to trust it."""

    field: Field
    source: Memory | None = None  # A dump's bytes as found, from the ring's start on.
    winmine: bool = False  # The source is in winmine's bytes, not in msweep's.
    placed: bool = True  # False while a game waits for its first move to place the mines.
    complete: bool = True
    missing: tuple[Cell, ...] = ()  # The cells that the dump left out.
    notes: tuple[str, ...] = ()  # What was assumed.
    problems: tuple[str, ...] = ()  # Where the bytes break the layout.
    doubtful: bool = False  # It may be a leftover or a look-alike, so it counts only if nothing else does.
    header: Memory | None = None  # winmine's header, just before the ring.
    intruder: Memory | None = None  # Other data that stands where the bottom of the ring should be.
    faults: Mapping[int, str] = {}  # What is wrong at each offset. Those in the header are negative.

    @property
    def memory(self) -> Memory:
        return self.source or Memory(bytes(self.field.cells))

    def with_note(self, note: str) -> Finding:
        return self if note in self.notes else self._replace(notes=(*self.notes, note))

    def summary(self) -> str:
        size = f"{self.field.width}x{self.field.height}"
        return f"{size} with {counted(self.field.count(MINE), 'mine')} at 0x{self.memory.address:X}"
