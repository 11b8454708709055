"""Read MVF, Minesweeper Clone's replay. It is plain up to 0.96, and scrambled after that."""

import struct
from collections.abc import Iterator
from typing import NamedTuple

from msweep.engine.field import Field
from msweep.engine.recording import Recording
from msweep.formats.errors import BadFileError
from msweep.formats.replays.binary import CHEAT_NOTE, ByteReader, decode_name
from msweep.formats.replays.mouse import SQUARE, to_recording
from msweep.formats.replays.mvf_records import LONG, SHORT, MvfRecord, to_events, unscramble
from msweep.text import counted, seconds

MAGIC = b"\x11Minesweeper Clone"


class _Variant(NamedTuple):
    start: int  # The offset of the body, which begins with the date.
    record_bytes: int


# The last digit of the years in the copyright line tells the variant.
_YEAR = slice(27, 28)
_VARIANTS = {b"5": _Variant(74, SHORT), b"6": _Variant(71, LONG), b"7": _Variant(71, LONG)}
_VARIANTS[b"8"] = _VARIANTS[b"5"]
_HEADLESS = _Variant(7, SHORT)
_CHEAT_MODE = 4
_CHECKSUM_BYTES = 32

_PLAIN_SIZES = (b"\x08\x08", b"\x10\x10", b"\x1e\x10")
_PLAIN_RECORD = struct.Struct(">BBBHHx")
_TIME_BYTES, _NAME_BYTES, _DIGITS = 3, 100, 10
_SIGNED_TAIL, _NAMED_TAIL, _BARE_TAIL = 125, 113, 13


class _Head(NamedTuple):
    board: Field
    marks: bool
    cheat: bool
    player: str
    key: int
    records: bytes


def resembles(data: bytes) -> bool:
    return _is_signed(data) or _is_plain(data) or _is_headless(data)


def read(data: bytes) -> Recording:
    reader = ByteReader("MVF", data)
    if _is_signed(data):
        if (variant := _VARIANTS.get(reader.take(_YEAR.stop)[-1:])) is None:
            raise reader.damaged("is of no version that msweep knows (0.97, 2006 and 2007)")
        return _read_scrambled(reader, variant)
    return _read_scrambled(reader, _HEADLESS) if data.startswith(b"\0\0") else _read_plain(reader)


def _is_signed(data: bytes) -> bool:
    return data.startswith(MAGIC) or (data.startswith(MAGIC[:2]) and data[_YEAR] in _VARIANTS)


def _is_plain(data: bytes) -> bool:
    """A plain MVF begins with a whole MBF board, and only what follows tells the two apart."""
    count = int.from_bytes(data[2:4], "big")
    end = 4 + 2 * count
    if data[:2] not in _PLAIN_SIZES or not count or len(data) < end + 2 + _PLAIN_RECORD.size + _BARE_TAIL:
        return False
    width, height = data[:2]
    return count < width * height and max(data[4:end:2]) < width and max(data[5:end:2]) < height


def _is_headless(data: bytes) -> bool:
    """The headless variant has no signature, so a file is taken for it only if the whole file fits."""
    if not data.startswith(b"\0\0"):
        return False
    try:
        head = _read_head(reader := ByteReader("MVF", data), _HEADLESS)
    except BadFileError:
        return False
    return bool(head.records) and len(data) - reader.offset <= 2 * _CHECKSUM_BYTES


def _read_scrambled(reader: ByteReader, variant: _Variant) -> Recording:
    head = _read_head(reader, variant)
    events = to_events(unscramble(head.records, variant.record_bytes, head.key))
    recording = to_recording(head.board, events, SQUARE, head.marks, head.player)
    return recording._replace(notes=(*recording.notes, CHEAT_NOTE)) if head.cheat else recording


def _read_head(reader: ByteReader, variant: _Variant) -> _Head:
    reader.offset = variant.start
    mode = reader.take(9)[-1]  # The mode comes after the date and the level.
    # Skip the time, and the counts of clicks that follow it in the short layout.
    reader.take(_TIME_BYTES + 10 if variant.record_bytes == SHORT else _TIME_BYTES)
    marks, width, height, count = reader.unpack(">BBBH")
    reader.part = "board"
    board = reader.board(width, height, reader.cells(count, first=1))
    reader.part = "events"
    player, key = decode_name(reader.counted_string()), reader.number(2)
    records = reader.take(reader.number(3) * variant.record_bytes)
    return _Head(board, bool(marks), mode == _CHEAT_MODE, player, key, records)


def _read_plain(reader: ByteReader) -> Recording:
    width, height, count = reader.unpack(">BBH")
    reader.part = "board"
    board = reader.board(width, height, reader.cells(count))
    marks, _ = reader.take(2)
    body, tail = _split_off_tail(reader)
    whole, hundredths = struct.unpack_from(">HB", tail)
    player = decode_name(tail[_TIME_BYTES:][:_NAME_BYTES]) if len(tail) > _BARE_TAIL else ""
    notes: list[str] = []
    records = _plain_records(body, whole * 1000 + hundredths * 10, notes)
    return to_recording(board, to_events(records), SQUARE, bool(marks), player)._replace(notes=tuple(notes))


def _split_off_tail(reader: ByteReader) -> tuple[bytes, bytes]:
    """Split the records from the tail. They have no count, so only a valid tail shows a whole file."""
    rest = reader.data[reader.offset :]
    if rest[-_DIGITS:].isdigit():
        size = _NAMED_TAIL if rest[-13:-_DIGITS] == b"   " else _BARE_TAIL
        is_sound = True
    else:
        size = _SIGNED_TAIL
        name = rest[-size:][_TIME_BYTES:][:_NAME_BYTES]
        is_sound = not rest[-22:-21].isdigit() and rest.endswith(b"\0") and 0 not in name.rstrip(b"\0 ")
    if not is_sound or len(rest) < size + _PLAIN_RECORD.size:
        raise reader.damaged("is cut short or damaged at its end")
    return rest[:-size], rest[-size:]


def _plain_records(body: bytes, end_ms: int, notes: list[str]) -> Iterator[MvfRecord]:
    """Yield records up to the first impossible time, since stray bytes follow the last real record."""
    count, last = len(body) // _PLAIN_RECORD.size, MvfRecord(0, 0, 0, 0)
    for done, fields in enumerate(_PLAIN_RECORD.iter_unpack(body[: count * _PLAIN_RECORD.size])):
        whole, hundredths, buttons, px, py = fields
        time_ms = whole * 1000 + hundredths * 10
        if not last.time_ms <= time_ms <= end_ms:
            if count - done > 1:
                fault = "runs backwards" if time_ms < last.time_ms else "jumps past the game's end"
                left = counted(count - done, "record")
                notes.append(
                    f"Time {fault} after {seconds(last.time_ms)} s, so the last {left} are left out."
                )
            break
        yield (last := MvfRecord(time_ms, buttons, px, py))
    yield last._replace(buttons=0)  # The last release can be missing from the file.
