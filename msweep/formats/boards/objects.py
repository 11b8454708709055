"""Read minegauler's `.mgb`, msweep's own JSON, and any JSON object that holds a grid."""

import json
import re
from functools import partial
from typing import Any

from msweep.engine.cells import FLAG, MAX_HEIGHT, OPEN, Cell
from msweep.engine.field import Field
from msweep.formats import declared
from msweep.formats.boards import arrays, textgrid
from msweep.formats.boards.grids.cells import Grid
from msweep.formats.document import Document, Excerpt, InputFile
from msweep.formats.dumps.memory import Finding
from msweep.formats.errors import BadFileError
from msweep.text import quoted

_KIND = "JSON board"
_ORDINARY_GAME = {"type": "regular", "reach": 8}
_TOTALS = ("total", "mines", "mine_count", "mineCount", "num_mines")

# An object may begin the text. After prose or a code fence it counts only if it has rows or cells in it.
_START = r"""(?mx)
    \A \s* (?= \{ \s* " )
  | ^ [^\n\#{]{0,200} (?= \{ \s* " [^}]{0,2000} \[ \s* ["\[\]] )
"""

_Object = dict[str, Any]


def resembles(text: str) -> bool:
    return bool(re.search(_START, text))


def read(file: InputFile) -> Document:
    parts: list[Excerpt] = []
    end = 0
    while start := re.compile(_START).search(file.text, end):
        values, end = _object_at(file.text, start.end())
        parts.append(Excerpt(f"object {len(parts) + 1}", partial(_document, values, file)))
    return Document.of_parts(parts)


def _object_at(text: str, start: int) -> tuple[_Object, int]:
    try:
        return json.JSONDecoder().raw_decode(text, start)
    except json.JSONDecodeError as error:
        raise BadFileError(
            f"line {error.lineno}, column {error.colno}: this JSON is cut short or damaged"
        ) from None
    except (ValueError, RecursionError):
        raise BadFileError(
            "this JSON has a number too long, or is nested too deeply, to be a board"
        ) from None


def _document(values: _Object, file: InputFile) -> Document:
    if "mine_coords" in values:
        return Document("minegauler board", [Finding(_minegauler(values))])
    if {"position", "probabilities"} <= values.keys() and _is_grid(values["position"], str):
        return textgrid.read_own_position(Grid(values["position"]), _total(values))
    if {"width", "height"} <= values.keys() and isinstance(values.get("mines"), list):
        return Document(_KIND, [_reported(values)])
    inner = [each for each in values.values() if isinstance(each, dict)]
    parts = [
        Excerpt(quoted(key), partial(_grid, value, _total(holder), file))
        for holder in (values, *inner)
        for key, value in holder.items()
        if _is_grid(value, str) or _is_grid(value, list)
    ]
    if not parts:
        raise BadFileError("this JSON object holds no board: give it an array of rows")
    return Document.of_parts(parts)


def _minegauler(values: _Object) -> Field:
    for key, ordinary in _ORDINARY_GAME.items():
        if values.get(key, ordinary) != ordinary:
            raise BadFileError(f"this board has a {key} of {quoted(str(values[key]))}, which is another game")
    width, height = _size(values, "x_size", "y_size")
    return Field.from_mines(width, height, _cells(values, "mine_coords", width, height))


def _reported(values: _Object) -> Finding:
    """Read the keys of `msweep inspect --json`, some of which `replay` prints too."""
    width, height = _size(values, "width", "height")
    cells = {
        key: _cells(values, key, width, height) for key in ("mines", "rewinds", "open", "flags", "missing")
    }
    field = Field.from_mines(width, height, cells["mines"], cells["rewinds"])
    for key, bit in (("flags", FLAG), ("open", OPEN)):
        for x, y in cells[key]:
            index = field.index(x, y)
            field.cells[index] = field.cells[index] & ~FLAG | bit
    complete = values.get("complete") is not False
    notes = () if complete else ("This is the report of a dump that was cut short, so mines may be missing.",)
    placed = values.get("placed") is not False
    return Finding(field, placed=placed, complete=complete, missing=tuple(cells["missing"]), notes=notes)


def _size(values: _Object, *keys: str) -> tuple[int, int]:
    for key in keys:
        if type(values.get(key)) is not int or abs(values[key]) > 10**9:
            raise BadFileError(f"this {_KIND} needs a whole number for {key}")
    width, height = (values[key] for key in keys)
    declared.check_size(_KIND, width, height, 0, MAX_HEIGHT)
    return width, height


def _cells(values: _Object, key: str, width: int, height: int) -> list[Cell]:
    pairs = values.get(key, [])
    for pair in pairs if isinstance(pairs, list) else [None]:
        if not isinstance(pair, list) or [type(each) for each in pair] != [int, int]:
            raise BadFileError(f"in this {_KIND}, {key} must be a list of [x, y]")
        if not (0 <= pair[0] < width and 0 <= pair[1] < height):
            raise BadFileError(
                f"in this {_KIND}, {key} has {quoted(str(pair))}, off its {width}x{height} board"
            )
    return [(x, y) for x, y in pairs]


def _total(values: _Object) -> int | None:
    counts = (values.get(key) for key in _TOTALS)
    return next((count for count in counts if type(count) is int and 0 <= count < 10**9), None)


def _is_grid(value: object, row_type: type) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(row, row_type) for row in value)


def _grid(rows: list[Any], total: int | None, file: InputFile) -> Document:
    if isinstance(rows[0], str):
        document = textgrid.read_rows(rows, file)
    else:
        document = arrays.read_items([[str(item) for item in row] for row in rows], file)
    return (
        document._replace(position=document.position._replace(mines=total)) if document.position else document
    )
