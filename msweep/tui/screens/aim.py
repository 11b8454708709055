"""Marks that show what the player is aiming at: with a half-typed move, the cursor or the mouse."""

from typing import NamedTuple

from msweep.engine.cells import Cell
from msweep.engine.game import Game
from msweep.tui.drawing.faces import NO_MARK, Light, Mark
from msweep.tui.drawing.layout import BoardLayout
from msweep.tui.drawing.marks import with_cursor
from msweep.tui.screens.pointer import Pointer, unflagged_around

_BLINK_SECONDS, _BLINKS = 0.18, 2

Marks = dict[Cell, Mark]


class Blink(NamedTuple):
    """The tiles around a number blink when a chord on it does not match."""

    cell: Cell
    since: float

    def is_running(self, now: float) -> bool:
        return now - self.since < _BLINKS * _BLINK_SECONDS

    def is_lit(self, now: float) -> bool:
        """Each blink begins with its dark half, as the tiles have only just looked pressed."""
        return self.is_running(now) and (now - self.since) / _BLINK_SECONDS % 1 >= 0.5


def with_target(
    marks: Marks, board: BoardLayout, column: int | None, row: int | None, cursor: Cell | None
) -> Marks:
    """Light the column and the row that are being typed, and frame their cell, or else the cursor's."""
    if column is not None:
        lines = [(column, y) for y in board.rows]
        if row is not None:
            lines += [(x, row) for x in range(board.board.width)]
            cursor = column, row
        marks = dict.fromkeys(lines, Mark(Light.LINE)) | marks
    return with_cursor(marks, cursor) if cursor else marks


def with_pointer(marks: Marks, pointer: Pointer, game: Game, blinking: Cell | None) -> Marks:
    if under := pointer.cell:  # A tile that has a light of its own keeps it, and is framed instead.
        is_lit = marks.get(under, NO_MARK).light not in (Light.NONE, Light.LINE)
        marks = with_cursor(marks, under) if is_lit else marks | {under: Mark(Light.HOVER)}
    pressed = unflagged_around(game, blinking) if blinking else pointer.pressed_cells(game)
    return marks | dict.fromkeys(pressed, Mark(Light.PRESSED))
