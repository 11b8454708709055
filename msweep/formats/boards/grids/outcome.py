"""Turn a reading into a board or a position, with notes on what was assumed."""

from collections.abc import Sequence

from msweep.engine.cells import EXPLODED, FLAG, MINE, OPEN, QUESTION, REWIND, SPENT, byte_table, index_of
from msweep.engine.field import Field
from msweep.formats.boards.grids.cells import named
from msweep.formats.boards.grids.reading import Reading
from msweep.formats.boards.grids.spellings import EMPTY, Meaning, Shows
from msweep.formats.document import Document, SeenPosition
from msweep.formats.dumps.memory import Finding
from msweep.formats.errors import BadFileError
from msweep.text import listed

# Each meaning's byte on a board, and its name in notes.
_MEANINGS = {
    Meaning.COVERED: (0, "covered"),
    Meaning.ZERO: (OPEN, "0"),
    Meaning.FLAG: (MINE | FLAG, "a flag"),
    Meaning.QUESTION: (QUESTION, "a question mark"),
    Meaning.KNOWN_MINE: (MINE, "a mine"),
    Meaning.HIT: (EXPLODED, "an exploded mine"),
    Meaning.SPENT: (SPENT, "open with no number"),
    Meaning.NOT_IN_PLAY: (OPEN, "not in play (shown as r)"),
    Meaning.MINE: (MINE, "a mine"),
    Meaning.REWIND: (REWIND, "a rewind mine"),
    Meaning.FLAGGED_MINE: (MINE | FLAG, "a flag on a mine"),
    Meaning.QUESTIONED_MINE: (MINE | QUESTION, "a question mark on a mine"),
    Meaning.WRONG_FLAG: (FLAG, "a wrong flag"),
    Meaning.OPEN: (OPEN, "open"),
}
_BYTES = {ord(meaning.value): byte for meaning, (byte, _) in _MEANINGS.items()}
_TO_BYTES = byte_table(lambda char: _BYTES.get(char, OPEN))
# In a position a marked mine is a flag, and a cell that is not in play is like a spent rewind mine.
_TO_POSITION = str.maketrans("M*PX#R!n", "FFFFr.?0")
# A grid with nothing but these characters can just as well be a position in which some mines have been found.
_COULD_BE_FOUND = frozenset(".0*Fr")


def field_of(rows: list[str]) -> Field:
    """Make a field from rows that are written in the values of `Meaning`."""
    field = Field(len(rows[0]), len(rows))
    for y, row in enumerate(rows):
        start = index_of(0, y)
        field.cells[start : start + field.width] = row.encode().translate(_TO_BYTES)
    return field


def document_of(
    reading: Reading, prefer_position: bool, notes: Sequence[str] = (), total: int | None = None
) -> Document:
    """Make a board of the reading if it shows every mine, and else a position. `total` counts the mines."""
    if reading.doubt:
        raise BadFileError(
            "the numbers agree with two readings of this grid: "
            f"choose with --legend {reading.as_legend()} or --legend {reading.doubt}"
        )
    meanings, foreign = reading.spelling.meanings, reading.foreign()
    # The solver says best what is wrong with a position in msweep's own spelling.
    if not reading.fit and (foreign or reading.spelling.shows is not Shows.POSITION):
        raise BadFileError(
            f"read as {reading.as_legend()}, {reading.clash}; correct it, or give another --legend"
        )
    notes = (*notes, *reading.grid.notes)
    if foreign:
        notes += (
            f"Read {listed([f'{_spoken(char)} as {_MEANINGS[to][1]}' for char, to in foreign.items()])}.",
        )
    if reading.is_board or (reading.grid.characters == {"."} and not prefer_position):
        field = field_of(reading.rows)
        is_in_doubt = _is_in_doubt(reading, field)
        if total in (None, field.count(MINE)) and not (is_in_doubt and prefer_position and total is None):
            if is_in_doubt and field.covered_safe_count():
                notes += ("The grid is taken to show every mine, as its numbers need no other.",)
            return Document("text board", [Finding(field, notes=notes)])
    if not prefer_position and reading.clash and reading.fit:
        raise BadFileError(f"as a board, {reading.clash}: correct it, or for a position try 'msweep analyse'")
    if not {Meaning.KNOWN_MINE, Meaning.MINE}.isdisjoint(meanings.values()):
        notes += ("Cells marked as mines count as flags, which the solver does not take on trust.",)
    rows = [row.translate(_TO_POSITION) for row in reading.rows]
    return Document("position", [], position=SeenPosition(rows, total, notes))


def _is_in_doubt(reading: Reading, field: Field) -> bool:
    """Tell whether what passes for a board may be a game in which a player has marked some mines."""
    if not field.count(OPEN):
        return False
    meanings = reading.spelling.meanings
    return reading.spelling.shows is Shows.POSITION or _COULD_BE_FOUND.issuperset(meanings)


def _spoken(char: str) -> str:
    return {" ": "a space", EMPTY: "an empty cell"}.get(char) or f"'{named(char)}'"
