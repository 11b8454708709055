"""The ways to cut lines into cells: a character each, words, a table's fields, or columns with spaces."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from msweep.formats.boards import labels
from msweep.formats.boards.cells import Grid, Line
from msweep.formats.boards.spellings import EMPTY, LONG_CELLS
from msweep.formats.errors import BadFileError
from msweep.text import counted, quoted

_QUOTED_ROW = r"""(\s*["'])([^"']*)["'],?\s*"""
_DRESSED_CELL = r"""(?:\*\*|[`"'\\])?(.{0,2}?)(?:\*\*|[`"']|(?<=\d)\.0)?"""
_WIDEST_LINE = 200
_LABELS_ALONE = 3  # fewer could as well be numbers


def cell_of(word: str) -> str | None:
    """The one character for a table's field or an array's item, which may be quoted, bold or escaped."""
    if len(word) == 1:
        return word
    dressed = re.fullmatch(_DRESSED_CELL, word)
    bare = dressed[1].strip() if dressed and word != "**" else word
    return bare if len(bare) == 1 else LONG_CELLS.get(bare)


def separated(lines: list[Line], extra: frozenset[str]) -> Iterator[Grid]:
    """The grids that `lines` can be if spaces are no cells, the likeliest first."""
    if separator := _separator(lines, extra):
        yield from _tables(lines, separator)
        return
    lines, _ = _unframed(lines)
    words = [line.text.split() for line in lines]
    for table, kept, notes in _with_and_without_labels(words, lines):
        if _has_long_cells(table):
            yield Grid(["".join(LONG_CELLS.get(word, word) for word in row) for row in table], kept, notes)
        yield Grid(["".join(row) for row in table], kept, notes)


def spaced(lines: list[Line], extra: frozenset[str]) -> Iterator[Grid]:
    """The grids that `lines`, blank ones included, can be if spaces are cells or tabs enclose them."""
    filled = [line for line in lines if line.text.strip()]
    if not filled or _separator(filled, extra):
        return
    if any("\t" in line.text.lstrip() for line in filled):
        tabbed = [line for line in lines if "\t" in line.text]
        if len(tabbed) >= len(filled):
            yield from _tables(tabbed, "\t")
        return
    framed, margin = _unframed(filled)
    lines = framed if margin else _that_can_be_rows(lines, filled)
    texts = [line.text[margin:].lstrip("\t") for line in lines]
    width = max(map(len, texts))
    if width > _WIDEST_LINE:
        return
    notes = ["Short rows are filled up with spaces."] if any(len(text) < width for text in texts) else []
    indent = min((len(text) - len(text.lstrip()) for text in texts if text.strip()), default=0)
    for step in (1, 2):  # the cells can have a space between them as well
        for start in sorted({indent % step, indent}):
            rows = [text.ljust(width)[start::step] for text in texts]
            drops_cells = step == 2 and any(text[start + 1 :: 2].strip() for text in texts)
            if not drops_cells and any(
                " " in row for row, text in zip(rows, texts, strict=True) if text.strip() or margin
            ):
                size = f"With spaces as cells, the grid is {len(rows[0])}x{len(rows)}."
                yield Grid(rows, lines, [size, *notes])


def _that_can_be_rows(lines: list[Line], filled: list[Line]) -> list[Line]:
    """If no editor has trimmed the rows' ends, an empty line is no row."""
    is_untrimmed = len({len(line.text) for line in filled}) == 1 and any(
        line.text.endswith(" ") for line in lines
    )
    return [line for line in lines if line.text] if is_untrimmed else lines


def _separator(lines: list[Line], extra: frozenset[str]) -> str:
    """What stands between the cells of a table, if this is one."""
    if all(re.fullmatch(_QUOTED_ROW, line.text) for line in lines):
        return ""
    for separator in "|;,":
        if separator in extra or sum(separator in line.text for line in lines) * 2 <= len(lines):
            continue
        if separator != "|" or not _is_framed([line.text.split("|") for line in lines if "|" in line.text]):
            return separator
    return ""


def _is_framed(pieces: list[list[str]]) -> bool:
    """Whether bars stand around the rows, and not between their cells."""
    if max(map(len, pieces)) > 3:
        return False
    has_several = any(len(row[1].strip()) > 1 for row in pieces)
    return has_several or all(len(row) == 3 and row[0].strip() == row[2].strip() for row in pieces)


def _unframed(lines: list[Line]) -> tuple[list[Line], int]:
    """Without the quotes or the bars and labels around each row; and the column at which the cells start."""
    quotes = [match for line in lines if (match := re.fullmatch(_QUOTED_ROW, line.text))]
    if len(quotes) == len(lines):
        margin = len(quotes[0][1])
        return [
            line._replace(text=" " * margin + row[2]) for line, row in zip(lines, quotes, strict=True)
        ], margin
    barred = [line for line in lines if "|" in line.text]
    if len(barred) * 2 < len(lines) or not barred:
        return lines, 0
    if len(barred) < len(lines):
        top, bottom = labels.column_labels([line.text.split() for line in lines])
        lines = lines[top : len(lines) - bottom]
    elif len(lines) > 1 and _heads_columns(lines[0].text, lines[1].text):
        lines = lines[1:]
    pieces = [[*line.text.split("|", 2), ""] for line in lines]
    for line, (left, _, right, *_) in zip(lines, ([*row, ""] for row in pieces), strict=True):
        if "|" not in line.text or right.strip() not in ("", left.strip()):
            raise BadFileError(f"line {line.number}: a row between bars must look like '0 | . . . | 0'")
    names = [row[0].strip() for row in pieces]
    if any(names):
        labels.check_none_missing(names, lines)
    is_padded = any(names) and all(row[1].startswith(" ") for row in pieces)
    margin = max(len(row[0]) for row in pieces) + (2 if is_padded else 1)
    inner = [row[1][1:].removesuffix(" " if row[2] else "") if is_padded else row[1] for row in pieces]
    return [line._replace(text=" " * margin + text) for line, text in zip(lines, inner, strict=True)], margin


def _heads_columns(line: str, below: str) -> bool:
    left, _, rest = line.partition("|")
    is_corner = labels.value_of(left.strip()) is None and bool(below.partition("|")[0].strip())
    return is_corner and labels.column_labels([rest.replace("|", " ").split(), []])[0] > 0


def _tables(lines: list[Line], separator: str) -> Iterator[Grid]:
    fields = [_fields(line.text, separator) for line in lines]
    notes = []
    if separator == "|" and len(lines) > 1:
        has_rule = lines[1].number > lines[0].number + 1
        if not has_rule and len(lines) > 2 and _is_short_rule(fields):
            notes.append(f"Line {lines[1].number} is taken for the rule under the table's head.")
            fields, lines, has_rule = [fields[0], *fields[2:]], [lines[0], *lines[2:]], True
        if has_rule and not any(fields[0]):  # Markdown must have a head
            fields, lines = fields[1:], lines[1:]
    for table, kept, more in _with_and_without_labels(fields, lines):
        rows = [_row(row, line) for row, line in zip(table, kept, strict=True)]
        yield Grid(rows, kept, notes + more)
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
    return Grid(trimmed, [line for _, line in kept], [*notes, "The empty rows and columns are passed over."])


def _has_long_cells(table: list[list[str]]) -> bool:
    longer = {word for row in table for word in row if len(word) > 1}
    return bool(longer) and longer.issubset(LONG_CELLS) and all(len(row) > 1 for row in table)


def _with_and_without_labels(
    table: list[list[str]], lines: list[Line]
) -> list[tuple[list[list[str]], list[Line], list[str]]]:
    """Labels on two sides are no chance. On one side they may be numbers, so that is tried first."""
    whole: tuple[list[list[str]], list[Line], list[str]] = (table, lines, [])
    top, bottom = labels.column_labels(table)
    body, kept = table[top : len(table) - bottom], lines[top : len(lines) - bottom]
    left, right = labels.row_labels(body)
    if not left and labels.row_labels(table)[0]:
        top, body, kept = 0, table, lines  # the first row only looked like labels
        left, right = labels.row_labels(table)
    if not (top or left):
        return [whole]
    body = [row[left : len(row) - right] for row in body]
    sides = [name for name, count in (("columns", top), ("rows", left)) if count]
    note = (
        f"The labels of the {' and '.join(sides)} are passed over, which leaves {counted(len(body), 'row')}."
    )
    unlabelled = (body, kept, [note])
    count = (len("".join(table[top - 1])) if top else 0) + (len(body) if left else 0)
    if (top and left and count > 2 * 2) or count > 8:
        return [unlabelled]
    return [whole, unlabelled] if count >= _LABELS_ALONE else [whole]
