"""Puts each line of a hex dump where its address says, or else after the line before."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from msweep.formats.dumps.hexlines import Elision, HexLine
from msweep.formats.dumps.hexstyle import Style
from msweep.formats.dumps.pieces import Allowance, Piece, append
from msweep.formats.dumps.repeats import Star
from msweep.formats.errors import MAX_FILE_BYTES

_MAX_REPEAT = 1 << 15  # of a longer run of one line, only this much is kept at each end


class Run:
    """Lines without addresses that follow each other, but for the copies that a `*` stands for."""

    def __init__(self) -> None:
        self.pieces: list[Piece] = []
        self.stars: list[Star] = []
        self.size = 0
        self._last_line = 0  # its size, until a `*` has used it

    def add(self, line: HexLine) -> None:
        data, known, word = line.content()
        append(self.pieces, self.size, data, known, word)
        self.size += len(data)
        self._last_line = len(data) // line.lines

    def add_star(self) -> None:
        if self._last_line:
            self.stars.append(Star(self.size, self._last_line))
        self._last_line = 0

    def data(self) -> bytes:
        return b"".join(piece.data for piece in self.pieces)

    def parts(self, without: list[range]) -> Iterator[list[Piece]]:
        """What lies between the stars, less the spans given."""
        if not self.stars:
            yield self.pieces
            return
        data, known = self.data(), b"".join(piece.known for piece in self.pieces)
        left_out = {span.start: span.stop for span in without}
        cuts = {0, self.size, *(star.offset for star in self.stars), *left_out, *left_out.values()}
        resume = 0
        for start, end in pairwise(sorted(cuts)):
            resume = left_out.get(start, resume)
            if start >= resume:
                yield [Piece(0, bytearray(data[start:end]), bytearray(known[start:end]))]


class Assembly:
    def __init__(self, style: Style) -> None:
        self.placed: list[Piece] = []
        self.runs = [Run()]
        self._style = style
        self._allowance = Allowance("'*' lines", 2 * MAX_FILE_BYTES)
        self._elision: Elision | None = None
        self._last_placed = 0  # the size of that line

    @property
    def has_words(self) -> bool:
        return any(piece.word > 1 for pieces in self._piece_lists() for piece in pieces)

    def turn_words_round(self) -> None:
        for pieces in self._piece_lists():
            pieces[:] = map(Piece.little_endian, pieces)

    def _piece_lists(self) -> list[list[Piece]]:
        return [self.placed, *(run.pieces for run in self.runs)]

    def add(self, line: HexLine | Elision) -> None:
        if isinstance(line, Elision):
            self._elide(line)
            return
        line = self._style.tidied(line)
        if not line.address or self._style.has_line_numbers:
            if line.groups:
                self.runs[-1].add(line)
        elif (address := self._style.address(line)) is not None:
            self._add_placed(address, line)
        self._elision = None

    def _elide(self, elision: Elision) -> None:
        self._elision = elision
        if elision is Elision.REPEAT:
            self.runs[-1].add_star()
        elif self.runs[-1].size:
            self.runs.append(Run())

    def _add_placed(self, address: int, line: HexLine) -> None:
        if self._elision is Elision.REPEAT and self.placed:
            self._repeat(until=address)
        if line.groups:
            data, known, word = line.content()
            append(self.placed, address, data, known, word)
            self._last_placed = len(data) // line.lines

    def _repeat(self, until: int) -> None:
        last, size = self.placed[-1], self._last_placed
        start, data, known = last.end, bytes(last.data[-size:]), bytes(last.known[-size:])
        times, most = (until - start) // size, _MAX_REPEAT // size + 1
        for first, count in [(0, times)] if times <= 2 * most else [(0, most), (times - most, most)]:
            if count > 0:
                self._allowance.spend(count * size)
                append(self.placed, start + first * size, data * count, known * count, last.word)
