"""Boards and positions as rows of text, in any spelling: finds the grids, and reads each."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from msweep.engine.cells import MAX_WIDTH
from msweep.formats.boards import layouts, reading
from msweep.formats.boards.blocks import (
    MAX_GRIDS,
    Block,
    blocks_in,
    joined,
    stacks_of,
    width_of,
    with_blank_lines,
)
from msweep.formats.boards.cells import Grid, Line
from msweep.formats.boards.lines import Entry, Kind, Sorter, cells_of, first_row_at, tidied
from msweep.formats.boards.outcome import document_of, is_own
from msweep.formats.boards.reading import AmbiguousError, Fit, Reading
from msweep.formats.boards.spellings import Meaning, from_legend
from msweep.formats.document import Document, Part, Source
from msweep.formats.errors import BadFileError

_BLOCKS_TO_TRY = 20
_SAMPLE_LINES = 100
_SAMPLE_CHARACTERS = 1 << 16
_INDENTED = "Spaces are not taken for cells; if they are, add --legend zero=space."
_RING = r"10\W{1,2}(?:0x)?10\W{1,2}(?:0x)?10"


class _Found(NamedTuple):
    grid: Grid
    reading: Reading


class _Attempt(NamedTuple):
    found: _Found | None  # the first grid whose numbers agree
    near_miss: _Found | None = None  # or else the first that has a spelling at all
    error: BadFileError | None = None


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


def read(source: Source) -> Document:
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


def read_rows(rows: list[str], source: Source) -> Document:
    """For rows whose ends are known, as in an array of strings. Messages count them as lines."""
    lines = [Line(number, f'"{row}"') for number, row in enumerate(rows, 1)]
    grid, found = Reader(source, Sorter("", from_legend(source.legend or {}))).best(lines, lines)
    return document_of(found, source.prefer_position, grid.notes)


def read_grid(grid: Grid, source: Source) -> Document:
    """For a grid that is already cut into cells."""
    found = reading.choose(grid, from_legend(source.legend or {}), source.prefer_position)
    return document_of(found, source.prefer_position, grid.notes)


class Reader:
    """Tries the layouts of a block against the spellings."""

    def __init__(self, source: Source, sorter: Sorter) -> None:
        self._sorter = sorter
        self._given = from_legend(source.legend or {})
        self._prefer_position = source.prefer_position

    def document(self, block: Block) -> Document:
        grid, found = self._best_of(block)
        notes = (*self._sorter.notes, *block.notes, *grid.notes)
        return document_of(found, self._prefer_position, notes, block.total)

    def stacks(self, block: Block) -> list[Block]:
        """A gap parts two grids, unless it is a row of spaces, or the numbers reach across it."""
        stacks = stacks_of(block, self._sorter.text)
        if stacks == [block] or self._spaced(with_blank_lines(block, self._sorter.text)).found:
            return [block]
        if len(stacks) > 1 and not all(map(self.agrees, stacks[:2])) and self.agrees(block):
            return [joined(block)]
        return stacks

    def best(self, lines: list[Line], with_blanks: list[Line]) -> _Found:
        """Spaces are cells if that gives a grid whose numbers agree, unless they are plainly indentation."""
        spaced = self._spaced(with_blanks)
        if spaced.found and " " in self._given:
            return spaced.found
        squeezed = self._try(layouts.separated(lines, self._sorter.extra))
        if squeezed.found and _is_merely_indented(squeezed.found):
            grid, found = squeezed.found
            return _Found(grid.with_note(_INDENTED), found) if spaced.found else squeezed.found
        for attempt in (spaced, squeezed):
            if isinstance(attempt.error, AmbiguousError):
                raise attempt.error
            if attempt.found:
                return attempt.found
        likeliest = (spaced, squeezed) if _needs_spaces(lines) else (squeezed,)
        if near_miss := next((each.near_miss for each in likeliest if each.near_miss), None):
            return near_miss
        raise next(each.error for each in likeliest if each.error)

    def _best_of(self, block: Block) -> _Found:
        lines = [Line(row.number, row.text) for row in block.rows]
        return self.best(lines, with_blank_lines(block, self._sorter.text))

    def agrees(self, block: Block) -> bool:
        try:
            return self._best_of(block).reading.fit > Fit.NONE
        except BadFileError as error:
            return isinstance(error, AmbiguousError)

    def _spaced(self, lines: list[Line]) -> _Attempt:
        return self._try(layouts.spaced(lines, self._sorter.extra))

    def _try(self, grids: Iterator[Grid]) -> _Attempt:
        near_miss = first_error = None
        while True:
            try:
                if (grid := next(grids, None)) is None:
                    return _Attempt(None, near_miss, first_error)
                found = _Found(grid, reading.choose(grid, self._given, self._prefer_position))
            except AmbiguousError as error:
                return _Attempt(None, None, error)
            except BadFileError as error:
                first_error = first_error or error
                continue
            if found.reading.fit > Fit.NONE:
                return _Attempt(found)
            near_miss = near_miss or found


def _is_merely_indented(found: _Found) -> bool:
    """Whether the rows line up, and have a character of their own for zero or are in msweep's spelling."""
    indents = {len(line.text) - len(line.text.lstrip()) for line in found.grid.lines}
    meanings = found.reading.spelling.meanings
    has_zeros = Meaning.ZERO in meanings.values()
    return len(indents) == 1 and (has_zeros or (is_own(found.reading) and "." in meanings))


def _needs_spaces(lines: list[Line]) -> bool:
    """Whether its spaces are too uneven to be mere gaps, so that errors should speak of them as cells."""
    return any("  " in line.text.strip() or "\t\t" in line.text for line in lines)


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
