"""Finds fields in memory by their ring of sentinels."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto

from msweep.engine.cells import BORDER, CELL_BYTES, MAX_HEIGHT, MAX_WIDTH, STRIDE
from msweep.formats.dumps import winmine
from msweep.formats.dumps.extraction import Outline, extract_field
from msweep.formats.dumps.memory import Finding, Memory

MAX_FIELDS = 100
STOPPED_NOTE = f"The search stopped after {MAX_FIELDS} fields, and the dump has more: cut it up to see those."
LOOKED_FOR = "a ring of 0x10 bytes around rows 32 bytes apart, with winmine's or msweep's cells inside"

_ANY_CELL = CELL_BYTES + winmine.CELL_BYTES
_WALLED_ROW = re.compile(b"\x10(?=([%s]{1,%d})\x10)" % (re.escape(_ANY_CELL), MAX_WIDTH))
_RUN = re.compile(b"\x10*")
_SMALL_BYTES = 16 << 10  # up to here, every row that looks walled is tried
_STRETCH = 256  # bytes for the pattern to search, before the faster `find` takes over again
# Two rows each way, so that one damaged row beside the ring does not hide the field.
_TO_THE_RING = (-STRIDE, STRIDE, -2 * STRIDE, 2 * STRIDE)


class _Row(Enum):
    RING = auto()
    CELLS = auto()
    ABSENT = auto()
    OTHER = auto()


def find_fields(memory: Memory, min_width: int = 1) -> Iterator[Finding]:
    """Every field that might be in `memory`. They may overlap: `best_of` settles that."""
    walked: dict[tuple[int, int], range] = {}
    for start, width in _rows_to_try(memory, min_width):
        if start not in walked.get((start % STRIDE, width), ()):
            first, above = _walk(memory, start, width, -STRIDE)
            last, below = _walk(memory, start, width, STRIDE)
            walked[start % STRIDE, width] = range(first, last + 1)
            if above is not _Row.OTHER and last - first < MAX_HEIGHT * STRIDE:
                height = (last - first) // STRIDE + 1
                ends = above is _Row.RING, below is _Row.RING, below is _Row.OTHER
                if finding := extract_field(memory, Outline(first - STRIDE, width, height, *ends)):
                    yield finding


def first_fields(findings: Iterable[Finding]) -> list[Finding]:
    """The sound fields, or else the doubtful ones. If there are too many, each that is kept says so."""
    sound: list[Finding] = []
    doubtful: list[Finding] = []
    for finding in findings:
        if len(group := doubtful if finding.doubtful else sound) <= MAX_FIELDS:
            group.append(finding)
        if len(sound) > MAX_FIELDS:
            break
    kept = sound or doubtful
    if len(kept) > MAX_FIELDS or any(STOPPED_NOTE in finding.notes for finding in kept):
        return [finding.with_note(STOPPED_NOTE) for finding in kept[:MAX_FIELDS]]
    return kept


def best_of(findings: Iterable[Finding]) -> list[Finding]:
    """In address order, without doubtful fields beside sound ones, or rival readings of the same bytes."""
    kept: list[Finding] = []
    for finding in sorted(first_fields(findings), key=lambda each: (len(each.problems), each.memory.address)):
        if not any(_overlap(finding.memory, other.memory) for other in kept):
            kept.append(finding)
    return sorted(kept, key=lambda each: each.memory.address)


def _overlap(one: Memory, other: Memory) -> bool:
    return one.address < other.address + len(other.data) and other.address < one.address + len(one.data)


def _rows_to_try(memory: Memory, min_width: int) -> Iterator[tuple[int, int]]:
    """The offset and width of each row of cells that lies beside a ring row, or where winmine's would."""
    data = memory.data
    if len(data) > _SMALL_BYTES:
        yield from _rows_at_sound_corners(data, min_width)
    else:
        for start, width in _walled_rows(data, 0, len(data)):
            if width >= min_width and any(
                _classify(memory, start + step, width) is _Row.RING for step in _TO_THE_RING
            ):
                yield start, width
    for address in winmine.BOARD_ADDRESSES:
        origin = address - memory.address
        rows = _walled_rows(data, origin, origin + winmine.BLOCK_BYTES)
        yield from [row for row in rows if (row[0] - origin) % STRIDE == 0][:1]


def _rows_at_sound_corners(data: bytes | bytearray, min_width: int) -> Iterator[tuple[int, int]]:
    """The quick search. It needs one of the two left corners undamaged, and leaves little to Python."""
    needle = bytes([BORDER] * (min_width + 2))
    wall = b"\x10[%s]{%d}" % (re.escape(_ANY_CELL), min_width)
    below, above = b"(?=.{%d}%s)" % (STRIDE - len(needle), wall), b"(?<=%s.{%d})" % (wall, STRIDE + 1)
    corner = re.compile(b"%s(?:%s|%s)" % (needle, below, above), re.DOTALL)
    # The search for one byte is a memchr, which clears most of a process's pages many times faster.
    position = data.find(BORDER)
    while position >= 0 and (position := data.find(needle, position)) >= 0:
        if found := corner.search(data, position, position + _STRETCH + 2 * STRIDE):
            for start in (found.start() + STRIDE, found.start() - STRIDE):
                if start >= 0 and (row := _WALLED_ROW.match(data, start)) and len(row[1]) >= min_width:
                    yield start, len(row[1])
            position = found.start() + 1
        else:
            run = _RUN.match(data, position)
            position = max(position + _STRETCH, (run.end() if run else 0) - 2 * STRIDE)


def _walled_rows(data: bytes | bytearray, low: int, high: int) -> list[tuple[int, int]]:
    return [(row.start(), len(row[1])) for row in _WALLED_ROW.finditer(data, max(0, low), max(0, high))]


def _walk(memory: Memory, start: int, width: int, step: int) -> tuple[int, _Row]:
    """The last row of cells in one direction, and what comes after it."""
    last = position = start
    while -STRIDE < position < len(memory.data):
        position += step
        row = _classify(memory, position, width)
        if row is _Row.CELLS:
            last = position
        elif row is _Row.RING:
            return position - step, row
        elif row is _Row.OTHER:
            return last, row if position == last + step else _Row.ABSENT
    return last, _Row.ABSENT


def _classify(memory: Memory, start: int, width: int) -> _Row:
    inside = memory.present(start + 1, start + 1 + width)
    if not inside:
        return _Row.ABSENT
    if inside.count(BORDER) * 2 > len(inside):
        return _Row.RING
    walls = [memory.byte(start), memory.byte(start + width + 1)]
    strays = len(inside.translate(None, _ANY_CELL))
    if walls.count(BORDER) == 2 or (BORDER in walls and strays * 4 <= len(inside)):
        return _Row.CELLS
    return _Row.CELLS if walls == [None, None] and not strays else _Row.OTHER
