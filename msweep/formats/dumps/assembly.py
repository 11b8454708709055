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
        self.runs: list[Run] = []
        self._style = style
        self._allowance = Allowance("'*' lines", 2 * MAX_FILE_BYTES)
        self._elision: Elision | None = None
        self._last_placed = self._last_bare = 0  # the sizes of those lines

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
            self._elision = line
            return
        line = self._style.tidied(line)
        if not line.address or self._style.has_line_numbers:
            self._add_bare(line)
        elif (address := self._style.address(line)) is not None:
            self._add_placed(address, line)
        self._elision = None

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

    def _add_bare(self, line: HexLine) -> None:
        if self._elision is Elision.REPEAT and self._last_bare:
            self.runs[-1].stars.append(Star(self.runs[-1].size, self._last_bare))
        elif self._elision or not self.runs:
            self.runs.append(Run())
        run, (data, known, word) = self.runs[-1], line.content()
        if data:
            append(run.pieces, run.size, data, known, word)
        run.size += len(data)
        self._last_bare = len(data) // line.lines
