"""The ways to cut lines into cells: a character each, words, a table's fields, or columns with spaces."""

from __future__ import annotations

import re
from collections.abc import Iterator

from msweep.formats.boards.grids import labels, tables
from msweep.formats.boards.grids.cells import Grid, Line
from msweep.formats.boards.grids.spellings import LONG_CELLS
from msweep.formats.errors import BadFileError

_QUOTED_ROW = r"""(\s*["'])([^"']*)["'],?\s*"""
_WIDEST_LINE = 200


def separated(lines: list[Line], extra: frozenset[str]) -> Iterator[Grid]:
    """The grids that `lines` can be if spaces are no cells, the likeliest first."""
    if separator := _separator(lines, extra):
        yield from tables.grids_in(lines, separator)
        return
    lines, _ = _unframed(lines)
    words = [line.text.split() for line in lines]
    for table, kept, notes in labels.with_and_without(words, lines):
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
            yield from tables.grids_in(tabbed, "\t")
        return
    framed, margin = _unframed(filled)
    lines = framed if margin else _that_can_be_rows(lines, filled)
    yield from _in_columns([line.text[margin:].lstrip("\t") for line in lines], lines, is_framed=margin > 0)
    if not margin:  # the numbers may show that the spaces after the last cells are none
        lines = [line for line in lines if filled[0].number <= line.number <= filled[-1].number]
        yield from _in_columns([line.text.lstrip("\t").rstrip() for line in lines], lines, is_framed=False)


def _in_columns(texts: list[str], lines: list[Line], is_framed: bool) -> Iterator[Grid]:
    width = max(map(len, texts))
    if width > _WIDEST_LINE:
        return
    notes = ["Short rows are filled up with spaces."] if any(len(text) < width for text in texts) else []
    indent = min((len(text) - len(text.lstrip()) for text in texts if text.strip()), default=0)
    for step in (1, 2):  # the cells can have a space between them as well
        for start in sorted({indent % step, indent}):
            if step == 2 and any(text[start + 1 :: 2].strip() for text in texts):
                continue
            rows = [text.ljust(width)[start::step] for text in texts]
            # An empty line alone does not make cells of spaces.
            if any(
                " " in row and (is_framed or len(text) == width or text.strip())
                for row, text in zip(rows, texts, strict=True)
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


def _has_long_cells(table: list[list[str]]) -> bool:
    longer = {word for row in table for word in row if len(word) > 1}
    return bool(longer) and longer.issubset(LONG_CELLS) and all(len(row) > 1 for row in table)
