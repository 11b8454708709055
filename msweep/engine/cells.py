"""A board in memory has 32 bytes a row, a ring of border cells, and one bit for each fact about a cell."""

from collections.abc import Callable

Cell = tuple[int, int]

STRIDE = 32
MAX_WIDTH = STRIDE - 2
MAX_HEIGHT = 100_000

MINE = 0x80
OPEN = 0x40
REWIND = 0x20
BORDER = 0x10
QUESTION = 0x02
FLAG = 0x01

MARKS = FLAG | QUESTION
EXPLODED = MINE | OPEN
SPENT = REWIND | OPEN

# Every byte that can stand inside the ring.
CELL_BYTES = bytes(
    [under | over for under in (0, MINE, REWIND) for over in (0, FLAG, QUESTION, OPEN)],
)

# The offsets are in reading order, which decides the mine that a bad chord sets off.
NEIGHBOURS = (-33, -32, -31, -1, 1, 31, 32, 33)


def index_of(x: int, y: int) -> int:
    return (y + 1) * STRIDE + x + 1


def cell_at(index: int) -> Cell:
    return index % STRIDE - 1, index // STRIDE - 1


def byte_table(convert: Callable[[int], int]) -> bytes:
    """Build a table for `bytes.translate`, the quickest way to convert every cell in pure Python."""
    return bytes(map(convert, range(256)))


def indices_of(value: int, data: bytes | bytearray) -> list[int]:
    found = []
    index = data.find(value)
    while index >= 0:
        found.append(index)
        index = data.find(value, index + 1)
    return found


def neighbour_sums(lanes: int) -> int:
    """Sum each cell's eight neighbours, in an integer that has a byte of 0 or 1 for every cell."""
    across = lanes + (lanes << 8) + (lanes >> 8)
    return across + (across << 8 * STRIDE) + (across >> 8 * STRIDE) - lanes
