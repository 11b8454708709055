"""Makes up the releases of a terminal that reports only presses, so that its clicks still work."""

from msweep.tui.terminal.events import Gesture, Input, Mouse

_WAIT = 1.5  # seconds: longer than anyone holds their first click by accident


class Releases:
    """Nothing says which kind a terminal is, until it reports a release or a move, or fails to."""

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
        self.deadline = now + _WAIT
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
