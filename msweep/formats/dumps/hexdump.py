"""Puts the lines of a hex dump or a debugger's listing back together as memory, and finds the fields."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from msweep.formats.dumps import gdb_arrays
from msweep.formats.dumps.assembly import Assembly
from msweep.formats.dumps.hexlines import (
    FULL_LINE,
    Elision,
    HexLine,
    likely_lines,
    parse_after_repeat,
    parse_elision,
    parse_line,
    without_quoting,
)
from msweep.formats.dumps.hexstyle import Style
from msweep.formats.dumps.listings import Listing
from msweep.formats.dumps.memory import Finding, Memory
from msweep.formats.dumps.pieces import Piece, snapshots, stretches
from msweep.formats.dumps.repeats import Restorer
from msweep.formats.dumps.ring import best_of, find_fields, first_fields

_SAMPLE = 5000  # lines, from which the style of a dump is told


def resembles(text: str) -> bool:
    """Whether there is a dump's worth of hex. Rows of a typed position can read as hex, but not as this."""
    listing = Listing()
    lines = _parsed(islice(likely_lines(text), _SAMPLE), listing)
    return (
        gdb_arrays.resembles(text)
        or any(isinstance(line, HexLine) and _is_telling(line) for line in lines)
        or sum(len(piece.data) for piece in listing.pieces) >= FULL_LINE
    )


def _is_telling(line: HexLine) -> bool:
    return line.size() >= FULL_LINE and bool(
        line.address or "1010" in "".join(line.groups) or line.size() > 15
    )


def read(text: str) -> list[Finding]:
    """The fields in a dump. Two dumps of the same addresses give a field each."""
    arrays, text = gdb_arrays.take_arrays(text)
    lines, listing = likely_lines(text), Listing()
    sample = list(islice(_parsed(lines, listing), _SAMPLE))
    style = Style([line for line in sample if isinstance(line, HexLine)])
    dump = Assembly(style)
    for line in chain(sample, _parsed(style.join_usual(lines), listing)):
        dump.add(line)
    found = first_fields(_in_lines(dump))
    if dump.has_words:
        # xxd groups bytes in order; hexdump, od and debuggers print little-endian words. The ring tells.
        dump.turn_words_round()
        found = min(found, first_fields(_in_lines(dump)), key=_badness)
    return first_fields(chain(found, _in_pieces(listing.pieces), _in_arrays(arrays)))


def _parsed(lines: Iterable[HexLine | str], listing: Listing) -> Iterator[HexLine | Elision]:
    """All but prose, and what `listing` takes."""
    last = None
    for line in lines:
        if parsed := line if isinstance(line, HexLine) else _parse(without_quoting(line), listing, last):
            yield (last := parsed)


def _parse(line: str, listing: Listing, last: HexLine | Elision | None) -> HexLine | Elision | None:
    if elision := parse_elision(line):
        listing.break_off()
        return elision
    if listing.take(line):
        return None
    return parse_after_repeat(line) if last is Elision.REPEAT else parse_line(line)


def _badness(found: list[Finding]) -> tuple[bool, int, int]:
    """Read in the wrong order, the walls can move inwards and make a flawless ring that starts later."""
    faults = sum(len(each.problems) + each.doubtful for each in found)
    return not found, faults, min((each.memory.address for each in found), default=0)


def _in_lines(dump: Assembly) -> Iterator[Finding]:
    yield from _in_pieces(dump.placed)
    restorer = Restorer()
    for run in dump.runs:
        restored = list(restorer.fields(run.data(), run.stars)) if run.stars else []
        for memory, _, note in restored:
            for finding in best_of(find_fields(memory)):
                # Its top is there and its rows have their walls, even if the part that is sure has no mine.
                yield finding._replace(doubtful=False).with_note(note)
        for pieces in run.parts(without=[each.span for each in restored]):
            yield from _in_pieces(pieces)


def _in_pieces(pieces: list[Piece]) -> Iterator[Finding]:
    for snapshot in snapshots(pieces):
        yield from best_of(each for memory in stretches(snapshot) for each in find_fields(memory))


def _in_arrays(arrays: list[gdb_arrays.Array]) -> Iterator[Finding]:
    for data, is_whole in arrays:
        for finding in best_of(find_fields(Memory(data))):
            yield finding if is_whole or finding.complete else finding.with_note(gdb_arrays.LIMIT_NOTE)
