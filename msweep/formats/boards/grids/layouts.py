"""Cut the lines of a block into cells, in each of the ways that could be right.

Spaces either stand between the cells, as in `0 1 . .`, or are cells themselves, as in `  1##`. Only the
numbers can tell which, so `squeezed` and `spaced` each yield grids to be tried, the likeliest first.
"""

import re
from collections.abc import Collection, Iterator

from msweep.formats.boards.grids import labels, tables
from msweep.formats.boards.grids.cells import Grid
from msweep.formats.boards.grids.lines import TextLine, cells_of
from msweep.formats.boards.grids.spellings import EMPTY, LONG_CELLS, NUMBERS
from msweep.formats.errors import BadFileError

_WIDEST_LINE = 200
_WALLED = r"([#*])\1+\n(?:\1[^#*\n]+\1\n)+\1+"
_PITCHES = (1, 2, 3, 4)  # Columns of text to a cell.


def squeezed(lines: list[TextLine], extra: Collection[str]) -> Iterator[Grid]:
    """Yield the grids that the lines can be if spaces are not cells. `extra` is the legend's characters."""
    if separator := _separator(lines, extra):
        yield from tables.grids_in(lines, separator)
        return
    lines, _ = _unframed(lines)
    words = labels.WordTable([line.text.split() for line in lines], lines, [])
    for rows, kept, notes in labels.with_and_without(words):
        # F1  2  #    Each word is one cell if all the longer words are known as cells.
        # -1  2  1
        longer = {word for row in rows for word in row if len(word) > 1}
        if longer and longer.issubset(LONG_CELLS) and min(map(len, rows)) > 1:
            yield Grid(rows, kept, notes)
        grid = Grid(["".join(row) for row in rows], kept, notes)
        if _has_walls(grid.rows):
            inside = [row[1:-1] for row in grid.rows[1:-1]]
            yield Grid(inside, kept[1:-1], [*notes, f"The ring of {grid.rows[0][0]} is taken for a frame."])
        yield grid


def _has_walls(rows: list[str]) -> bool:
    """Tell whether the rows stand in a frame of `#` or `*`, which could also be cells."""
    # #####    No cell could show a 1 if the ring held all the mines. If the ring were all the
    # #01.#    covered cells, only numbers and flags could stand beside it.
    # #####
    walled = re.fullmatch(_WALLED, "\n".join(rows))
    return bool(walled and "1" in walled[0] and (rows[1] + rows[-2]).strip(walled[1] + NUMBERS + "Fr"))


def spaced(lines: list[TextLine], extra: Collection[str]) -> Iterator[Grid]:
    """Yield the grids that the lines, blank ones included, can be if spaces or empty fields are cells."""
    filled = [line for line in lines if line.text.strip()]
    if not filled or _separator(filled, extra):
        return
    if any("\t" in line.text.lstrip() for line in filled):
        tabbed = [line for line in lines if "\t" in line.text]
        if len(tabbed) >= len(filled):
            yield from tables.grids_in(tabbed, "\t")
        return
    yield from _under_labels(filled)
    framed, margin = _unframed(filled)
    if margin:
        for grid in _in_columns([line.text[margin:] for line in framed], framed):
            yield from _with_blanks_either_way(grid)
        return
    # If the rows still end in spaces, no editor has trimmed them, and so an empty line is not a row.
    if len({len(line.text) for line in filled}) == 1 and any(line.text.endswith(" ") for line in lines):
        lines = [line for line in lines if line.text]
    yield from _in_columns([line.text.lstrip("\t") for line in lines], lines)
    # The numbers may show that the spaces after the rows, and the blank lines around them, are not cells.
    lines = [line for line in lines if filled[0].number <= line.number <= filled[-1].number]
    yield from _in_columns([line.text.lstrip("\t").rstrip() for line in lines], lines)


def _separator(lines: list[TextLine], extra: Collection[str]) -> str:
    """Return the character that stands between the cells in most lines, if there is one."""
    for separator in "|;,":
        pieces = [line.text.split(separator) for line in lines if separator in line.text]
        if separator in extra or len(pieces) * 2 <= len(lines):
            continue
        if separator != "|" or not _is_frame(pieces):
            return separator
    return ""


def _is_frame(pieces: list[list[str]]) -> bool:
    """Tell whether the bars stand around the rows, as in `1 | . . | 1`, and not between the cells."""
    if max(map(len, pieces)) > 3:
        return False
    has_several_cells = any(len(row[1].strip()) > 1 for row in pieces)
    return has_several_cells or all(len(row) == 3 and row[0].strip() == row[2].strip() for row in pieces)


