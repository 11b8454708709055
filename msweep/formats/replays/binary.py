"""Read the bytes, event codes and names of other programs' binary replays."""

import re
import struct
from contextlib import suppress

from msweep.engine.cells import Cell
from msweep.engine.field import Field
from msweep.formats import declared
from msweep.formats.errors import BadFileError
from msweep.formats.replays.mouse import Event, MouseCode, MouseEvent, UnknownEvent

EVENT_BYTES = 8  # In AVF, and in EVF before v0.4.
# More unknown events in a row mean that a byte was lost or added, and the records are out of step.
_MAX_UNKNOWN_RUN = 3
CHEAT_NOTE = "This game was played in a cheat mode. If that changed the rules, the replay differs from it."

_RECURSIVE_MODES = range(11, 17)
_PAIRED_HIGH_BYTES = re.compile(rb"[\x80-\xff]{2}")


def refuse_recursive_mode(kind: str, mode: int) -> None:
    if mode in _RECURSIVE_MODES:
        raise BadFileError(
            f"this {kind} replay uses recursive chords (mode {mode}), which msweep does not play"
        )


def decode_name(raw: bytes) -> str:
    """Decode a player's name as UTF-8, else GBK, else Windows-1252, since few formats say which it is."""
    raw = raw.strip(b" \0")
    with suppress(UnicodeDecodeError):
        return raw.decode()
    # GBK would also take a lone accented letter with the letter after it, and spoil a European name.
    if _PAIRED_HIGH_BYTES.sub(b"", raw).isascii():
        with suppress(UnicodeDecodeError):
            return raw.decode("gbk")
    return raw.decode("cp1252", "replace")


class ByteReader:
    """Reads big-endian data from start to end. `part` names what is being read, for error messages."""

    def __init__(self, kind: str, data: bytes) -> None:
        self.kind = kind
        self.data = data
        self.offset = 0
        self.part = "header"
        self._unknown_run = 0

    def take(self, count: int) -> bytes:
        self.offset += count
        if self.offset > len(self.data):
            raise self.damaged(f"is cut short in its {self.part}, at byte {len(self.data)}")
        return self.data[self.offset - count : self.offset]

    def number(self, size: int) -> int:
        return int.from_bytes(self.take(size), "big")

    def unpack(self, layout: str) -> tuple[int, ...]:
        return struct.unpack(layout, self.take(struct.calcsize(layout)))

    def closed_string(self) -> bytes:
        end = self.data.find(0, self.offset)
        return self.take((end if end >= 0 else len(self.data)) - self.offset + 1)[:-1]

    def counted_string(self) -> bytes:
        return self.take(self.number(1))

    def cells(self, count: int, first: int = 0) -> list[Cell]:
        """Read cells as pairs of bytes, in which the first column or row has the number `first`."""
        pairs = self.take(2 * count)
        return [(x - first, y - first) for x, y in zip(pairs[::2], pairs[1::2], strict=True)]

    def board(self, width: int, height: int, mines: list[Cell]) -> Field:
        if len(set(mines)) < len(mines):
            raise self.damaged("has two mines in one cell")
        return declared.field_of_cells(f"{self.kind} replay", width, height, mines)

    def event(self, code: int, codes: dict[int, MouseCode], time_ms: int, px: int, py: int) -> Event:
        """Make an event of the record just read. Records have one length, so a few unknown ones can pass."""
        self._unknown_run = 0 if code in codes else self._unknown_run + 1
        if code in codes:
            return MouseEvent(time_ms, codes[code], px, py)
        if self._unknown_run > _MAX_UNKNOWN_RUN:
            raise self.unreadable_event(code, self.offset - EVENT_BYTES)
        return UnknownEvent(f"code {code}", f"byte {self.offset - EVENT_BYTES}")

    def unreadable_event(self, code: int, offset: int) -> BadFileError:
        return self.damaged(f"has event code {code} at byte {offset}, which msweep cannot read")

    def damaged(self, fault: str) -> BadFileError:
        return BadFileError(f"this {self.kind} replay {fault}: try another copy of the file")
