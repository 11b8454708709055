"""Boards and positions as rows of text, in any spelling: finds the grids, and reads each."""

from __future__ import annotations

import re
from functools import partial
from itertools import pairwise

from msweep.engine.cells import MAX_WIDTH
from msweep.formats.boards.grids import reading
from msweep.formats.boards.grids.blocks import MAX_GRIDS, Block, blocks_in
from msweep.formats.boards.grids.cells import Grid, Line
from msweep.formats.boards.grids.lines import Entry, Kind, Sorter, cells_of, first_row_at, tidied, width_of
from msweep.formats.boards.grids.outcome import document_of
from msweep.formats.boards.grids.spellings import from_legend
from msweep.formats.boards.grids.trials import Reader
from msweep.formats.document import Document, InputFile, Part
from msweep.formats.errors import BadFileError

_BLOCKS_TO_TRY = 20
_SAMPLE_LINES = 100
_SAMPLE_CHARACTERS = 1 << 16
_RING = r"10\W{1,2}(?:0x)?10\W{1,2}(?:0x)?10"


def resembles(text: str) -> bool:
    """Whether it is rows of cells beyond doubt. Some hex dumps have only cell characters too."""
    sorter, sample = _sample(text)
    rows = [each for each in sample if _is_plain_row(each, sorter)]
    has_pair = any(
        below.number == above.number + 1 and width_of(above.text) == width_of(below.text) > 1
        for above, below in pairwise(rows)
    )
    if any(each.text.rstrip().endswith("[") for each in sample):
        return False  # an array, with a row on each line
    if len(rows) == 1 and "#" in rows[0].text:
        return False  # perhaps a game ID such as 9x9n10#123
    if not rows or not (has_pair or len(rows) * 2 >= len(sample)):
        return False
    has_ring = "10101010" in text or "0x10," in text or any(re.search(_RING, each.text) for each in sample)
    return not has_ring


def might_be(text: str) -> bool:
    """Whether a text that is nothing else is better explained as a bad grid than as no grid."""
    sorter, sample = _sample(text)
    rows = [each for each in sample if each.kind is Kind.ROW and not sorter.words(each.text)]
    return bool(rows) or "\n#" in sorter.text.replace(" ", "")


def read(source: InputFile) -> Document:
    sorter = Sorter(tidied(source.text), from_legend(source.legend or {}))
    reader = Reader(source, sorter)
    blocks = [stack for block in blocks_in(sorter) for stack in reader.stacks(block)]
    if not blocks:
        raise BadFileError("there are no rows: write one row a line, one character a cell")
    if len(blocks) > MAX_GRIDS:
        raise BadFileError(f"it has more than {MAX_GRIDS} grids, which is the limit")
    if len(blocks) > 1 and not blocks[0].has_size_line:
        _refuse_scraps(blocks[:_BLOCKS_TO_TRY], reader)
    return Document.of_parts([Part(_summary(block), partial(reader.document, block)) for block in blocks])


def _refuse_scraps(blocks: list[Block], reader: Reader) -> None:
    """A damaged file of another kind can have lines of cell characters, which are no choice of grids."""
    faulty = [block for block in blocks if not reader.agrees(block)]
    if len(faulty) * 2 > len(blocks) > 2:
        raise BadFileError(
            f"line {faulty[0].rows[0].number}: there are only scraps of a grid, with other text between; "
            "write one row a line, with nothing in between"
        )


def read_rows(rows: list[str], source: InputFile) -> Document:
    """For rows whose ends are known, as in an array of strings. Messages count them as lines."""
    lines = [Line(number, f'"{row}"') for number, row in enumerate(rows, 1)]
    grid, found = Reader(source, Sorter("", from_legend(source.legend or {}))).best(lines, lines)
    return document_of(found, source.prefer_position, grid.notes)


def read_grid(grid: Grid, source: InputFile) -> Document:
    """For a grid that is already cut into cells."""
    found = reading.choose(grid, from_legend(source.legend or {}), source.prefer_position)
    return document_of(found, source.prefer_position, grid.notes)


def _summary(block: Block) -> str:
    return f"lines {block.rows[0].number} to {block.rows[-1].number}"


def _sample(text: str) -> tuple[Sorter, list[Entry]]:
    """The first lines that are not comments, which can come after any number of those."""
    start = first_row_at(text)
    end = start + _SAMPLE_CHARACTERS
    head = text[start:end]
    if text.count("\n#", start, end) > _SAMPLE_LINES:  # a title, perhaps, with the comments under it
        start = first_row_at(text, max(end, text.find("\n#", end)))
        head += text[start : start + _SAMPLE_CHARACTERS]
    sorter = Sorter(tidied(head))
    try:
        return sorter, sorter.first_entries(_SAMPLE_LINES)
    except BadFileError:
        return sorter, [Entry(Kind.ROW, 1, "", 0, 0)]  # too long a line, which `read` will say


def _is_plain_row(entry: Entry, sorter: Sorter) -> bool:
    words = entry.text.replace("|", " ").replace(",", " ").split()
    is_even = len(words) == 1 or sum(len(word) > 1 for word in words) * 2 < len(words)
    is_narrow = len(cells_of(entry.text)) <= MAX_WIDTH + 4
    return entry.kind is Kind.ROW and is_even and is_narrow and sorter.is_cells(entry.text)
