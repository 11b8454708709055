"""This module reads versions 1 and 2 of RMV, the binary replay of Viennasweeper."""

from collections.abc import Iterator
from enum import Enum
from itertools import chain
from typing import NamedTuple

from msweep.engine.cells import Cell
from msweep.engine.field import Field
from msweep.engine.moves import State
from msweep.engine.recording import Recording
from msweep.formats.errors import BadFileError
from msweep.formats.replays.binary import CHEAT_NOTE, ByteReader, decode_name, refuse_recursive_mode
from msweep.formats.replays.mouse import SQUARE, MouseCode, MouseEvent, to_recording

MAGIC = b"*rmv"


class _Section(Enum):
    """The sections stand in the file in this order."""

    RESULT = "result"
    PROGRAM = "program's name"
    PLAYER = "player's name"
    BOARD = "board"
    FLAGS = "early flags"
    PROPERTIES = "properties"
    EXTENSIONS = "extensions"
    EVENTS = "events"
    CHECKSUM = "checksum"


class _Version(NamedTuple):
    number: int
    skipped: int  # These bytes come before the sections' sizes. The file size among them can be wrong.
    absent: _Section
    place: str  # This is the struct layout of a mouse event's x and y.
    corner: Cell  # The board begins at this x and y, in pixels.


_VERSIONS = {
    1: _Version(1, 4, _Section.EXTENSIONS, ">HH", (12, 56)),
    2: _Version(2, 6, _Section.RESULT, ">hh", (0, 0)),
}
_CHEAT_MODE = 2
_CODES = {number: kind for number, kind in enumerate(MouseCode, 1) if number <= 7}
_CLOCK_CHANGE, _RELATIVE_MOVE = 0, 28
_CELL_PICTURES = {*range(9, 15), *range(18, 28)}
_ENDINGS = {15: State.LOST, 16: State.WON, 17: None}


def resembles(data: bytes) -> bool:
    """The version's first byte is 0, so that a text board which begins with `*` is never taken for one."""
    return data.startswith(MAGIC) and data[4:5] in (b"", b"\0")


def read(data: bytes) -> Recording:
    reader = ByteReader("RMV", data)
    reader.take(len(MAGIC))
    if (version := _VERSIONS.get(number := reader.number(2))) is None:
        raise BadFileError(f"this is RMV version {number}, and msweep reads 1 and 2: save it as RAWVF")
    sections = _read_sections(reader, version)
    board = _read_board(sections[_Section.BOARD])
    properties = sections[_Section.PROPERTIES]
    marks, _, mode, _ = properties.take(4)
    refuse_recursive_mode("RMV", mode)
    square = properties.take(3)[-1] if version.number == 2 else SQUARE
    if not square:
        raise reader.damaged("has a square size of 0 pixels")
    events = _Events(sections[_Section.EVENTS], version)
    flags = _read_early_flags(sections[_Section.FLAGS], square)
    player = _read_player(sections[_Section.PLAYER])
    recording = to_recording(board, chain(flags, events), square, bool(marks), player)
    notes = list(recording.notes)
    if mode == _CHEAT_MODE:
        notes.append(CHEAT_NOTE)
    if events.result and events.result is not recording.run().state:
        notes.append(f"The file says that the game was {events.result.value}, but its clicks do not end so.")
    return recording._replace(notes=tuple(notes))


def _read_sections(reader: ByteReader, version: _Version) -> dict[_Section, ByteReader]:
    """Make a reader for each section, which ends where the section does."""
    reader.take(version.skipped)
    present = [section for section in _Section if section is not version.absent]
    sizes = {section: reader.number(4 if section is _Section.EVENTS else 2) for section in present}
    sections = {}
    for section, size in sizes.items():
        start, reader.part = reader.offset, section.value
        reader.take(size)
        sections[section] = inner = ByteReader(reader.kind, reader.data[: reader.offset])
        inner.offset, inner.part = start, section.value
    return sections


def _read_board(reader: ByteReader) -> Field:
    _, width, height, count = reader.unpack(">IBBH")
    return reader.board(width, height, reader.cells(count))


def _read_player(reader: ByteReader) -> str:
    try:
        return decode_name(reader.counted_string()) if reader.number(2) else ""
    except BadFileError:
        return ""  # A damaged name does not harm the game.


def _read_early_flags(reader: ByteReader, square: int) -> list[MouseEvent]:
    cells = reader.cells(reader.number(2)) if reader.offset < len(reader.data) else []
    return [MouseEvent(0, MouseCode.EARLY_FLAG, x * square, y * square) for x, y in cells]


class _Events:
    def __init__(self, reader: ByteReader, version: _Version) -> None:
        self._reader = reader
        self._version = version
        self.result: State | None = None  # After the last event, this is the result that the file claims.

    def __iter__(self) -> Iterator[MouseEvent]:
        reader, version = self._reader, self._version
        last = None
        while (code := reader.number(1)) not in _ENDINGS:
            if code in _CODES:
                event = self._absolute(_CODES[code])
                if last is None:  # The file starts after the press of the first click.
                    yield event._replace(kind=MouseCode.LEFT_DOWN)
                yield (last := event)
            elif code in _CELL_PICTURES:
                reader.take(2)
            elif code == _RELATIVE_MOVE and version.number == 2 and last:
                yield (last := self._relative(last))
            elif code == _CLOCK_CHANGE and version.number == 1:
                reader.take(4)
            else:
                raise reader.unreadable_event(code, reader.offset - 1)
        self.result, end_ms = _ENDINGS[code], reader.number(3)
        if last and end_ms > last.time_ms:  # The clock of an abandoned game ran on.
            yield last._replace(time_ms=end_ms, kind=MouseCode.MOVE)

    def _absolute(self, kind: MouseCode) -> MouseEvent:
        time_ms = self._reader.number(4) >> 8  # The last byte, the buttons held, is not needed.
        (px, py), (left, top) = self._reader.unpack(self._version.place), self._version.corner
        return MouseEvent(time_ms, kind, px - left, py - top)

    def _relative(self, last: MouseEvent) -> MouseEvent:
        wait, shift = self._reader.take(2)
        px, py = last.px + _signed_nibble(shift >> 4), last.py + _signed_nibble(shift & 0xF)
        return MouseEvent(last.time_ms + wait, MouseCode.MOVE, px, py)


def _signed_nibble(nibble: int) -> int:
    return nibble - 16 if nibble >= 8 else nibble
