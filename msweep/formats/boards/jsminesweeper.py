"""JSMinesweeper's `.mine`: a line such as `30x16x99`, then a position with `H` for a covered cell."""

import re

from msweep.formats.boards.grids import reading
from msweep.formats.boards.grids.cells import Grid, Line
from msweep.formats.boards.grids.outcome import document_of
from msweep.formats.boards.grids.spellings import JSMINESWEEPER, NUMBERS, from_legend
from msweep.formats.decoding import lines_of
from msweep.formats.document import Document, InputFile
from msweep.formats.errors import BadFileError, check_declared_size
from msweep.text import counted

_HEADER = r"(?i)\s*(\d{1,6})x(\d{1,6})x(\d{1,7})[ \t]*[\r\n]"
_SAMPLE_CHARACTERS = 1 << 14


def resembles(text: str) -> bool:
    """Such a header over any other spelling is a text grid's size line."""
    header = re.match(_HEADER, text[:_SAMPLE_CHARACTERS])
    if not header:
        return False
    rows = lines_of(text[header.end() : _SAMPLE_CHARACTERS].strip())[: int(header[2])]
    cells = "".join(row.strip()[: int(header[1])] for row in rows).upper()
    return " " not in cells and "H" in cells and cells.count("H") > len(re.findall(r"[^\dHF?]", cells))


def read(source: InputFile) -> Document:
    """As in that program, an unknown character is covered, and what follows the grid is passed over."""
    header, *lines = (
        Line(number, text.strip()) for number, text in enumerate(lines_of(source.text), 1) if text.strip()
    )
    width, height, total = map(int, header.text.lower().split("x"))
    check_declared_size(".mine file", width, height, total)
    if len(lines) < height:
        raise BadFileError(f"this .mine file is cut short: it has {len(lines)} of its {height} rows")
    for line in lines[:height]:
        if len(line.text) < width:
            raise BadFileError(
                f"line {line.number}, column {len(line.text) + 1}: this row has "
                f"{counted(len(line.text), 'cell')}, but the header says {width}"
            )
    given = from_legend(source.legend or {})
    known = {*NUMBERS, *JSMINESWEEPER.meanings, *given}
    rows = [line.text[:width] for line in lines[:height]]
    notes = []
    if len(lines) > height or any(len(line.text) > width for line in lines):
        notes.append(f"What lies beyond the header's {width} columns and {height} rows is passed over.")
    if unknown := sum(char not in known for row in rows for char in row):
        notes.append(f"Read {counted(unknown, 'unknown character')} as covered, as JSMinesweeper does.")
        rows = ["".join(char if char in known else "H" for char in row) for row in rows]
    found = reading.choose(Grid(rows, lines), given, source.prefer_position, (JSMINESWEEPER,))
    return document_of(found, source.prefer_position, notes, total)
