"""Grids as arrays, the way JSON, Python and NumPy print them."""

import json
import re
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from msweep.formats.boards import textgrid
from msweep.formats.boards.grids.cells import Grid
from msweep.formats.boards.grids.lines import plain
from msweep.formats.boards.grids.spellings import EMPTY
from msweep.formats.boards.grids.tables import cell_of
from msweep.formats.document import Document, InputFile, Part
from msweep.formats.errors import BadFileError
from msweep.text import quoted

_START = r"""(?mx)
    ^[ \t]{0,99} (?: [^\n\#\[]{0,60} [=:(] [ \t]{0,9} )?                   # perhaps `board = ` or `array(`
    \[ \s{0,99} (?: \[ \s{0,99} )?
    (?: ["'] | (?:-?[^\s\[\]]|null|None) \ ?, | -?\d \ +-?\d )     # the first item
"""
_TOKEN = r"""[\[\]]|"[^"\n]*"|'[^'\n]*'|[^\s,\[\]]+"""
_NOTHING = ("null", "None")
_SAMPLE_CHARACTERS = 1 << 14


class _Array(NamedTuple):
    line: int
    rows: list[list[str]]  # the items of each inner array, as written
    is_nested: bool


def resembles(text: str) -> bool:
    return bool(re.search(_START, plain(text[:_SAMPLE_CHARACTERS])))


def read(source: InputFile) -> Document:
    arrays = _arrays(plain(source.text))
    if nested := [each for each in arrays if each.is_nested]:
        arrays = nested  # beside a board, a flat array is something else, such as LeetCode's click
    elif len({each.line for each in arrays}) == len(arrays) > 1 and not any(map(_holds_rows, arrays)):
        arrays = [_Array(arrays[0].line, [each.rows[0] for each in arrays], True)]  # a row on each line
    return Document.of_parts([Part(f"line {each.line}", partial(_document, each, source)) for each in arrays])


def read_items(rows: list[list[str]], source: InputFile) -> Document:
    """For rows of cells, each as text."""
    return textgrid.read_grid(
        Grid(["".join(_cell(item, y) for item in row) for y, row in enumerate(rows)]), source
    )


def _arrays(text: str) -> list[_Array]:
    arrays = []
    line, position = 1, 0
    while (start := text.find("[", position)) >= 0:
        line += text.count("\n", position, start)
        rows, is_nested, position = _array_at(text, start, line)
        arrays.append(_Array(line, rows, is_nested))
        line += text.count("\n", start, position)
    return arrays


def _array_at(text: str, start: int, line: int) -> tuple[list[list[str]], bool, int]:
    """Its rows, whether it has inner arrays, and where it ends."""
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
            return rows or [loose], bool(rows), token.end()
    raise BadFileError(f"line {line}: this array is cut short, as its bracket is never closed")


def _holds_rows(array: _Array) -> bool:
    return any(_is_string(item) and cell_of(_unquoted(item)) is None for item in array.rows[0])


def _is_string(item: str) -> bool:
    return len(item) > 1 and item[0] == item[-1] and item[0] in "\"'"


def _unquoted(item: str) -> str:
    if item.startswith('"') and "\\" in item:
        with suppress(ValueError):
            return plain(json.loads(item))
    return item[1:-1] if _is_string(item) else item


def _document(array: _Array, source: InputFile) -> Document:
    items = [row[0] for row in array.rows] if all(len(row) == 1 for row in array.rows) else []
    if not array.is_nested:
        items = array.rows[0]
    if items and all(map(_is_string, items)):
        return textgrid.read_rows([_unquoted(item) for item in items], source)
    return read_items([[_unquoted(item) for item in row] for row in array.rows], source)


def _cell(item: str, y: int) -> str:
    cell = EMPTY if item in _NOTHING else cell_of(item.strip())
    if cell is None:
        raise BadFileError(f"row {y + 1}: {quoted(item)} is not one cell")
    return cell
