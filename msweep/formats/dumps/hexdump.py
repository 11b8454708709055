"""Puts the lines of a hex dump back together as memory, and finds the fields in it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from msweep.formats.decoding import lines_of
from msweep.formats.dumps.hexlines import FULL_LINE, HexLine, parse_line, without_quoting
from msweep.formats.dumps.memory import Finding, Memory
from msweep.formats.dumps.ring import MAX_FIELDS, best_of, find_fields
from msweep.formats.errors import MAX_FILE_BYTES, BadFileError

_REPEAT = "*"
_ELISIONS = ("...", "…", "[...]", "(...)", "..", _REPEAT)
_MAX_LINE = 1 << 20
_MAX_GAP = 1024  # lines further apart than this are in different stretches of memory
_MAX_REPEAT = 1 << 15  # of a longer run of one line, only this much is kept at each end


class _Piece(NamedTuple):
    address: int
    data: bytes
    known: bytes


class _Entry(NamedTuple):
    line: HexLine
    after: str  # the elision before it, if any


def resembles(text: str) -> bool:
    """Whether there is a dump's worth of hex. Rows of a typed position can read as hex, but not as this."""
    return any(
        entry.line.size() >= FULL_LINE
        and (entry.line.address or "1010" in "".join(entry.line.groups) or entry.line.size() > 15)
        for entry in _entries(text)
    )


def read(text: str) -> list[Finding]:
    """The fields in a dump. Two dumps of the same addresses give a field each."""
    entries = _tidied(list(_entries(text)))
    found = _read(entries, little_endian=False)
    if any(1 < entry.line.group_size() <= 8 for entry in entries):
        # xxd groups bytes in order; hexdump, od and debuggers print little-endian words. The ring tells.
        return min(found, _read(entries, little_endian=True), key=_badness)
    return found


def _badness(found: list[Finding]) -> tuple[bool, int, int]:
    """Read in the wrong order, the walls can move inwards and make a flawless ring that starts later."""
    faults = sum(len(each.problems) + each.doubtful for each in found)
    return not found, faults, min((each.memory.address for each in found), default=0)


