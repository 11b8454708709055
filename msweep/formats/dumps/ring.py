"""Find fields in memory by the ring of 0x10 bytes around their cells.

The search looks for one row of cells between two walls, and walks up and down from it, 32 bytes at a time,
until it meets the top and the bottom of the ring.
"""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto

from msweep.engine.cells import BORDER, CELL_BYTES, MAX_HEIGHT, MAX_WIDTH, STRIDE
from msweep.formats.dumps import winmine
from msweep.formats.dumps.extraction import Candidate, Outline
from msweep.formats.dumps.memory import Finding, Memory

MAX_FIELDS = 100
STOPPED_NOTE = f"The search stopped after {MAX_FIELDS} fields, and the dump has more: cut it up to see those."
LOOKED_FOR = "a ring of 0x10 bytes around rows 32 bytes apart, with winmine's or msweep's cells inside"

_ANY_CELL = CELL_BYTES + winmine.CELL_BYTES
_WALLED_ROW = re.compile(b"\x10(?=([%s]{1,%d})\x10)" % (re.escape(_ANY_CELL), MAX_WIDTH))
_RUN = re.compile(b"\x10*")
_SMALL_BYTES = 16 << 10  # In a dump up to this size, every row between two walls is tried.
_PATTERN_BYTES = 256  # After this many, the faster `find` takes over from the pattern again.
# The ring may be two rows away, so that one damaged row beside it does not hide the field.
_TO_THE_RING = (-STRIDE, STRIDE, -2 * STRIDE, 2 * STRIDE)


class _RowKind(Enum):
    RING = auto()
    CELLS = auto()
    ABSENT = auto()
    OTHER = auto()


def find_fields(memory: Memory, min_width: int = 1) -> Iterator[Finding]:
    """Yield every field that might be in `memory`. They may overlap, which `best_of` settles."""
    walked: dict[tuple[int, int], range] = {}  # A field is walked once, not once for each row.
    for start, width in _rows_to_try(memory, min_width):
        if start in walked.get((start % STRIDE, width), ()):
            continue
        first, above = _walk(memory, start, width, -STRIDE)
        last, below = _walk(memory, start, width, STRIDE)
        walked[start % STRIDE, width] = range(first, last + 1)
        if above is not _RowKind.OTHER:
            outline = _outline(memory, first - STRIDE, last, width, above is _RowKind.RING, below)
            if 0 < outline.height <= MAX_HEIGHT and (candidate := Candidate(memory, outline)).is_plausible():
                yield candidate.read()


def _outline(memory: Memory, origin: int, last: int, width: int, has_top: bool, below: _RowKind) -> Outline:
    #   010053A0  10 0F 8F 0F ...     The dump begins here. By winmine's address, this is row 2.
    if not has_top and (board := winmine.board_around(memory.address + origin)):
        origin = board - memory.address
    #   010053C0  10 0F 0F            The dump ends inside this row, so the row is left out.
    if below is not _RowKind.RING and memory.byte(last + width) is None:
        last -= STRIDE
    height = (last - origin) // STRIDE
    return Outline(origin, width, height, has_top, below is _RowKind.RING, below is _RowKind.OTHER)


def first_fields(findings: Iterable[Finding]) -> list[Finding]:
    """Return the sound fields, or else the doubtful ones. Past MAX_FIELDS, stop and give each a note."""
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
    """Return the `first_fields` in address order. Of those that overlap, keep the least damaged."""
    kept: list[Finding] = []
    for finding in sorted(first_fields(findings), key=lambda each: (len(each.problems), each.memory.address)):
        if not any(_overlap(finding.memory, other.memory) for other in kept):
            kept.append(finding)
    return sorted(kept, key=lambda each: each.memory.address)


def _overlap(one: Memory, other: Memory) -> bool:
    return one.address < other.address + len(other.data) and other.address < one.address + len(one.data)


