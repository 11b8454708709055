"""Boards and positions as text."""

from msweep.engine import grid
from msweep.engine.field import Field
from msweep.formats.document import Document, Sight, Source
from msweep.formats.dumps.memory import Finding


def resembles(text: str) -> bool:
    return bool(grid.cell_text(text[: 1 << 16]))


def read(source: Source) -> Document:
    cells = "".join(grid.cell_text(source.text))
    if sum(map(cells.count, "*R")) >= sum(map(cells.count, "012345678F?")) + source.prefer_position:
        return Document("text board", [Finding(Field.parse(source.text))])
    return Document("position", [], position=Sight(grid.parse_grid(source.text, grid.POSITION_CHARACTERS)))
