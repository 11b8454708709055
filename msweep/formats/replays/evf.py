"""Read v0.0 to v0.4 of EVF, Metasweeper's binary replay, and write v0.4."""

import struct
from collections.abc import Iterator

from msweep.engine.bbbv import bbbv
from msweep.engine.cells import MINE
from msweep.engine.moves import State
from msweep.engine.recording import Recording
from msweep.formats import declared
from msweep.formats.errors import BadFileError, CannotHoldError
from msweep.formats.replays import clicks
from msweep.formats.replays.binary import ByteReader, decode_name, refuse_recursive_mode
from msweep.formats.replays.mouse import SQUARE, Event, MouseCode, MouseEvent, to_recording

NEWEST = 4
_CODES = {number: kind for number, kind in enumerate(MouseCode, 1) if number <= 12}
_CODE_NUMBERS = {kind: code for code, kind in _CODES.items()}
_TEXT_METRIC = 201
# Events of the game's state, of the board and of metrics tell nothing that the mouse does not.
# The bytes to skip after each event's byte of time. A text metric also has its string.
_SKIPPED = {
    **dict.fromkeys((81, 82, 83, 99), 0),
    **dict.fromkeys(range(100, 122), 2),
    200: 10,
    _TEXT_METRIC: 2,
}
_WON, _CONVERTED = 0x80, 0x08
_PAUSE = _NO_CHECKSUM = 0xFF
_BOARD = ">BBHBHH"  # Rows, columns, mines, square size, mode and 3BV.


def resembles(data: bytes) -> bool:
    """EVF has no magic number, so look for a known version and a size that is not 0."""
    size_at = 3 if data[0] >= 3 else 2
    return data[0] <= NEWEST and 0 not in data[size_at : size_at + 2]


def read(data: bytes) -> Recording:
    reader = ByteReader("EVF", data)
    version, summary = reader.take(2)
    if version > NEWEST:
        raise BadFileError(f"this is EVF v0.{version}, and msweep reads up to v0.{NEWEST}")
    # Programs disagree on the bit for question marks in the settings byte, so marks stay off.
    reader.take(1 if version >= 3 else 0)
    height, width, mines, square, mode, _ = reader.unpack(_BOARD)
    declared.check_size("EVF replay", width, height, mines)
    if square == 0:
        raise BadFileError("this EVF replay has a square size of 0 pixels")
    refuse_recursive_mode("EVF", mode)
    player = _read_new_strings(reader, summary) if version == 4 else _read_old_strings(reader, version)
    reader.part = "board"
    bits = declared.bits_of(reader.take(-(-width * height // 8)))
    board = declared.field_of_bits("EVF replay", width, height, bits[: width * height])
    declared.check_mine_count("EVF replay", board, mines)
    reader.part = "events"
    events = _read_new_events(reader) if version == 4 else _read_old_events(reader)
    return to_recording(board, events, square, False, decode_name(player))


def _read_old_strings(reader: ByteReader, version: int) -> bytes:
    reader.take(3)  # Skip the time that the file claims.
    return [reader.closed_string() for _ in range(8 if version >= 2 else 7)][1]


def _read_new_strings(reader: ByteReader, summary: int) -> bytes:
    reader.take(4 + 2 + 8 + 8)  # Skip the claimed time, the country, and the start and end dates.
    strings = [reader.closed_string() for _ in range(6 if summary & _CONVERTED else 4)]
    reader.take(reader.number(2))  # Skip the device id.
    return strings[-3]


def _read_old_events(reader: ByteReader) -> Iterator[Event]:
    while (code := reader.number(1)) not in (0, _NO_CHECKSUM):
        yield reader.event(code, _CODES, reader.number(3), *reader.unpack(">HH"))
    reader.part = "checksum"
    reader.take(0 if code else 32)


def _read_new_events(reader: ByteReader) -> Iterator[MouseEvent]:
    for _ in range(reader.number(2)):
        reader.closed_string()  # Skip the name of a custom metric.
    time_ms = px = py = 0
    while code := reader.number(1):
        if code in _CODES:
            wait, dx, dy = reader.unpack(">Bhh")
            time_ms, px, py = time_ms + wait, px + dx, py + dy
            yield MouseEvent(time_ms, _CODES[code], px, py)
        elif code == _PAUSE:
            time_ms += reader.number(2)
        elif code in _SKIPPED:
            time_ms += reader.take(1 + _SKIPPED[code])[0]
            if code == _TEXT_METRIC:
                reader.closed_string()
        else:
            raise reader.unreadable_event(code, reader.offset - 1)  # Its length is unknown, so we must stop.
    reader.part = "checksum"
    reader.take(reader.number(2))


def write(recording: Recording) -> bytes:
    """Write the game without question marks. EVF's readers disagree on them, and they change no result."""
    board, events, end = clicks.from_recording("EVF", recording, question_marks=False)
    if recording.time_ms >= 1 << 32:
        raise CannotHoldError("EVF cannot hold a game longer than 49 days: use .rawvf")
    bitmap = bytearray(-(-end.level.area // 8))
    for x, y in board.cells_with(MINE):
        place = y * board.width + x
        bitmap[place // 8] |= 0x80 >> place % 8
    out = bytearray([NEWEST, _WON if end.state is State.WON else 0, 0])
    out += struct.pack(_BOARD, board.height, board.width, end.level.mines, SQUARE, 0, bbbv(board))
    out += struct.pack(">I2sQQ", end.time_ms, b"XX", 0, 0)
    for string in ("msweep", recording.player, "", ""):
        out += string.replace("\0", "").encode(errors="replace") + b"\0"
    out += bytes(2) + bitmap + bytes(2)  # There is no device id, and there are no custom metrics.
    if events[0].time_ms:  # Other readers abort on a file that begins with a pause.
        events.insert(0, events[0]._replace(time_ms=0, kind=MouseCode.MOVE))
    last = MouseEvent(0, MouseCode.MOVE, 0, 0)
    for event in events:
        wait = event.time_ms - last.time_ms
        while wait > 0xFF:
            out += struct.pack(">BH", _PAUSE, pause := min(wait, 0xFFFF))
            wait -= pause
        out += struct.pack(">BBhh", _CODE_NUMBERS[event.kind], wait, event.px - last.px, event.py - last.py)
        last = event
    return bytes(out + bytes(3))  # The file ends with a checksum of length 0.
