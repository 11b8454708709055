"""A grid that has been found in a text, before anyone knows what its characters mean."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from msweep.engine.cells import MAX_HEIGHT, MAX_WIDTH, Cell
from msweep.formats.boards.grids.spellings import EMPTY, LONG_CELLS
from msweep.formats.errors import BadFileError
from msweep.text import counted, printable, quoted

_NAMES = {char: cell for cell, char in LONG_CELLS.items()} | {" ": "space", EMPTY: "space"}


class Line(NamedTuple):
    number: int
    text: str  # labels and frames are blanked, not cut, so that columns in messages stay true


def named(char: str) -> str:
    """A cell's character as the user wrote it, or would in a legend."""
    return _NAMES.get(char) or printable(char)


class Grid:
    """Rows of one character a cell. `lines` holds the line that each came from, if rows are lines."""

    def __init__(self, rows: list[str], lines: Sequence[Line] = (), notes: Sequence[str] = ()) -> None:
        self.rows = rows
        self.lines = lines
        self.notes = tuple(notes)
        self._characters = set("".join(set(rows)))

    def characters(self) -> set[str]:
        return self._characters

    def with_note(self, note: str) -> Grid:
        return Grid(self.rows, self.lines, (*self.notes, note))

    def is_rectangle(self) -> bool:
        return len(set(map(len, self.rows))) == 1

    def check(self, known: frozenset[str]) -> None:
        """Refuse what no spelling could mend."""
        if strays := self._characters - known:
            stray = next(char for row in self.rows for char in row if char in strays)
            raise BadFileError(
                f"{self.place_of(stray)}: unknown character {quoted(stray)}; "
                "correct it, or say what it means with --legend"
            )
        if not self._characters:
            raise BadFileError("there are no cells: write one row a line, one character a cell")
        width = len(self.rows[0])
        if not self.is_rectangle():
            y, row = next((y, row) for y, row in enumerate(self.rows) if len(row) != width)
            raise BadFileError(
                f"{self._place(y, self._column_after(y, min(width, len(row))))}: this row has "
                f"{counted(len(row), 'cell')}, but the first has {width}; make all rows the same length"
            )
        if width > MAX_WIDTH:
            raise BadFileError(f"{self._row_name(0)}: the width is {width}, over the limit of {MAX_WIDTH}")
        if len(self.rows) > MAX_HEIGHT:
            raise BadFileError(f"{self._row_name(MAX_HEIGHT)}: the height is over the limit of {MAX_HEIGHT}")

    def place_of(self, char: str) -> str:
        y = next(y for y, row in enumerate(self.rows) if char in row)
        text = self.lines[y].text if self.lines else ""
        return self._place(y, text.index(char) if char in text else self.rows[y].index(char))

    def clash_at(self, cell: Cell) -> str:
        x, y = cell
        shown = self.rows[y][x] if self.rows[y][x].isdigit() else "0"
        return f"the {shown} at ({x}, {y}), in {self._row_name(y)}, does not agree with the cells around it"

    def _column_after(self, y: int, cells: int) -> int:
        """Of the first cell too many, or of where a short row ends."""
        if not self.lines:
            return cells
        text = self.lines[y].text
        if len(self.rows[y]) == cells or "".join(text.split()) != self.rows[y]:
            return len(text.rstrip())
        return len(text) - len(self._without_cells(text, cells))

    @staticmethod
    def _without_cells(text: str, count: int) -> str:
        for _ in range(count):
            text = text.lstrip()[1:]
        return text.lstrip()

    def _place(self, y: int, column: int) -> str:
        return f"{self._row_name(y)}, column {column + 1}"

    def _row_name(self, y: int) -> str:
        return f"line {self.lines[y].number}" if self.lines else f"row {y + 1}"
