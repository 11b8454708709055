"""Follow the mouse on the board, and say what each click asks for."""

from typing import NamedTuple

from msweep.engine.buttons import Buttons, PointerButton
from msweep.engine.cells import FLAG, OPEN, Cell, cell_at
from msweep.engine.game import Game
from msweep.engine.moves import Action, State
from msweep.engine.recording import CLICK_KINDS, ClickKind
from msweep.tui.terminal.events import Gesture, Mouse, MouseButton

DOUBLE_CLICK_SECONDS = 0.5
_BUTTONS = {
    MouseButton.LEFT: PointerButton.LEFT,
    MouseButton.MIDDLE: PointerButton.MIDDLE,
    MouseButton.RIGHT: PointerButton.RIGHT,
}
_SWAPPED = {
    PointerButton.LEFT: PointerButton.RIGHT,
    PointerButton.MIDDLE: PointerButton.MIDDLE,
    PointerButton.RIGHT: PointerButton.LEFT,
}


class Click(NamedTuple):
    action: Action  # OPEN or FLAG, which on a number are chords.
    cell: Cell


class IdleClick(NamedTuple):
    """A click that asks for no move. It counts against the player's efficiency, as it does in a replay."""

    kind: ClickKind
    cell: Cell | None  # None if the pointer slid off the board.


class Pointer:
    def __init__(self) -> None:
        self.flag_mode = False
        self.cell: Cell | None = None
        self.let_go()

    def let_go(self) -> None:
        """Forget the buttons that are down, so that their releases do nothing."""
        self._buttons = Buttons()
        self._swapped = False  # In flag mode, the cell under the first press decides this.
        self._began_on_board = False
        # A right press on an open cell waits here for its release, as it may yet become a chord.
        self._right_press: Cell | None = None

    @property
    def is_pressing(self) -> bool:
        return self._buttons.armed is not None

    def pressed_cells(self, game: Game) -> list[Cell]:
        """List the covered cells that letting go would try to open."""
        action = self._buttons.armed
        if action is None or self.cell is None:
            return []
        if action is Action.CHORD:
            around = unflagged_around(game, self.cell)
            return [*around, self.cell] if not _byte(game, self.cell) & (OPEN | FLAG) else around
        if _is_number(game, self.cell):
            return unflagged_around(game, self.cell)
        return [self.cell] if self._opens(game, self.cell) else []

    def update(self, mouse: Mouse, cell: Cell | None, game: Game) -> Click | IdleClick | None:
        """Take a mouse event, which happened over `cell`, and return the click that it completes."""
        self.cell = cell
        if mouse.gesture is Gesture.HOVER:  # No button is down, so a release outside the window was lost.
            self.let_go()
        if mouse.button is None:
            return None
        if mouse.gesture is Gesture.PRESS:
            return self._press(_BUTTONS[mouse.button], cell, game)
        return self._release(self._meant(_BUTTONS[mouse.button]), cell, game)

    def _press(self, button: PointerButton, cell: Cell | None, game: Game) -> Click | None:
        is_covered = cell is not None and not _byte(game, cell) & OPEN
        if not self._buttons.down - {self._meant(button)}:
            self.let_go()
            may_flag = game.rules.flag_first or game.state is not State.READY
            self._swapped = self.flag_mode and is_covered and may_flag
            self._began_on_board = cell is not None
        if self._buttons.press(self._meant(button)) is not Action.FLAG or cell is None:
            return None
        if is_covered:
            return Click(Action.FLAG, cell)
        self._right_press = cell
        return None

    def _release(self, button: PointerButton, cell: Cell | None, game: Game) -> Click | IdleClick | None:
        if button not in self._buttons.down:
            return None
        action = self._buttons.release(button)
        pressed, self._right_press = self._right_press, None
        began_on_board = self._began_on_board
        if button is PointerButton.MIDDLE:
            self.let_go()  # Like any chord, this one spends the other buttons.
        if action is None:
            return self._right_click(pressed, cell, game) if pressed else None
        if cell and self._asks_for_move(action, game, cell):
            return Click(Action.OPEN, cell)
        return IdleClick(CLICK_KINDS[action], cell) if cell or began_on_board else None

    def _right_click(self, pressed: Cell, released: Cell | None, game: Game) -> Click | IdleClick:
        """Finish a right click on an open cell, which no chord took over."""
        is_plain = pressed == released and not self._buttons.down
        if is_plain and game.rules.chord_flag and _is_number(game, pressed):
            return Click(Action.FLAG, pressed)
        return IdleClick(ClickKind.RIGHT, pressed)

    def _asks_for_move(self, action: Action, game: Game, cell: Cell) -> bool:
        if action is Action.CHORD:
            return _byte(game, cell) == OPEN
        return _is_number(game, cell) or self._opens(game, cell)

    def _meant(self, button: PointerButton) -> PointerButton:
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
