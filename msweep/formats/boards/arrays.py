"""Read grids that are written as arrays, as in JSON, Python, NumPy, C, Java or Rust."""

import json
import re
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from msweep.formats.boards import textgrid
from msweep.formats.boards.grids.cells import Grid
from msweep.formats.boards.grids.lines import plain
from msweep.formats.boards.grids.spellings import LONG_CELLS
from msweep.formats.boards.grids.tables import bare_cell
from msweep.formats.document import Document, Excerpt, InputFile
from msweep.formats.errors import BadFileError

_START = r"""(?mx)
    ^[ \t]{0,99} (?: [^\n\#\[]{0,60} [=:(] [ \t]{0,9} )?  # `board = ` or `array(` may come first.
    \[ \s{0,99} (?: \[ \s{0,99} )?
    (?: ["'] | [Tt]rue | [Ff]alse | (?: -?[^\s\[\]] | null | None ) \ ?,  # The first item must be a cell.
      | (?: -?\d | 1[01] ) (?: \.0? )? (?: \ ?, | \ +-?\d ) )
"""
_TOKEN = r"""[\[\]]|"[^"\n]*"|'[^'\n]*'|[^\s,\[\]]+"""
_KEYWORDS = {"null": "", "none": "", "false": "0", "true": "1"}


class _Array(NamedTuple):
    line: int
    rows: list[list[str]]  # The items of each inner array, as they are written.
    is_nested: bool


def resembles(text: str) -> bool:
    return bool(re.search(_START, _in_brackets(text)))


def read(file: InputFile) -> Document:
    arrays = _arrays(_in_brackets(file.text))
    if nested := [each for each in arrays if each.is_nested]:
        arrays = nested  # Beside a board, a flat array is something else, such as LeetCode's click.
    elif len({each.line for each in arrays}) == len(arrays) > 1 and not any(map(_holds_rows, arrays)):
        # Each line has a flat array, which is one row.
        arrays = [_Array(arrays[0].line, [each.rows[0] for each in arrays], True)]
    return Document.of_parts(
        [Excerpt(f"line {each.line}", partial(_document, each, file)) for each in arrays]
    )


def read_items(rows: list[list[str]], file: InputFile) -> Document:
    """Read rows that have one item for each cell."""
    cells = [[_KEYWORDS.get(item.lower(), bare_cell(item)) for item in row] for row in rows]
    return textgrid.read_grid(Grid(cells), file)


def _in_brackets(text: str) -> str:
    """Write C's `{{0, 1}}` and Rust's `vec![vec![0, 1]]` as `[[0, 1]]`."""
    text = plain(text).replace("vec![", "[")
    return text.replace("{", "[").replace("}", "]") if re.search(r"\{\s*\{", text) else text


def _arrays(text: str) -> list[_Array]:
    arrays = []
    line, position = 1, 0
    while (start := text.find("[", position)) >= 0:
        line += text.count("\n", position, start)
        array, position = _array_at(text, start, line)
        arrays.append(array)
        line += text.count("\n", start, position)
    return arrays


def _array_at(text: str, start: int, line: int) -> tuple[_Array, int]:
    """Parse the array that opens at `start`, and also return the offset of its end."""
    loose: list[str] = []
    rows: list[list[str]] = []
    depth = 0
    for token in re.compile(_TOKEN).finditer(text, start):
        if token[0] == "[":
            depth += 1
            if depth == 2:
                rows.append([])
        elif token[0] == "]":
            depth -= 1
        else:
            (loose if depth == 1 else rows[-1]).append(token[0])
        if depth > 2 or (loose and rows):
            raise BadFileError(f"line {line}: this array is no grid; write an array of rows")
        if not depth:
            return _Array(line, rows or [loose], bool(rows)), token.end()
    raise BadFileError(f"line {line}: this array is cut short, as its bracket is never closed")


def _holds_rows(array: _Array) -> bool:
    """Tell whether a flat array holds strings that are longer than one cell."""
    strings = [bare_cell(_unquoted(item)) for item in array.rows[0] if _is_string(item)]
    return any(len(each) > 1 and each not in LONG_CELLS for each in strings)


def _is_string(item: str) -> bool:
    return len(item) > 1 and item[0] == item[-1] and item[0] in "\"'"


def _unquoted(item: str) -> str:
    if item.startswith('"') and "\\" in item:
        with suppress(ValueError):
            return plain(json.loads(item))
    return item[1:-1] if _is_string(item) else item


def _document(array: _Array, file: InputFile) -> Document:
    items = [row[0] for row in array.rows] if all(len(row) == 1 for row in array.rows) else []
    if not array.is_nested:
        items = array.rows[0]
    if items and all(map(_is_string, items)):
        return textgrid.read_rows([_unquoted(item) for item in items], file)
    return read_items([[_unquoted(item) for item in row] for row in array.rows], file)
