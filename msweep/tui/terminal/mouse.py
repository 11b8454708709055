"""Decode xterm's mouse codes, and correct what terminals drop from a click or add to it."""

from collections.abc import Iterable, Iterator

from msweep.tui.terminal.events import WHEEL_ROWS, Char, Event, Gesture, Input, Key, Mouse, MouseButton, Wheel

_BUTTONS = {0: MouseButton.LEFT, 1: MouseButton.MIDDLE, 2: MouseButton.RIGHT}
_WHEEL = {64: -WHEEL_ROWS, 65: WHEEL_ROWS}
_NO_BUTTON = 3
_SHIFT, _ALT_OR_CTRL, _MOTION = 4, 8 | 16, 32
_QUICK_CLICK_SECONDS = 0.6  # tmux's wait for a double click, and the time that a button is down.
_RELEASE_SECONDS = 1.5  # Nobody holds their first click for so long by accident.
# Text belongs to a right click if it comes within so many seconds. A lone key is the player's own,
# unless the terminal is known to paste.
_MARKED_PASTE_SECONDS, _BURST_SECONDS, _LONE_KEY_SECONDS = 1.0, 0.3, 0.1


class MouseReports:
    def __init__(self) -> None:
        # A button is released as what it was pressed as, because Alt may be let go before the button is.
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
            return [] if released else [Wheel(_WHEEL[number], x, y)]
        if number == _NO_BUTTON and not self._held:  # urxvt reports motion so before the first click.
            return [Mouse(Gesture.HOVER, x, y)]
        if number == _NO_BUTTON:  # The old encoding does not say which button came up.
            held, self._held = self._held, {}
            return [Mouse(Gesture.RELEASE, x, y, button) for button in held.values()]
        if (button := _BUTTONS.get(number)) is None:
            return []
        if released:
            return [Mouse(Gesture.RELEASE, x, y, self._held.pop(button, button))]
        is_modified = button is MouseButton.LEFT and code & _ALT_OR_CTRL
        self._held[button] = MouseButton.RIGHT if is_modified else button
        return [Mouse(Gesture.PRESS, x, y, self._held[button])]


class Presses:
    """Make up the presses that tmux drops, so that a quick click after a flag still works.

    While it waits for a double click, tmux 3.3 drops the press of any other button, but not its release.
    """

    def __init__(self) -> None:
        self._pressed_at: dict[MouseButton, float] = {}
        self._down: set[MouseButton] = set()

    def filled_in(self, events: Iterable[Event], now: float) -> Iterator[Event]:
        for event in events:
            if isinstance(event, Mouse) and self._lacks_its_press(event, now):
                yield event._replace(gesture=Gesture.PRESS)
            yield event

    def _lacks_its_press(self, mouse: Mouse, now: float) -> bool:
        if mouse.gesture is Gesture.HOVER:
            self._down.clear()
        if mouse.button is None:
            return False
        if mouse.gesture is Gesture.PRESS:
            self._pressed_at[mouse.button] = now
            self._down.add(mouse.button)
            return False
        if mouse.button in self._down:
            self._down.remove(mouse.button)
            return False
        others = (at for button, at in self._pressed_at.items() if button is not mouse.button)
        return any(now - at < _QUICK_CLICK_SECONDS for at in others)


class Releases:
    """Make up the releases of a terminal that reports only presses, so that its clicks still work.

    We learn which kind a terminal is when it reports a release or a move, or fails to after a press.
    """

    def __init__(self) -> None:
        self._are_reported: bool | None = None
        self._unreleased: list[Mouse] = []
        self.deadline: float | None = None

    def filled_in(self, event: Input, now: float) -> list[Input]:
        if self._are_reported:
            return [event]
        if not isinstance(event, Mouse):
            return [*self._made_up(), event]
        if event.gesture is not Gesture.PRESS:
            self._are_reported, self._unreleased, self.deadline = True, [], None
            return [event]
        joins_in = all(_is_second_button(event, press) for press in self._unreleased)
        earlier = [] if joins_in else self._made_up()
        self._unreleased.append(event)
        if self._are_reported is False:
            return [*earlier, event, *self._made_up()]
        self.deadline = now + _RELEASE_SECONDS
        return [event]

    def overdue(self, now: float) -> list[Input]:
        return self._made_up() if self.deadline is not None and now >= self.deadline else []

    def _made_up(self) -> list[Input]:
        presses, self._unreleased, self.deadline = self._unreleased, [], None
        if presses:
            self._are_reported = False
        return [press._replace(gesture=Gesture.RELEASE) for press in presses]


def _is_second_button(press: Mouse, earlier: Mouse) -> bool:
    return (press.x, press.y) == (earlier.x, earlier.y) and press.button is not earlier.button


class RightClickPastes:
    """Drop the text that some terminals, such as VS Code on Windows, paste when they report a right click."""

    def __init__(self) -> None:
        self._last = float("-inf")  # When the click came, or the latest part of its paste.

    def removed(self, inputs: list[Input], now: float, is_known_to_paste: bool) -> Iterator[Input]:
        is_burst = sum(map(_is_text, inputs)) > 1
        for event in inputs:
            wait = _BURST_SECONDS if is_burst else _LONE_KEY_SECONDS * is_known_to_paste
            if isinstance(event, Char) and event.pasted:
                wait = _MARKED_PASTE_SECONDS
            is_pasted = _is_text(event) and now - self._last < wait
            if is_pasted or (isinstance(event, Mouse) and event.button is MouseButton.RIGHT):
                self._last = now
            if not is_pasted:
                yield event


def _is_text(event: Input) -> bool:
    return isinstance(event, Char) or event in (Key.ENTER, Key.TAB)
