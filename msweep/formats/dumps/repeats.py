"""Find fields in a dump that has `*` lines and no addresses, as `od -An` prints it.

    10 10 10 10 10 10 10 10 00 ...
    10 00 00 00 00 00 00 10 00 ...
    *                                  This stands for one or more copies of the line above.
    10 00 80 00 00 00 00 10 00 ...

Each number of copies is tried, and a guess is kept while its rows have their walls. A byte on which the
surviving guesses differ is reported as missing.
"""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from msweep.engine.cells import BORDER, MAX_WIDTH, MINE, STRIDE, byte_table
from msweep.engine.levels import WIDTHS
from msweep.formats.dumps import winmine
from msweep.formats.dumps.memory import Finding, Memory
from msweep.formats.dumps.ring import best_of, find_fields

_COUNTED_NOTE = "The dump has no addresses, so its '*' lines were counted by the field's shape and header."
_DOUBT_NOTE = "Nothing tells how many lines each '*' stands for: dump it with 'od -v', or with addresses."

_RING_START = re.compile(b"\x10{3,}")
_MAX_BYTES = 257 * STRIDE  # A guess may grow to 255 rows and their ring.
_MAX_STEPS = 200_000  # For a whole dump. One field takes some hundreds of steps.
_IS_ZERO = byte_table(lambda byte: byte == 0)


class Star(NamedTuple):
    """A `*` line, which stands at `offset` for copies of the `size` bytes before it."""

    offset: int
    size: int


class _Shape(NamedTuple):
    """The shape that the guesses must fit. Only a header gives the height and the mine count."""

    width: int
    height: int | None = None
    mines: int | None = None

    def end_of(self, rows: int) -> int:
        """Return the offset just after the right wall of this many rows, counting the ring's top as one."""
        return (rows - 1) * STRIDE + self.width + 2 if rows else 0


class _Guess(NamedTuple):
    """A field's bytes from the start of its ring, with the copies filled in."""

    data: bytes = b""
    doubt: int = 0  # As little-endian bytes, a bit is set wherever merged guesses differed.
    rows: int = 0  # Checked so far, counting the ring's top.
    mines: int = 0
    is_whole: bool = False

    def merged(self, other: _Guess) -> _Guess:
        difference = int.from_bytes(self.data, "little") ^ int.from_bytes(other.data, "little")
        return self._replace(doubt=self.doubt | other.doubt | difference)


