"""Turn presses and releases into moves as Windows' winmine does, for live play and replays alike."""

from enum import Enum

from msweep.engine.moves import Action


class PointerButton(Enum):
    LEFT = "left"
    MIDDLE = "middle"
    RIGHT = "right"


class Buttons:
    """The buttons that are down. The caller applies each action to the cell under the pointer."""

    def __init__(self) -> None:
        self.down: set[PointerButton] = set()
        self._shift = False
        self._chorded = False  # After a chord, releasing the left button opens nothing.

    @property
    def armed(self) -> Action | None:
        """Return the action that a release would ask for now."""
        if PointerButton.MIDDLE in self.down:
            return Action.CHORD
        return self._left_action()

    def press(self, button: PointerButton, shift: bool = False) -> Action | None:
        self.down.add(button)
        if button is PointerButton.LEFT:
            self._chorded = False
            self._shift = self._shift or shift
        if button is PointerButton.RIGHT and PointerButton.LEFT not in self.down:
            return Action.FLAG
        return None

    def press_both(self) -> None:
        self.down |= {PointerButton.LEFT, PointerButton.RIGHT}

    def release(self, button: PointerButton) -> Action | None:
        action = None
        if button is PointerButton.MIDDLE:
            action = Action.CHORD
        elif button is PointerButton.LEFT:
            action = self._left_action()
            self._shift = self._chorded = False
        elif self.down >= {PointerButton.LEFT, PointerButton.RIGHT}:
            action = Action.CHORD
            self._chorded = True
        self.down.discard(button)
        return action

    def _left_action(self) -> Action | None:
        if PointerButton.LEFT not in self.down:
            return None
        if PointerButton.RIGHT in self.down or self._shift:
            return Action.CHORD
        return None if self._chorded else Action.OPEN
