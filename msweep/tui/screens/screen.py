"""All screens work alike: events update it, a layout says where things are, and drawing changes nothing."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Generic, TypeVar

from msweep.dialog.app import Page
from msweep.dialog.commands import Actions, Command, commands_by_key, default_keys
from msweep.dialog.language import by_place
from msweep.text import quoted
from msweep.tui.drawing.buttons import Bar, Button
from msweep.tui.drawing.layout import Box, Size
from msweep.tui.drawing.look import Look, Window
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Char, Gesture, Input, Key, Mouse, MouseButton, Wheel

FRAME_TIME = 1 / 30

L = TypeVar("L")
Targets = dict[Box, Callable[[], object]]  # A click in each box calls its function.


class Screen(Generic[L]):
    """`L` is its layout, which is a frozen value."""

    def __init__(self, page: Page, window: Window, now: float) -> None:
        self.page = page
        self.app = page.app
        self.window = window
        self.now = now
        self.keys = self.app.settings.keys_in_force(default_keys(page.offers))
        self._commands = commands_by_key(page.offers, self.keys)
        self._pointer = (-1, -1)  # Row and column.
        self._held: Box | None = None

    @property
    def look(self) -> Look:
        return self.window.look

    def least_size(self) -> Size:
        return Size(8, 40)

    def tick(self, window: Window, now: float) -> None:
        """Called before each frame, and before each batch of input."""
        self.window, self.now = window, now

    def update(self, event: Input, shown: L | None) -> None:
        """`shown` is the layout that the player saw, if there was one: a click must hit what was on it."""
        if isinstance(event, Wheel):
            self.on_wheel(event.rows)
        elif not isinstance(event, Mouse):
            self._pointer = (-1, -1)
            self.on_key(event)
        elif shown is not None and not self._click_target(event, self.targets(shown)):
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

    def actions(self) -> Actions:
        """Say what carries out the commands that need a cursor or a window. The page has the others."""
        return {}

    def allows(self, command: Command) -> bool:
        return self.page.allows(command)

    def label_of(self, command: Command) -> str:
        return self.page.label_of(command)

    def run(self, command: Command) -> None:
        action = self.actions().get(command)
        if action is None:
            self.app.attempt(partial(self.page.run, command))
        elif self.allows(command):
            self.app.attempt(action)

    def command_of(self, key: Key | Char) -> Command | None:
        """A capital or Russian letter with no meaning of its own acts by its place. A paste is no command."""
        if isinstance(key, Key):
            return self._commands.get(key.name.lower())
        return None if key.pasted else self._commands.get(key.text) or self._commands.get(by_place(key.text))

    def key_label(self, command: Command) -> str:
        """Name the key of a command for its button, or give "" if it has none."""
        names = self.page.offers[command].key_label.split() or [self.keys.get(command.row.name, "")]
        left, right = self.look.glyphs.sideways
        signs = {"left": left, "right": right, " ": "Space"}
        return " ".join(signs.get(name) or (name.capitalize() if len(name) > 1 else name) for name in names)

    def buttons(self) -> dict[Button, Command]:
        return {
            Button(self.key_label(command), label.strip(), offer.priority_in(self.page.stage)): command
            for command, offer in self.page.offers.items()
            if (label := self.label_of(command))
        }

    def button_targets(self, bar: Bar | None) -> Targets:
        places = bar.places if bar else {}
        return {
            box: partial(self._press_button, button) for button, box in places.items() if button.clickable
        }

    def _press_button(self, button: Button) -> None:
        if command := self.buttons().get(button):  # Earlier input may have taken the button away.
            self.run(command)

    def on_key(self, key: Key | Char) -> None:
        if command := self.command_of(key):
            self.run(command)
        elif (
            isinstance(key, Char)
            and not key.pasted
            and key.text.isalpha()
            and not by_place(key.text).isascii()
        ):
            self.app.messages = []
            self.app.warn(
                f"The key {quoted(key.text)} does nothing: letter keys need a Latin or Russian layout."
            )

    def on_mouse(self, mouse: Mouse, layout: L) -> None:
        """Take whatever the mouse does that is not a click on a target."""

    def on_wheel(self, rows: int) -> None:
        """Scroll by `rows`, which is positive for down."""

    def _click_target(self, mouse: Mouse, targets: Targets) -> bool:
        """Return whether the event was part of a click on a target. The release acts, unless it slid off."""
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