def _read(entries: list[_Entry], little_endian: bool) -> list[Finding]:
    addressed = [entry for entry in entries if entry.line.address]
    radix = max((16, 8, 10), key=lambda radix: _agreement(addressed, radix))
    if _agreement(addressed, 10, step=1) > max(_agreement(addressed, radix), len(addressed) // 2):
        bare, addressed = entries, []  # they are line numbers
    else:
        bare = [entry for entry in entries if not entry.line.address]
    snapshots = [*_snapshots(_place(addressed, radix, little_endian)), *_runs(bare, little_endian)]
    found: list[Finding] = []
    for pieces in snapshots:
        found += best_of(each for memory in _stretches(pieces) for each in find_fields(memory))
        if len(found) > MAX_FIELDS:
            break
    return [each for each in found if not each.doubtful][:MAX_FIELDS] or found[:MAX_FIELDS]


def _entries(text: str) -> Iterator[_Entry]:
    elision = ""
    for line in map(without_quoting, filter(None, lines_of(text))):
        if len(line) > _MAX_LINE:
            raise BadFileError(f"it has a line of {len(line)} characters, over the limit of {_MAX_LINE}")
        if line in _ELISIONS:
            elision = line
        elif elision == _REPEAT and line.isascii() and line.isalnum() and 6 <= len(line) <= 16:
            yield _Entry(HexLine(line, [], []), elision)  # the address at which the repeats stop
            elision = ""
        elif line and (parsed := parse_line(line)):
            yield _Entry(parsed, elision)
            elision = ""


def _tidied(entries: list[_Entry]) -> list[_Entry]:
    """Held against the dump's usual line, a text column such as `AB` or a broken last group shows up."""
    shapes = Counter(
        (len(line.groups), len(line.groups[0])) for line, _ in entries if line.size() >= FULL_LINE
    )
    usual, digits = shapes.most_common(1)[0][0] if shapes else (0, 0)
    tidied = []
    for line, after in entries:
        if (
            usual > 1
            and 0 < len(line.groups) - usual <= usual // 4
            and (line.address or line.gaps[usual] > 1)
        ):
            line = line._replace(groups=line.groups[:usual])
        elif 0 < line.size() < FULL_LINE and len(line.groups[0]) != digits:
            line = line._replace(groups=[])
        tidied.append(_Entry(line, after))
    return tidied


def _address(line: HexLine, radix: int) -> int | None:
    try:
        return line.base + int(line.address, radix)
    except ValueError:
        return None


def _agreement(entries: list[_Entry], radix: int, step: int = 0) -> int:
    """How many lines begin where the one before ends, if addresses are in this base."""
    places = [(_address(entry.line, radix), step or entry.line.size()) for entry in entries]
    return sum(start is not None and start + size == after for (start, size), (after, _) in pairwise(places))


def _place(entries: list[_Entry], radix: int, little_endian: bool) -> list[_Piece]:
    pieces: list[_Piece] = []
    repeated = 0
    for line, after in entries:
        address = _address(line, radix)
        if address is None:
            continue
        if after == _REPEAT and pieces:
            repeats = _repeats(pieces[-1], address)
            pieces += repeats
            repeated += sum(len(piece.data) for piece in repeats)
            if repeated > 2 * MAX_FILE_BYTES:
                raise BadFileError(
                    "the dump's '*' lines stand for more than 64 MiB: inspect the raw file instead"
                )
        if line.groups:
            pieces.append(_Piece(address, *line.content(little_endian)))
    return pieces


def _repeats(piece: _Piece, until: int) -> list[_Piece]:
    size = len(piece.data)
    times, most = (until - piece.address) // size - 1, _MAX_REPEAT // size + 1
    spans = [(1, times)] if times <= 2 * most else [(1, most), (1 + times - most, most)]
    return [
        _Piece(piece.address + first * size, piece.data * count, piece.known * count)
        for first, count in spans
        if count > 0
    ]


def _snapshots(pieces: list[_Piece]) -> list[list[_Piece]]:
    """Split where the addresses start again and the bytes differ from those given before."""
    passes: list[list[_Piece]] = []
    end = 0
    for piece in pieces:
        if not passes or piece.address < end:
            passes.append([])
        passes[-1].append(piece)
        end = piece.address + len(piece.data)
    if len(passes) < 2:
        return passes
    if sum(len(piece.data) for piece in pieces) > 1 << 20:
        return passes  # too large to compare byte by byte; each pass stands alone
    snapshots: list[list[_Piece]] = []
    seen: dict[int, int] = {}
    for one in passes:
        given = {start + i: byte for start, data, known in one for i, byte in enumerate(data) if known[i]}
        if not snapshots or any(seen.get(address, byte) != byte for address, byte in given.items()):
            snapshots.append([])
            seen = {}
        snapshots[-1] += one
        seen.update(given)
    return snapshots


def _runs(entries: list[_Entry], little_endian: bool) -> list[list[_Piece]]:
    """Lines without addresses follow each other, up to an elision of unknown length."""
    runs: list[list[_Piece]] = []
    end = 0
    for line, after in entries:
        if after or not runs:
            runs.append([])
            end = 0
        runs[-1].append(_Piece(end, *line.content(little_endian)))
        end += line.size()
    return runs


def _stretches(pieces: list[_Piece]) -> Iterator[Memory]:
    start, data, known = 0, bytearray(), bytearray()
    for piece in sorted(pieces):
        if not data or piece.address > start + len(data) + _MAX_GAP:
            yield Memory(data, start, bytes(known))
            start, data, known = piece.address, bytearray(), bytearray()
        offset = piece.address - start
        for whole, part in ((data, piece.data), (known, piece.known)):
            whole += bytes(max(0, offset - len(whole)))
            whole[offset : offset + len(part)] = part
    yield Memory(data, start, bytes(known))
