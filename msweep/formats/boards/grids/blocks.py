"""Find the runs of rows in a text, and set their comments, titles, sizes and totals apart."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from msweep.engine.grid import MAX_TITLE_LINES
from msweep.formats.boards.grids.lines import SIZE_LINE, LineScanner, TextLine, cells_of, width_of
from msweep.formats.boards.grids.spellings import NUMBERS
from msweep.formats.boards.grids.titles import RULED_LINE, check_beside, is_title, not_a_row, ruled_lines
from msweep.formats.errors import BadFileError

_TOTAL_LINE = r" {0,4}[1-9][0-9]{0,2}\s*"  # A number that is indented further is the tens of a heading.
_MOST_NOTES = 2  # For each rule.


class RowBlock(NamedTuple):
    """Rows that follow each other, with at most blank lines, comments and ruled lines between them."""

    rows: list[TextLine]
    notes: tuple[str, ...] = ()
    has_size_line: bool = False
    total: int | None = None  # The number of mines, if a line above the rows gives it.

    def with_rows(self, rows: list[TextLine], *notes: str) -> "RowBlock":
        return self._replace(rows=rows, notes=(*self.notes, *notes))


def blocks_in(scanner: LineScanner) -> Iterator[RowBlock]:
    groups = groupby(scanner.lines(), lambda line: scanner.is_prose(line.text))
    runs = [list(run) for is_prose, run in groups if not is_prose]
    for run in runs:
        if len(runs) == 1 or not _is_banner(run):
            for block in _split_at_sizes(_without_comments(_without_total(run))):
                yield _without_titles(block, scanner)


def without_strays(blocks: list[RowBlock]) -> list[RowBlock]:
    """In a message around one grid, a line such as `...` or `:)` is not a second grid."""
    grids = [block for block in blocks if len(block.rows) > 1 or block.has_size_line]
    if len(grids) != 1:
        return blocks
    (grid,) = grids
    strays = [block.rows[0] for block in blocks if block is not grid]
    if any(width_of(line.text) == width_of(grid.rows[-1].text) for line in strays):
        return blocks
    return [grid.with_rows(grid.rows, *map(not_a_row, strays[:MAX_TITLE_LINES]))]


def _is_banner(run: list[TextLine]) -> bool:
    """Tell whether lines such as `#####`, with prose between them and the grid, only set off a title."""
    if not all(line.may_be_comment() or re.fullmatch(RULED_LINE, line.text) for line in run):
        return False
    is_ragged = len({width_of(line.text) for line in run}) > 1
    return len(run) == 1 or (is_ragged and not any(line.text.strip("# ").isdigit() for line in run))


def _without_total(run: list[TextLine]) -> RowBlock:
    """Take a short number that stands alone above the rows for the mine total."""
    first, *rows = run
    if len(rows) < 2 or not re.fullmatch(_TOTAL_LINE, first.text):
        return RowBlock(run)
    # 11        Where spaces are zeros, an editor trims the first row to a short number too.
    # *1  11    Such a grid has no `0` and no frame, and its rows differ in shape.
    shapes = {re.sub(r"\S", ".", row.text.rstrip()) for row in rows[1:]}
    is_whole = len(shapes) == 1 or any("0" in row.text or "|" in row.text for row in rows)
    total, width = int(first.text), len(rows[-1].text.strip())
    # 7         The label of a row of blank cells stands alone too.
    # 6   1 0
    is_label = [row.text.split()[0] for row in rows[:2]] == [str(total - 1), str(total - 2)]
    if is_whole and not is_label and width > len(str(total)) + 1 and total * 2 < width * len(rows):
        return RowBlock(rows, total=total)
    return RowBlock(run)


def _without_comments(block: RowBlock) -> RowBlock:
    """A line such as `##1.` is a row if it is as wide as the grid, or if # is a cell in other rows."""
    rows = [line for line in block.rows if not line.may_be_comment()]
    if len(rows) in (0, len(block.rows)):
        return block
    if all("|" in row.text for row in rows):
        return block.with_rows([line for line in block.rows if "|" in line.text])
    widths = {width_of(row.text) for row in rows}
    used = set(cells_of("".join(row.text for row in rows)))
    lines = [line for line in block.rows if line.text.strip() != "#" or widths == {1}]
    hashed = [line for line in lines if line.may_be_comment()]
    # v2      These lines must be the grid if all that remains is one line, or nothing but numbers.
    # ##1.
    # ##1.
    others = sum(not re.fullmatch(RULED_LINE, row.text) for row in rows)
    are_needed = others <= 1 < len(hashed) or used.issubset(NUMBERS)
    if "#" in used or are_needed or any(_fits(line.text, widths) for line in hashed):
        return block.with_rows(lines)
    beside = {row.number + step for row in rows for step in (-1, 1)}
    notes = [
        f"Line {line.number} is taken for a comment: it is not as wide as the grid."
        for line in hashed
        if line.number in beside and len(cells_of(line.text)) > 1
    ]
    return block.with_rows(rows, *notes[:_MOST_NOTES])


