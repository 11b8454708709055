"""A board's 3BV is the fewest clicks that clear it without flags.

Each opening, a patch of zeros with the numbers around it, takes one click. So does each number that no
opening reaches, and a patch of those is an island.
"""

from itertools import compress

from msweep.engine.cells import (
    BORDER,
    MINE,
    NEIGHBOURS,
    OPEN,
    STRIDE,
    byte_table,
    cell_at,
    indices_of,
    neighbour_sums,
)
from msweep.engine.field import Field

_IS_MINE = byte_table(lambda byte: byte >= MINE)
_IS_OPEN = byte_table(lambda byte: byte == OPEN)
_IS_BLANK = byte_table(lambda byte: byte == 0)


def bbbv(field: Field) -> int:
    openings, numbers = _needed_clicks(field)
    return len(openings) + numbers.count(1)


def bbbv_progress(field: Field) -> tuple[int, int]:
    """Return how much of the board's 3BV is cleared so far, and the whole 3BV."""
    openings, clicks = _needed_clicks(field)
    for index in openings:
        clicks[index] = 1
    made = int.from_bytes(clicks, "little") & int.from_bytes(field.cells.translate(_IS_OPEN), "little")
    return made.bit_count(), clicks.count(1)


def openings_and_islands(field: Field) -> tuple[int, int]:
    openings, numbers = _needed_clicks(field)
    islands = 0
    for start in indices_of(1, numbers):
        islands += numbers[start]
        stack = [start]
        while stack:
            if numbers[index := stack.pop()]:
                numbers[index] = 0
                stack += (index + step for step in NEIGHBOURS)
    return len(openings), islands


def _needed_clicks(field: Field) -> tuple[list[int], bytearray]:
    """Return the first cell of each opening, and a buffer with a 1 at each safe cell that none reaches."""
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
    return openings, cells.translate(_IS_BLANK)
