"""3BV: the fewest clicks that clear a board without flags."""

from msweep.engine.cells import MINE, index_of
from msweep.engine.field import Field


def bbbv(field: Field) -> int:
    """One click for each opening, and one for each safe cell that no opening reaches."""
    board = field.covered_copy()
    openings = 0
    for y in range(board.height):
        for x in range(board.width):
            index = index_of(x, y)
            if not board.cells[index] and not board.around(index, MINE):
                board.flood(x, y)
                openings += 1
    return openings + board.covered_safe_count()
