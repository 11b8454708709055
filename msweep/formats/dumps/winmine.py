"""Where winmine.exe keeps its board, and what its bytes mean."""

import struct

from msweep.engine.cells import EXPLODED, FLAG, MINE, OPEN, QUESTION, STRIDE

IMAGE_BASE = 0x01000000
BOARD_ADDRESSES = {0x01005340: "Windows XP", 0x01005700: "Windows 2000"}
BLOCK_BYTES = 27 * STRIDE  # winmine sets this much aside, whatever the size of the board.
HEADER_BYTES = 16  # The header lies just before the board in the XP build.
PADDING = 0x0F

# The low nibble names the tile's picture. 0x00 and 0x09 are tiles that the mouse holds down.
_COVERED_TILES = {0x0F: 0, 0x00: 0, 0x0E: FLAG, 0x0D: QUESTION, 0x09: QUESTION}
TO_OUR_BYTES = {
    **_COVERED_TILES,
    **{tile | MINE: ours | MINE for tile, ours in _COVERED_TILES.items()},
    **{OPEN + number: OPEN for number in range(9)},
    0x8A: MINE,  # A mine that a lost game shows.
    0xCC: EXPLODED,
    0x0B: FLAG,  # A wrong flag that a lost game shows.
}
CELL_BYTES = bytes(TO_OUR_BYTES)
PICTURE_BITS = 0x0F
# On an open cell, 0 to 8 are its number instead.
PICTURES = {
    0x0: "held down",
    0x9: "? held down",
    0xA: "mine shown",
    0xB: "wrong flag",
    0xC: "exploded",
    0xD: "question mark",
    0xE: "flag",
    0xF: "covered",
}


#   0A 00 00 00  09 00 00 00  09 00 00 00   says 10 mines, 9 wide and 9 high.
def read_header(words: bytes) -> tuple[int, int, int] | None:
    """Return the mine count, width and height. A header has no signature, so any likely values pass."""
    if len(words) != 12:
        return None
    mines, width, height = struct.unpack("<III", words)
    return (mines, width, height) if mines < 1000 and 0 < width < 100 and 0 < height < 100 else None


def stored_number(byte: int) -> int | None:
    """Return the number that an open cell shows, or None for any other byte."""
    return byte & PICTURE_BITS if TO_OUR_BYTES.get(byte) == OPEN else None


def board_around(row: int) -> int | None:
    """Return the address of the known board that has a row at the address `row`."""
    return next((top for top in BOARD_ADDRESSES if row in range(top, top + BLOCK_BYTES, STRIDE)), None)
