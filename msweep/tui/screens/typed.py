"""A board with both a cursor and a prompt, and the rule for which of them gets a key."""

from enum import Enum, auto

from msweep.dialog.commands import MOVING, Command
from msweep.dialog.language import MAX_LINE, by_place, words_of
from msweep.dialog.typed import TypedPage, typed_target
from msweep.engine.cells import Cell
from msweep.tui.drawing.board import Scene
from msweep.tui.drawing.buttons import Button
from msweep.tui.drawing.lines import draw_prompt
from msweep.tui.drawing.look import Window
from msweep.tui.drawing.notes import NotesLayout
from msweep.tui.screens.board_screen import ScreenLayout
from msweep.tui.screens.cursor import CursorScreen
from msweep.tui.screens.overlays import HelpRow, Overlay
from msweep.tui.screens.prompt import Prompt
from msweep.tui.screens.screen import Targets
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Char, Input, Key


class Focus(Enum):
    PROMPT = auto()
    KEYS = auto()
    MOUSE = auto()  # The keys act as they do in KEYS, but their cursor is hidden.


class TypedScreen(CursorScreen):
    """A subclass gives `board_size`, `layout`, `scene` and `tip`. An open overlay takes all the input."""

    page: TypedPage

    def __init__(self, page: TypedPage, window: Window, now: float) -> None:
        super().__init__(page, window, now)
        self.focus = Focus.PROMPT
        self.overlay: Overlay | None = None
        self.prompt = Prompt()
        self._typed = {
            word: command
            for command in page.offers
            for word in (command.row.name, command.row.typed.lower(), command.row.also_typed)
            if word and not command.takes_cell and command not in MOVING
        }

    def scene(self, layout: ScreenLayout) -> Scene:
        raise NotImplementedError

    def tip(self) -> str:
        """The words in the prompt's row while nothing is being typed."""
        raise NotImplementedError

    def asking(self) -> str:
        return self.page.asking()

    def more_help(self) -> list[HelpRow]:
        """What the help shows besides the page's commands."""
        return [("go to the prompt", "Tab, : or a digit", "", "")]

    @property
    def is_typing(self) -> bool:
        return self.focus is Focus.PROMPT and not self.overlay

    @property
    def shown_cursor(self) -> Cell | None:
        return self.cursor if self.focus is Focus.KEYS and not self.overlay else None

    @property
    def typed_target(self) -> tuple[int | None, int | None]:
        return typed_target(self.prompt.text, (self.board_size.width, self.board_size.height))

    def buttons(self) -> dict[Button, Command]:
        """A command shows the same key whatever has the focus. Only the prompt's moves say what to type."""
        buttons = {}
        for button, command in super().buttons().items():
            if self.focus is not Focus.PROMPT and command.takes_cell:
                continue
            if self.focus is Focus.PROMPT and self._typed_command(button.key) is not command:
                button = button._replace(key=command.row.typed, clickable=not command.takes_cell)
            buttons[button] = command
        return buttons

    def targets(self, layout: ScreenLayout) -> Targets:
        return self.overlay.targets(layout) if self.overlay else super().targets(layout)

    def tick(self, window: Window, now: float) -> None:
        resized = window != self.window
        super().tick(window, now)
        if resized and self.focus is Focus.KEYS:
            self.show_row(self.cursor[1])

    def update(self, event: Input, shown: ScreenLayout | None) -> None:
        super().update(event, shown)
        if self.overlay and self.overlay.closed:
            self.overlay = None
        if self.page.wants_help:
            from msweep.tui.screens.key_help import KeyHelp  # A first frame does without it.

            self.page.wants_help, self.overlay = False, KeyHelp(self, self.more_help())

    def on_key(self, key: Key | Char) -> None:
        if self.overlay and self.overlay.takes(key):
            return
        command = self.command_of(key)
        if isinstance(key, Key) and command and command in MOVING:
            self.take_focus(Focus.KEYS)
            self.run(command)
        elif self.goes_to_prompt(key):
            self._type(key)
        else:
            self.focus = Focus.KEYS
            self.press(key)

    def goes_to_prompt(self, key: Key | Char) -> bool:
        is_text = isinstance(key, Char) and (key.pasted or key.is_digit)
        return self.focus is Focus.PROMPT or key is Key.CTRL_D or is_text

    def press(self, key: Key | Char) -> None:
        """Act on a key that is meant for the board."""
        if key in (Key.TAB, Char(":")):
            self.focus = Focus.PROMPT
        elif key is Key.ESCAPE:
            self.on_escape()
        elif key is Key.ENTER and (command := self.page.blank_line()):
            self.run(command)
        else:
            super().on_key(key)

    def on_escape(self) -> None:
        """Act on Esc while the prompt does not have the focus."""
        self.run(Command.QUIT)

    def take_focus(self, focus: Focus) -> None:
        self.focus = focus
        self.prompt.take()

    def submit(self, line: str) -> None:
        command = self._typed_command(next(iter(words_of(line)), "")) if len(line) <= MAX_LINE else None
        if command and command in self.actions():
            self.run(command)
        else:
            self.app.submit(command.row.name if command else line)

    def _typed_command(self, word: str) -> Command | None:
        """A command's key calls it at the prompt too, unless that letter has always meant another there."""
        bound = self.command_of(Char(word)) if len(word) == 1 else None
        return self._typed.get(by_place(word).lower()) or (bound if bound in self._typed.values() else None)

    def _type(self, key: Key | Char) -> None:
        command = self.command_of(key)
        # No typed line begins with one of these signs, so at an empty prompt it can act at once.
        is_sign = isinstance(key, Char) and key.text in "+-=" and not self.prompt.text
        self.focus = Focus.PROMPT
        if key is Key.ESCAPE:
            self.take_focus(Focus.KEYS)
            self.show_row(self.cursor[1])
        elif is_sign and command and command in (Command.ZOOM_IN, Command.ZOOM_OUT):
            self.run(command)
        elif (line := self.prompt.edit(key)) is not None:
            self.submit(line)
        elif len(self.prompt.text) < 20 and (row := self.typed_target[1]) is not None:
            self.show_row(row)

    def draw(self, canvas: Canvas, layout: ScreenLayout) -> None:
        if not (self.overlay and self.overlay.fills_window):
            self.draw_scene(canvas, layout, self.scene(layout))
            self.draw_prompt(canvas, layout.notes)
            if not self.overlay and self.cursor[1] in layout.board.rows:
                canvas.selection = layout.board.middle_of(self.cursor)
        if self.overlay:
            self.overlay.draw(canvas, layout)

    def draw_prompt(self, canvas: Canvas, notes: NotesLayout) -> None:
        if notes.prompt:
            tip = self.overlay.tip if self.overlay else self.tip()
            question, typed = (self.asking(), self.prompt.text) if self.is_typing else (tip, None)
            draw_prompt(canvas, self.look, notes.prompt, question, typed, notes.ground(self.look))
