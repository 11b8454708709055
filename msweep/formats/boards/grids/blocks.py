"""Finds the runs of rows in a text, and sets titles, comments and size lines apart from them."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from msweep.engine.grid import MAX_TITLE_LINES
from msweep.formats.boards.grids.lines import SIZE_LINE, Entry, Kind, Sorter, cells_of, width_of
from msweep.formats.boards.grids.spellings import NUMBERS
from msweep.formats.boards.grids.titles import check_beside, is_title, not_a_row
from msweep.formats.errors import BadFileError

MAX_GRIDS = 1000


class Block(NamedTuple):
    """Rows that follow each other, with at most blank lines, comments and rules between them."""

    rows: list[Entry]
    notes: tuple[str, ...] = ()
    has_size_line: bool = False
    total: int | None = None  # of mines, if the size line gives it


def blocks_in(sorter: Sorter) -> list[Block]:
    entries = [each for each in sorter.entries() if each.kind is not Kind.RULE]
    runs = [
        list(run) for is_prose, run in groupby(entries, lambda each: each.kind is Kind.PROSE) if not is_prose
    ]
    if len(runs) > 1:
        runs = [run for run in runs if not _is_banner(run)]
    blocks: list[Block] = []
    for run in runs:
        rows, notes = _without_comments(run)
        for sized in _split_at_sizes(rows):
            block = _without_titles(sized, sorter)
            all_notes = dict.fromkeys((*notes, *block.notes, *check_beside(block.rows, sorter)))
            blocks.append(block._replace(notes=tuple(all_notes)))
            if len(blocks) > MAX_GRIDS:
                raise BadFileError(f"it has more than {MAX_GRIDS} grids, which is the limit")
    return _without_strays(blocks)


def _without_strays(blocks: list[Block]) -> list[Block]:
    """In a message around one grid, a line such as `...` or `:)` is no second grid."""
    grids = [block for block in blocks if len(block.rows) > 1 or block.has_size_line]
    if len(grids) != 1:
        return blocks
    (grid,) = grids
    strays = [block.rows[0] for block in blocks if block is not grid]
    if any(width_of(each.text) == width_of(grid.rows[-1].text) for each in strays):
        return blocks
    remarks = [not_a_row(each.number, each.text) for each in strays[:MAX_TITLE_LINES]]
    return [grid._replace(notes=(*grid.notes, *remarks))]


def _is_banner(run: list[Entry]) -> bool:
    """Whether lines such as `#####`, which stand apart from the grid, are only there to set off a title."""
    if any(each.kind is Kind.ROW for each in run):
        return False
    is_ragged = len({width_of(each.text) for each in run}) > 1
    return len(run) == 1 or (is_ragged and not any(each.text.strip("# ").isdigit() for each in run))


def _without_comments(run: list[Entry]) -> tuple[list[Entry], list[str]]:
    """A line that starts with # is a row if it is as wide as the grid, or if # is a cell in other rows."""
    rows = [each for each in run if each.kind is Kind.ROW]
    if len(rows) in (0, len(run)):
        return run, []
    if all("|" in each.text for each in rows):
        return [each for each in run if "|" in each.text], []
    widths = {width_of(each.text) for each in rows}
    used = set(cells_of("".join(each.text for each in rows)))
    run = [each for each in run if each.text.strip() != "#" or widths == {1}]
    doubtful = [each for each in run if each.kind is Kind.ROW_OR_COMMENT]
    lacks_covered = used.issubset(NUMBERS)  # as where spaces are zeros, and trimmed rows have no one width
    if "#" in used or lacks_covered or any(_fits(each.text, widths) for each in doubtful):
        return run, []
    beside = {each.number + step for each in rows for step in (-1, 1)}
    near_misses = [
        each
        for each in doubtful
        if each.number in beside and _fits(each.text, {width + step for width in widths for step in (-1, 1)})
    ]
    return rows, [
        f"Line {each.number} is taken for a comment: it is not as wide as the grid."
        for each in near_misses[:2]
    ]


def _fits(line: str, widths: set[int]) -> bool:
    """A row has spaces between all of its cells, or between none."""
    words = line.split()
    is_even = len(words) == 1 or all(len(word) == 1 for word in words) or "," in line
    return (is_even and width_of(line) in widths) or (len(words) in widths and len(words) > 2)


def _split_at_sizes(rows: list[Entry]) -> Iterator[Block]:
    """UVa's files and others have a line such as `9 9` or `9x9x10` above each grid, and `0 0` at the end."""
    start = 0
    while start < len(rows):
        if start and rows[start].text.split() == ["0", "0"]:
            start += 1
            continue
        size = _size_line(rows, start)
        if size is None:
            if start:
                raise BadFileError(f"line {rows[start].number}: there are more rows than the size line says")
            yield Block(rows)
            return
        height, total = size
        if start + height >= len(rows):
            raise BadFileError(
                f"line {rows[start].number} announces {height} rows, but {len(rows) - start - 1} follow: "
                "the grid is cut short"
            )
        yield Block(rows[start + 1 : start + 1 + height], has_size_line=True, total=total)
        start += 1 + height


def _size_line(rows: list[Entry], index: int) -> tuple[int, int | None] | None:
    """The height and the mine total, if this line gives the size of the rows below it, in either order."""
    line = rows[index].text
    size = re.fullmatch(SIZE_LINE, line)
    if not size or index + 1 == len(rows):
        return None
    below = rows[index + 1].text
    sides, width = [int(size[1]), int(size[2])], width_of(below)
    if width not in sides or 0 in sides:
        return None
    sides.remove(width)
    if not index and width_of(line) == width and not _is_unlike_its_rows(rows, sides[0]):
        return None
    return sides[0], int(size[3]) if size[3] else None


def _is_unlike_its_rows(rows: list[Entry], height: int) -> bool:
    """For a first line such as `2 2` or `3x3`, which is as wide as the grid and could be a row of it."""
    line, rest = rows[0].text, "".join(each.text for each in rows[1:])
    is_spaced_otherwise = len(line.split()) != len(rows[1].text.split())
    if is_spaced_otherwise and "*" in rest:
        return True
    is_right = len(rows) == height + 1 or (
        len(rows) > height and bool(re.fullmatch(SIZE_LINE, rows[height + 1].text))
    )
    return is_right and (is_spaced_otherwise or ("x" in line and "x" not in rest))


def _without_titles(block: Block, sorter: Sorter) -> Block:
    rows, notes = block.rows, block.notes
    for edge, inner in ((0, 1), (-1, -2)):
        for _ in range(MAX_TITLE_LINES):
            rest = rows[1:] if edge == 0 else rows[:-1]
            if not rest or not is_title(rows[edge].text, rows[inner].text, rest, sorter):
                break
            notes += (not_a_row(rows[edge].number, rows[edge].text),)
            rows = rest
    return block._replace(rows=rows, notes=notes)
