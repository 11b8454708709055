"""Finds the runs of rows in a text, and sets titles, comments and size lines apart from them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby, pairwise
from typing import NamedTuple

from msweep.engine.grid import BOARD_CHARACTERS, MAX_TITLE_LINES, POSITION_CHARACTERS
from msweep.formats.boards.cells import Line
from msweep.formats.boards.labels import are_labels
from msweep.formats.boards.lines import MAX_LINES, Entry, Kind, Sorter, cells_of, plain
from msweep.formats.boards.spellings import NUMBERS
from msweep.formats.errors import BadFileError
from msweep.text import quoted

MAX_GRIDS = 1000
_SIZE = r"\s*(\d{1,6})(?:\s*[xX×]\s*|\s+)(\d{1,6})(?:(?:\s*[xX×/]\s*|\s+)(\d{1,7}))?\s*"
_BLANK_LINE = r"\n[^\S\n]*\n"
_OWN = frozenset(BOARD_CHARACTERS + POSITION_CHARACTERS + "9")


class Block(NamedTuple):
    """Rows that follow each other, with at most blank lines, comments and rules between them."""

    rows: list[Entry]
    notes: tuple[str, ...] = ()
    has_size_line: bool = False
    total: int | None = None  # of mines, if the size line gives it


def width_of(line: str) -> int:
    """In cells, if spaces are none."""
    for separator in ",;|":
        if line.count(separator) > (2 if separator == "|" else 0):
            return line.count(separator) + 1
    return len(cells_of(line))


def blocks_in(sorter: Sorter) -> list[Block]:
    entries = [each for each in sorter.entries() if each.kind is not Kind.RULE]
    prose = {each.number: each for each in entries if each.kind is Kind.PROSE}
    runs = [
        list(run) for is_prose, run in groupby(entries, lambda each: each.number in prose) if not is_prose
    ]
    if len(runs) > 1:
        runs = [run for run in runs if not _is_banner(run)]
    blocks: list[Block] = []
    for run in runs:
        rows, notes = _without_comments(run)
        for sized in _split_at_sizes(rows):
            block = _without_titles(sized, sorter)
            blocks.append(block._replace(notes=(*notes, *block.notes, *_look_alikes(block.rows, prose))))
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
    return [grid._replace(notes=(*grid.notes, *map(_not_a_row, strays[:MAX_TITLE_LINES])))]


def stacks_of(block: Block, text: str) -> list[Block]:
    """The block in pieces, if its gaps make it look like several grids, one above the other."""
    stacks, gaps = [[block.rows[0]]], []
    for above, row in pairwise(block.rows):
        if row.number > above.number + 1:
            stacks.append([])
            gaps.append(text[above.end : row.start + 1])
        stacks[-1].append(row)
    heights = {len(stack) for stack in stacks}
    if len(stacks) == 1 or max(heights) == 1:
        return [block]
    is_blank = any(re.search(_BLANK_LINE, gap) for gap in gaps)
    is_ruled = not is_blank and not any("#" in gap for gap in gaps)
    first = block.rows[0].start
    has_headings = text[text.rfind("\n", 0, first) + 1 : first].lstrip().startswith("#")
    are_alike = len(heights) == 1 and (is_blank or is_ruled or has_headings)
    are_large = min(heights) > 2 and (is_blank or has_headings)
    widths = {width_of(stack[-1].text) for stack in stacks}
    if min(heights) > 1 and (are_alike or are_large or len(widths) > 1):
        return [block._replace(rows=stack) for stack in stacks]
    return [block if is_ruled else joined(block)]


def joined(block: Block) -> Block:
    return block._replace(notes=(*block.notes, "The rows are taken for one grid, though they have gaps."))


def with_blank_lines(block: Block, text: str) -> list[Line]:
    """The rows with the blank lines among and around them, which are rows too where a space is a cell."""
    first, last = block.rows[0], block.rows[-1]
    if last.number - first.number > MAX_LINES:
        return []
    above = _blank_run(text[max(0, first.start - MAX_LINES) : first.start].split("\n")[:0:-1])
    below = _blank_run(text[last.end : last.end + MAX_LINES].removesuffix("\n").split("\n")[1:])
    lines = [Line(first.number - count, line) for count, line in enumerate(above, 1)][::-1]
    for row, following in pairwise([*block.rows, last]):
        lines.append(Line(row.number, row.text))
        between = enumerate(text[row.end : following.start].split("\n", MAX_LINES)[1:], row.number + 1)
        lines += [Line(number, plain(line)) for number, line in between if not line.strip()]
    return lines + [Line(number, line) for number, line in enumerate(below, last.number + 1)]


def _blank_run(lines: list[str]) -> list[str]:
    """The blank lines that `lines` begin with, but for an empty one that sets other text apart."""
    count = next((count for count, line in enumerate(lines) if line.strip()), len(lines))
    if 0 < count < len(lines) and not lines[count - 1]:
        count -= 1
    return [plain(line) for line in lines[:count]]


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
    size = re.fullmatch(_SIZE, line)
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
        len(rows) > height and bool(re.fullmatch(_SIZE, rows[height + 1].text))
    )
    return is_right and (is_spaced_otherwise or ("x" in line and "x" not in rest))


def _without_titles(block: Block, sorter: Sorter) -> Block:
    rows, notes = block.rows, block.notes
    for edge, inner in ((0, 1), (-1, -2)):
        for _ in range(MAX_TITLE_LINES):
            rest = rows[1:] if edge == 0 else rows[:-1]
            if not rest or not _is_title(rows[edge].text, rows[inner].text, rest, sorter):
                break
            notes += (_not_a_row(rows[edge]),)
            rows = rest
    return block._replace(rows=rows, notes=notes)


def _is_title(line: str, beside: str, rest: list[Entry], sorter: Sorter) -> bool:
    """A row with a slip in it must be an error, so a title has to look unlike a row."""
    cells = cells_of(line)
    if _OWN.issuperset(cells) or (len(cells) > 2 and are_labels(re.findall(r"\w+", line))):
        return False
    used = set("".join(each.text for each in rest))
    strays = [char for char in cells if char not in used and char not in _OWN and char not in sorter.extra]
    excess = abs(width_of(line) - width_of(beside))
    if not strays:
        return False
    letters = {char.lower() for char in strays if char.isalpha()}
    if len(cells) > 1 and len(set(cells)) == 1:  # an underline, unless the grid could use such a row
        if cells[0] in "-_" and "|" not in line:
            return excess > 1 or ("." in used and ("0" in used or used.isdisjoint(NUMBERS)))
        return cells[0] not in sorter.known and excess > 1
    if sorter.is_cells(line):
        is_short_word = (
            bool(letters) and len(cells) < 5 and ".." not in cells and (excess > 1 or cells[1:].islower())
        )
        return excess > 0 and (is_short_word or len(letters) > 1 or bool(re.fullmatch(_SIZE, line)))
    is_mostly_strays = len(strays) * 2 > len(cells)
    if not excess:
        return is_mostly_strays and "." not in cells[:-1]
    return is_mostly_strays or (bool(letters) and ".." not in cells)


def _look_alikes(rows: list[Entry], prose: dict[int, Entry]) -> list[str]:
    """Notes on words above or below the grid that are just as wide."""
    beside = (prose.get(rows[0].number - 1), prose.get(rows[-1].number + 1))
    return [_not_a_row(each) for each in beside if each and width_of(each.text) == width_of(rows[0].text)]


def _not_a_row(entry: Entry) -> str:
    return f"Line {entry.number}, {quoted(entry.text.strip())}, is taken for a title or remark, not a row."
