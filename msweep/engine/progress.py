"""How far a game has come. All is read from the field's bytes, which a caller may have written to."""

from itertools import chain

from msweep.engine.cells import FLAG, MINE, OPEN, REWIND, SPENT, STRIDE, byte_table, index_of
from msweep.engine.field import Field
from msweep.engine.rules import Rules

_LIVE_MINE = byte_table(lambda byte: bool(byte & (MINE | REWIND)) and byte != SPENT)
_TO_OPEN = byte_table(lambda byte: not byte & (MINE | REWIND | OPEN))
_TO_OPEN_OR_FLAG = byte_table(lambda byte: _TO_OPEN[byte] or byte & (MINE | FLAG) == MINE)


def flags_owed(field: Field) -> int:
    """Mines plus unspent rewind mines, less flags."""
    return field.cells.translate(_LIVE_MINE).count(1) - field.count(FLAG)


def unfinished_cell(field: Field, rules: Rules, last_found: int) -> int | None:
    """The index of a cell that stands between the player and a win, if there is one.

    The search goes on from `last_found`, so a whole game passes over the board about once.
    """
    unfinished = _TO_OPEN_OR_FLAG if rules.win_needs_flags else _TO_OPEN
    cells = field.cells
    if unfinished[cells[last_found]]:
        return last_found
    its_row = last_found - last_found % STRIDE + 1
    below, above = range(its_row, index_of(0, field.height), STRIDE), range(index_of(0, 0), its_row, STRIDE)
    for start in chain(below, above):
        column = cells[start : start + field.width].translate(unfinished).find(1)
        if column >= 0:
            return start + column
    return None
