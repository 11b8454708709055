"""A question or a list that opens over a board, and takes all input until it closes."""

from collections.abc import Callable, Set
from functools import partial

from msweep.dialog.commands import Command
from msweep.dialog.language import Option, by_place
from msweep.tui.drawing.buttons import Button, draw_switch
from msweep.tui.drawing.header import Part
from msweep.tui.drawing.layout import Box
from msweep.tui.screens.board_screen import BoardScreen, ScreenLayout
from msweep.tui.screens.screen import Targets
from msweep.tui.terminal.canvas import BOLD, Canvas
from msweep.tui.terminal.events import Char, Gesture, Key, Mouse

_LIST_WIDTH = 46

HelpRow = tuple[str, str, str, str]  # What is done, and how by keys, by typing and by mouse.


class Overlay:
    tip = ""  # Shown in the prompt's row.
    fills_window = False

    def __init__(self, screen: BoardScreen) -> None:
        self.screen = screen
        self.closed = False

    def takes(self, key: Key | Char) -> bool:
        """Act on a key, and return whether the board should hear no more of it."""
        raise NotImplementedError

    def on_mouse(self, mouse: Mouse, layout: ScreenLayout) -> None:
        """A press anywhere but on a target closes the overlay."""
        self.closed = self.closed or mouse.gesture is Gesture.PRESS

    def targets(self, layout: ScreenLayout) -> Targets:
        return {}

    def draw(self, canvas: Canvas, layout: ScreenLayout) -> None:
        """Draw over the board's screen."""


class Question(Overlay):
    """Ask before something is thrown away. The screen shows its `text` and its `buttons`."""

    tip = "Press y for yes, or any other key for no."
    buttons = (Button("y", "yes"), Button("n", "no"))

    def __init__(self, screen: BoardScreen, text: str, on_yes: Callable[[], object]) -> None:
        super().__init__(screen)
        self.text = text
        self._on_yes = on_yes

    def takes(self, key: Key | Char) -> bool:
        self._answer(isinstance(key, Char) and not key.pasted and by_place(key.text) == "y")
        return True

    def targets(self, layout: ScreenLayout) -> Targets:
        places = layout.notes.bar.places if layout.notes.bar else {}
        return {
            places[each]: partial(self._answer, each.key == "y") for each in self.buttons if each in places
        }

    def _answer(self, yes: bool) -> None:
        self.closed = True
        if yes:
            self._on_yes()


class DropDown(Overlay):
    """The list of levels and rules that drops down from the level's name in the header."""

    tip = "A choice starts a new game. Esc keeps this one."

    def __init__(
        self,
        screen: BoardScreen,
        options: list[Option],
        in_force: Set[str | None],
        attempt: Callable[[Callable[[], None]], object],
    ) -> None:
        super().__init__(screen)
        self._options = options
        self._in_force = in_force
        self._attempt = attempt
        self._chosen = next(place for place, option in enumerate(options) if option.name in in_force)

    def takes(self, key: Key | Char) -> bool:
        command = self.screen.command_of(key)
        if command in (Command.UP, Command.DOWN):
            self._chosen = (self._chosen + (1 if command is Command.DOWN else -1)) % len(self._options)
        elif key in (Key.ENTER, Char(" ")):
            self._choose(self._chosen)
        else:
            self.closed = True
        return True

    def on_mouse(self, mouse: Mouse, layout: ScreenLayout) -> None:
        super().on_mouse(mouse, layout)
        if box := self.screen.hovered(layout):
            self._chosen = self._places(layout).index(box)

    def targets(self, layout: ScreenLayout) -> Targets:
        return {box: partial(self._choose, place) for place, box in enumerate(self._places(layout))}

    def draw(self, canvas: Canvas, layout: ScreenLayout) -> None:
        look, places = self.screen.look, self._places(layout)
        plain = look.style(look.theme.header_text, look.theme.header_button[0], BOLD)
        for y in range(places[0].top, places[-1].top):
            rule = f" {look.glyphs.across * (places[0].width - 2)} "
            canvas.put(y, places[0].left, rule, look.style(look.theme.line, look.theme.header_button[0]))
        for place, (box, option) in enumerate(zip(places, self._options, strict=True)):
            mark = look.glyphs.sideways[1] if option.name in self._in_force else " "
            text = f" {mark} {option.name:13}{option.summary}".ljust(box.width)
            canvas.put(box.top, box.left, text[: box.width], look.lit if place == self._chosen else plain)
            if option.is_on is not None:
                draw_switch(canvas, look, box.top, box.right - 6, option.is_on)

    def _places(self, layout: ScreenLayout) -> list[Box]:
        """Give each option a row, with a ruled line between groups. A low window moves the list up."""
        window = self.screen.window
        title = self.screen.header_parts(layout).get(Part.TITLE, layout.board.header)
        groups = list(dict.fromkeys(option.group for option in self._options))
        rows = [place + groups.index(option.group) for place, option in enumerate(self._options)]
        top = max(0, min(title.bottom + 1, window.height - 1 - rows[-1]))
        width = min(_LIST_WIDTH, window.width)
        return [Box(top + row, min(title.left, window.width - width), 1, width) for row in rows]

    def _choose(self, place: int) -> None:
        self.closed = True
        self._attempt(self._options[place].act)
