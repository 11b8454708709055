"""The parts of the analysis board's typed lines: a cell, its value, a mine total and a size."""

from msweep.dialog.analysis import editor
from msweep.dialog.language import InputError, by_place, is_numeric, number
from msweep.engine.cells import Cell
from msweep.engine.errors import check_range, look_up
from msweep.engine.levels import LEVELS
from msweep.solver.position import DIGITS, Position
from msweep.text import quoted, whole_number

_VALUES = dict(zip(DIGITS, DIGITS, strict=True)) | {
    ".": editor.COVER,
    "f": editor.FLAG,
    "flag": editor.FLAG,
    "r": editor.UNKNOWN,
}


def cell_in(words: list[str], position: Position) -> Cell:
    x, y = number(words, 0, "column", "3 4 1"), number(words, 1, "row", "3 4 1")
    width, height = position.size
    return check_range("column", x, 0, width - 1), check_range("row", y, 0, height - 1)


def value_in(words: list[str]) -> str | None:
    """Return what follows the cell, as a position's character, or None if nothing does."""
    if len(words) < 3:
        return None
    if (value := _VALUES.get(by_place(words[2]))) is None:
        raise InputError(
            f"unknown value {quoted(words[2])} after the cell: type 0 to 8, ., F or r, or nothing to ask why"
        )
    return value


def total_in(words: list[str]) -> int | None:
    if not words:
        raise InputError("missing mine total: type it as in 'mines 99', or 'mines ?' if it is unknown")
    return None if words[0] in ("?", "unknown", "none") else number(words, 0, "mine total", "mines 99")


def size_in(text: str) -> tuple[int, int]:
    """Read `9x9` or `9 9`. Unlike a game's size, it may be as small as one cell."""
    words = text.lower().replace("×", " ").replace("x", " ").split()
    width, height = (whole_number(word) for word in [*words, "", ""][:2])
    if width is None or height is None:
        raise InputError(f"{quoted(text)} is no size: write the width and the height as in 30x16")
    return editor.check_size(width, height)


def at_level(position: Position, name: str) -> Position:
    level = look_up("level", name, LEVELS)
    return editor.with_total(editor.resized(position, level.width, level.height), level.mines)


def at_size(position: Position, words: list[str]) -> Position:
    """Resize to a width and a height, or to a level, which sets the total too."""
    if not words:
        raise InputError("missing size: type it as in 'size 30 16', or a level as in 'size expert'")
    if is_numeric(words[0]):
        return editor.resized(position, *size_in(" ".join(words)))
    return at_level(position, words[0])
