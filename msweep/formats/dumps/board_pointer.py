"""A record in memory that tells `inspect --pid` where the board in play is.

A search for rings would not do, because freed memory is full of old boards. The record is never moved, and
it holds its own address, so a reader can tell it from any stale copy of itself. No file has to be written.
"""

import struct

from msweep.engine.game import Game

try:
    import ctypes
except ImportError:  # A Python built without `_ctypes` cannot learn a buffer's address.
    AVAILABLE = False
else:
    AVAILABLE = True

MAGIC = b"msweep beacon 1\0"  # Released games carry these bytes, so they must not change.
# The record holds the magic, its own address, and the board's address, width, height and mine count.
# The board's address is 0 between games.
LAYOUT = struct.Struct("<16sQQIII")


class BoardPointer:
    def __init__(self) -> None:
        self._record = bytearray(LAYOUT.size)
        self._game: Game | None = None

    def point_at(self, game: Game | None) -> None:
        if not AVAILABLE:
            return
        board = (_address(game.field.cells), *game.level[:3]) if game else (0, 0, 0, 0)
        LAYOUT.pack_into(self._record, 0, MAGIC, _address(self._record), *board)
        self._game = game  # The buffer must live for as long as the record points at it.


def _address(buffer: bytearray) -> int:
    return ctypes.addressof(ctypes.c_char.from_buffer(buffer))


POINTER = BoardPointer()
