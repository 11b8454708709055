"""A record in this process's memory that says where the board in play is, for `inspect --pid`.

Freed memory is full of old boards. The beacon is one block that is never moved or copied, and it holds
its own address, so a reader can tell it from any trace of itself. It needs no file to be written.
"""

import struct
from functools import cache

from msweep.engine.game import Game

MAGIC = b"msweep beacon 1\0"
# The magic, the beacon's own address, the buffer's address (0 between games), width, height, mine count.
LAYOUT = struct.Struct("<16sQQIII")


@cache
def _beacon() -> bytearray:
    return bytearray(LAYOUT.size)


def announce(game: Game | None) -> None:
    board = (_address(game.field.cells), *game.level[:3]) if game else (0, 0, 0, 0)
    LAYOUT.pack_into(_beacon(), 0, MAGIC, _address(_beacon()), *board)


def _address(buffer: bytearray) -> int:
    import ctypes

    return ctypes.addressof(ctypes.c_char.from_buffer(buffer))
