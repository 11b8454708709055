"""Putting a deal's mines on the field."""

from msweep.engine.cells import MARKS, MINE, REWIND, cell_at
from msweep.engine.dealer import places_for_mines
from msweep.engine.errors import BadBoardError
from msweep.engine.field import Field
from msweep.engine.levels import Level
from msweep.engine.moves import Layout


def lay_mines(field: Field, level: Level, layout: Layout) -> None:
    """Marks stay. A layout may come from a file, so it is checked before anything changes."""
    if not _fits(layout, level, bytearray(len(field.cells))):
        raise BadBoardError(f"the mines dealt do not fit the level ({level.describe()})")
    cells = field.cells
    for bit, indices in ((MINE, layout.mines), (REWIND, layout.rewinds)):
        for index in indices:
            cells[index] = cells[index] & MARKS | bit


def move_mine_away(field: Field, level: Level, index: int) -> None:
    """As winmine does for a first click: to the first free cell in reading order."""
    cells = field.cells
    for place in places_for_mines(level, None):
        if not cells[place] & ~MARKS:
            cells[place] |= MINE
            cells[index] &= ~MINE
            return


def _fits(layout: Layout, level: Level, taken: bytearray) -> bool:
    width, height = level.width, level.height
    for index in layout.mines + layout.rewinds:
        x, y = cell_at(index)
        if not (0 <= x < width and 0 <= y < height) or taken[index]:
            return False
        taken[index] = True
    return (len(layout.mines), len(layout.rewinds)) == (level.mines, level.rewinds)
