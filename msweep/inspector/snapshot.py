"""A field at one moment: each byte as the source has it, its kind, and what has just changed."""

from __future__ import annotations

import re
from collections.abc import Mapping
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from msweep.engine.cells import (
    BORDER,
    CELL_BYTES,
    EXPLODED,
    FLAG,
    MINE,
    OPEN,
    QUESTION,
    REWIND,
    SPENT,
    STRIDE,
    Cell,
    cell_at,
    index_of,
)
from msweep.engine.moves import Move, Outcome, State
from msweep.engine.timeline import Timeline, differences
from msweep.formats.dumps import winmine
from msweep.formats.dumps.memory import Finding
from msweep.inspector.sighting import Sighting

_ANY_MINE = re.compile(b"[%s]" % re.escape(bytes(byte for byte in CELL_BYTES if byte & (MINE | REWIND))))


class ByteKind(str, Enum):
    RING = "ring"
    PADDING = "padding"
    COVERED = "covered"
    OPEN = "open"
    MINE = "mine"
    FLAGGED_MINE = "flagged mine"
    REWIND = "rewind"
    FLAGGED_REWIND = "flagged rewind"
    WRONG_FLAG = "wrong flag"
    QUESTION = "question"
    EXPLODED = "exploded"
    SPENT = "spent"
    HEADER = "header"
    MISSING = "missing"
    FAULT = "fault"


_CELL_KINDS = {
    0: ByteKind.COVERED,
    OPEN: ByteKind.OPEN,
    MINE: ByteKind.MINE,
    MINE | QUESTION: ByteKind.MINE,
    MINE | FLAG: ByteKind.FLAGGED_MINE,
    REWIND: ByteKind.REWIND,
    REWIND | QUESTION: ByteKind.REWIND,
    REWIND | FLAG: ByteKind.FLAGGED_REWIND,
    EXPLODED: ByteKind.EXPLODED,
    SPENT: ByteKind.SPENT,
    FLAG: ByteKind.WRONG_FLAG,
    QUESTION: ByteKind.QUESTION,
}
_KINDS_IN_RING = _CELL_KINDS | {BORDER: ByteKind.RING}
_USUAL_KINDS = (ByteKind.COVERED, ByteKind.OPEN, ByteKind.MINE)
_WINMINE_SAMPLES = {
    ByteKind.COVERED: "0F",
    ByteKind.OPEN: "4n",
    ByteKind.MINE: "8F",
    ByteKind.FLAGGED_MINE: "8E",
    ByteKind.EXPLODED: "CC",
    ByteKind.WRONG_FLAG: "0E",
    ByteKind.QUESTION: "0D",
}


class Progress(NamedTuple):
    """Where a snapshot stands in a recorded game. Before the first move, there is no move and no outcome."""

    made: int
    total: int
    state: State
    move: Move | None
    outcome: Outcome | None


class Write(NamedTuple):
    """All the bytes that went from one value to another. None stands for a byte that a dump lacks."""

    old: int | None
    new: int | None
    offsets: list[int]


class Row(NamedTuple):
    """Equal rows look the same, so a screen can keep what it has drawn."""

    values: tuple[int | None, ...]
    kinds: tuple[ByteKind, ...]
    changed: tuple[bool, ...]


