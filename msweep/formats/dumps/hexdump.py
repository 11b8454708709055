"""Turn the lines of a hex dump or a listing back into memory, and find the fields there."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from typing import NamedTuple

from msweep.formats.dumps import gdb_arrays, hexlines
from msweep.formats.dumps.hexlines import FULL_LINE, Elision, HexLine
from msweep.formats.dumps.hexstyle import DumpStyle
from msweep.formats.dumps.listings import Listing
from msweep.formats.dumps.memory import Finding
from msweep.formats.dumps.pieces import Allowance, DumpPiece, append, snapshots, stretches
from msweep.formats.dumps.repeats import Star, StarCounter
from msweep.formats.dumps.ring import best_of, find_fields, first_fields
from msweep.formats.errors import MAX_FILE_BYTES

_MAX_REPEAT_BYTES = 1 << 15  # The bytes kept at each end of a long run of copies.
_SAMPLE_LINES = 5000  # The first lines, from which the style of a dump is judged.


class Passage(NamedTuple):
    """A series of lines without addresses. Each star marks where copies are left out."""

    pieces: list[DumpPiece]
    stars: list[Star]


class Assembly:
    """Takes the lines of a dump in order, and sorts their bytes into `placed` and `passages`."""

    def __init__(self, style: DumpStyle) -> None:
        self.placed: list[DumpPiece] = []  # From the lines that have addresses.
        self.passages = [Passage([], [])]
        self.has_words = False
        self._style = style
        self._allowance = Allowance("'*' lines", 2 * MAX_FILE_BYTES)
        self._placed_size = self._passage_size = 0  # Bytes in the last line of each kind.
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
        copies, most = (until - start) // size, _MAX_REPEAT_BYTES // size + 1
        for first, count in [(0, copies)] if copies <= 2 * most else [(0, most), (copies - most, most)]:
            if count > 0:
                self._allowance.spend(count * size)
                append(self.placed, start + first * size, data * count, known * count, last.word)


def resembles(text: str) -> bool:
    listing = Listing()
    lines = _parsed(islice(hexlines.likely_lines(text), _SAMPLE_LINES), listing)
    return (
        gdb_arrays.resembles(text)
        or any(isinstance(line, HexLine) and _is_surely_a_dump(line) for line in lines)
        or sum(len(piece.data) for piece in listing.pieces) >= FULL_LINE
    )


#   1121001122110011            A row of a typed position can read as hex too.
#   10 10 10 10 10 10 10 10     Only a dump has an address, the bytes of a ring, or 16 bytes in a line.
def _is_surely_a_dump(line: HexLine) -> bool:
    has_a_sign = bool(line.address) or "1010" in "".join(line.groups) or line.size() >= 16
    return has_a_sign and line.size() >= FULL_LINE


def read(text: str) -> list[Finding]:
    """Return the fields in a dump. Two dumps of the same addresses give a field each, if they differ."""
    arrays, text = gdb_arrays.take_arrays(text)
    lines, listing = hexlines.likely_lines(text), Listing()
    sample = list(islice(_parsed(lines, listing), _SAMPLE_LINES))
    style = DumpStyle([line for line in sample if isinstance(line, HexLine)])
    dump = Assembly(style)
    for line in chain(sample, _parsed(style.join_usual(lines), listing)):
        dump.add(line)
    found = first_fields(_in_lines(dump, lambda piece: piece))
    if dump.has_words:
        # xxd groups bytes in their order, but hexdump, od and debuggers print little-endian words.
        found = min(found, first_fields(_in_lines(dump, DumpPiece.little_endian)), key=_badness)
    return first_fields(chain(found, _in_pieces(listing.pieces), gdb_arrays.fields(arrays)))


def _parsed(lines: Iterable[HexLine | str], listing: Listing) -> Iterator[HexLine | Elision]:
    """Parse the hex lines and elisions, hand a listing's lines to `listing`, and pass over prose."""
    is_after_star = False
    for line in lines:
        if parsed := line if isinstance(line, HexLine) else _parse(line, listing, is_after_star):
            is_after_star = parsed is Elision.REPEAT
            yield parsed


def _parse(line: str, listing: Listing, is_after_star: bool) -> HexLine | Elision | None:
    line = hexlines.without_quoting(line)
    if elision := hexlines.ELISIONS.get(line):
        listing.break_off()
        return elision
    return None if listing.take(line) else hexlines.parse_line(line.lower(), is_after_star)


def _badness(found: list[Finding]) -> tuple[bool, int, int]:
    """Rank the fields that one byte order gives. The lower rank wins.

    The address settles a tie, because the wrong order can move the walls inwards and so make a flawless
    ring that starts later.
    """
    faults = sum(len(each.problems) + each.doubtful for each in found)
    return not found, faults, min((each.memory.address for each in found), default=0)


def _in_lines(dump: Assembly, in_byte_order: Callable[[DumpPiece], DumpPiece]) -> Iterator[Finding]:
    yield from _in_pieces(list(map(in_byte_order, dump.placed)))
    counter = StarCounter()
    for pieces, stars in dump.passages:
        if pieces:
            (memory,) = stretches(list(map(in_byte_order, pieces)))
            yield from counter.fields(memory, stars)


def _in_pieces(pieces: list[DumpPiece]) -> Iterator[Finding]:
    for snapshot in snapshots(pieces):
        yield from best_of(each for memory in stretches(snapshot) for each in find_fields(memory))
