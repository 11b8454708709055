"""From xterm's mouse codes to events."""

from msweep.tui.terminal.events import WHEEL_ROWS, Event, Gesture, Mouse, MouseButton, Wheel

_BUTTONS = {0: MouseButton.LEFT, 1: MouseButton.MIDDLE, 2: MouseButton.RIGHT}
_WHEEL = {64: -WHEEL_ROWS, 65: WHEEL_ROWS}
_NO_BUTTON = 3
_SHIFT, _ALT_OR_CTRL, _MOTION = 4, 8 | 16, 32


class MouseReports:
    def __init__(self) -> None:
        # What each button that is down went down as: Alt may be let go before the button is.
        self._held: dict[MouseButton, MouseButton] = {}

    def decode(self, code: int, column: int, row: int, released: bool = False) -> list[Event]:
        x, y = column - 1, row - 1
        number = code & ~(_SHIFT | _ALT_OR_CTRL | _MOTION)
        if code & _MOTION:
            if number == _NO_BUTTON:
                self._held.clear()
            # urxvt names the last button even when it is up.
            return [Mouse(Gesture.DRAG if self._held else Gesture.HOVER, x, y)]
        if number in _WHEEL:
            return [] if released else [Wheel(_WHEEL[number])]
        if number == _NO_BUTTON and not self._held:  # urxvt's motion before the first click
            return [Mouse(Gesture.HOVER, x, y)]
        if number == _NO_BUTTON:  # the old encoding does not say which button came up
            held, self._held = self._held, {}
            return [Mouse(Gesture.RELEASE, x, y, button) for button in held.values()]
        if (button := _BUTTONS.get(number)) is None:
            return []
        if released:
            return [Mouse(Gesture.RELEASE, x, y, self._held.pop(button, button))]
        is_modified = button is MouseButton.LEFT and code & _ALT_OR_CTRL
        self._held[button] = MouseButton.RIGHT if is_modified else button
        return [Mouse(Gesture.PRESS, x, y, self._held[button])]
