"""MBF: a board without moves. Width, height, a mine count, then an (x, y) byte pair for each mine."""

import struct

from msweep.engine.cells import MAX_WIDTH, MINE, REWIND
from msweep.engine.field import Field
from msweep.formats.errors import BadFileError, CannotHoldError, check_declared_size

_HEADER = struct.Struct(">BBH")


def has_its_length(data: bytes) -> bool:
    """MBF has no magic number: the length that its header implies is the only mark."""
    return len(data) == _HEADER.size + 2 * int.from_bytes(data[2:4], "big")


def resembles(data: bytes) -> bool:
    """For a file of the wrong length: whether it begins like a board."""
    if len(data) < _HEADER.size:
        return False
    width, height, count = _HEADER.unpack_from(data)
    fits = 0 < count <= width * height and len(data) < 2 * (_HEADER.size + 2 * count)
    return bool(fits and width <= MAX_WIDTH)


def read(data: bytes) -> Field:
    if len(data) < _HEADER.size:
        raise BadFileError("this MBF board is cut short in its header")
    width, height, count = _HEADER.unpack_from(data)
    if not has_its_length(data):
        needed = _HEADER.size + 2 * count
        raise BadFileError(
            f"as an MBF board this is {'cut short' if len(data) < needed else 'too long'}: "
            f"its {count} mines need {needed} bytes, and it has {len(data)}"
        )
    check_declared_size("MBF board", width, height, count)
    mines = list(zip(data[4::2], data[5::2], strict=True))
    for x, y in mines:
        if x >= width or y >= height:
            raise BadFileError(f"this MBF board has a mine at ({x}, {y}), off its {width}x{height} board")
    return Field.from_mines(width, height, mines)


def write(field: Field) -> bytes:
    check_plain_board("MBF", field)
    mines = field.cells_with(MINE)
    return _HEADER.pack(field.width, field.height, len(mines)) + b"".join(map(bytes, mines))


def check_plain_board(kind: str, field: Field) -> None:
    """What none of the community's formats can hold."""
    if field.count(REWIND):
        raise CannotHoldError(
            f"{kind} cannot hold rewind mines: use .msweep or .txt, or play with --rewinds 0"
        )
    if field.height > 255:
        raise CannotHoldError(f"{kind} cannot hold a height over 255, and this is {field.height}: use .txt")
