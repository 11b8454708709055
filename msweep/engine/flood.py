"""Open a cascade, a whole frontier at a time.

A set of cells is a big integer with a bit for each byte of the board, the first byte highest. So `<< 1`
moves the whole set one column left and `<< 32` one row up. A "zero" is a covered cell with no mine beside
it. The border is never one, so nothing wraps. docs/flood-fill.md has a picture, and what each trick gains.
"""

from binascii import Error as NotHex
from binascii import a2b_hex, b2a_hex

from msweep.engine.cells import BORDER, CELL_BYTES, MINE, OPEN, QUESTION, STRIDE, byte_table
from msweep.engine.errors import BadBoardError

BAND_ROWS = 128  # Any board that the game deals fits in one band.
SHORT_ROWS = 20  # Up to this height, strides cost more to set up than they save.
_BACK_ROWS = 8  # A band reaches this far behind its seeds, so that a bend does not need a new band.
_SPARING_COST = 100  # Putting back one cell takes as long as rewriting this many bytes.

_BAND_BYTES = BAND_ROWS * STRIDE
_SHORT_BYTES = SHORT_ROWS * STRIDE
_LAST_ROW = (1 << STRIDE) - 1
_AROUND_BIT_33 = 0b111 | 0b111 << 32 | 0b111 << 64  # The clicked zero's 3x3 saves the first step.

# A board holds only 13 different bytes, so a hex digit keeps all there is to know of a cell. A covered
# cell opens when the low bit of its digit is set.
_HEX = b"0123456789abcdef"
_CAN_OPEN = bytes([0, QUESTION])
_OTHERS = [byte for byte in CELL_BYTES if byte not in (0, QUESTION, OPEN)]
_BYTE_OF = dict(enumerate([0, OPEN, QUESTION, OPEN, BORDER, *_OTHERS]))
_DIGIT_OF = {byte: digit for digit, byte in _BYTE_OF.items()}


def _two_facts(digit: int) -> int:
    """Return 0b100 for no mine, plus 0b001 if a cascade opens the cell. The gaps are for a second cell."""
    byte = _BYTE_OF.get(digit, BORDER)
    return (byte < MINE) << 2 | (byte in _CAN_OPEN)


# Each table turns a byte into a hex digit, and `a2b_hex` joins two digits: 2, 4 and then 8 cells a byte.
_CELL_DIGIT = byte_table(lambda byte: _HEX[_DIGIT_OF[byte]] if byte in _DIGIT_OF else ord("!"))
_PAIR_DIGIT = byte_table(lambda pair: _HEX[_two_facts(pair >> 4) << 1 | _two_facts(pair & 15)])
_NO_MINE_DIGIT = byte_table(lambda four: _HEX[four >> 4 & 0b1100 | four >> 2 & 0b11])
_COVERED_DIGIT = byte_table(lambda four: _HEX[four >> 2 & 0b1100 | four & 0b11])

# The other way, each table splits the cells of one hex digit between the halves of a byte.
_SPLIT_FOUR = bytes.maketrans(_HEX, bytes(four >> 2 << 4 | four & 0b11 for four in range(16)))
_SPLIT_PAIR = bytes.maketrans(b"0123", b"\x00\x01\x10\x11")
_CELL_BYTE = bytes.maketrans(bytes(_HEX[digit] for digit in _BYTE_OF), bytes(_BYTE_OF.values()))
_OPEN_ALL = bytes.maketrans(_CAN_OPEN, bytes([OPEN, OPEN]))

_from_bytes = int.from_bytes


def cascade(cells: bytearray, index: int) -> int:
    """Open the zero at `index` and all that follows from it, and return how many cells opened."""
    size = len(cells)
    if size <= _BAND_BYTES:
        return _fill(cells, _AROUND_BIT_33 << size - 34 - index).bit_count()
    return _fill_in_bands(cells, index)


