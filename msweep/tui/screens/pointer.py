"""The mouse on the board: winmine's buttons, and the moves that they make in play."""

from typing import NamedTuple

from msweep.engine.buttons import Button, Buttons
from msweep.engine.cells import FLAG, OPEN, Cell, cell_at
from msweep.engine.game import Game
from msweep.engine.moves import Action, State
from msweep.tui.terminal.events import Gesture, Mouse, MouseButton

_BUTTONS = {MouseButton.LEFT: Button.LEFT, MouseButton.MIDDLE: Button.MIDDLE, MouseButton.RIGHT: Button.RIGHT}
_SWAPPED = {Button.LEFT: Button.RIGHT, Button.MIDDLE: Button.MIDDLE, Button.RIGHT: Button.LEFT}


class Click(NamedTuple):
    action: Action  # OPEN or FLAG, which on a number are chords
    cell: Cell


class Pointer:
    def __init__(self) -> None:
        self.flag_mode = False
        self.cell: Cell | None = None
        self.let_go()

    def let_go(self) -> None:
        """Forget the buttons that are down, so that their releases do nothing."""
        self._buttons = Buttons()
        self._swapped = False  # decided as the first button goes down
        self._number_to_flag: Cell | None = None

    @property
    def is_pressing(self) -> bool:
        return self._buttons.armed is not None

    def pressed_cells(self, game: Game) -> list[Cell]:
        """The covered ones that letting go would try to open."""
        action = self._buttons.armed
        if action is None or self.cell is None:
            return []
        if action is Action.CHORD:
            around = unflagged_around(game, self.cell)
            return [*around, self.cell] if not _byte(game, self.cell) & (OPEN | FLAG) else around
        if _is_number(game, self.cell):
            return unflagged_around(game, self.cell)
        return [self.cell] if self._opens(game, self.cell) else []

    def update(self, mouse: Mouse, cell: Cell | None, game: Game) -> Click | None:
        """`cell` is the one under the pointer."""
        self.cell = cell
        if mouse.gesture is Gesture.HOVER:  # any release was lost, as it can be outside the window
            self.let_go()
        if mouse.button is None:
            return None
        if mouse.gesture is Gesture.PRESS:
            return self._press(_BUTTONS[mouse.button], cell, game)
        return self._release(self._meant(_BUTTONS[mouse.button]), cell, game)

    def _press(self, button: Button, cell: Cell | None, game: Game) -> Click | None:
        is_covered = cell is not None and not _byte(game, cell) & OPEN
        if not self._buttons.down - {self._meant(button)}:
            self.let_go()
            may_flag = game.rules.flag_first or game.state is not State.READY
            self._swapped = self.flag_mode and is_covered and may_flag
        self._number_to_flag = None
        if self._buttons.press(self._meant(button)) is not Action.FLAG or cell is None:
            return None
        if is_covered:
            return Click(Action.FLAG, cell)
        if game.rules.chord_flag and _is_number(game, cell) and len(self._buttons.down) == 1:
            self._number_to_flag = cell
        return None

    def _release(self, button: Button, cell: Cell | None, game: Game) -> Click | None:
        if button not in self._buttons.down:
            return None
        action = self._buttons.release(button)
        number, self._number_to_flag = self._number_to_flag, None
        if button is Button.MIDDLE:
            self.let_go()  # like any chord, it spends the other buttons
        if cell is None:
            return None
        if action is Action.CHORD:
            return Click(Action.OPEN, cell) if _byte(game, cell) == OPEN else None
        if action is Action.OPEN and (_is_number(game, cell) or self._opens(game, cell)):
            return Click(Action.OPEN, cell)
        return Click(Action.FLAG, cell) if cell == number else None

    def _meant(self, button: Button) -> Button:
        return _SWAPPED[button] if self._swapped else button

    def _opens(self, game: Game, cell: Cell) -> bool:
        """In flag mode, a press that slid off a number must not open what it came to."""
        slid = self.flag_mode and not self._swapped and game.state is not State.READY
        return not slid and not _byte(game, cell) & (OPEN | FLAG)


def unflagged_around(game: Game, cell: Cell) -> list[Cell]:
    field = game.field
    return [
        cell_at(index) for index in field.covered_around(field.index(*cell)) if not field.cells[index] & FLAG
    ]


def _byte(game: Game, cell: Cell) -> int:
    return game.field.cells[game.field.index(*cell)]


def _is_number(game: Game, cell: Cell) -> bool:
    return _byte(game, cell) == OPEN and game.field.number(*cell) > 0
