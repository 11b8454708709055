"""Read the position that JSMinesweeper keeps in its address, as in `?board=9x9x20&analysis=ajajaaau...`.

The value is in base 62: two digits of width, two of height, four of mine total, and then the cells in runs.
Each kind of cell has some of the 62 digits to itself, and a run's length is written in those alone.
A number is stored without the mines that are known beside it, which makes long runs of zeros.
"""

import re
from functools import partial
from itertools import groupby
from string import ascii_letters, digits

from msweep.formats import declared
from msweep.formats.boards import pttacg
from msweep.formats.document import Document, Excerpt, InputFile, SeenPosition
from msweep.formats.errors import BadFileError
from msweep.text import quoted

_KIND = "JSMinesweeper link"
_CODE = r"(?m)(?:^|[?&;])analysis=([0-9A-Za-z]*)"  # The `;` is the end of `&amp;`.
_LINK_TO_A_SIZE = r"[?&;]board=\d+x\d+x\d"
_BASE_62 = ascii_letters + digits
_HEADER_DIGITS = 8
# `H` is covered. `F` is a flag and `I` a known mine without one; the numbers beside both are stored lower.
# `O` is a flag that would take a number below zero, so it lowers none.
_DIGITS_OF = {
    "0": "abcdefghij",
    "1": "klmnopq",
    "2": "rstuv",
    "3": "wxyzA",
    "4": "BCDE",
    "5": "FGH",
    "6": "IJK",
    "7": "L",
    "8": "M",
    "I": "NOPQ",
    "H": "RSTUVWXYZ0",
    "F": "12345678",
    "O": "9",
}
_CELL_OF = {digit: cell for cell, own in _DIGITS_OF.items() for digit in own}
_SHOWN = {"H": ".", "I": ".", "F": "F", "O": "F"}


def resembles(text: str) -> bool:
    # Without a position, the same address can hold a whole board as a PTTACG string.
    return bool(re.search(_CODE, text) or (re.search(_LINK_TO_A_SIZE, text) and not pttacg.resembles(text)))


def read(file: InputFile) -> Document:
    codes = dict.fromkeys(re.findall(_CODE, file.text))  # A link in Markdown can stand there twice.
    if not codes:
        raise BadFileError(f"this {_KIND} has no analysis=, so it holds no position: copy all of the address")
    return Document.of_parts([Excerpt(quoted(code), partial(_document, code)) for code in codes])


def _document(code: str) -> Document:
    if len(code) <= _HEADER_DIGITS:
        raise _damaged("is cut short")
    width, height, total = (_number(part, _BASE_62) for part in (code[:2], code[2:4], code[4:8]))
    declared.check_size(_KIND, width, height, total)
    cells = _expanded(code[_HEADER_DIGITS:], width * height)
    stored = [cells[start : start + width] for start in range(0, len(cells), width)]
    rows = ["".join(_shown(stored, x, y) for x in range(width)) for y in range(height)]
    return Document("position", [], position=SeenPosition(rows, total))


def _expanded(runs: str, count: int) -> str:
    cells = ""
    for cell, group in groupby(runs, _CELL_OF.__getitem__):
        run, own = "".join(group), _DIGITS_OF[cell]
        # A kind of cell that has only one digit repeats it. No real length takes 20 digits.
        length = len(run) if len(own) == 1 else _number(run[:20], own)
        if len(cells) + length > count:
            raise _damaged(f"has more than the {count} cells of its board")
        cells += cell * length
    if len(cells) < count:
        raise _damaged(f"is cut short, with {len(cells)} of its {count} cells")
    return cells


def _shown(stored: list[str], x: int, y: int) -> str:
    if (cell := stored[y][x]) in _SHOWN:
        return _SHOWN[cell]
    around = "".join(row[max(0, x - 1) : x + 2] for row in stored[max(0, y - 1) : y + 2])
    number = int(cell) + around.count("F") + around.count("I")
    if number > 8:
        raise _damaged(f"has a {number} at ({x}, {y})")
    return str(number)


def _number(written: str, alphabet: str) -> int:
    return sum(alphabet.index(digit) * len(alphabet) ** place for place, digit in enumerate(written[::-1]))


def _damaged(fault: str) -> BadFileError:
    return BadFileError(f"this {_KIND} {fault}: copy the address again")
