"""What every screen is: events update it, a layout says where things are, and drawing changes nothing."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar

from msweep.dialog.app import App
from msweep.tui.drawing.layout import Box, Size
from msweep.tui.drawing.look import Look, Window
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Char, Gesture, Input, Key, Mouse, MouseButton, Wheel

FRAME_TIME = 1 / 30

L = TypeVar("L")
Targets = dict[Box, Callable[[], object]]  # what can be clicked, and what that does


class Screen(Generic[L]):
    """`L` is its layout, a frozen value."""

    def __init__(self, app: App, window: Window, now: float) -> None:
        self.app = app
        self.window = window
        self.now = now
        self._pointer = (-1, -1)  # row and column
        self._held: Box | None = None

    @property
    def look(self) -> Look:
        return self.window.look

    def least_size(self) -> Size:
        return Size(8, 40)

    def tick(self, window: Window, now: float) -> None:
        """Before each frame, and before each batch of input."""
        self.window, self.now = window, now

    def update(self, event: Input, shown: L | None) -> None:
        """`shown` is the layout that the player saw, if there was one: a click must hit what was on it."""
        if isinstance(event, Wheel):
            self.on_wheel(event.rows)
        elif not isinstance(event, Mouse):
            self._pointer = (-1, -1)
            self.on_key(event)
        elif shown is not None and not self._works_a_target(event, self.targets(shown)):
            self.on_mouse(event, shown)

    def layout(self) -> L:
        raise NotImplementedError

    def draw(self, canvas: Canvas, layout: L) -> None:
        raise NotImplementedError

    def wake_in(self) -> float | None:
        """The seconds until it must be drawn again, or None if only input can change it."""
        return None

    def targets(self, layout: L) -> Targets:
        return {}

    def hovered(self, layout: L) -> Box | None:
        return next((box for box in self.targets(layout) if box.holds(*self._pointer)), None)

    def on_key(self, key: Key | Char) -> None:
        raise NotImplementedError

    def on_mouse(self, mouse: Mouse, layout: L) -> None:
        """All that is not a click on a target."""

    def on_wheel(self, rows: int) -> None:
        """Down is positive."""

    def _works_a_target(self, mouse: Mouse, targets: Targets) -> bool:
        """As with any button on a screen, the release acts, and sliding off first does nothing."""
        self._pointer = mouse.y, mouse.x
        under = next((box for box in targets if box.holds(mouse.y, mouse.x)), None)
        if mouse.gesture is Gesture.HOVER:
            self._held = None
        elif mouse.gesture is Gesture.PRESS and mouse.button is MouseButton.LEFT:
            self._held = under
        elif mouse.gesture is Gesture.RELEASE and mouse.button is MouseButton.LEFT and self._held:
            held, self._held = self._held, None
            if under == held:
                targets[held]()
            return True
        return self._held is not None
