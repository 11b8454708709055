"""3BV: the fewest clicks that clear a board without flags."""

from msweep.engine.cells import MINE, OPEN, index_of
from msweep.engine.field import Field


def bbbv(field: Field) -> int:
    return len(_clicks(field))


def bbbv_progress(field: Field) -> tuple[int, int]:
    """How many of those clicks the player has made or made needless, and how many there are."""
    clicks = _clicks(field)
    return sum(field.cells[index] == OPEN for index in clicks), len(clicks)


def _clicks(field: Field) -> list[int]:
    """One cell of each opening, and each safe cell that no opening reaches."""
    board = field.covered_copy()
    clicks, numbered = [], []
    for y in range(board.height):
        for x in range(board.width):
            index = index_of(x, y)
            if board.cells[index]:
                continue
            if board.around(index, MINE):
                numbered.append(index)
            else:
                board.flood(x, y)
                clicks.append(index)
    return clicks + [index for index in numbered if not board.cells[index]]
