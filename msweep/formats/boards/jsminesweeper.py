"""Read JSMinesweeper's `.mine` files, which have `30x16x99` above rows with `H` for covered."""

import re

from msweep.formats import declared
from msweep.formats.boards.grids import reading
from msweep.formats.boards.grids.cells import Grid
from msweep.formats.boards.grids.lines import TextLine
from msweep.formats.boards.grids.outcome import document_of
from msweep.formats.boards.grids.spellings import JSMINESWEEPER, NUMBERS
from msweep.formats.decoding import lines_of
from msweep.formats.document import Document, InputFile
from msweep.formats.errors import BadFileError
from msweep.text import counted

_HEADER = r"(?i)\s*(\d{1,6})x(\d{1,6})x(\d{1,7})[ \t]*[\r\n]"


def resembles(text: str) -> bool:
    """Tell whether the header stands above rows with `H`. Above other rows it is a text grid's size line."""
    header = re.match(_HEADER, text)
    if not header:
        return False
    rows = lines_of(text[header.end() :].strip())[: int(header[2])]
    cells = "".join(row.strip()[: int(header[1])] for row in rows).upper()
    return " " not in cells and "H" in cells and cells.count("H") > len(re.findall(r"[^\dHFR?]", cells))


def read(file: InputFile) -> Document:
    """As in that program, an unknown character is covered, and what follows the grid is passed over."""
    header, *lines = (
        TextLine(number, text.strip()) for number, text in enumerate(lines_of(file.text), 1) if text.strip()
    )
    width, height, total = map(int, header.text.lower().split("x"))
    declared.check_size(".mine file", width, height, total)
    if len(lines) < height:
        raise BadFileError(f"this .mine file is cut short: it has {len(lines)} of its {height} rows")
    for line in lines[:height]:
        if len(line.text) < width:
            raise BadFileError(
                f"line {line.number}, column {len(line.text) + 1}: this row has "
                f"{counted(len(line.text), 'cell')}, but the header says {width}"
            )
    known = {*NUMBERS, *JSMINESWEEPER.meanings, *file.legend}
    rows = [line.text[:width] for line in lines[:height]]
    notes = []
    if len(lines) > height or any(len(line.text) > width for line in lines):
        notes.append(f"What lies beyond the header's {width} columns and {height} rows is passed over.")
    if unknown := sum(char not in known for row in rows for char in row):
        notes.append(f"Read {counted(unknown, 'unknown character')} as covered, as JSMinesweeper does.")
        rows = ["".join(char if char in known else "H" for char in row) for row in rows]
    found = reading.choose(Grid(rows, lines), file.legend, file.prefer_position, (JSMINESWEEPER,))
    return document_of(found, file.prefer_position, notes, total)
