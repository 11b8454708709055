"""The position being entered, with every earlier state of it for undo."""

from collections.abc import Iterable
from typing import NamedTuple

from msweep.engine.cells import MAX_WIDTH, Cell
from msweep.engine.errors import RefusedMoveError, check_range
from msweep.solver.position import COVERED, DIGITS, MAX_ROWS, Position

COVER, FLAG, UNKNOWN = ".", "F", "r"


class _Edit(NamedTuple):
    position: Position  # After the edit.
    cell: Cell | None = None  # Where it began, if it set cells.


def check_size(width: int, height: int) -> tuple[int, int]:
    return check_range("width", width, 1, MAX_WIDTH), check_range("height", height, 1, MAX_ROWS)


def covered(width: int, height: int, mines: int | None = None) -> Position:
    return Position([COVER * width] * height, mines)


def with_total(position: Position, mines: int | None) -> Position:
    width, height = position.size
    if mines is not None:
        check_range("mine count", mines, 0, width * height, f" on {width}x{height}")
    return _revised(position, position.rows, mines)


def resized(position: Position, width: int, height: int) -> Position:
    """Keep the top left corner. New cells are covered, and a total that no longer fits becomes unknown."""
    rows = covered(width, height).rows
    rows[: len(position.rows)] = [row[:width].ljust(width, COVER) for row in position.rows[:height]]
    return _revised(position, rows, position.mines if (position.mines or 0) <= width * height else None)


def with_cells(position: Position, cells: Iterable[Cell], value: str) -> Position:
    rows = list(position.rows)
    for x, y in cells:
        rows[y] = rows[y][:x] + value + rows[y][x + 1 :]
    return _revised(position, rows, position.mines)


def _revised(old: Position, rows: list[str], mines: int | None) -> Position:
    """What a game gave away about a cell holds for as long as that cell stays covered."""
    new = Position(rows, mines, old.hidden_rewinds)

    def kept(cells: frozenset[int]) -> frozenset[int]:
        return frozenset(index for index in cells if new.character_at(index) in COVERED)

    new.known_rewinds, new.known_mines = kept(old.known_rewinds), kept(old.known_mines)
    new.known_safe = kept(old.known_safe)
    new.first_move_safe = old.first_move_safe and not new.lanes(DIGITS + UNKNOWN)
    return new


class Editor:
    def __init__(self, position: Position) -> None:
        self._done = [_Edit(position)]
        self._undone: list[_Edit] = []

    @property
    def position(self) -> Position:
        return self._done[-1].position

    @property
    def is_edited(self) -> bool:
        return len(self._done) > 1

    def change(self, position: Position, cell: Cell | None = None) -> None:
        self._done.append(_Edit(position, cell))
        self._undone.clear()

    def amend(self, position: Position) -> None:
        """Make this part of the last edit, so that one undo takes back a whole drag."""
        self._done[-1] = self._done[-1]._replace(position=position)

    def undo(self) -> Cell | None:
        """Take the last edit back, and return its cell if it had one."""
        if not self.is_edited:
            raise RefusedMoveError("there is no edit to undo")
        self._undone.append(self._done.pop())
        return self._undone[-1].cell

    def redo(self) -> Cell | None:
        if not self._undone:
            raise RefusedMoveError("there is no undone edit to redo")
        self._done.append(self._undone.pop())
        return self._done[-1].cell
