"""What opens over a board and takes all input until it closes: the help, a question, or a list."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from msweep.dialog.commands import Command
from msweep.dialog.language import Kind, by_place
from msweep.engine.levels import LEVELS
from msweep.tui.drawing.buttons import Button
from msweep.tui.drawing.header import Part
from msweep.tui.drawing.layout import Box
from msweep.tui.screens.board_screen import BoardScreen, ScreenLayout
from msweep.tui.screens.screen import Targets
from msweep.tui.terminal.canvas import BOLD, Canvas
from msweep.tui.terminal.events import Char, Gesture, Key, Mouse

_KEY_NAMES = {"left": "arrows", "down": "", "up": "", "right": "", "page_up": "PgUp", "page_down": "PgDn"}
_HELP_COLUMNS, _HELP_WIDTH = (2, 23, 42, 52), 79
_LIST_WIDTH = 27
_LEVEL_NAMES = list(LEVELS)


class Overlay:
    tip = ""  # This stands in the prompt's row.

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


class KeyHelp(Overlay):
    """This lists all the keys of a page, from the table of commands."""

    def takes(self, key: Key | Char) -> bool:
        self.closed = True
        return not (isinstance(key, Char) and key.text in "0123456789")  # A digit begins a typed move.

    def draw(self, canvas: Canvas, layout: ScreenLayout) -> None:
        look, rows = self.screen.look, self._rows()[: canvas.height - 1]
        top, left = (canvas.height - len(rows) - 1) // 2, max(0, (canvas.width - _HELP_WIDTH) // 2)
        for y, row in enumerate(rows, top):
            canvas.put(y, left, Kind.INFO.value, look.comment)
            for column, text in zip(_HELP_COLUMNS, row, strict=True):
                style = (
                    look.prompt if y == top else look.comment if column == _HELP_COLUMNS[0] else look.option
                )
                canvas.put(y, left + column, text, style)
        canvas.put(top + len(rows), left, f"{Kind.PROMPT.value} Any key goes back to the game.", look.prompt)

    def _rows(self) -> list[tuple[str, str, str, str]]:
        rows, offers = [("", "keys", "typed", "mouse")], self.screen.page.offers
        for about, group in groupby(offers, key=lambda command: command.row.about):
            commands = list(group)
            keys = [self.screen.key_label(command) for command in commands]
            keys += [
                _KEY_NAMES.get(key, key.capitalize())
                for each in commands
                for key in offers[each].also.split()
            ]
            rows.append((about, " ".join(filter(None, keys)), commands[0].row.typed, commands[0].row.mouse))
        return [
            *rows,
            ("chord only", "", "", "both buttons, or the middle"),
            ("take the focus", "an arrow, Esc", "Tab : 0-9", "a click"),
        ]


class Question(Overlay):
    """This asks before something is thrown away. The screen shows its `text` and its `buttons`."""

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


class LevelList(Overlay):
    """This list drops down from the level's name in the header."""

    tip = "Choose a new game. Esc keeps this one."

    def __init__(self, screen: BoardScreen, level: str, on_choice: Callable[[str], object]) -> None:
        super().__init__(screen)
        self._chosen = _LEVEL_NAMES.index(level) if level in LEVELS else 0
        self._on_choice = on_choice

    def takes(self, key: Key | Char) -> bool:
        command = self.screen.command_of(key)
        if command in (Command.UP, Command.DOWN):
            self._chosen = (self._chosen + (1 if command is Command.DOWN else -1)) % len(_LEVEL_NAMES)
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
        look = self.screen.look
        plain = look.style(look.theme.header_text, look.theme.header_button[0], BOLD)
        for place, (box, (name, level)) in enumerate(zip(self._places(layout), LEVELS.items(), strict=True)):
            text = f" {name:13}{level.width:>3}x{level.height:<3}{level.mines:>4}"
            canvas.put(box.top, box.left, text.ljust(box.width), look.lit if place == self._chosen else plain)

    def _places(self, layout: ScreenLayout) -> list[Box]:
        above = self.screen.header_parts(layout).get(Part.TITLE, layout.board.header)
        return [Box(above.bottom + 1 + place, above.left, 1, _LIST_WIDTH) for place in range(len(LEVELS))]

    def _choose(self, place: int) -> None:
        self.closed = True
        self._on_choice(_LEVEL_NAMES[place])
