"""Tries the layouts of a block against the spellings, until the numbers agree."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from msweep.formats.boards.grids import layouts, reading
from msweep.formats.boards.grids.blocks import Block
from msweep.formats.boards.grids.cells import Grid, Line
from msweep.formats.boards.grids.gaps import joined, stacks_of, with_blank_lines
from msweep.formats.boards.grids.lines import Sorter
from msweep.formats.boards.grids.outcome import document_of, is_own
from msweep.formats.boards.grids.reading import AmbiguousError, Fit, Reading
from msweep.formats.boards.grids.spellings import Meaning, from_legend
from msweep.formats.document import Document, InputFile
from msweep.formats.errors import BadFileError

_INDENTED = "Spaces are not taken for cells; if they are, add --legend zero=space."


class _Found(NamedTuple):
    grid: Grid
    reading: Reading


class _Attempt(NamedTuple):
    found: _Found | None  # the first grid whose numbers agree
    near_miss: _Found | None = None  # or else the first that has a spelling at all
    error: BadFileError | None = None


class Reader:
    def __init__(self, source: InputFile, sorter: Sorter) -> None:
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
        raise squeezed.error or BadFileError("there are no cells")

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
    gaps = {len(gap) for line in lines for gap in re.findall(r"\s+", line.text.strip())}
    has_runs = any(len(word) > 1 for line in lines for word in line.text.split())
    return len(gaps) > 1 or (bool(gaps) and has_runs)
