"""Read PTTACG strings, `b=SIZE&m=MINES`, bare or in a link such as LlamaSweeper's."""

import re
from functools import partial

from msweep.formats import declared
from msweep.formats.document import Document, Excerpt, InputFile
from msweep.formats.dumps.memory import Finding
from msweep.formats.errors import BadFileError
from msweep.text import quoted

_KIND = "PTTACG string"
_SIZE = r"(?:^|[?&])b=(\d{1,6})(?!\w)"
_MINES = r"(?:^|[?&])m=(\w*)"
_LEVELS = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}
_BITS_A_DIGIT = 5


def resembles(text: str) -> bool:
    return "b=" in text and bool(_queries(text))


def read(file: InputFile) -> Document:
    return Document.of_parts(
        [Excerpt(quoted(query[-20:]), partial(_document, query)) for query in _queries(file.text)]
    )


def _queries(text: str) -> list[str]:
    words = re.findall(r"""[^\s"'`<>()]+""", text.replace("&amp;", "&"))
    return [word for word in words if re.search(_SIZE, word, re.ASCII)]


def _document(query: str) -> Document:
    size = re.findall(_SIZE, query, re.ASCII)[0]
    half = len(size) // 2
    width, height = _LEVELS.get(size) or (int(size[:half] or 0), int(size[half:]))
    declared.check_size(_KIND, width, height)
    bits = ""
    for digits in re.findall(_MINES, query)[:1]:  # A board without mines has no such parameter.
        if stray := re.search("[^0-9a-vA-V]", digits):
            raise BadFileError(
                f"this {_KIND} has {quoted(stray[0])} among its mines, which are 0 to 9 and a to v"
            )
        declared.check_length(_KIND, digits, -(-width * height // _BITS_A_DIGIT))
        bits = "".join(f"{int(digit, 32):05b}" for digit in digits)
    notes = () if bits else ("The string has no m=, so the board has no mines.",)
    return Document(_KIND, [Finding(declared.field_of_bits(_KIND, width, height, bits), notes=notes)])
