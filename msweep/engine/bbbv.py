"""A board's 3BV is the fewest clicks that clear it without flags."""

from itertools import compress

from msweep.engine.cells import BORDER, MINE, OPEN, STRIDE, byte_table, cell_at, neighbour_sums
from msweep.engine.field import Field

_IS_MINE = byte_table(lambda byte: byte >= MINE)
_IS_OPEN = byte_table(lambda byte: byte == OPEN)
_IS_BLANK = byte_table(lambda byte: byte == 0)


def bbbv(field: Field) -> int:
    return _needed_clicks(field).count(1)


def bbbv_progress(field: Field) -> tuple[int, int]:
    """Return how much of the board's 3BV is cleared so far, and the whole 3BV."""
    clicks = _needed_clicks(field)
    made = int.from_bytes(clicks, "little") & int.from_bytes(field.cells.translate(_IS_OPEN), "little")
    return made.bit_count(), clicks.count(1)


def _needed_clicks(field: Field) -> bytearray:
    """Put a 1 at the first cell of each opening, and at each safe cell that no opening reaches."""
    board = field.covered_copy()
    cells = board.cells
    # The padding right of the ring is filled in, so that it does not pass for safe cells.
    for column in range(board.width + 2, STRIDE):
        cells[column::STRIDE] = bytes([BORDER]) * (board.height + 2)
    numbers = neighbour_sums(int.from_bytes(cells.translate(_IS_MINE), "little"))
    zeros = (int.from_bytes(cells, "little") | numbers).to_bytes(len(cells), "little").translate(_IS_BLANK)
    openings = []
    for index in compress(range(len(cells)), zeros):
        if not cells[index]:
            board.flood(*cell_at(index))
            openings.append(index)
    clicks = cells.translate(_IS_BLANK)
    for index in openings:
        clicks[index] = 1
    return clicks
