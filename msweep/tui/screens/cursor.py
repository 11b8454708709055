"""A board with a cursor that the keys move, and that stays in view."""

from functools import partial

from msweep.dialog.app import Page
from msweep.dialog.commands import Actions, Command
from msweep.engine.cells import Cell
from msweep.tui.drawing.look import Window
from msweep.tui.screens.board_screen import BoardScreen


class CursorScreen(BoardScreen):
    def __init__(self, page: Page, window: Window, now: float) -> None:
        super().__init__(page, window, now)
        self.cursor: Cell = (0, 0)

    def actions(self) -> Actions:
        width, rows = self.board_size.width, self.board_layout().rows_shown
        steps = {
            Command.LEFT: (-1, 0),
            Command.DOWN: (0, 1),
            Command.UP: (0, -1),
            Command.RIGHT: (1, 0),
            Command.FIRST: (-width, 0),
            Command.LAST: (width, 0),
            Command.PAGE_UP: (0, -rows),
            Command.PAGE_DOWN: (0, rows),
        }
        return super().actions() | {command: partial(self._step, *step) for command, step in steps.items()}

    def run(self, command: Command) -> None:
        """Unlike on other screens, the messages stay while the cursor moves."""
        action = self.actions().get(command)
        if action is None:
            super().run(command)
        elif self.allows(command):
            action()

    def move_cursor(self, x: int, y: int) -> None:
        """A place off the board means the nearest cell."""
        height, width = self.board_size
        self.cursor = max(0, min(x, width - 1)), max(0, min(y, height - 1))
        self.show_row(self.cursor[1])

    def on_wheel(self, rows: int) -> None:
        super().on_wheel(rows)
        in_view = self.board_layout().rows
        self.cursor = self.cursor[0], max(in_view[0], min(self.cursor[1], in_view[-1]))

    def change_zoom(self, step: int) -> None:
        super().change_zoom(step)
        self.show_row(self.cursor[1])

    def _step(self, dx: int, dy: int) -> None:
        self.move_cursor(self.cursor[0] + dx, self.cursor[1] + dy)
