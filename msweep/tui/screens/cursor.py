"""Where the keyboard's cursor goes."""

from bisect import bisect_left, bisect_right

from msweep.engine.cells import FLAG, OPEN, Cell, cell_at, index_of
from msweep.engine.field import Field


def clamped(field: Field, x: int, y: int) -> Cell:
    return max(0, min(x, field.width - 1)), max(0, min(y, field.height - 1))


def along_frontier(field: Field, cell: Cell, step: int) -> Cell:
    """The next (1) or the previous (-1) covered, unflagged cell beside a number, in reading order."""
    numbers = [index for index in field.indices_with(OPEN) if field.cells[index] == OPEN]
    beside = {near for index in numbers for near in field.covered_around(index)}
    frontier = sorted(index for index in beside if not field.cells[index] & FLAG)
    if not frontier:
        return cell
    here = index_of(*cell)
    place = bisect_right(frontier, here) if step > 0 else bisect_left(frontier, here) - 1
    return cell_at(frontier[place % len(frontier)])
