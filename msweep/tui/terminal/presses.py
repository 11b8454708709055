"""Makes up the presses that tmux drops, so that a quick click after a flag still works.

While it waits for a double click, tmux 3.3 drops the press of any other button, but not its release.
"""

from collections.abc import Iterable, Iterator

from msweep.tui.terminal.events import Event, Gesture, Mouse, MouseButton

_QUICK_CLICK = 0.6  # seconds: tmux's 0.3 for a double click, and the time for which the button is down


class Presses:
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
        return any(now - at < _QUICK_CLICK for at in others)
