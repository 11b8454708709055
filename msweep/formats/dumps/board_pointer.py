"""A record in this process's memory that says where the board in play is, for `inspect --pid`.

Freed memory is full of old boards. The pointer is one block that is never moved or copied, and it holds
its own address, so a reader can tell it from any trace of itself. It needs no file to be written.
"""

import struct

from msweep.engine.game import Game

try:
    import ctypes
except ImportError:  # a Python built without `_ctypes` cannot learn a buffer's address
    AVAILABLE = False
else:
    AVAILABLE = True

MAGIC = b"msweep beacon 1\0"  # released games carry these bytes
# The magic, the pointer's own address, the buffer's address (0 between games), width, height, mine count.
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
        self._game = game  # so that the buffer lives for as long as it is pointed at


def _address(buffer: bytearray) -> int:
    return ctypes.addressof(ctypes.c_char.from_buffer(buffer))


POINTER = BoardPointer()
