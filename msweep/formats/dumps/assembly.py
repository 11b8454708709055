"""Puts each line of a hex dump where its address says, or else after the line before it."""

from typing import NamedTuple

from msweep.formats.dumps.hexlines import Elision, HexLine
from msweep.formats.dumps.hexstyle import DumpStyle
from msweep.formats.dumps.pieces import Allowance, DumpPiece, append
from msweep.formats.dumps.repeats import Star
from msweep.formats.errors import MAX_FILE_BYTES

_MAX_REPEAT = 1 << 15  # A long run of copies keeps only this many bytes at each end.


class Passage(NamedTuple):
    """A passage is a series of lines without addresses. Each star marks where copies are left out."""

    pieces: list[DumpPiece]
    stars: list[Star]


class Assembly:
    """Takes the lines of a dump in order, and sorts their bytes into `placed` and `passages`."""

    def __init__(self, style: DumpStyle) -> None:
        self.placed: list[DumpPiece] = []  # These come from the lines that have addresses.
        self.passages = [Passage([], [])]
        self.has_words = False
        self._style = style
        self._allowance = Allowance("'*' lines", 2 * MAX_FILE_BYTES)
        self._placed_size = self._passage_size = 0  # The last line of each kind had this many bytes.
        self._is_after_star = False

    def add(self, line: HexLine | Elision) -> None:
        pieces, stars = self.passages[-1]
        end = pieces[-1].end if pieces else 0
        if isinstance(line, HexLine):
            self._add_line(self._style.tidied(line), pieces, end)
        elif pieces and line is Elision.OMISSION:
            self.passages.append(Passage([], []))
        elif pieces and not (stars and stars[-1].offset == end):
            stars.append(Star(end, self._passage_size))
        self._is_after_star = line is Elision.REPEAT

    def _add_line(self, line: HexLine, passage: list[DumpPiece], end: int) -> None:
        if not line.address or self._style.has_line_numbers:
            self._passage_size = self._append(passage, end, line) or self._passage_size
        elif (address := line.address_in(self._style.radix)) is not None:
            if self._is_after_star and self.placed:
                self._repeat(until=address)
            self._placed_size = self._append(self.placed, address, line) or self._placed_size

    def _append(self, pieces: list[DumpPiece], address: int, line: HexLine) -> int:
        """Add the line's bytes, if it has any, and return how many a `*` after it would repeat."""
        data, known, word = line.content()
        if data:
            append(pieces, address, data, known, word)
            self.has_words |= word > 1
        return len(data) // line.lines

    #   00000020  10 00 00 00 00 00 00 10
    #   *                                     The line above repeats until the next address.
    #   00000080  10 00 80 00 00 00 00 10
    def _repeat(self, until: int) -> None:
        last, size = self.placed[-1], self._placed_size
        start, data, known = last.end, bytes(last.data[-size:]), bytes(last.known[-size:])
        copies, most = (until - start) // size, _MAX_REPEAT // size + 1
        for first, count in [(0, copies)] if copies <= 2 * most else [(0, most), (copies - most, most)]:
            if count > 0:
                self._allowance.spend(count * size)
                append(self.placed, start + first * size, data * count, known * count, last.word)