def _unframed(lines: list[TextLine]) -> tuple[list[TextLine], int]:
    """Blank out a frame and its labels. Also return the column of the first cell, or 0 without a frame."""
    #   | 1 2 3      The heading may have bars or not, and may stand below the rows too.
    # 1 | . . 1 | 1  The labels and the bar on the right may be left out.
    barred = [line for line in lines if "|" in line.text]
    if len(barred) * 2 < len(lines):
        return lines, 0
    rows = [line for line in barred if labels.value_of(line.text.split("|")[0].strip()) is not None] or barred
    lefts, insides, rights = zip(*(f"{row.text}|".split("|", 2) for row in rows), strict=True)
    names = [left.strip() for left in lefts]
    sound = {
        row for row, name, right in zip(rows, names, rights, strict=True) if cells_of(right) in ("", name)
    }
    for line in lines:
        is_outside = not rows[0].number <= line.number <= rows[-1].number
        if line not in sound and not (is_outside and labels.is_heading(line.text)):
            raise BadFileError(f"line {line.number}: a row between bars must look like '0 | . . . | 0'")
    if any(names):
        labels.check_none_missing(names, rows)
    # With labels, a space inside each bar is padding. Without them it could be a cell.
    padding = int(any(names) and all(inside.startswith(" ") for inside in insides))
    margin = max(map(len, lefts)) + 1 + padding
    return [
        row._replace(text=" " * margin + inside[padding:].removesuffix(" " * padding if right else ""))
        for row, inside, right in zip(rows, insides, rights, strict=True)
    ], margin


def _under_labels(lines: list[TextLine]) -> Iterator[Grid]:
    """If the columns have labels and some cells are blank, each cell is what stands under its label."""
    #    a  b  c  d
    # 2        1  0
    # 1     2  1  0
    ends = [line.text.replace("|", " ") for line in (lines[0], lines[-1])]
    heading = max(filter(labels.is_heading, ends), key=lambda text: len(cells_of(text)), default="")
    marks = list(re.finditer(r"\S+" if " " in heading.strip() else r"\S", heading))
    if not labels.are_labels([mark[0] for mark in marks]):
        return
    spans = [mark.span() for mark in marks]
    lines = [line for line in lines if line.text.replace("|", " ").split() != heading.split()]
    left, right = spans[0][0], spans[-1][1]
    names = [cells_of(line.text[:left]) for line in lines]
    rows = ["".join(line.text[start:end].strip() or " " for start, end in spans) for line in lines]
    is_aligned = all(
        cells_of(row) == cells_of(line.text[left:right]) and cells_of(line.text[right:]) in ("", name)
        for row, line, name in zip(rows, lines, names, strict=True)
    )
    if is_aligned and labels.are_row_labels(names) and any(" " in row for row in rows):
        yield from _with_blanks_either_way(_grid_with_spaces(rows, lines))


def _in_columns(texts: list[str], lines: list[TextLine]) -> Iterator[Grid]:
    """Yield the grids that have spaces among their cells, from the narrowest cells to the widest."""
    width = max(map(len, texts))
    if width > _WIDEST_LINE:
        return
    notes = ["Short rows are filled up with spaces."] if min(map(len, texts)) < width else []
    indent = min((len(text) - len(text.lstrip()) for text in texts if text.strip()), default=0)
    for pitch in _PITCHES:
        # `*   *` is five cells at a pitch of 1, three at a pitch of 2, and nothing at a pitch of 3.
        if any(text[indent::pitch].replace(" ", "") != text.replace(" ", "") for text in texts):
            continue
        for start in sorted({indent % pitch, indent}):
            rows = [text.ljust(width)[start::pitch] for text in texts]
            # An empty line between two rows is no reason to think that spaces are cells.
            if any(
                " " in row and (len(text) == width or text.strip())
                for row, text in zip(rows, texts, strict=True)
            ):
                yield _grid_with_spaces(rows, lines, *notes)


def _grid_with_spaces(rows: list[str], lines: list[TextLine], *notes: str) -> Grid:
    return Grid(rows, lines, [f"With spaces as cells, the grid is {len(rows[0])}x{len(rows)}.", *notes])


def _with_blanks_either_way(grid: Grid) -> Iterator[Grid]:
    """Yield the grid, and then one with empty fields for its spaces, since those may mean covered too."""
    yield grid
    # |    1 0 |    A blank can be covered if another character is zero, and no zero touches a blank.
    if not grid.characters.isdisjoint("0.") and not any("0 " in row or " 0" in row for row in grid.rows):
        yield Grid([row.replace(" ", EMPTY) for row in grid.rows], grid.lines, grid.notes)
