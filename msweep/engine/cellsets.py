"""The flood fill holds sets of cells as big integers, and takes these two shortcuts across large sets.

Each cell is a hex digit, 1 if it is in the set, with the first cell as the highest digit. So `<< 4`
moves a whole set one column left and `<< 128` one row up. The border is in no set, so nothing wraps.
A "zero" is a covered cell with no mine beside it, and rows are counted from the low end of the integer.
docs/flood-fill.md has a picture, and says what each shortcut gains.
"""

from binascii import a2b_hex

COLUMN = 4
ROW = 32 * COLUMN
_ROW_BYTES = ROW // 8

# A stride jumps this many cells. Each costs time in every round, so these are the few that measured best.
_ROW_STRIDES = (4, 8)
_COLUMN_STRIDES = (4, 8, 32)

_PAIR_TO_DIGIT = bytes.maketrans(b"\x00\x01\x10\x11", b"0123")


def leap_slab(zeros: int, seeds: int, rows: int) -> int:
    """Add to `seeds` a slab of rows around them, whose zeros can be proved connected without a search.

    A row with a single run of zeros is connected. So is the next row, if each of its runs touches
    that one, and so on until a run is loose, that is, touches nothing in the row before. On a sparse
    board few runs are loose, so the slabs overlap and join.
    """
    left = zeros << COLUMN
    wide = left | zeros | zeros >> COLUMN
    tips = (left | zeros) ^ zeros  # A tip is the cell just past the left end of a run.
    # Adding 1 anywhere in a run of F digits carries out into its tip.
    runs = zeros * 0xF
    loose_below = tips ^ (tips & runs + (wide << ROW & zeros))
    loose_above = tips ^ (tips & runs + (wide >> ROW & zeros))
    count_blanks = tips.to_bytes(rows * _ROW_BYTES, "little").count

    row = rows - 1
    slab = 0
    while row > 1:
        row -= 1
        if count_blanks(0, row * _ROW_BYTES, (row + 1) * _ROW_BYTES) != _ROW_BYTES - 1:
            continue
        higher, lower = loose_below >> (row + 1) * ROW, loose_above & (1 << row * ROW) - 1
        if seeds and not higher and not lower:
            return zeros
        top = row + 1 + (higher & -higher).bit_length() // ROW if higher else rows
        row = (lower.bit_length() + ROW - 1) // ROW
        found = (zeros & (1 << top * ROW) - 1) >> row * ROW << row * ROW
        if found & slab:
            slab |= found
        elif slab & seeds:
            break
        else:
            slab = found
    return slab | seeds if slab & seeds else seeds


def sprint(zeros: int, reached: int) -> int:
    """Return the zeros connected to `reached` and their neighbours, crossing straight runs in a few steps.

    Within this function a cell is one bit, so `<< 1` is a column and `<< 32` a row, at a quarter of the cost.
    """
    zeros, reached = _packed(zeros), _packed(reached)
    along_rows, along_columns = _strides(zeros, 1, _ROW_STRIDES), _strides(zeros, 32, _COLUMN_STRIDES)
    while True:
        reached |= (zeros + reached ^ zeros) & zeros  # The carry runs to the left end of each run.
        for distance, clear in along_rows:
            reached |= reached >> distance & clear
        for distance, clear in along_columns:
            reached |= reached >> distance & clear | (reached & clear) << distance
        touched = reached | reached << 1 | reached >> 1
        touched |= touched << 32 | touched >> 32
        grown = touched & zeros
        if grown == reached:
            return _unpacked(touched)
        reached = grown


def _packed(cells: int) -> int:
    """Pack a set into one bit a cell. The two cells of each byte become one digit in base 4."""
    return int(cells.to_bytes(cells.bit_length() // 8 + 1, "big").translate(_PAIR_TO_DIGIT), 4)


def _unpacked(bits: int) -> int:
    """Unpack a set by reading its binary digits as hex. `a2b_hex` does that twice as fast as `int`."""
    digits = format(bits, "b")
    return int.from_bytes(a2b_hex("0" + digits if len(digits) % 2 else digits), "big")


def _strides(zeros: int, step: int, lengths: tuple[int, ...]) -> list[tuple[int, int]]:
    """Return each stride's shift, and the cells that have only zeros that far back.

    Every length must be a power of two.
    """
    strides = []
    length, clear = 1, zeros & zeros >> step
    while length < lengths[-1]:
        clear &= clear >> length * step
        length *= 2
        if clear and length in lengths:
            strides.append((length * step, clear))
    return strides
