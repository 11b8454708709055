"""winmine's mouse buttons: which move a press or a release asks for. Play and replays share it."""

from enum import Enum

from msweep.engine.moves import Action


class Button(Enum):
    LEFT = "left"
    MIDDLE = "middle"
    RIGHT = "right"


class Buttons:
    """Knows nothing of the board: the caller decides what the action does to the cell under the pointer."""

    def __init__(self) -> None:
        self.down: set[Button] = set()
        self._shift = False
        self._chorded = False  # so the left button's release opens nothing

    @property
    def armed(self) -> Action | None:
        """What letting go now would do."""
        if Button.MIDDLE in self.down:
            return Action.CHORD
        return self._left_action()

    def press(self, button: Button, shift: bool = False) -> Action | None:
        self.down.add(button)
        if button is Button.LEFT:
            self._chorded = False
            self._shift = self._shift or shift
        if button is Button.RIGHT and Button.LEFT not in self.down:
            return Action.FLAG
        return None

    def press_both(self) -> None:
        self.down |= {Button.LEFT, Button.RIGHT}

    def release(self, button: Button) -> Action | None:
        action = None
        if button is Button.MIDDLE:
            action = Action.CHORD
        elif button is Button.LEFT:
            action = self._left_action()
            self._shift = self._chorded = False
        elif self.down >= {Button.LEFT, Button.RIGHT}:
            action = Action.CHORD
            self._chorded = True
        self.down.discard(button)
        return action

    def _left_action(self) -> Action | None:
        if Button.LEFT not in self.down:
            return None
        if Button.RIGHT in self.down or self._shift:
            return Action.CHORD
        return None if self._chorded else Action.OPEN
