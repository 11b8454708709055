"""Decide whether a gap between two rows means nothing, ends a grid, or is a row of spaces."""

import re
from itertools import pairwise

from msweep.formats.boards.grids.blocks import RowBlock
from msweep.formats.boards.grids.lines import MAX_LINES, TextLine, plain, width_of

_BLANK_LINE = r"\n[^\S\n]*\n"


def split_at_gaps(block: RowBlock, text: str) -> list[RowBlock]:
    """Split the block if its gaps make it look like several grids, one above the other."""
    stacks, gaps = [[block.rows[0]]], ""
    for above, row in pairwise(block.rows):
        if row.number > above.number + 1:
            stacks.append([])
            gaps += text[above.end : row.start + 1] + "|"  # The bar keeps two gaps from making a blank line.
        stacks[-1].append(row)
    heights = {len(stack) for stack in stacks}
    if len(stacks) == 1 or max(heights) == 1:
        return [block]
    is_blank = bool(re.search(_BLANK_LINE, gaps))
    is_ruled = not is_blank and "#" not in gaps
    # A comment parts two grids only as a heading, so the first grid must have one too.
    first = block.rows[0].start
    is_parted = is_blank or text[text.rfind("\n", 0, first) + 1 : first].lstrip().startswith("#")
    are_alike = len(heights) == 1 and (is_parted or is_ruled)
    are_large = min(heights) > 2 and is_parted
    widths = {width_of(stack[-1].text) for stack in stacks}
    if min(heights) > 1 and (are_alike or are_large or len(widths) > 1):
        return [block.with_rows(stack) for stack in stacks]
    return [block if is_ruled else joined(block)]


def joined(block: RowBlock) -> RowBlock:
    return block.with_rows(block.rows, "The rows are taken for one grid, though they have gaps.")


def with_blank_lines(rows: list[TextLine], text: str) -> list[TextLine]:
    """Add the blank lines among and around the rows, which are rows too if a space is a cell."""
    first, last = rows[0], rows[-1]
    if last.number - first.number > MAX_LINES:
        return []
    above = _blank_run(text[max(0, first.start - MAX_LINES) : first.start].split("\n")[:0:-1])
    below = _blank_run(text[last.end : last.end + MAX_LINES].removesuffix("\n").split("\n")[1:])
    blanks = [*enumerate(above[::-1], first.number - len(above)), *enumerate(below, last.number + 1)]
    for row, following in pairwise(rows):
        blanks += enumerate(text[row.end : following.start].split("\n", MAX_LINES)[1:], row.number + 1)
    return sorted(rows + [TextLine(number, plain(line)) for number, line in blanks if not line.strip()])


def _blank_run(lines: list[str]) -> list[str]:
    """Return the blank lines at the start, except an empty one that only sets other text apart."""
    count = next((count for count, line in enumerate(lines) if line.strip()), len(lines))
    if 0 < count < len(lines) and not lines[count - 1]:
        count -= 1
    return lines[:count]
