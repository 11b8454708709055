"""Fields in a dump with `*` lines and no addresses, as `od -An` prints it.

A `*` stands for one or more copies of the line above. Each count is tried, and a reading is kept while its
rows have their walls. A byte on which the readings that remain differ is unknown.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from msweep.engine.cells import BORDER, MAX_WIDTH, MINE, STRIDE, byte_table
from msweep.engine.levels import WIDTHS
from msweep.formats.dumps import winmine
from msweep.formats.dumps.memory import Memory

_COUNTED_NOTE = "The dump has no addresses, so its '*' lines were counted by the field's shape and header."
_DOUBT_NOTE = "Nothing tells how many lines each '*' stands for: dump it with 'od -v', or with addresses."

_RING_START = re.compile(b"\x10{3,}")
_MAX_BYTES = 257 * STRIDE
_MAX_STEPS = 200_000  # for a whole dump; a field takes some hundreds
_IS_ZERO = byte_table(lambda byte: byte == 0)


class Star(NamedTuple):
    offset: int  # where the copies are left out
    size: int  # of the line


class Restored(NamedTuple):
    memory: Memory
    span: range  # the bytes of the dump that it accounts for
    note: str


class _Reading(NamedTuple):
    data: bytes = b""  # from the ring's first byte
    doubt: int = 0  # little-endian; the bits in which the readings that this one stands for differ
    rows: int = 0  # checked so far
    mines: int = 0
    is_whole: bool = False

    def joined(self, other: _Reading) -> _Reading:
        difference = int.from_bytes(self.data, "little") ^ int.from_bytes(other.data, "little")
        return self._replace(doubt=self.doubt | other.doubt | difference)


class _Shape(NamedTuple):
    width: int
    height: int | None = None
    mines: int | None = None

    def end_of(self, rows: int) -> int:
        """The offset after the right wall of so many rows."""
        return (rows - 1) * STRIDE + self.width + 2 if rows else 0


class Restorer:
    def __init__(self) -> None:
        self._steps = 0

    def fields(self, data: bytes, stars: list[Star]) -> Iterator[Restored]:
        """Those with a `*` inside, in order."""
        end = 0
        for ring in _RING_START.finditer(data):
            origin = ring.start()
            first = bisect_right(stars, origin, key=lambda star: star.offset)
            if first == len(stars) or self._steps > _MAX_STEPS:
                return
            if origin < end or stars[first].offset - origin > _MAX_BYTES:
                continue
            header = data[max(0, origin - winmine.HEADER.size) : origin]
            for shape in _shapes(header):
                readings, stop = self._readings(data, origin, stars, first, shape)
                if readings and stop > stars[first].offset:
                    memory, is_sure = _agreed(readings, shape, header, origin)
                    yield Restored(memory, range(origin, stop), _COUNTED_NOTE if is_sure else _DOUBT_NOTE)
                if readings:
                    end = stop
                    break

    def _readings(
        self, data: bytes, position: int, stars: list[Star], first: int, shape: _Shape
    ) -> tuple[list[_Reading], int]:
        """The whole ones, or else those that the dump's end cut short; and where they stop."""
        growing, whole, stop = [_Reading()], [], len(data)
        for number in range(first, len(stars) + 1):
            offset, size = stars[number] if number < len(stars) else (len(data), 0)
            between = data[position : min(offset, position + _MAX_BYTES)]
            grown: dict[tuple[int, int, bytes], _Reading] = {}
            for before in growing:
                for reading in self._extensions(before, between, data[offset - size : offset], shape):
                    if reading.is_whole:
                        whole.append(reading)
                        past = len(reading.data) - len(before.data)
                        stop = position + past if past <= len(between) else offset + 1
                    else:
                        key = len(reading.data), reading.mines, reading.data[shape.end_of(reading.rows) :]
                        grown[key] = grown[key].joined(reading) if key in grown else reading
            if self._steps > _MAX_STEPS:
                return [], 0
            growing, position = list(grown.values()), offset
            if not growing:
                break
        return whole or [reading for reading in growing if reading.rows > 1], stop

    def _extensions(
        self, reading: _Reading, between: bytes, line: bytes, shape: _Shape
    ) -> Iterator[_Reading]:
        """With the bytes up to the next `*`, and then with each number of copies that fits."""
        grown = self._extended(reading, between, shape)
        if grown and (grown.is_whole or not line):
            yield grown
            return
        # With no height to reach, two more rows are enough to show that there is no end to the readings.
        for _ in range(_MAX_BYTES if shape.height else 2 + 2 * STRIDE // max(1, len(line))):
            if not grown or grown.is_whole or not (grown := self._extended(grown, line, shape)):
                return
            yield grown

    def _extended(self, reading: _Reading, more: bytes, shape: _Shape) -> _Reading | None:
        data, rows, mines = reading.data + more, reading.rows, reading.mines
        self._steps += 1
        while len(row := data[rows * STRIDE : shape.end_of(rows + 1)]) == shape.width + 2:
            self._steps += 1
            if BORDER in data[shape.end_of(rows) : rows * STRIDE]:
                return None  # in the padding
            is_ring, is_last = row.count(BORDER) == len(row), rows - 1 == shape.height
            if is_ring and rows > 1 and (is_last or not shape.height):
                return _Reading(data[: shape.end_of(rows + 1)], reading.doubt, rows, mines, is_whole=True)
            is_walled = row[0] == row[-1] == BORDER and row.count(BORDER) == 2
            if is_last or not (is_walled if rows else is_ring):
                return None
            rows, mines = rows + 1, mines + sum(byte >= MINE for byte in row)
        return _Reading(data, reading.doubt, rows, mines) if len(data) < _MAX_BYTES else None


def _shapes(header: bytes) -> Iterator[_Shape]:
    if len(header) == winmine.HEADER.size:
        mines, width, height = winmine.HEADER.unpack(header)
        if 0 < width <= MAX_WIDTH and 0 < height < 100:
            yield _Shape(width, height, mines)
    yield from map(_Shape, range(WIDTHS[0], MAX_WIDTH + 1))


def _agreed(readings: list[_Reading], shape: _Shape, header: bytes, origin: int) -> tuple[Memory, bool]:
    """The bytes that all readings have, and whether they differ in nothing but padding."""
    readings = [reading for reading in readings if reading.mines == shape.mines] or readings
    common = min(readings, key=lambda reading: len(reading.data))
    size = len(common.data)
    for reading in readings:
        common = common.joined(reading)
    known = (common.doubt % 256**size).to_bytes(size, "little").translate(_IS_ZERO)
    doubts = [at for at in range(size) if not known[at] and at % STRIDE < shape.width + 2]
    is_one_length = all(len(reading.data) == size for reading in readings)
    if doubts and not is_one_length:
        size = doubts[0]  # only some of the lengths were tried, so nothing after this is sure
    data = bytes(byte if sure else 0 for byte, sure in zip(common.data[:size], known, strict=False))
    memory = Memory(header + data, origin - len(header), b"\1" * len(header) + known[:size])
    return memory, is_one_length and not doubts
