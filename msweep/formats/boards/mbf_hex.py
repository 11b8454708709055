"""An MBF board as pairs of hex digits, as LlamaSweeper shows it."""

import re

from msweep.engine.cells import MAX_WIDTH
from msweep.engine.field import Field
from msweep.formats.boards import mbf
from msweep.formats.errors import BadFileError

_PAIRS = r"(?:\s*[0-9a-fA-F]{2}){4}[0-9a-fA-F\s]*"
_MOST_CHARACTERS = 1 << 17  # a 30x255 board full of mines takes a third of that


def resembles(text: str) -> bool:
    """Whether it is all hex, and begins with a size, a count and mines that fit each other."""
    if len(text) > _MOST_CHARACTERS or not re.fullmatch(_PAIRS, text, re.ASCII):
        return False
    words = text.split()
    data = _bytes(words)
    width, height, count = data[0], data[1], int.from_bytes(data[2:4], "big")
    if not width or not height or count > width * height:
        return False
    in_pairs = all(len(word) == 2 for word in words[:-1]) and len(words) > 1
    on_board = all(x < width and y < height for x, y in zip(data[4::2], data[5::2], strict=False))
    if mbf.has_its_length(data):
        # Rows of digits can have that length by chance, but they are not two to a line.
        is_column = len(words) == len(text.strip().splitlines()) > 1
        return (in_pairs and not is_column) or (on_board and count > 0 and width <= MAX_WIDTH)
    return in_pairs and on_board and count > 0 and len(data) < 2 * (4 + 2 * count) and " " in text.strip()


def read(text: str) -> Field:
    if len("".join(text.split())) % 2:
        raise BadFileError("this MBF board is cut short in the middle of a hex pair: copy it again")
    return mbf.read(_bytes(text.split()))


def _bytes(words: list[str]) -> bytes:
    digits = "".join(words)
    return bytes.fromhex(digits[: len(digits) // 2 * 2])
