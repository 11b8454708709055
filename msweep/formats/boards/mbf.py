"""Read and write MBF, a board without moves, and read LlamaSweeper's MBF in hex.

The bytes are the width, the height, two for the number of mines, and then x and y for each mine.
"""

import re
import struct

from msweep.engine.cells import MAX_WIDTH, MINE, REWIND, Cell
from msweep.engine.field import Field
from msweep.formats import declared
from msweep.formats.document import InputFile
from msweep.formats.errors import BadFileError, CannotHoldError

_HEADER = struct.Struct(">BBH")
_HEX_PAIRS = r"(?:\s*[0-9a-fA-F]{2}){4}[0-9a-fA-F\s]*"
_CODE_FENCE = r"```\w*"


def has_its_length(data: bytes) -> bool:
    """MBF has no magic number: the length that its header implies is the only mark."""
    return len(data) == _HEADER.size + 2 * int.from_bytes(data[2:4], "big")


def resembles(data: bytes) -> bool:
    """Tell whether a file of the wrong length at least begins like a board."""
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
    return declared.field_of_cells("MBF board", width, height, _mines(data))


def resembles_hex(text: str) -> bool:
    """Tell whether the text is all hex, and begins with a size, a count and mines that fit each other."""
    text = re.sub(_CODE_FENCE, "", text).strip()
    if not re.fullmatch(_HEX_PAIRS, text, re.ASCII):
        return False
    words = text.split()
    data = bytes.fromhex("".join(re.findall("..", "".join(words))))
    width, height, count = _HEADER.unpack_from(data)
    if not width or not height or count > width * height:
        return False
    in_pairs = {len(word) for word in words[:-1]} == {2}
    on_board = resembles(data) and all(x < width and y < height for x, y in _mines(data))
    if has_its_length(data):
        # A grid two digits wide can have that length by chance.
        return on_board or (in_pairs and len(words) > len(text.splitlines()))
    return in_pairs and on_board and " " in text


def read_hex(file: InputFile) -> Field:
    digits = "".join(re.sub(_CODE_FENCE, "", file.text).split())
    if len(digits) % 2:
        raise BadFileError("this MBF board is cut short in the middle of a hex pair: copy it again")
    return read(bytes.fromhex(digits))


def _mines(data: bytes) -> list[Cell]:
    return list(zip(data[4::2], data[5::2], strict=False))


def write(field: Field) -> bytes:
    check_plain_board("MBF", field)
    mines = field.cells_with(MINE)
    return _HEADER.pack(field.width, field.height, len(mines)) + b"".join(map(bytes, mines))


def check_plain_board(kind: str, field: Field) -> None:
    """Refuse a board that other programs' formats cannot hold."""
    if field.count(REWIND):
        raise CannotHoldError(
            f"{kind} cannot hold rewind mines: use .msweep or .txt, or play with --rewinds 0"
        )
    if field.height > 255:
        raise CannotHoldError(f"{kind} cannot hold a height over 255, and this is {field.height}: use .txt")
