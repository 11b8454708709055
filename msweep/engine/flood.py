"""The flood fill opens a cascade, a whole frontier at a time.

A band of rows becomes one big integer with a hex digit for each cell. A mask then gives a set of
cells, such as the mines, in the form that cellsets.py describes. A "zero" is a covered cell with no
mine beside it. docs/flood-fill.md has the method and the figures.
"""

from binascii import Error as NotHex
from binascii import a2b_hex
from functools import lru_cache

from msweep.engine.cells import (
    BORDER,
    CELL_BYTES,
    EXPLODED,
    FLAG,
    MINE,
    OPEN,
    QUESTION,
    REWIND,
    SPENT,
    STRIDE,
    byte_table,
)
from msweep.engine.cellsets import COLUMN, ROW, leap_slab, sprint
from msweep.engine.errors import BadBoardError

# A buffer holds only 13 different bytes, so one hex digit keeps all that there is to know of a cell.
# Bit 0 means "can open, or is a mine", and bit 3 tells the two apart. Clearing bit 0 opens a cell.
_DIGITS = {
    0: "1",
    QUESTION: "3",
    MINE: "9",
    MINE | FLAG: "b",
    MINE | QUESTION: "d",
    EXPLODED: "f",
    OPEN: "0",
    FLAG: "4",
    BORDER: "6",
    REWIND: "8",
    REWIND | FLAG: "a",
    REWIND | QUESTION: "c",
    SPENT: "e",
}
_TO_DIGITS = byte_table(lambda byte: ord(_DIGITS.get(byte, "!")))
_TO_BYTES = bytes.maketrans("".join([*_DIGITS.values(), "2"]).encode(), bytes([*_DIGITS, OPEN]))

# A cascade grows by this many single steps before `sprint` takes over.
_SINGLE_STEPS = range(14)
_FEW_STEPS = range(3)
_NO_STEPS = range(0)

# A short band keeps a small opening cheap on any board: single steps from its middle cannot leave it.
# Long ones keep a large opening linear, and any board that the game deals fits in one.
SHORT_BAND_ROWS = 2 * len(_SINGLE_STEPS) + 3
LONG_BAND_ROWS = 128
_BACK_ROWS = 8  # A band reaches this far behind its seeds, so that a bend does not need a new band.

# The shortcuts take time to set up, so the share of a band's cells that are covered zeros picks one.
_SPRINT_SHARE = 0.35  # Above this share, an opening tends to span the band.
_SLAB_SHARE = 0.8
_TINY_BAND_BYTES = 20 * STRIDE  # In a band this small, choosing costs more than it gains.

_SHORT_BAND_BYTES = SHORT_BAND_ROWS * STRIDE
_EVERY_CELL = int("1" * STRIDE * LONG_BAND_ROWS, 16)
_ONE_ROW = _EVERY_CELL & ((1 << ROW) - 1)
_from_bytes = int.from_bytes


def cascade(cells: bytearray, index: int, width: int) -> int:
    """Open the covered zero at `index` and all that follows from it, and return how many cells opened."""
    size = len(cells)
    if size <= _SHORT_BAND_BYTES:
        return _fill_band(cells, width, 1 << COLUMN * (size - 1 - index))[0]

    rows = size // STRIDE
    row, column = divmod(index, STRIDE)
    seeds = 1 << COLUMN * (STRIDE - 1 - column)
    top = max(0, min(row - SHORT_BAND_ROWS // 2, rows - SHORT_BAND_ROWS))
    last = top + SHORT_BAND_ROWS - 1
    span = slice(top * STRIDE, (last + 1) * STRIDE)
    band = cells[span]
    if opened := _fill_band(band, width, seeds << ROW * (last - row), only_if_small=True)[0]:
        cells[span] = band
        return opened
    return _fill_long_bands(cells, width, seeds, row)


def _fill_long_bands(cells: bytearray, width: int, seeds: int, row: int) -> int:
    """Open `seeds` in `row`, and follow the cascade from band to band."""
    rows = len(cells) // STRIDE
    # Each item holds the cells to open, their row, and the top row of their band.
    todo = [(seeds, row, row - LONG_BAND_ROWS // 2)]
    total = 0
    while todo:
        seeds, row, top = todo.pop()
        if rows <= LONG_BAND_ROWS:
            top = 0
        top, last = max(0, top), min(rows, top + LONG_BAND_ROWS) - 1
        span = slice(top * STRIDE, (last + 1) * STRIDE)
        band = cells[span]
        opened, touched = _fill_band(band, width, seeds << ROW * (last - row))
        cells[span] = band
        total += opened
        # A band cannot see past its edge rows, so it leaves them covered for the next one.
        if seeds := touched >> ROW * (last - top):
            todo.append((seeds, top, top + _BACK_ROWS - LONG_BAND_ROWS))
        if seeds := touched & _ONE_ROW:
            todo.append((seeds, last, last - _BACK_ROWS))
    return total


def _fill_band(band: bytearray, width: int, seeds: int, only_if_small: bool = False) -> tuple[int, int]:
    """Open `seeds` and their cascade in all but the first and last row of `band`.

    Return how many cells opened, and the covered cells that the cascade touched, even in those two rows.
    With `only_if_small`, nothing opens unless single steps finish the cascade.
    """
    try:
        digits = _from_bytes(a2b_hex(band.translate(_TO_DIGITS)), "big")
    except NotHex:
        stray = band.translate(None, CELL_BYTES + bytes([BORDER]))[0]
        raise BadBoardError(f"the buffer holds the byte 0x{stray:02X}, which no cell can be") from None
    shut = digits & _EVERY_CELL
    mines = shut & digits >> 3
    near = mines | mines << 4 | mines >> 4
    near |= near << 128 | near >> 128
    size = len(band)
    inner = shut & _inner_cells(size, width)
    zeros = (inner | near) ^ near

    reached = seeds & zeros
    steps = _SINGLE_STEPS
    if size > _TINY_BAND_BYTES:
        rows = size // STRIDE
        share = zeros.bit_count() / ((rows - 2) * width)
        if only_if_small:
            steps = _FEW_STEPS if share > _SPRINT_SHARE else _SINGLE_STEPS
        elif share > _SLAB_SHARE:
            reached = leap_slab(zeros, reached, rows)
        elif share > _SPRINT_SHARE or rows > SHORT_BAND_ROWS:
            steps = _NO_STEPS
    # COLUMN and ROW are spelled out in this function: it is where a game's cascades spend their time.
    for _ in steps:
        touched = reached | reached << 4 | reached >> 4
        touched |= touched << 128 | touched >> 128
        grown = touched & zeros
        if grown == reached:
            break
        reached = grown
    else:
        if only_if_small:
            return 0, 0
        touched = sprint(zeros, reached)

    opened = (touched | seeds) & inner
    band[:] = (b"%x" % (digits ^ opened)).translate(_TO_BYTES)
    return opened.bit_count(), touched & shut


@lru_cache(maxsize=64)
def _inner_cells(size: int, width: int) -> int:
    """Return the cells of a band that are neither padding nor in its first or last row."""
    row = ("0" + "1" * width).ljust(STRIDE, "0")
    return int(row * (size // STRIDE - 2) or "0", 16) << ROW