def _fill_in_bands(cells: bytearray, index: int) -> int:
    rows = len(cells) // STRIDE
    row, column = divmod(index, STRIDE)
    # Each item holds the cells to open, their row, and the top row and height of their band.
    # The first band is low, as most openings are small.
    todo = [(1 << STRIDE - 1 - column, row, row - SHORT_ROWS // 2, SHORT_ROWS)]
    total = 0
    while todo:
        seeds, row, top, height = todo.pop()
        top = max(0, min(top, rows - height))
        last = top + height - 1
        band = cells[top * STRIDE : (last + 1) * STRIDE]
        opened = _fill(band, seeds << STRIDE * (last - row))
        # A band cannot see past its edge rows, so it leaves them for the next one to open.
        cells[(top + 1) * STRIDE : last * STRIDE] = band[STRIDE:-STRIDE]
        above, below = opened >> len(band) - STRIDE, opened & _LAST_ROW
        total += opened.bit_count() - above.bit_count() - below.bit_count()
        if above and top > 0:
            todo.append((above, top, top + _BACK_ROWS - BAND_ROWS, BAND_ROWS))
        if below and last < rows - 1:
            todo.append((below, last, last - _BACK_ROWS, BAND_ROWS))
    return total


def _fill(band: bytearray, seeds: int) -> int:
    """Open `seeds` and their cascade, and return the cells opened. No cell of an edge row is a zero."""
    try:
        pairs = a2b_hex(band.translate(_CELL_DIGIT))
    except NotHex:
        stray = band.translate(None, bytes(_DIGIT_OF))[0]
        raise BadBoardError(f"the buffer holds the byte 0x{stray:02X}, which no cell can be") from None
    fours = a2b_hex(pairs.translate(_PAIR_DIGIT))
    covered = _from_bytes(a2b_hex(fours.translate(_COVERED_DIGIT)), "big")
    clear = _from_bytes(a2b_hex(fours.translate(_NO_MINE_DIGIT)), "big")
    clear &= clear << 1 & clear >> 1
    zeros = covered & clear & clear << 32 & clear >> 32

    if tall := len(band) > _SHORT_BYTES:
        row4, row8, column3, column8, column32 = _straight_runs(zeros)
    reached = seeds & zeros
    while True:
        if tall:  # Each stride costs time at every step, so only the best few are taken.
            if column32:
                reached |= reached >> 32 * 32 & column32 | (reached & column32) << 32 * 32
            reached |= reached >> 8 & row8
            reached |= reached >> 8 * 32 & column8 | (reached & column8) << 8 * 32
            reached |= reached >> 4 & row4
            reached |= reached >> 3 * 32 & column3 | (reached & column3) << 3 * 32
        # The sum's carry runs left through each run of zeros, and ends one cell past it.
        touched = (zeros + reached) ^ zeros | reached | reached >> 1
        touched |= touched << 32 | touched >> 32
        grown = touched & zeros
        if grown == reached:
            break
        reached = grown
    opened = (touched | seeds) & covered

    if tall and (spared := covered ^ opened).bit_count() * _SPARING_COST < len(band):
        _open_all_but(band, spared)
    elif opened:
        # Rewrite only the bytes from the first opened cell to the last, in whole groups of eight.
        size = (opened.bit_length() + 7) // 8
        eights = opened.to_bytes(size, "big").rstrip(b"\0")
        marks = b2a_hex(b2a_hex(eights).translate(_SPLIT_FOUR)).translate(_SPLIT_PAIR)
        start = len(pairs) - 4 * size
        stop = start + len(marks)
        merged = _from_bytes(pairs[start:stop], "big") | _from_bytes(marks, "big")
        # `b"%x" % merged` is shorter, but six times as slow in some builds of Python.
        digits = bytearray(b2a_hex(merged.to_bytes(len(marks), "big")))
        band[2 * start : 2 * stop] = digits.translate(_CELL_BYTE)
    return opened


def _straight_runs(zeros: int) -> tuple[int, int, int, int, int]:
    """Return the zeros that have 4 and 8 more to their left, and those that have 3, 8 and 32 more above."""
    row1 = zeros & zeros >> 1
    row4 = row1 & row1 >> 2 & zeros >> 4
    column1 = zeros & zeros >> 32
    column3 = column1 & column1 >> 2 * 32
    column8 = column3 & column3 >> 4 * 32 & zeros >> 8 * 32
    column16 = column8 & column8 >> 8 * 32
    return row4, row4 & row4 >> 4, column3, column8, column16 & column16 >> 16 * 32


def _open_all_but(band: bytearray, spared: int) -> None:
    opened = band.translate(_OPEN_ALL)
    while spared:
        from_end = spared.bit_length()
        opened[-from_end] = band[-from_end]
        spared ^= 1 << from_end - 1
    band[:] = opened
