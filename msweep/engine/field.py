"""The field is one flat bytearray, which is the only copy of the board."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain

from msweep.engine.cells import (
    BORDER,
    FLAG,
    MAX_HEIGHT,
    MAX_WIDTH,
    MINE,
    NEIGHBOURS,
    OPEN,
    QUESTION,
    REWIND,
    SPENT,
    STRIDE,
    Cell,
    byte_table,
    cell_at,
    index_of,
    indices_of,
)
from msweep.engine.errors import BadBoardError, BadValueError, RefusedMoveError, check_range
from msweep.engine.flood import cascade
from msweep.engine.grid import BOARD_CHARACTERS, parse_grid

_FROM_TEXT = bytes.maketrans(BOARD_CHARACTERS.encode(), bytes([0, MINE, REWIND]))
_TO_OPEN = byte_table(lambda byte: not byte & (MINE | REWIND | OPEN))
_TO_OPEN_OR_FLAG = byte_table(lambda byte: _TO_OPEN[byte] or byte & (MINE | FLAG) == MINE)


class Field:
    """A field holds `width` x `height` cells. Cell (x, y) is `cells[(y + 1) * 32 + x + 1]`."""

    def __init__(self, width: int, height: int) -> None:
        """Make an empty, covered field, 1 to 30 wide and 1 to 100,000 high."""
        self.width = check_range("width", width, 1, MAX_WIDTH)
        self.height = check_range("height", height, 1, MAX_HEIGHT)
        edge = bytearray([BORDER] * (self.width + 2)).ljust(STRIDE, b"\0")
        row = bytearray([BORDER, *bytes(self.width), BORDER]).ljust(STRIDE, b"\0")
        self.cells = edge + row * self.height + edge

    @classmethod
    def from_mines(
        cls, width: int, height: int, mines: Iterable[Cell], rewinds: Iterable[Cell] = ()
    ) -> Field:
        """Make a covered field with mines and rewind mines at the given (x, y) cells."""
        field = cls(width, height)
        for bit, places in ((MINE, _pairs("mines", mines)), (REWIND, _pairs("rewinds", rewinds))):
            for x, y in places:
                index = field.index(x, y)
                if field.cells[index]:
                    raise BadBoardError(f"cell ({x}, {y}) is given two mines; a cell holds one at most")
                field.cells[index] = bit
        return field

    @classmethod
    def parse(cls, text: str) -> Field:
        """Make a covered field from rows of `.` (safe), `*` (mine) and `R` (rewind mine)."""
        if not isinstance(text, str):
            raise BadValueError(f"a board to parse must be a str, not {type(text).__name__}")
        rows = parse_grid(text, BOARD_CHARACTERS)
        field = cls(len(rows[0]), len(rows))
        for y, row in enumerate(rows):
            start = index_of(0, y)
            field.cells[start : start + field.width] = row.encode().translate(_FROM_TEXT)
        return field

    def number(self, x: int, y: int) -> int:
        """Count the cell's neighbours that hold a normal mine."""
        return len(self.around(self.index(x, y), MINE))

    def flood(self, x: int, y: int) -> int:
        """Open a safe cell with its cascade, and return how many cells opened."""
        # The tests are inline because a call costs as much as opening a numbered cell.
        if type(x) is type(y) is int and 0 <= x < self.width and 0 <= y < self.height:
            index = y * 32 + x + 33
        else:
            index = self.index(x, y)
        cells = self.cells
        byte = cells[index]
        if byte and byte != QUESTION:
            if byte == OPEN:
                return 0
            raise RefusedMoveError(f"({x}, {y}) {'is flagged' if byte == FLAG else 'holds a mine'}")
        if (
            cells[index - 33] >= MINE
            or cells[index - 32] >= MINE
            or cells[index - 31] >= MINE
            or cells[index - 1] >= MINE
            or cells[index + 1] >= MINE
            or cells[index + 31] >= MINE
            or cells[index + 32] >= MINE
            or cells[index + 33] >= MINE
        ):
            cells[index] = OPEN
            return 1
        return cascade(cells, index)

    def index(self, x: int, y: int) -> int:
        """Return where (x, y) is in `cells`, and refuse a cell that is off the board."""
        if type(x) is type(y) is int and 0 <= x < self.width and 0 <= y < self.height:
            return index_of(x, y)
        return index_of(check_range("x", x, 0, self.width - 1), check_range("y", y, 0, self.height - 1))

    def around(self, index: int, bits: int) -> list[int]:
        """List the neighbours of `index` that carry any of `bits`."""
        cells = self.cells
        return [index + step for step in NEIGHBOURS if cells[index + step] & bits]

    def covered_around(self, index: int) -> list[int]:
        cells = self.cells
        return [index + step for step in NEIGHBOURS if not cells[index + step] & (OPEN | BORDER)]

    def indices_with(self, bits: int) -> list[int]:
        return indices_of(1, self.cells.translate(_carries(bits)))

    def cells_with(self, bits: int) -> list[Cell]:
        """List the cells that carry any of `bits`, in reading order."""
        return [cell_at(index) for index in self.indices_with(bits)]

    def count(self, bits: int) -> int:
        return self.cells.translate(_carries(bits)).count(1)

    def covered_safe_count(self) -> int:
        return self.width * self.height - self.count(MINE | REWIND | OPEN)

    def flags_owed(self) -> int:
        """Count the mines and the unspent rewind mines, less the flags."""
        return self.count(MINE | REWIND) - self.cells.count(SPENT) - self.count(FLAG)

    def find_unfinished(self, last_found: int, mines_need_flags: bool = False) -> int | None:
        """Return the index of a cell that stands between the player and a win, if there is one.

        The search goes on from `last_found`, so a whole game passes over the board about once.
        """
        unfinished = _TO_OPEN_OR_FLAG if mines_need_flags else _TO_OPEN
        if unfinished[self.cells[last_found]]:
            return last_found
        row = cell_at(last_found)[1]
        for y in chain(range(row, self.height), range(row)):
            start = index_of(0, y)
            column = self.cells[start : start + self.width].translate(unfinished).find(1)
            if column >= 0:
                return start + column
        return None

    def covered_copy(self) -> Field:
        """Make a field with the same mines, and with nothing open or marked."""
        copy = Field(self.width, self.height)
        copy.cells[:] = self.cells.translate(byte_table(lambda byte: byte & (MINE | REWIND | BORDER)))
        return copy

    def __repr__(self) -> str:
        return f"<Field {self.width}x{self.height}, {self.count(MINE)} mines>"


def _pairs(what: str, places: Iterable[Cell]) -> Iterator[Cell]:
    try:
        each = iter(places)
    except TypeError:
        raise BadValueError(f"{what} must be a list of (x, y) pairs, not {type(places).__name__}") from None
    for place in each:
        try:
            x, y = place
        except (TypeError, ValueError):
            raise BadValueError(f"each of the {what} must be an (x, y) pair") from None
        yield x, y


@cache
def _carries(bits: int) -> bytes:
    return byte_table(lambda byte: bool(byte & bits))
