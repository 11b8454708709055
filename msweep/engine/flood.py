"""The cascade, a whole frontier at a time.

A band of rows becomes one big integer with a hex digit for each cell, in which the sets of
`cellsets` are a mask away. docs/flood-fill.md has the method and the figures.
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
from msweep.engine.cellsets import COLUMN, ROW, leap_slab, race
from msweep.engine.errors import BadBoardError

# The 13 bytes that a buffer can hold fit in a digit, so the integer carries the whole band there and
# back. Bit 0 is "can open, or is a mine", and bit 3 tells the two apart. Clearing bit 0 opens a cell.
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

# A small first band keeps a small opening cheap on any board. Long ones keep a large one linear.
FIRST_BAND_ROWS = 26
BAND_ROWS = 128
_BACK_ROWS = 8  # how far a band reaches behind its seeds, so that a bend does not need a new band

# The shortcuts cost a few steps to set up, so they wait for a band where they will pay.
_SINGLE_STEPS = range(14)
_SLAB_BYTES = 20 * STRIDE
_SLAB_CELLS_A_MINE = 40

_FIRST_BAND_BYTES = FIRST_BAND_ROWS * STRIDE
_EVERY_CELL = int("1" * STRIDE * BAND_ROWS, 16)
_ONE_ROW = _EVERY_CELL & ((1 << ROW) - 1)
_AS_HEX = bytearray(b"%x")  # formats straight into a bytearray, which translates twice as fast as bytes
_from_bytes = int.from_bytes


def cascade(cells: bytearray, index: int, width: int) -> int:
    """Open the covered zero at `index` and all that follows from it. Returns how many cells opened."""
    size = len(cells)
    if size <= _FIRST_BAND_BYTES:
        return _fill_band(cells, width, 1 << COLUMN * (size - 1 - index))[0]

    rows = size // STRIDE
    row, column = divmod(index, STRIDE)
    # Each entry: the cells to open in one row, and the band to do it in.
    todo = [(1 << COLUMN * (STRIDE - 1 - column), row, row - FIRST_BAND_ROWS // 2, FIRST_BAND_ROWS)]
    total = 0
    while todo:
        seeds, row, top, height = todo.pop()
        top, last = (0, rows - 1) if rows <= height else (max(0, top), min(rows, top + height) - 1)
        span = slice(top * STRIDE, (last + 1) * STRIDE)
        band = cells[span]
        opened, touched = _fill_band(band, width, seeds << ROW * (last - row))
        cells[span] = band
        total += opened
        # A band cannot see past its edge rows, so it leaves them covered for the next one.
        if seeds := touched >> ROW * (last - top):
            todo.append((seeds, top, top + _BACK_ROWS - BAND_ROWS, BAND_ROWS))
        if seeds := touched & _ONE_ROW:
            todo.append((seeds, last, last - _BACK_ROWS, BAND_ROWS))
    return total


def _fill_band(band: bytearray, width: int, seeds: int) -> tuple[int, int]:
    """Open `seeds` and their cascade in all but the first and last row of `band`.

    Returns the count, and the covered cells that the cascade touched, those two rows included.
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
    if size > _SLAB_BYTES and mines.bit_count() * _SLAB_CELLS_A_MINE < size:
        reached = leap_slab(zeros, reached, size // STRIDE)
    # COLUMN and ROW are spelled out in this function: it is where a game's cascades spend their time.
    for _ in _SINGLE_STEPS:
        touched = reached | reached << 4 | reached >> 4
        touched |= touched << 128 | touched >> 128
        grown = touched & zeros
        if grown == reached:
            break
        reached = grown
    else:
        touched = race(zeros, reached)

    opened = (touched | seeds) & inner
    band[:] = (_AS_HEX % (digits ^ opened)).translate(_TO_BYTES)
    return opened.bit_count(), touched & shut


@lru_cache(maxsize=64)
def _inner_cells(size: int, width: int) -> int:
    """The cells of a band that are neither padding nor in its first or last row."""
    row = ("0" + "1" * width).ljust(STRIDE, "0")
    return int(row * (size // STRIDE - 2) or "0", 16) << ROW
