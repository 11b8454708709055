"""Tries the layouts of a block against the spellings, until the numbers agree."""

import re
from collections.abc import Iterator

from msweep.formats.boards.grids import layouts
from msweep.formats.boards.grids.blocks import RowBlock
from msweep.formats.boards.grids.cells import Grid
from msweep.formats.boards.grids.gaps import joined, split_at_gaps, with_blank_lines
from msweep.formats.boards.grids.lines import LineScanner, TextLine
from msweep.formats.boards.grids.outcome import document_of
from msweep.formats.boards.grids.reading import Fit, Reading, choose
from msweep.formats.boards.grids.spellings import Meaning
from msweep.formats.document import Document, InputFile
from msweep.formats.errors import BadFileError

# The spaces in `*1  1*` or `11 1` are no mere gaps, so an error should speak of them as cells.
_UNEVEN_SPACES = r"\S  +\S|\S\S \S|\S \S\S"


class BlockReader:
    """Reads the blocks of one file."""

    def __init__(self, file: InputFile, scanner: LineScanner) -> None:
        self._file = file
        self._scanner = scanner

    def document(self, block: RowBlock) -> Document:
        reading = self._best(block.rows)
        notes, total = [*self._scanner.notes, *block.notes], block.total
        if total and not block.has_size_line:
            # Programming puzzles put the side of a square grid on that line, where others put the total.
            if total == len(reading.rows) == len(reading.rows[0]):
                notes.append(
                    f"The {total} above the grid may be its size. If not, solve with --mines {total}."
                )
                total = None
            else:
                notes.append(f"The {total} above the grid is taken for the number of mines.")
        return document_of(reading, self._file.prefer_position, notes, total)

    def split(self, block: RowBlock) -> list[RowBlock]:
        """A gap parts two grids, unless it is a row of spaces, or the numbers reach across it."""
        pieces = split_at_gaps(block, self._scanner.text)
        if pieces == [block] or ((spaced := self._spaced(block.rows)) and spaced.fit):
            return [block]
        if len(pieces) > 1 and min(map(self.fit, pieces[:2])) < self.fit(block):
            return [joined(block)]
        return pieces

    def fit(self, block: RowBlock) -> Fit:
        try:
            return self._best(block.rows).fit
        except BadFileError:
            return Fit.NONE

    def _best(self, rows: list[TextLine]) -> Reading:
        """Spaces are cells if that gives a grid whose numbers agree, unless they are plainly indentation."""
        errors: list[BadFileError] = []
        spaced = self._spaced(rows)
        squeezed = self._first_fit(layouts.squeezed(rows, self._file.legend), errors)
        if spaced and spaced.fit:
            if " " in self._file.legend or not (squeezed and _is_merely_indented(squeezed)):
                return spaced
            squeezed.grid.notes += ("Spaces are not taken for cells; if they are, add --legend zero=space.",)
        if squeezed:
            return squeezed
        if spaced and any(re.search(_UNEVEN_SPACES, row.text) for row in rows):
            return spaced
        raise errors[0]

    def _spaced(self, rows: list[TextLine]) -> Reading | None:
        return self._first_fit(
            layouts.spaced(with_blank_lines(rows, self._scanner.text), self._file.legend), []
        )

    def _first_fit(self, grids: Iterator[Grid], errors: list[BadFileError]) -> Reading | None:
        """Return the first reading whose numbers agree, or else the first. Add refusals to `errors`."""
        near_miss = None
        for grid in grids:
            try:
                reading = choose(grid, self._file.legend, self._file.prefer_position)
            except BadFileError as error:
                errors.append(error)
                continue
            if reading.fit:
                return reading
            near_miss = near_miss or reading
        return near_miss


def _is_merely_indented(reading: Reading) -> bool:
    """Whether the rows line up, and need no spaces: they have another zero, or are in msweep's spelling."""
    indents = {len(line.text) - len(line.text.lstrip()) for line in reading.grid.lines}
    meanings = reading.spelling.meanings
    needs_no_spaces = Meaning.ZERO in meanings.values() or ("." in meanings and not reading.foreign())
    return bool(reading.fit) and not reading.doubt and len(indents) == 1 and needs_no_spaces
