"""A grid that has been cut into cells, before it is known what its characters mean."""

import re
from collections.abc import Collection, Sequence

from msweep.engine.cells import MAX_HEIGHT, MAX_WIDTH, Cell
from msweep.formats.boards.grids.lines import TextLine
from msweep.formats.boards.grids.spellings import LONG_CELLS
from msweep.formats.decoding import UNREADABLE
from msweep.formats.errors import BadFileError
from msweep.text import counted, printable, quoted

_NAMES = {char: cell or "space" for cell, char in LONG_CELLS.items()} | {" ": "space"}


def named(char: str) -> str:
    """Write a cell's character as the user would in a legend."""
    return _NAMES.get(char) or printable(char)


class Grid:
    """Rows with one character for each cell. `lines` holds the line that each row came from, if any.

    A row may be given as a list of fields, such as `["1", "-1", ""]`. `check` refuses one that is no cell.
    """

    def __init__(
        self, rows: Sequence[Sequence[str]], lines: Sequence[TextLine] = (), notes: Sequence[str] = ()
    ) -> None:
        self._fields = rows
        self.rows = [row if isinstance(row, str) else "".join(map(LONG_CELLS.get, row, row)) for row in rows]
        self.lines = lines
        self.notes = tuple(notes)
        self.characters = set("".join(set(self.rows)))

    def check(self, known: Collection[str]) -> None:
        """Refuse the faults that no spelling could explain."""
        for y, (fields, row) in enumerate(zip(self._fields, self.rows, strict=True)):
            if len(row) > len(fields):
                field = next(each for each in fields if len(each) > 1 and each not in LONG_CELLS)
                raise BadFileError(f"{self._place_in_row(y, field)}: {quoted(field)} is not one cell")
        if strays := self.characters.difference(known):
            stray = next(char for row in self.rows for char in row if char in strays)
            if stray == UNREADABLE:
                raise BadFileError(f"{self.place_of(stray)}: this byte is not text; save the file as UTF-8")
            raise BadFileError(
                f"{self.place_of(stray)}: unknown character {quoted(stray)}; "
                "correct it, or say what it means with --legend"
            )
        if not self.characters:
            raise BadFileError("there are no cells: write one row a line, one character a cell")
        width = len(self.rows[0])
        for y, row in enumerate(self.rows):
            if len(row) != width:
                raise BadFileError(
                    f"{self._row_name(y)}, column {self._column_after(y, width) + 1}: this row has "
                    f"{counted(len(row), 'cell')}, but the first has {width}; make all rows the same length"
                )
        if width > MAX_WIDTH:
            raise BadFileError(f"{self._row_name(0)}: the width is {width}, over the limit of {MAX_WIDTH}")
        if len(self.rows) > MAX_HEIGHT:
            raise BadFileError(f"{self._row_name(MAX_HEIGHT)}: the height is over the limit of {MAX_HEIGHT}")

    def place_of(self, char: str) -> str:
        """Name the line and the column in which `char` first stands."""
        return self._place_in_row(next(y for y, row in enumerate(self.rows) if char in row), char)

    def clash_at(self, cell: Cell) -> str:
        x, y = cell
        shown = self.rows[y][x] if self.rows[y][x].isdigit() else "0"
        return f"the {shown} at ({x}, {y}), in {self._row_name(y)}, does not agree with the cells around it"

    def _column_after(self, y: int, width: int) -> int:
        """Find the column of the first cell too many, or else the end of the row."""
        text = self.lines[y].text if self.lines else self.rows[y]
        columns = [char.start() for char in re.finditer(r"\S", text)]
        return columns[width] if len(columns) == len(self.rows[y]) > width else len(text.rstrip())

    def _place_in_row(self, y: int, field: str) -> str:
        is_in_line = self.lines and field in self.lines[y].text
        column = (self.lines[y].text if is_in_line else self.rows[y]).index(field)
        return f"{self._row_name(y)}, column {column + 1}"

    def _row_name(self, y: int) -> str:
        return f"line {self.lines[y].number}" if self.lines else f"row {y + 1}"
