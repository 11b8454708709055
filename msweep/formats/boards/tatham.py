"""Read the game IDs of Simon Tatham's Mines, such as `9x9:4,4,m2ec2...`, also from a link."""

import re
from functools import partial
from hashlib import sha1
from urllib.parse import unquote

from msweep.engine.cells import MINE
from msweep.engine.field import Field
from msweep.formats import declared
from msweep.formats.document import Document, Excerpt, InputFile
from msweep.formats.dumps.memory import Finding
from msweep.formats.errors import BadFileError
from msweep.text import quoted

_KIND = "Mines game ID"
_PARAMETERS = r"([1-9]\d{0,3})(?:x(\d{1,4}))?(?:n(\d{1,6}))?(?:[a-zA-Z]\w{0,20})?"
_DESCRIPTION = r"(?:(\d{1,4}),(\d{1,4}),)?([mu]?)([0-9a-fA-F]*)"
# A bare number before a colon could be a time or an address, so an ID has to show more than that.
_ID = r"""(?ax)(?<![^\s\#"'`<(])
    (?: [1-9]\d{0,3}[xn]\d\w{0,30} (?: :[\w,]+ | \#\w+ )
      | [1-9]\d{0,3}a?: (?: r?\d+,[\du][\w,]* | [mu][0-9a-f]+\b )
      | \A\s*[1-9]\d?:[0-9a-f]{3,}(?=\s*\Z) )"""
_NO_MINES = (
    "holds only a random seed, not the mines: make a first move there, then copy its game ID or save it"
)


def resembles(text: str) -> bool:
    return bool(re.search(_ID, unquote(text)))


def read(file: InputFile) -> Document:
    ids = [each.strip() for each in re.findall(_ID, unquote(file.text))]
    return Document.of_parts([Excerpt(quoted(each), partial(_document, each)) for each in ids])


def _document(game_id: str) -> Document:
    parameters, colon, description = game_id.partition(":")
    if not colon:
        raise BadFileError(f"this {_KIND} {_NO_MINES}")
    return Document(_KIND, [Finding(starting_field(_KIND, parameters, description))])


def starting_field(kind: str, parameters: str, description: str) -> Field:
    """Return the board, with the first cell open if the description names one."""
    if description.startswith("r"):
        raise BadFileError(f"this {kind} {_NO_MINES}")
    size = re.fullmatch(_PARAMETERS, parameters, re.ASCII)
    layout = re.fullmatch(_DESCRIPTION, description, re.ASCII)
    if not size or not layout:
        raise BadFileError(
            f"this {kind} is damaged at {quoted(description if size else parameters)}: copy it again"
        )
    width, height = int(size[1]), int(size[2] or size[1])
    declared.check_size(kind, width, height)
    x, y, coding, digits = layout.groups()
    declared.check_length(kind, digits, -(-width * height // 4))
    data = bytes.fromhex(digits.ljust(len(digits) + len(digits) % 2, "0"))
    if coding == "m":
        data = _unmasked(data, width * height)
    field = declared.field_of_bits(kind, width, height, declared.bits_of(data))
    if size[3]:
        declared.check_mine_count(kind, field, int(size[3]))
    if x:
        if int(x) >= width or int(y) >= height or field.cells[field.index(int(x), int(y))] & MINE:
            raise BadFileError(f"this {kind} starts at ({x}, {y}), which is no safe cell: copy it again")
        field.flood(int(x), int(y))
    return field


def _unmasked(data: bytes, cells: int) -> bytes:
    """Each half was masked with a hash of the other, so that an ID does not give its mines away."""
    first, second = data[: len(data) // 2], data[len(data) // 2 :]
    second = _masked(second, first)
    spare_bits = -cells % 8
    second = second[:-1] + bytes([second[-1] >> spare_bits << spare_bits])
    return _masked(first, second) + second


def _masked(data: bytes, seed: bytes) -> bytes:
    counts = range(len(data) // 20 + 1)
    stream = b"".join(sha1(b"%s%d" % (seed, count), usedforsecurity=False).digest() for count in counts)
    return bytes(byte ^ mask for byte, mask in zip(data, stream, strict=False))
