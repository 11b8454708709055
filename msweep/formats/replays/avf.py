"""Read AVF, the binary replay of Minesweeper Arbiter."""

import re
from collections.abc import Iterator

from msweep.engine.recording import Recording
from msweep.formats.replays.binary import EVENT_BYTES, ByteReader, decode_name
from msweep.formats.replays.mouse import SQUARE, Event, MouseCode, to_recording

_LEVEL_AT = 5
_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
_CUSTOM = 6
_MARKS_ON = 0x11
# The info text is the switch for question marks, a length, and then figures such as `[0|...|B20T6.41]`.
# The noise before it can hold a `[` too.
_INFO = re.compile(rb"[\x11\x7f].\[[0-3]\|", re.DOTALL)
_MAX_NOISE = 1024
# The filler before the events looks like event codes, so the first event is known by its x and its time.
_FIRST_EVENT = re.compile(rb"[^\]]{0,255}\].{0,64}?(?=.[\x00\x01]\x01)", re.DOTALL)
_CODES = {
    1: MouseCode.MOVE,
    3: MouseCode.LEFT_DOWN,
    5: MouseCode.LEFT_UP,
    9: MouseCode.RIGHT_DOWN,
    17: MouseCode.RIGHT_UP,
    33: MouseCode.MIDDLE_DOWN,
    65: MouseCode.MIDDLE_UP,
    11: MouseCode.SHIFT_LEFT_DOWN,
    21: MouseCode.LEFT_UP,
    145: MouseCode.RIGHT_UP,
    193: MouseCode.MIDDLE_UP,
}
_CHECKSUM, _CHECKSUM_BYTES = b"\rcs=", 16
_NOT_NAMES = (b"RealTime: ", b"Skin: ", b"Anonymous! Press F5")


def resembles(data: bytes) -> bool:
    """AVF has no magic number, so look for a version, a level, and the info text or the program's name."""
    if len(data) <= _LEVEL_AT + 4 or data[0] <= 4 or data[_LEVEL_AT] not in (*_LEVELS, _CUSTOM):
        return False
    mines = int.from_bytes(data[8:10], "big") if data[_LEVEL_AT] == _CUSTOM else _LEVELS[data[_LEVEL_AT]][2]
    return bool(_find_info(data, _LEVEL_AT + 1 + 2 * mines)) or b"\rMinesweeper Arbiter" in data[-400:]


def read(data: bytes) -> Recording:
    """The header's time is not used: Arbiter sometimes stores a wrong one."""
    reader = ByteReader("AVF", data)
    width, height, count = _read_level(reader)
    reader.part = "board"
    board = reader.board(width, height, [(x, y) for y, x in reader.cells(count, first=1)])
    info = _find_info(data, reader.offset)
    first_event = info and _FIRST_EVENT.match(data, info.end())
    if not info or not first_event:
        raise reader.damaged("is cut short or damaged between its board and its events")
    reader.offset, reader.part = first_event.end(), "events"
    recording = to_recording(board, _read_events(reader), SQUARE, info[0][0] == _MARKS_ON, "")
    # After a lost byte, some record soon looks like the end. A real end is blank, as Arbiter writes it.
    if any(data[reader.offset - EVENT_BYTES + 1 : reader.offset]) and not recording.run().over:
        raise reader.damaged(f"is damaged in its events, at byte {reader.offset - EVENT_BYTES}")
    return recording._replace(player=_player(data[reader.offset :]))


def _find_info(data: bytes, start: int) -> re.Match[bytes] | None:
    return _INFO.search(data, start, start + _MAX_NOISE)


def _read_level(reader: ByteReader) -> tuple[int, int, int]:
    level = reader.take(_LEVEL_AT + 1)[-1]
    if level == _CUSTOM:
        last_x, last_y, mines = reader.unpack(">BBH")
        return last_x + 1, last_y + 1, mines
    if level not in _LEVELS:
        raise reader.damaged(f"has the level {level}, which Arbiter does not write")
    return _LEVELS[level]


def _read_events(reader: ByteReader) -> Iterator[Event]:
    while True:
        code, x_high, second_low, x_low, hundredths, y_high, second_high, y_low = reader.take(EVENT_BYTES)
        second = second_high << 8 | second_low  # Seconds count from 1, and 0 ends the events.
        if not second:
            return
        time_ms = (second - 1) * 1000 + hundredths * 10
        yield reader.event(code, _CODES, time_ms, x_high << 8 | x_low, y_high << 8 | y_low)


def _player(trailer: bytes) -> str:
    """Read the name from the footer's last line but one. A damaged footer does not harm the game."""
    lines = trailer.partition(_CHECKSUM)[2][_CHECKSUM_BYTES:].rsplit(b"\r", 2)
    if len(lines) < 2 or lines[-2].startswith(_NOT_NAMES):
        return ""
    return decode_name(lines[-2])