def _fits(line: str, widths: set[int]) -> bool:
    """Tell whether the line has one of the widths, with spaces between all of its cells or between none."""
    words = line.split()
    is_even = len(words) in (1, len("".join(words))) or "," in line
    return (is_even and width_of(line) in widths) or (len(words) in widths and len(words) > 2)


def _split_at_sizes(block: RowBlock) -> Iterator[RowBlock]:
    """UVa's files and others have a line such as `9 9` or `9x9x10` above each grid, and `0 0` at the end."""
    lines, start = block.rows, 0
    if not _size_line(lines, 0):
        yield block
        return
    while start < len(lines):
        if lines[start].text.split() == ["0", "0"]:
            start += 1
            continue
        size = _size_line(lines, start)
        if not size:
            raise BadFileError(f"line {lines[start].number}: there are more rows than the size line says")
        height, total = size
        rows = lines[start + 1 : start + 1 + height]
        if len(rows) < height:
            raise BadFileError(
                f"line {lines[start].number} announces {height} rows, but {len(rows)} follow: "
                "the grid is cut short"
            )
        yield RowBlock(rows, block.notes, has_size_line=True, total=total)
        start += 1 + height


def _size_line(lines: list[TextLine], index: int) -> tuple[int, int | None] | None:
    """Return the height and the mine total if this line gives the size of the rows below, in either order."""
    line = lines[index].text
    size = re.fullmatch(SIZE_LINE, line)
    if not size or index + 1 == len(lines):
        return None
    sides, width = [int(size[1]), int(size[2])], width_of(lines[index + 1].text)
    if width not in sides or 0 in sides:
        return None
    height = sum(sides) - width
    if not index and width_of(line) == width and not _is_unlike_its_rows(lines, height):
        return None
    return height, int(size[3]) if size[3] else None


def _is_unlike_its_rows(lines: list[TextLine], height: int) -> bool:
    """Decide about a first line such as `2 2` or `3x3`, which is as wide as the grid and could be a row."""
    first, rest = lines[0].text, "".join(line.text for line in lines[1:])
    is_spaced_otherwise = len(first.split()) != len(lines[1].text.split())
    if is_spaced_otherwise and "*" in rest:
        return True
    is_right = len(lines) == height + 1 or (
        len(lines) > height and bool(re.fullmatch(SIZE_LINE, lines[height + 1].text))
    )
    return is_right and (is_spaced_otherwise or ("x" in first and "x" not in rest))


def _without_titles(block: RowBlock, scanner: LineScanner) -> RowBlock:
    """Drop the ruled lines, and then up to `MAX_TITLE_LINES` titles at each end."""
    ruled = ruled_lines(block.rows, scanner)
    notes = [f"Line {line.number} is taken for a ruled line, not a row." for line in ruled[:_MOST_NOTES]]
    rows = sorted(set(block.rows).difference(ruled))
    for edge, inner in ((0, 1), (-1, -2)):
        for _ in range(MAX_TITLE_LINES):
            rest = rows[1:] if edge == 0 else rows[:-1]
            if not rest or not is_title(rows[edge].text, rows[inner].text, rest, scanner):
                break
            notes.append(not_a_row(rows[edge]))
            rows = rest
    return block.with_rows(rows, *dict.fromkeys(notes + check_beside(rows, scanner)))
