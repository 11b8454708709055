"""Grids as tables: Markdown, and fields between commas, semicolons or tabs."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from msweep.formats.boards.grids import labels
from msweep.formats.boards.grids.cells import Grid, Line
from msweep.formats.boards.grids.spellings import EMPTY, LONG_CELLS, NUMBERS
from msweep.formats.errors import BadFileError
from msweep.text import quoted

_DRESSED_CELL = r"""(?:\*\*|[`"'\\])?(.{0,2}?)(?:\*\*|[`"']|(?<=\d)\.0)?"""


def cell_of(word: str) -> str | None:
    """The one character for a table's field or an array's item, which may be quoted, bold or escaped."""
    bare = _undressed(word)
    return bare if len(bare) == 1 else LONG_CELLS.get(bare)


def grids_in(lines: list[Line], separator: str) -> Iterator[Grid]:
    fields = [_fields(line.text, separator) for line in lines]
    notes = []
    if separator == "|" and len(lines) > 1:
        has_rule = lines[1].number > lines[0].number + 1
        if not has_rule and len(lines) > 2 and _is_short_rule(fields):
            notes.append(f"Line {lines[1].number} is taken for the rule under the table's head.")
            fields, lines, has_rule = [fields[0], *fields[2:]], [lines[0], *lines[2:]], True
        if has_rule and not any(fields[0]):  # Markdown must have a head
            fields, lines = fields[1:], lines[1:]
    for table, kept, more in labels.with_and_without(fields, lines):
        rows = [_row(row, line) for row, line in zip(table, kept, strict=True)]
        size = f"With its empty fields as cells, the grid is {len(rows[0])}x{len(rows)}."
        has_empty_edge = not rows[0].strip(EMPTY) or all(row.endswith(EMPTY) for row in rows)
        yield Grid(rows, kept, [*notes, *more, size] if has_empty_edge else notes + more)
        if trimmed := _without_empty_margins(rows, kept, notes + more):
            yield trimmed


def _fields(text: str, separator: str) -> list[str]:
    if separator == "|":
        text = text.strip().removeprefix("|").removesuffix("|")
    return [_undressed(field.strip()) for field in text.split(separator)]


def _undressed(field: str) -> str:
    dressed = re.fullmatch(_DRESSED_CELL, field) if len(field) > 1 and field != "**" else None
    return dressed[1].strip() if dressed else field


def _is_short_rule(fields: list[list[str]]) -> bool:
    """Markdown allows `|-|-|`, which can also be a row of covered cells."""
    if set(fields[1]) != {"-"}:
        return False
    is_head = not any(fields[0]) or labels.column_labels(fields)[0] > 0
    return is_head or not any("-" in row for row in fields[:1] + fields[2:])


def _row(fields: list[str], line: Line) -> str:
    cells = [cell_of(field) for field in fields]
    if None in cells:
        field = fields[cells.index(None)]
        raise BadFileError(
            f"line {line.number}, column {line.text.find(field) + 1}: {quoted(field)} is not one cell"
        )
    return "".join(filter(None, cells))


def _without_empty_margins(rows: list[str], lines: Sequence[Line], notes: list[str]) -> Grid | None:
    """A spreadsheet saves the empty rows and columns around a grid too."""
    kept = [(row, line) for row, line in zip(rows, lines, strict=True) if row.strip(EMPTY)]
    trimmed = [row.strip(EMPTY) for row, _ in kept]
    indents = {len(row) - len(row.lstrip(EMPTY)) for row, _ in kept}
    if len(indents) != 1 or trimmed == rows or any(EMPTY in row for row in trimmed):
        return None
    if set("".join(trimmed)) <= set("0F" + NUMBERS):
        return None  # then the empty fields are what is covered
    return Grid(trimmed, [line for _, line in kept], [*notes, "The empty rows and columns are passed over."])