def _rows_to_try(memory: Memory, min_width: int) -> Iterator[tuple[int, int]]:
    """Yield the offset and width of each row of cells that lies near a row of ring, or in winmine's board."""
    data = memory.data
    if len(data) > _SMALL_BYTES:
        yield from _rows_at_sound_corners(data, min_width)
    else:
        for start, width in _walled_rows(data, 0, len(data)):
            nearby = (_classify(memory, start + step, width) for step in _TO_THE_RING)
            if width >= min_width and _RowKind.RING in nearby:
                yield start, width
    for address in winmine.BOARD_ADDRESSES:
        origin = address - memory.address
        rows = _walled_rows(data, origin, origin + winmine.BLOCK_BYTES)
        yield from [row for row in rows if (row[0] - origin) % STRIDE == 0][:1]


#   10 10 10 10 ...     A top left corner has a wall and cells 32 bytes after a run of ring.
#   10 0F 8F 0F ...     A bottom left corner has them 32 bytes before it.
def _rows_at_sound_corners(data: bytes | bytearray, min_width: int) -> Iterator[tuple[int, int]]:
    """Search a large dump quickly, with little work in Python. One left corner must be undamaged."""
    needle = bytes([BORDER] * (min_width + 2))
    wall = b"\x10[%s]{%d}" % (re.escape(_ANY_CELL), min_width)
    below, above = b"(?=.{%d}%s)" % (STRIDE - len(needle), wall), b"(?<=%s.{%d})" % (wall, STRIDE + 1)
    corner = re.compile(b"%s(?:%s|%s)" % (needle, below, above), re.DOTALL)
    # The search for one byte is a memchr, which clears most of a process's pages many times faster.
    position = data.find(BORDER)
    while position >= 0 and (position := data.find(needle, position)) >= 0:
        if found := corner.search(data, position, position + _PATTERN_BYTES + 2 * STRIDE):
            for start in (found.start() + STRIDE, found.start() - STRIDE):
                if start >= 0 and (row := _WALLED_ROW.match(data, start)) and len(row[1]) >= min_width:
                    yield start, len(row[1])
            position = found.start() + 1
        else:
            # No corner is near, so skip the stretch, or all but the end of a longer run of 0x10.
            run = _RUN.match(data, position)
            position = max(position + _PATTERN_BYTES, (run.end() if run else 0) - 2 * STRIDE)


def _walled_rows(data: bytes | bytearray, low: int, high: int) -> list[tuple[int, int]]:
    return [(row.start(), len(row[1])) for row in _WALLED_ROW.finditer(data, max(0, low), max(0, high))]


def _walk(memory: Memory, start: int, width: int, step: int) -> tuple[int, _RowKind]:
    """Return the offset of the last row of cells in one direction, and the kind of row that follows it."""
    last = position = start
    while -STRIDE < position < len(memory.data):
        position += step
        row = _classify(memory, position, width)
        if row is _RowKind.CELLS:
            last = position
        elif row is _RowKind.RING:
            return position - step, row
        elif row is _RowKind.OTHER:  # Other data after a gap does not show that the field was overwritten.
            return last, row if position == last + step else _RowKind.ABSENT
    return last, _RowKind.ABSENT


#   10 10 0F 10 10 10     A row is ring if most of it is 0x10.
#   10 0F A7 A7 0F 10     It is cells if it has both walls,
#   10 0F 8F 0F 0F 00     or one wall and mostly good cells,
#   ?? 0F 8F 0F ?? ??     or only good cells where the dump lacks both walls.
def _classify(memory: Memory, start: int, width: int) -> _RowKind:
    inside = memory.present(start + 1, start + 1 + width)
    if not inside:
        return _RowKind.ABSENT
    if inside.count(BORDER) * 2 > len(inside):
        return _RowKind.RING
    walls = [memory.byte(start), memory.byte(start + width + 1)]
    strays = len(inside.translate(None, _ANY_CELL))
    if walls.count(BORDER) == 2 or (BORDER in walls and strays * 4 <= len(inside)):
        return _RowKind.CELLS
    return _RowKind.CELLS if walls == [None, None] and not strays else _RowKind.OTHER
