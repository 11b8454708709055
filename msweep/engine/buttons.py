"""Live play and replays both turn presses and releases into moves here, as Windows' winmine does."""

from enum import Enum

from msweep.engine.moves import Action


class Button(Enum):
    LEFT = "left"
    MIDDLE = "middle"
    RIGHT = "right"


class Buttons:
    """This tracks which buttons are down. The caller applies each action to the cell under the pointer."""

    def __init__(self) -> None:
        self.down: set[Button] = set()
        self._shift = False
        self._chorded = False  # After a chord, releasing the left button opens nothing.

    @property
    def armed(self) -> Action | None:
        """Return the action that a release would ask for now."""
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
