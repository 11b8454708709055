"""Where winmine.exe keeps its board, and what its bytes mean."""

import struct

from msweep.engine.cells import EXPLODED, FLAG, MINE, OPEN, QUESTION

BLOCK_BYTES = 27 * 32
IMAGE_BASE = 0x01000000
XP_BOARD = 0x01005340
BOARD_ADDRESSES = {XP_BOARD: "Windows XP", 0x01005700: "Windows 2000"}
HEADER = struct.Struct("<III4x")  # mines, width and height, just before the XP build's board

# The low nibble is the tile's picture. 0x00 and 0x09 are tiles held down by the mouse.
_COVERED_TILES = {0x0F: 0, 0x00: 0, 0x0E: FLAG, 0x0D: QUESTION, 0x09: QUESTION}
TO_OUR_BYTES = {
    **_COVERED_TILES,
    **{tile | MINE: ours | MINE for tile, ours in _COVERED_TILES.items()},
    **{OPEN + number: OPEN for number in range(9)},
    0x8A: MINE,  # shown after a loss
    0xCC: EXPLODED,
    0x0B: FLAG,  # shown as wrong
}
CELL_BYTES = bytes(TO_OUR_BYTES)
