"""Cut a table into cells. Its fields stand between bars, commas, semicolons or tabs."""

import re
from collections.abc import Iterator

from msweep.formats.boards.grids import labels
from msweep.formats.boards.grids.cells import Grid
from msweep.formats.boards.grids.lines import TextLine, cells_of
from msweep.formats.boards.grids.spellings import EMPTY, NUMBERS

_DECORATED_CELL = r"""(?:\*\*|[`"'\\])?(.{0,2}?)(?:\*\*|[`"']|(?<=\d)\.0?)?"""


def bare_cell(field: str) -> str:
    """Take the cell out of a field such as `"F"`, `**F**`, `\\*` or `1.0`."""
    field = field.strip()
    decorated = len(field) > 1 and field != "**" and re.fullmatch(_DECORATED_CELL, field)
    return decorated[1].strip() if decorated else field


def grids_in(lines: list[TextLine], separator: str) -> Iterator[Grid]:
    """Yield the grids that the table can be, the likeliest first."""
    #   |   |   |    Where the rows have labels, an empty line without one only makes the cells taller.
    # 1 |   | 1 |
    names = [name for line in lines if "|" in line.text and (name := line.text.split("|")[0].strip())]
    if len(names) > 2 and labels.are_row_labels(names):
        lines = [line for line in lines if cells_of(line.text)]
    table = labels.WordTable([_fields(line.text, separator) for line in lines], lines, [])
    if separator == "|" and len(lines) > 1:
        table = _without_markdown_head(table)
    trimmed = _without_margins(table)
    # No number could show the empty fields around a board of `0` and `*` to be anything but a margin.
    yield from (grid for grid in trimmed if len(grid.characters) > 1 and grid.characters.isdisjoint(NUMBERS))
    for fields, kept, notes in labels.with_and_without(table):
        grid = Grid(fields, kept, notes)
        rows = grid.rows
        if not (rows[0].strip(EMPTY) and rows[-1].strip(EMPTY)) or all(row.endswith(EMPTY) for row in rows):
            grid.notes += (f"With its empty fields as cells, the grid is {len(rows[0])}x{len(rows)}.",)
        yield grid
    yield from trimmed


def _fields(text: str, separator: str) -> list[str]:
    if separator != "|":
        return [bare_cell(field) for field in text.split(separator)]
    if "|" not in text:  # The labels above a table that is drawn with bars often have none.
        return text.split()
    return [bare_cell(field) for field in text.strip().removeprefix("|").removesuffix("|").split("|")]


def _without_markdown_head(table: labels.WordTable) -> labels.WordTable:
    """Drop the empty head that Markdown requires, and a rule such as `|-|-|`, which looks like cells."""
    rows, lines, _ = table
    notes = []
    if len(rows) > 2 and set(rows[1]) == {"-"} and lines[1].number == lines[0].number + 1:
        is_head = not any(rows[0]) or labels.heading_lines(rows)[0]
        if is_head or sum("-" in row for row in rows) == 1:
            notes.append(f"Line {lines[1].number} is taken for the rule under the table's head.")
            rows, lines = [rows[0], *rows[2:]], [lines[0], *lines[2:]]
    # A table with a rule under every row has no head, so its empty first row is cells.
    has_head = lines[1].number > lines[0].number + 1 and lines[-1].number - lines[1].number <= len(lines) - 2
    first = int(has_head and not any(rows[0]))
    return labels.WordTable(rows[first:], lines[first:], notes)


def _without_margins(table: labels.WordTable) -> list[Grid]:
    """List the grids left without the empty fields that a spreadsheet saves around the cells."""
    filled = [(row, line) for row, line in zip(table.rows, table.lines, strict=True) if any(row)]
    spans = [[x for x, field in enumerate(row) if field] for row, _ in filled]
    left = min((span[0] for span in spans), default=0)
    rows = [row[left : span[-1] + 1] for (row, _), span in zip(filled, spans, strict=True)]
    if rows in ([], table.rows):
        return []
    notes = [*table.notes, "The empty rows and columns are passed over."]
    tables = labels.with_and_without(labels.WordTable(rows, [line for _, line in filled], notes))
    return [grid for each in tables if _needs_no_empty_cell((grid := Grid(*each)).characters)]


def _needs_no_empty_cell(characters: set[str]) -> bool:
    """Empty fields mean covered if nothing else can. In a matrix of 0 and 1, the 0 does."""
    return EMPTY not in characters and (characters == {"0", "1"} or not characters <= set("0Fr" + NUMBERS))