class Snapshot:
    """Offsets count from the start of the ring, so those in winmine's header are negative."""

    def __init__(
        self, sighting: Sighting, old_bytes: Mapping[int, int | None], progress: Progress | None = None
    ) -> None:
        self.sighting = sighting
        self.finding = finding = sighting.finding
        self.field = finding.field
        self.memory = finding.memory
        self.old_bytes = old_bytes  # What each changed byte held before, in the order of the offsets.
        self.progress = progress
        self.offsets = range(-winmine.HEADER_BYTES if finding.header else 0, len(self.field.cells))
        # A report that was pasted back has no bytes of its own, but may lack cells.
        self._left_out = set() if finding.source else {index_of(*cell) for cell in finding.missing}
        is_short = len(self.memory.data) < len(self.field.cells) and not finding.intruder
        self._lacks_bytes = bool(self.memory.known or self._left_out or is_short)
        self._is_sound = not (self._lacks_bytes or finding.faults)

    @classmethod
    def since(cls, before: Sighting | None, sighting: Sighting) -> Snapshot:
        """Compare a sighting with the one before it. A field of another size is new, and not changed."""
        now = sighting.finding
        if not before or _size(before.finding) != _size(now):
            return cls(sighting, {})
        old_bytes: dict[int, int | None] = {}
        parts = (
            (-winmine.HEADER_BYTES, before.finding.header, now.header),
            (0, before.finding.memory, now.memory),
        )
        for start, old, new in parts:
            if old and new:
                old_bytes |= {start + offset: old.byte(offset) for offset in differences(old.data, new.data)}
        return cls(sighting, old_bytes)

    @classmethod
    def on_timeline(cls, sighting: Sighting, timeline: Timeline) -> Snapshot:
        """Take the timeline's field, with what its last move wrote. It holds until the timeline moves."""
        game, step = timeline.game, timeline.last_step
        finding = Finding(game.field, placed=game.placed, notes=sighting.finding.notes)
        move = step.move if step else None
        progress = Progress(timeline.position, len(timeline), game.state, move, timeline.last_outcome)
        return cls(sighting._replace(finding=finding), timeline.last_overwritten(), progress)

    def byte(self, offset: int) -> int | None:
        """Return the byte in the source's own spelling, or None if the dump lacks it."""
        header, intruder, size = self.finding.header, self.finding.intruder, len(self.memory.data)
        if offset < 0 and header:
            return header.byte(offset + winmine.HEADER_BYTES)
        if offset >= size and intruder:
            return intruder.byte(offset - size)
        return None if offset in self._left_out else self.memory.byte(offset)

    def cell(self, offset: int) -> Cell | None:
        x, y = cell_at(offset)
        return (x, y) if 0 <= x < self.field.width and 0 <= y < self.field.height else None

    def part(self, offset: int) -> ByteKind | None:
        """Say whether the layout has header, ring or padding here. A cell gives None."""
        if offset < 0:
            return ByteKind.HEADER
        if self.cell(offset):
            return None
        return ByteKind.RING if self.field.cells[offset] == BORDER else ByteKind.PADDING

    def fault(self, offset: int) -> str | None:
        """Say what is wrong with the byte, or with the word of the header or the row that it belongs to."""
        if offset < 0:
            offset -= offset % 4
        return self.finding.faults.get(min(offset, len(self.memory.data)))

    def kind(self, offset: int) -> ByteKind:
        byte = self.byte(offset)
        if byte is not None and self.fault(offset):
            return ByteKind.FAULT
        return self.kind_of(byte, offset)

    def kind_of(self, byte: int | None, offset: int) -> ByteKind:
        """Say what `byte` would be at `offset`."""
        if byte is None:
            return ByteKind.MISSING
        ours = winmine.TO_OUR_BYTES.get(byte, -1) if self.finding.winmine else byte
        return self.part(offset) or _CELL_KINDS.get(ours, ByteKind.FAULT)

    def row(self, number: int) -> Row:
        offsets, width = range(number * STRIDE, (number + 1) * STRIDE), self.field.width
        changed = tuple(map(self.old_bytes.__contains__, offsets))
        if not self._is_sound:
            return Row(tuple(map(self.byte, offsets)), tuple(map(self.kind, offsets)), changed)
        # The field's own bytes then tell the kinds, ten times as fast.
        walled = self.field.cells[offsets.start : offsets.start + width + 2]
        kinds = *map(_KINDS_IN_RING.__getitem__, walled), *[ByteKind.PADDING] * (STRIDE - len(walled))
        return Row(tuple(self.memory.data[offsets.start : offsets.stop]), kinds, changed)

    def header_words(self) -> list[int]:
        data = self.finding.header.data if self.finding.header else b""
        return [int.from_bytes(data[start : start + 4], "little") for start in range(0, len(data), 4)]

    def next_mine(self, after: int) -> int | None:
        """Find the next mine of either kind, going round from the last to the first."""
        found = _ANY_MINE.search(self.field.cells, max(0, after + 1)) or _ANY_MINE.search(self.field.cells)
        return found.start() if found else None

    @property
    def row_count(self) -> int:
        return len(self.field.cells) // STRIDE

    @cached_property
    def mine_counts(self) -> tuple[int, int]:
        """Count the normal mines, and the rewind mines."""
        return self.field.count(MINE), self.field.count(REWIND)

    @property
    def address_digits(self) -> int:
        """A dump's or a process's addresses have at least eight, as in a debugger."""
        digits = len(f"{self.memory.address + len(self.memory.data):X}")
        return max(digits, 8 if self.memory.address and digits > 4 else 4)

    @cached_property
    def key(self) -> dict[ByteKind, str]:
        """Give a sample of each usual kind of byte, and of each rarer kind that is in the field."""
        finding, samples = self.finding, {}
        if finding.faults:
            samples[ByteKind.FAULT] = "!!"
        if self._lacks_bytes:
            samples[ByteKind.MISSING] = "??"
        samples |= {ByteKind.RING: "10", ByteKind.PADDING: "0F" if finding.winmine else "00"}
        for byte, kind in _CELL_KINDS.items():
            if kind in _USUAL_KINDS or byte in self.field.cells:
                samples.setdefault(kind, _WINMINE_SAMPLES[kind] if finding.winmine else f"{byte:02X}")
        return samples

    @cached_property
    def writes(self) -> list[Write]:
        """Group the changed bytes by their old and new values, with the largest group first."""
        groups: dict[tuple[int | None, int | None], list[int]] = {}
        for offset, old in self.old_bytes.items():
            groups.setdefault((old, self.byte(offset)), []).append(offset)
        writes = (Write(old, new, offsets) for (old, new), offsets in groups.items())
        return sorted(writes, key=lambda write: -len(write.offsets))


def _size(finding: Finding) -> tuple[int, int]:
    return finding.field.width, finding.field.height
