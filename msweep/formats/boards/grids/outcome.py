"""Turns a reading into a board or a position, with notes on what was assumed."""

from __future__ import annotations

from collections.abc import Sequence

from msweep.engine.cells import EXPLODED, FLAG, MINE, OPEN, QUESTION, REWIND, SPENT, byte_table, index_of
from msweep.engine.field import Field
from msweep.formats.boards.grids.cells import named
from msweep.formats.boards.grids.reading import Fit, Reading
from msweep.formats.boards.grids.spellings import EMPTY, OWN_BOARD, OWN_POSITION, Meaning, Shows
from msweep.formats.document import Document, Sight
from msweep.formats.dumps.memory import Finding
from msweep.formats.errors import BadFileError
from msweep.text import listed

# For each meaning: its byte on a board, its character in a position, and its name.
_MEANINGS = {
    Meaning.COVERED: (0, ".", "covered"),
    Meaning.ZERO: (OPEN, "0", "0"),
    Meaning.FLAG: (MINE | FLAG, "F", "a flag"),
    Meaning.QUESTION: (QUESTION, "?", "a question mark"),
    Meaning.KNOWN_MINE: (MINE, "F", "a mine"),
    Meaning.HIT: (EXPLODED, "@", "an exploded mine"),
    Meaning.SPENT: (SPENT, "r", "a spent rewind mine"),
    Meaning.NOT_IN_PLAY: (OPEN, "r", "not in play (shown as r)"),
    Meaning.MINE: (MINE, "F", "a mine"),
    Meaning.REWIND: (REWIND, ".", "a rewind mine"),
    Meaning.FLAGGED_MINE: (MINE | FLAG, "F", "a flag on a mine"),
    Meaning.FLAGGED_REWIND: (REWIND | FLAG, "F", "a flag on a rewind mine"),
    Meaning.QUESTIONED_MINE: (MINE | QUESTION, "?", "a question mark on a mine"),
    Meaning.WRONG_FLAG: (FLAG, "F", "a wrong flag"),
    Meaning.OPEN: (OPEN, "0", "open"),
}
_BYTES = {ord(meaning.value): byte for meaning, (byte, _, _) in _MEANINGS.items()}
_TO_BYTES = byte_table(lambda char: _BYTES.get(char, OPEN))
_TO_POSITION = {ord(meaning.value): char for meaning, (_, char, _) in _MEANINGS.items()}
# With nothing but these, a grid can as well be a position in which some mines have been found.
_COULD_BE_FOUND = frozenset(".0*F")


def field_of(rows: list[str]) -> Field:
    """From rows in the characters of `Meaning`."""
    field = Field(len(rows[0]), len(rows))
    for y, row in enumerate(rows):
        start = index_of(0, y)
        field.cells[start : start + field.width] = row.encode().translate(_TO_BYTES)
    return field


def is_own(reading: Reading) -> bool:
    """Whether it is in msweep's own spelling."""
    return not _foreign(reading)


def document_of(
    reading: Reading, prefer_position: bool, notes: Sequence[str] = (), total: int | None = None
) -> Document:
    """`total` is the count of mines, if the file states it."""
    meanings = reading.spelling.meanings
    # The solver says best what is wrong with a position in msweep's own spelling.
    if reading.fit is Fit.NONE and not (is_own(reading) and reading.spelling.shows is Shows.POSITION):
        raise BadFileError(
            f"read as {reading.as_legend()}, {reading.clash}; correct it, or give another --legend"
        )
    notes = (*notes, *_spelling_notes(reading))
    is_untouched = meanings == {".": Meaning.COVERED} and not reading.seen().strip(".\n")
    if reading.is_board or (is_untouched and not prefer_position and total is None):
        field = field_of(reading.rows)
        is_in_doubt = _is_in_doubt(reading, field)
        if total in (None, field.count(MINE)) and not (is_in_doubt and prefer_position and total is None):
            if is_in_doubt and field.covered_safe_count():
                notes += ("The grid is taken to show every mine, as its numbers need no other.",)
            return Document("text board", [Finding(field, notes=notes)])
    if not prefer_position and reading.clash and reading.fit > Fit.NONE:
        raise BadFileError(f"as a board, {reading.clash}: correct it, or for a position try 'msweep solve'")
    if not {Meaning.KNOWN_MINE, Meaning.MINE}.isdisjoint(meanings.values()):
        notes += ("Cells marked as mines count as flags, which the solver does not take on trust.",)
    rows = [row.translate(_TO_POSITION) for row in reading.rows]
    return Document("position", [], position=Sight(rows, total, notes))


def _is_in_doubt(reading: Reading, field: Field) -> bool:
    """Whether what passes for a board may be a game in which a player has marked some mines."""
    if not field.count(OPEN):
        return False
    meanings = reading.spelling.meanings
    return reading.spelling.shows is Shows.POSITION or _COULD_BE_FOUND.issuperset(meanings)


def _foreign(reading: Reading) -> dict[str, Meaning]:
    return {
        char: meaning
        for char, meaning in reading.spelling.meanings.items()
        if meaning not in (OWN_POSITION.meanings.get(char), OWN_BOARD.meanings.get(char))
    }


def _spelling_notes(reading: Reading) -> list[str]:
    foreign = _foreign(reading)
    parts = [f"{_spoken(char)} as {_MEANINGS[meaning][2]}" for char, meaning in foreign.items()]
    return [f"Read {listed(parts)}."] if parts else []


def _spoken(char: str) -> str:
    return {" ": "a space", EMPTY: "an empty cell"}.get(char) or f"'{named(char)}'"
