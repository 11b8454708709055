"""What the readers of binary replays share: a cursor, a size limit, and some codes."""

import struct

from msweep.engine.cells import Cell
from msweep.engine.field import Field
from msweep.formats.errors import BadFileError, check_declared_size
from msweep.formats.replays.mouse import Mouse

# For AVF, RMV and MVF. A real game takes about 1 KiB a second.
MAX_BYTES = 8 << 20
# More unknown events in a row mean that a byte was lost or added, and the records are out of step.
MAX_UNKNOWN_RUN = 3
CHEAT_NOTE = "This game was played in a cheat mode. If that changed the rules, the replay differs from it."

# EVF and RMV number these alike.
BASIC_CODES = {
    1: Mouse.MOVE,
    2: Mouse.LEFT_DOWN,
    3: Mouse.LEFT_UP,
    4: Mouse.RIGHT_DOWN,
    5: Mouse.RIGHT_UP,
    6: Mouse.MIDDLE_DOWN,
    7: Mouse.MIDDLE_UP,
}
_RECURSIVE_MODES = range(11, 17)


def refuse_recursive_mode(kind: str, mode: int) -> None:
    if mode in _RECURSIVE_MODES:
        raise BadFileError(
            f"this {kind} replay uses recursive chords (mode {mode}), which msweep does not play"
        )


class Reader:
    """Big-endian. `part` names what is being read, for the messages."""

    def __init__(self, kind: str, data: bytes, limit: int = MAX_BYTES) -> None:
        if len(data) > limit:
            raise BadFileError(f"it is larger than {limit >> 20} MiB, the limit for an {kind} replay")
        self.kind = kind
        self.data = data
        self.offset = 0
        self.part = "header"

    def take(self, count: int) -> bytes:
        self.offset += count
        if self.offset > len(self.data):
            raise self.cut_short()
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
        """Pairs of bytes that count from `first`."""
        pairs = self.take(2 * count)
        return [(x - first, y - first) for x, y in zip(pairs[::2], pairs[1::2], strict=True)]

    def board(self, width: int, height: int, mines: list[Cell]) -> Field:
        check_declared_size(f"{self.kind} replay", width, height, len(mines))
        for x, y in mines:
            if not (0 <= x < width and 0 <= y < height):
                raise self.damaged(f"has a mine at ({x}, {y}), off its {width}x{height} board")
        if len(set(mines)) < len(mines):
            raise self.damaged("has two mines in one cell")
        return Field.from_mines(width, height, mines)

    def cut_short(self) -> BadFileError:
        return self.damaged(f"is cut short in its {self.part}, at byte {len(self.data)}")

    def unreadable_event(self, code: int, offset: int) -> BadFileError:
        return self.damaged(f"has event code {code} at byte {offset}, which msweep cannot read")

    def damaged(self, fault: str) -> BadFileError:
        return BadFileError(f"this {self.kind} replay {fault}: try another copy of the file")
