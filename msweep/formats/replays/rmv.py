"""Read versions 1 and 2 of RMV, the binary replay of Viennasweeper."""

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
    """The sections, in the order of the file."""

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
    skipped: int  # Bytes before the sections' sizes. The file size among them can be wrong.
    absent: _Section
    place: str  # The struct layout of a mouse event's x and y.
    corner: Cell  # Where the board begins, in pixels.


_VERSIONS = {
    1: _Version(1, 4, _Section.EXTENSIONS, ">HH", (12, 56)),
    2: _Version(2, 6, _Section.RESULT, ">hh", (0, 0)),
}
_CHEAT_MODE = 2
_CODES = {number: kind for number, kind in enumerate(MouseCode, 1) if number <= 7}
_CLOCK_CHANGE, _RELATIVE_MOVE = 0, 28
_CELL_PICTURES = {*range(9, 15), *range(18, 28)}
_ENDINGS = {15: [State.LOST], 16: [State.WON], 17: []}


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
    claimed: list[State] = []
    events = _read_events(sections[_Section.EVENTS], version, claimed)
    flags = _read_early_flags(sections[_Section.FLAGS], square)
    player = _read_player(sections[_Section.PLAYER])
    recording = to_recording(board, chain(flags, events), square, bool(marks), player)
    notes = list(recording.notes)
    if mode == _CHEAT_MODE:
        notes.append(CHEAT_NOTE)
    if claimed and claimed[0] is not recording.run().state:
        notes.append(f"The file says that the game was {claimed[0].value}, but its clicks do not end so.")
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


def _read_events(reader: ByteReader, version: _Version, claimed: list[State]) -> Iterator[MouseEvent]:
    """Yield the mouse events, and then add to `claimed` the result that the file states, if it has one."""
    last, (left, top) = None, version.corner
    while (code := reader.number(1)) not in _ENDINGS:
        if code in _CODES:
            time_ms = reader.number(4) >> 8  # The last byte, the buttons held, is not needed.
            px, py = reader.unpack(version.place)
            event = MouseEvent(time_ms, _CODES[code], px - left, py - top)
            if last is None:  # The file starts after the press of the first click.
                yield event._replace(kind=MouseCode.LEFT_DOWN)
            yield (last := event)
        elif code in _CELL_PICTURES:
            reader.take(2)
        elif code == _RELATIVE_MOVE and version.number == 2 and last:
            wait, shift = reader.take(2)
            px, py = last.px + _signed_nibble(shift >> 4), last.py + _signed_nibble(shift & 0xF)
            yield (last := MouseEvent(last.time_ms + wait, MouseCode.MOVE, px, py))
        elif code == _CLOCK_CHANGE and version.number == 1:
            reader.take(4)
        else:
            raise reader.unreadable_event(code, reader.offset - 1)
    claimed += _ENDINGS[code]
    end_ms = reader.number(3)
    if last and end_ms > last.time_ms:  # The clock of an abandoned game ran on.
        yield last._replace(time_ms=end_ms, kind=MouseCode.MOVE)


def _signed_nibble(nibble: int) -> int:
    return nibble - 16 if nibble >= 8 else nibble