class StarCounter:
    """Finds how many lines each star stands for. One counter serves a whole dump, to bound its work."""

    def __init__(self) -> None:
        self._steps = 0

    def fields(self, memory: Memory, stars: list[Star]) -> Iterator[Finding]:
        """Yield the fields that have a star inside, and then those that lie between stars."""
        data, unused = bytes(memory.data), bytearray(memory.known or b"")
        for ring in _RING_START.finditer(data):
            origin = ring.start()
            first = bisect_right(stars, origin, key=lambda star: star.offset)
            if first == len(stars) or self._steps > _MAX_STEPS:
                break
            if unused[origin] and stars[first].offset - origin <= _MAX_BYTES:
                yield from self._fields_at(origin, data, stars[first : first + _MAX_BYTES], unused)
        for start, end in pairwise([0, *(star.offset for star in stars), len(data)]):
            yield from best_of(find_fields(Memory(data[start:end], 0, unused[start:end])))

    def _fields_at(self, origin: int, data: bytes, stars: list[Star], unused: bytearray) -> list[Finding]:
        """Restore the field at `origin` if it has a star inside, and mark its bytes as used."""
        header = data[max(0, origin - winmine.HEADER_BYTES) : origin]
        for shape in _shapes(header):
            guesses, stop = self._guesses(data, origin, stars, shape)
            if guesses and stop <= stars[0].offset:
                break
            if guesses:
                unused[origin:stop] = bytes(stop - origin)
                field, known, note = _agreed(guesses, shape)
                memory = Memory(header + field, origin - len(header), b"\1" * len(header) + known)
                # The top and the walls are there, so this is a field even if its sure part has no mine.
                return [
                    each._replace(doubtful=False).with_note(note) for each in best_of(find_fields(memory))
                ]
        return []

    def _guesses(self, data: bytes, start: int, stars: list[Star], shape: _Shape) -> tuple[list[_Guess], int]:
        """Return the whole guesses, or else those that the dump cuts short, and the offset where they end."""
        growing, whole, stop = [_Guess()], [], len(data)
        for end, size in [*stars, Star(len(data), 0)]:
            between, line = data[start : min(end, start + _MAX_BYTES)], data[end - size : end]
            # Guesses of one length, mine count and last row grow alike from here on, so they are merged.
            grown: dict[tuple[int, int, bytes], _Guess] = {}
            for before in growing:
                for guess in self._continuations(before, between, line, shape):
                    if guess.is_whole:
                        whole.append(guess)
                        stop = min(start + len(guess.data) - len(before.data), end + 1)
                    else:
                        key = len(guess.data), guess.mines, guess.data[shape.end_of(guess.rows) :]
                        grown[key] = grown[key].merged(guess) if key in grown else guess
            if self._steps > _MAX_STEPS:
                return [], 0
            growing, start = list(grown.values()), end
            if not growing:
                break
        return whole or [guess for guess in growing if guess.rows > 1], stop

    def _continuations(self, guess: _Guess, between: bytes, line: bytes, shape: _Shape) -> Iterator[_Guess]:
        """Add the bytes up to the next star, and yield the guess with each number of copies that fits."""
        grown = self._extended(guess, between, shape)
        if grown and (grown.is_whole or not line):
            yield grown
            return
        # With no height to reach, two more rows are enough to show that any number of copies would fit.
        for _ in range(_MAX_BYTES if shape.height else 2 + 2 * STRIDE // max(1, len(line))):
            if not grown or grown.is_whole or not (grown := self._extended(grown, line, shape)):
                return
            yield grown

    #   10 10 10 10 10     The first row must be all ring.
    #   10 00 80 00 10     Each further row must have its two walls, and no other 10.
    #   10 10 10 10 10     A second row of ring makes the guess whole, if the height agrees.
    def _extended(self, guess: _Guess, more: bytes, shape: _Shape) -> _Guess | None:
        """Add bytes to a guess and check the rows that they complete. Return None if one does not fit."""
        data, rows, mines = guess.data + more, guess.rows, guess.mines
        self._steps += 1
        while len(row := data[rows * STRIDE : shape.end_of(rows + 1)]) == shape.width + 2:
            self._steps += 1
            padding = data[shape.end_of(rows) : rows * STRIDE]
            is_ring, is_bottom_due = row.count(BORDER) == len(row), rows - 1 == shape.height
            is_walled = row[0] == row[-1] == BORDER and row.count(BORDER) == 2
            if BORDER in padding:
                return None
            if is_ring and rows > 1 and (is_bottom_due or not shape.height):
                return _Guess(data[: shape.end_of(rows + 1)], guess.doubt, rows, mines, is_whole=True)
            if is_bottom_due or not (is_walled if rows else is_ring):
                return None
            rows, mines = rows + 1, mines + sum(byte >= MINE for byte in row)
        return _Guess(data, guess.doubt, rows, mines) if len(data) < _MAX_BYTES else None


def _shapes(header: bytes) -> Iterator[_Shape]:
    """Yield the shape that the header gives, if there is one, and then each width that a game can have."""
    if figures := winmine.read_header(header[:-4]):
        mines, width, height = figures
        yield _Shape(width, height, mines)
    yield from map(_Shape, range(WIDTHS[0], MAX_WIDTH + 1))


def _agreed(guesses: list[_Guess], shape: _Shape) -> tuple[bytes, bytes, str]:
    """Return the bytes on which the guesses agree, a 0 for each that is in doubt, and a note for the user."""
    guesses = [guess for guess in guesses if guess.mines == shape.mines] or guesses
    common = min(guesses, key=lambda guess: len(guess.data))
    size = len(common.data)
    for guess in guesses:
        common = common.merged(guess)
    known = (common.doubt % 256**size).to_bytes(size, "little").translate(_IS_ZERO)
    doubts = [at for at in range(size) if not known[at] and at % STRIDE < shape.width + 2]
    is_one_length = all(len(guess.data) == size for guess in guesses)
    if doubts and not is_one_length:
        known = known[: doubts[0]]  # Only some lengths were tried, so nothing after the first doubt is sure.
    data = bytes(byte if is_known else 0 for byte, is_known in zip(common.data, known, strict=False))
    return data, known, _COUNTED_NOTE if is_one_length and not doubts else _DOUBT_NOTE
