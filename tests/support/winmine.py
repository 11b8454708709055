"""A board in winmine's own bytes."""

import struct

MINES = [(7, 0), (2, 2), (5, 2), (0, 4), (3, 4), (0, 6), (5, 7), (8, 7), (4, 8), (8, 8)]
HEADER_ADDRESS = 0x01005330


def block(width=9, height=9, mines=MINES):
    data = bytearray(b"\x0f" * 0x360)
    for y in range(height + 2):
        for x in range(width + 2):
            if x in (0, width + 1) or y in (0, height + 1):
                data[y * 32 + x] = 0x10
    for x, y in mines:
        data[(y + 1) * 32 + x + 1] = 0x8F
    return data


def with_header(width=9, height=9, mines=MINES):
    return bytearray(struct.pack("<IIII", len(mines), width, height, 0)) + block(width, height, mines)
