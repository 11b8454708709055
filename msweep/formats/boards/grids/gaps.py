"""What a gap between rows is: nothing, the end of a grid, or a row of spaces."""

from __future__ import annotations

import re
from itertools import pairwise

from msweep.formats.boards.grids.blocks import Block
from msweep.formats.boards.grids.cells import Line
from msweep.formats.boards.grids.lines import MAX_LINES, plain, width_of

_BLANK_LINE = r"\n[^\S\n]*\n"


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
