"""EVF: Metasweeper's binary replay. Reads v0.0 to v0.4, and writes v0.4."""

import struct
from collections.abc import Iterator

from msweep.engine.bbbv import bbbv
from msweep.engine.cells import MINE
from msweep.engine.field import Field
from msweep.engine.moves import State
from msweep.engine.recording import Recording
from msweep.formats.decoding import decode
from msweep.formats.errors import BadFileError, CannotHoldError, check_declared_size
from msweep.formats.replays import clicks

NEWEST = 4
_CODES = dict(enumerate(("mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc", "l", "r", "m"), 1))
_CODE_NUMBERS = {code: number for number, code in _CODES.items()}
_GAME_EVENTS = (81, 82, 83, 99)
_RECURSIVE_MODES = range(11, 17)
_WON, _CONVERTED = 0x80, 0x08
_PAUSE = _NO_CHECKSUM = 0xFF
_BOARD = ">BBHBHH"  # rows, columns, mines, square size, mode, 3BV


class _Reader:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.offset = 0
        self.part = "header"

    def take(self, count: int) -> bytes:
        self.offset += count
        if self.offset > len(self.data):
            raise BadFileError(f"this EVF replay is cut short in its {self.part}, at byte {len(self.data)}")
        return self.data[self.offset - count : self.offset]

    def number(self, size: int) -> int:
        return int.from_bytes(self.take(size), "big")

    def unpack(self, layout: str) -> tuple[int, ...]:
        return struct.unpack(layout, self.take(struct.calcsize(layout)))

    def string(self) -> bytes:
        end = self.data.find(0, self.offset)
        return self.take((end if end >= 0 else len(self.data)) - self.offset + 1)[:-1]


def resembles(data: bytes) -> bool:
    """EVF has no magic number: a known version, and a board with cells if the file gets that far."""
    size_at = 3 if data[0] >= 3 else 2
    return data[0] <= NEWEST and 0 not in data[size_at : size_at + 2]


def read(data: bytes) -> Recording:
    reader = _Reader(data)
    version, summary = reader.take(2)
    if version > NEWEST:
        raise BadFileError(f"this is EVF v0.{version}, and msweep reads up to v0.{NEWEST}")
    reader.take(1 if version >= 3 else 0)  # settings: its question mark bit is disputed, so marks stay off
    height, width, mines, square, mode, _ = reader.unpack(_BOARD)
    check_declared_size("EVF replay", width, height, mines)
    if square == 0:
        raise BadFileError("this EVF replay has a square size of 0 pixels")
    if mode in _RECURSIVE_MODES:
        raise BadFileError(f"this EVF replay uses recursive chords (mode {mode}), which msweep does not play")
    player = _read_new_strings(reader, summary) if version == 4 else _read_old_strings(reader, version)
    reader.part = "board"
    bitmap = reader.take(-(-width * height // 8))
    cells = [(i % width, i // width) for i in range(width * height) if bitmap[i // 8] & 0x80 >> i % 8]
    if len(cells) != mines:
        raise BadFileError(f"this EVF replay declares {mines} mines, but its board has {len(cells)}")
    reader.part = "events"
    events = _read_new_events(reader) if version == 4 else _read_old_events(reader)
    return clicks.to_recording(Field.from_mines(width, height, cells), events, square, False, decode(player))


def _read_old_strings(reader: _Reader, version: int) -> bytes:
    reader.take(3)  # the time claimed
    return [reader.string() for _ in range(8 if version >= 2 else 7)][1]


def _read_new_strings(reader: _Reader, summary: int) -> bytes:
    reader.take(4 + 2 + 8 + 8)  # the time claimed, country, start and end
    strings = [reader.string() for _ in range(6 if summary & _CONVERTED else 4)]
    reader.take(reader.number(2))  # device id
    return strings[-3]


def _read_old_events(reader: _Reader) -> Iterator[clicks.MouseEvent]:
    while (code := reader.number(1)) not in (0, _NO_CHECKSUM):
        if code not in _CODES:
            raise _unknown_event(reader, code)
        yield clicks.MouseEvent(reader.number(3), _CODES[code], *reader.unpack(">HH"))
    reader.part = "checksum"
    reader.take(0 if code else 32)


def _read_new_events(reader: _Reader) -> Iterator[clicks.MouseEvent]:
    for _ in range(reader.number(2)):
        reader.string()  # the name of a custom metric
    time_ms = px = py = 0
    while code := reader.number(1):
        if code in _CODES:
            wait, dx, dy = reader.unpack(">Bhh")
            time_ms, px, py = time_ms + wait, px + dx, py + dy
            yield clicks.MouseEvent(time_ms, _CODES[code], px, py)
        elif code == _PAUSE or code in _GAME_EVENTS:
            time_ms += reader.number(2 if code == _PAUSE else 1)
        else:
            raise _unknown_event(reader, code)
    reader.part = "checksum"
    reader.take(reader.number(2))


def _unknown_event(reader: _Reader, code: int) -> BadFileError:
    return BadFileError(
        f"this EVF replay has event code {code} at byte {reader.offset - 1}, which msweep cannot read"
    )


def write(recording: Recording) -> bytes:
    """Question marks are left out: EVF's readers disagree on them, and they change no result."""
    board, events, end = clicks.from_recording("EVF", recording, question_marks=False)
    if recording.time_ms >= 1 << 32:
        raise CannotHoldError("EVF cannot hold a game longer than 49 days: use .rawvf")
    bitmap = bytearray(-(-end.level.area // 8))
    for x, y in board.cells_with(MINE):
        place = y * board.width + x
        bitmap[place // 8] |= 0x80 >> place % 8
    out = bytearray([NEWEST, _WON if end.state is State.WON else 0, 0])
    out += struct.pack(_BOARD, board.height, board.width, end.level.mines, clicks.SQUARE, 0, bbbv(board))
    out += struct.pack(">I2sQQ", end.time_ms, b"XX", 0, 0)
    for string in ("msweep", recording.player, "", ""):
        out += string.replace("\0", "").encode(errors="replace") + b"\0"
    out += bytes(2) + bitmap + bytes(2)  # no device id, and no custom metrics
    if events[0].time_ms:  # other readers abort on a file that begins with a pause
        events.insert(0, events[0]._replace(time_ms=0, code="mv"))
    last = clicks.MouseEvent(0, "mv", 0, 0)
    for event in events:
        wait = event.time_ms - last.time_ms
        while wait > 0xFF:
            out += struct.pack(">BH", _PAUSE, pause := min(wait, 0xFFFF))
            wait -= pause
        out += struct.pack(">BBhh", _CODE_NUMBERS[event.code], wait, event.px - last.px, event.py - last.py)
        last = event
    return bytes(out + bytes(3))  # the end, with no checksum
