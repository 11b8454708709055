"""This screen lets any `BoardPage` be played by typing, by keys and by mouse at once."""

from bisect import bisect_left, bisect_right
from enum import Enum, auto
from functools import partial

from msweep.dialog.board import BoardPage
from msweep.dialog.commands import MOVING, Actions, Command, Stage
from msweep.dialog.language import MAX_LINE, HarmlessError, Line, by_place, words_of
from msweep.engine.cells import FLAG, OPEN, Cell, cell_at, index_of
from msweep.engine.game import Game
from msweep.engine.moves import Action
from msweep.tui.drawing.board import Scene
from msweep.tui.drawing.buttons import Button
from msweep.tui.drawing.effects import BEFORE_THE_LOSS
from msweep.tui.drawing.faces import NO_MARK, Face, Light, Mark
from msweep.tui.drawing.layout import BoardLayout, Size
from msweep.tui.drawing.lines import draw_prompt
from msweep.tui.drawing.look import Window
from msweep.tui.drawing.marks import with_cursor
from msweep.tui.drawing.notes import NotesLayout
from msweep.tui.screens.board_screen import BoardScreen, ScreenLayout, advice_marks, size_of
from msweep.tui.screens.overlays import HelpRow, KeyHelp, Overlay
from msweep.tui.screens.pointer import IdleClick, Pointer, unflagged_around
from msweep.tui.screens.prompt import Prompt
from msweep.tui.screens.screen import FRAME_TIME, Targets
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Char, Gesture, Input, Key, Mouse

_BLINK_SECONDS, _BLINKS = 0.09, 2
_DOUBLE_CLICK_SECONDS = 0.5


class Focus(Enum):
    PROMPT = auto()
    KEYS = auto()
    MOUSE = auto()  # The keys act as they do in KEYS, but their cursor is hidden.


class PlayScreen(BoardScreen):
    """A subclass gives `layout`. While an overlay such as the help is open, it takes all the input."""

    page: BoardPage

    def __init__(self, page: BoardPage, window: Window, now: float) -> None:
        super().__init__(page, window, now)
        page.on_screen = True
        self.focus = Focus.PROMPT
        self.overlay: Overlay | None = None
        self.prompt = Prompt()
        self.pointer = Pointer()
        self.cursor: Cell = (0, 0)
        self._typed = {
            word: command
            for command in page.offers
            for word in (command.row.name, command.row.typed.lower(), command.row.also_typed)
            if word and not command.takes_cell and command not in MOVING
        }
        self._game: Game | None = None
        self._blink: tuple[Cell, float] | None = None  # A chord on this cell did not match at this time.
        self._closing_click = (-1, -1), now
        self._notice_new_game()

    @property
    def board_size(self) -> Size:
        return size_of(self.page.game)

    @property
    def is_typing(self) -> bool:
        return self.focus is Focus.PROMPT and not self.overlay

    def actions(self) -> Actions:
        width, rows = self.board_size.width, self.board_layout().rows_shown
        steps = {
            Command.LEFT: (-1, 0),
            Command.DOWN: (0, 1),
            Command.UP: (0, -1),
            Command.RIGHT: (1, 0),
            Command.FIRST: (-width, 0),
            Command.LAST: (width, 0),
            Command.PAGE_UP: (0, -rows),
            Command.PAGE_DOWN: (0, rows),
        }
        return {
            **super().actions(),
            **{command: partial(self._step, *step) for command, step in steps.items()},
            Command.OPEN: partial(self._act, Action.OPEN),
            Command.FLAG: partial(self._act, Action.FLAG),
            Command.QUESTION: partial(self._act, Action.QUESTION),
            Command.NEXT: partial(self._go_along_frontier, 1),
            Command.PREVIOUS: partial(self._go_along_frontier, -1),
            Command.FLAG_MODE: self._toggle_flag_mode,
        }

    def run(self, command: Command) -> None:
        """Unlike on other screens, the messages stay while the cursor moves."""
        action = self.actions().get(command)
        if action is None:
            super().run(command)
        elif self.page.allows(command):
            action()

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

    def _typed_command(self, word: str) -> Command | None:
        """A command's key calls it at the prompt too, unless that letter has always meant another there."""
        bound = self.command_of(Char(word)) if len(word) == 1 else None
        return self._typed.get(by_place(word).lower()) or (bound if bound in self._typed.values() else None)

    def _submit(self, line: str) -> None:
        command = self._typed_command(next(iter(words_of(line)), "")) if len(line) <= MAX_LINE else None
        if command in self.actions() and command:
            self.run(command)
        else:
            self.app.submit(command.row.name if command else line)

    def messages(self) -> list[Line]:
        return [line for line in self.app.messages if self.focus is Focus.PROMPT or not line.routine]

    def targets(self, layout: ScreenLayout) -> Targets:
        return self.overlay.targets(layout) if self.overlay else super().targets(layout)

    def tick(self, window: Window, now: float) -> None:
        resized = window != self.window
        super().tick(window, now)
        if resized and self.focus is Focus.KEYS:
            self.show_row(self.cursor[1])

    def update(self, event: Input, shown: ScreenLayout | None) -> None:
        page, remark, refusal = self.page, self.page.remark, self.app.refusal
        was_hidden = self._is_board_hidden
        if not self._is_second_of_a_double_click(event):
            super().update(event, shown)
        if self.overlay and self.overlay.closed:
            self.overlay = None
        if isinstance(event, Mouse) and was_hidden and not self._is_board_hidden:
            self._closing_click = (event.x, event.y), self.now
        self._notice_new_game()
        self.notice(page.game, page.last)
        if page.remark is not remark and page.remark and page.remark.subject:
            self._move_cursor(*page.remark.subject)
        if self.app.refusal is not refusal and isinstance(self.app.refusal, HarmlessError):
            self._blink = self.app.refusal.cell, self.now
        if page.wants_help:
            page.wants_help, self.overlay = False, KeyHelp(self, self.more_help())

    @property
    def _is_board_hidden(self) -> bool:
        return self.overlay is not None or self.page.stage is Stage.PAUSED

    def _is_second_of_a_double_click(self, event: Input) -> bool:
        """The first click has ended a pause or closed a list, so the second would hit a cell unseen."""
        place, when = self._closing_click
        is_press = isinstance(event, Mouse) and event.gesture is Gesture.PRESS and (event.x, event.y) == place
        return is_press and self.now - when < _DOUBLE_CLICK_SECONDS

    def on_wheel(self, rows: int) -> None:
        super().on_wheel(rows)
        in_view = self.board_layout().rows
        self.cursor = self.cursor[0], max(in_view[0], min(self.cursor[1], in_view[-1]))
        self.pointer.cell = None

    def on_mouse(self, mouse: Mouse, layout: ScreenLayout) -> None:
        page, is_press = self.page, mouse.gesture is Gesture.PRESS
        if self.overlay:
            self.overlay.on_mouse(mouse, layout)
            return
        in_sight = layout.board.board == self.board_size and not layout.notes.box.holds(mouse.y, mouse.x)
        cell = layout.board.cell_at(mouse.y, mouse.x) if in_sight else None
        if cell and (is_press or self.focus is Focus.KEYS):
            self.take_focus(Focus.MOUSE)
        if page.stage is Stage.PAUSED and cell and is_press:
            self.run(Command.PAUSE)
        elif page.stage is not Stage.PLAYING:  # A click too many must not wipe a message away.
            self.pointer.let_go()
            self.pointer.cell = cell
        elif isinstance(click := self.pointer.update(mouse, cell, page.game), IdleClick):
            page.note_wasted(*click)
        elif click:
            self.app.attempt(partial(page.act, click.action, *click.cell))
        if cell and mouse.button:
            self.cursor = cell

    def on_key(self, key: Key | Char) -> None:
        under_pointer, self.pointer.cell = self.pointer.cell, None
        command = self.command_of(key)
        is_text = isinstance(key, Char) and (key.pasted or key.is_digit)
        if self.overlay and self.overlay.takes(key):
            return
        if isinstance(key, Key) and command and command in MOVING:
            self.take_focus(Focus.KEYS)
            self.run(command)
        elif self.page.stage is Stage.PAUSED and key in (Char(" "), Key.ENTER) and not self.prompt.text:
            self.run(Command.PAUSE)
        elif self.focus is Focus.PROMPT or key is Key.CTRL_D or is_text:
            self._type(key)
        else:
            self.cursor = under_pointer or self.cursor  # A key acts on the one tile that was lit.
            self.focus = Focus.KEYS
            self._press(key)

    def on_escape(self) -> None:
        """This is called for Esc while the prompt does not have the focus."""
        self.run(Command.QUIT)

    def take_focus(self, focus: Focus) -> None:
        self.focus = focus
        self.prompt.take()

    def _press(self, key: Key | Char) -> None:
        if key in (Key.TAB, Char(":")):
            self.focus = Focus.PROMPT
        elif key is Key.ESCAPE:
            self.on_escape()
        elif key is Key.ENTER and (command := self.page.blank_line()):
            self.run(command)
        else:
            super().on_key(key)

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
            self._submit(line)
        elif len(self.prompt.text) < 20 and (row := self.page.typed_target(self.prompt.text)[1]) is not None:
            self.show_row(row)

    def change_zoom(self, step: int) -> None:
        super().change_zoom(step)
        self.show_row(self.cursor[1])

    def _notice_new_game(self) -> None:
        if self.page.game is not self._game:
            self._game = self.page.game
            self.scroll, self._blink, self.pointer.cell = 0, None, None
            self.pointer.let_go()
            self.prompt.take()
            height, width = self.board_size
            self._move_cursor(*self.page.start or (width // 2, min(height // 2, 8)))

    def _step(self, dx: int, dy: int) -> None:
        self._move_cursor(self.cursor[0] + dx, self.cursor[1] + dy)

    def _move_cursor(self, x: int, y: int) -> None:
        height, width = self.board_size
        self.cursor = max(0, min(x, width - 1)), max(0, min(y, height - 1))
        self.show_row(self.cursor[1])

    def _go_along_frontier(self, step: int) -> None:
        """Go to the next (1) or the previous (-1) covered, unflagged cell beside a number."""
        field, here = self.page.game.field, index_of(*self.cursor)
        numbers = [index for index in field.indices_with(OPEN) if field.cells[index] == OPEN]
        beside = {near for index in numbers for near in field.covered_around(index)}
        if frontier := sorted(index for index in beside if not field.cells[index] & FLAG):
            place = bisect_right(frontier, here) if step > 0 else bisect_left(frontier, here) - 1
            self._move_cursor(*cell_at(frontier[place % len(frontier)]))

    def _act(self, action: Action) -> None:
        self.show_row(self.cursor[1])
        self.app.attempt(partial(self.page.act, action, *self.cursor))

    def _toggle_flag_mode(self) -> None:
        self.pointer.flag_mode = not self.pointer.flag_mode

    def draw(self, canvas: Canvas, layout: ScreenLayout) -> None:
        if not isinstance(self.overlay, KeyHelp):
            self.draw_scene(canvas, layout, self._scene(layout.board))
            self._draw_prompt(canvas, layout.notes)
        if self.overlay:
            self.overlay.draw(canvas, layout)

    def _draw_prompt(self, canvas: Canvas, notes: NotesLayout) -> None:
        if notes.prompt:
            tip = self.overlay.tip if self.overlay else self.tip()
            question, typed = (self.page.asking(), self.prompt.text) if self.is_typing else (tip, None)
            draw_prompt(canvas, self.look, notes.prompt, question, typed, notes.ground(self.look))

    def more_help(self) -> list[HelpRow]:
        """List what the help shows besides the page's commands."""
        return [("take the focus", "an arrow, Esc", "Tab : 0-9", "a click")]

    def tip(self) -> str:
        """Give the words for the prompt's row while the prompt does not have the focus."""
        if self.focus is Focus.KEYS:
            opens, flags = self.key_label(Command.OPEN) or "Enter", self.key_label(Command.FLAG) or "no key"
            return f"Arrows move, {opens} opens, {flags} flags, Tab types."
        if self.pointer.flag_mode:
            return "Flag mode: a click flags, or chords a number."
        return f"A click opens or chords; {self.look.flag_click} flags."

    def wake_in(self) -> float | None:
        return FRAME_TIME if self.animation or self._blinks_done() < _BLINKS else None

    def _scene(self, board: BoardLayout) -> Scene:
        page = self.page
        if page.stage is Stage.PAUSED:
            return Scene([])
        rows = self.rows_in_view(page.game, board)
        if page.hides_mines:
            rows = [row.translate(BEFORE_THE_LOSS) for row in rows]
        above = page.game.rows(board.scroll - 1, 1) if board.scroll else []
        beyond = "".join(above), "".join(page.game.rows(board.rows.stop, 1))
        marks = advice_marks(board, rows, page.odds, page.remark)
        if page.start:
            marks.setdefault(page.start, Mark(Light.SAFE, Face.START))
        marks |= self.animation_marks()
        if page.stage is not Stage.PLAYING:
            return Scene(rows, marks, beyond=beyond)
        column, row = page.typed_target(self.prompt.text)
        if column is not None:
            lines = [(column, y) for y in board.rows]
            lines += [] if row is None else [(x, row) for x in range(board.board.width)]
            marks = dict.fromkeys(lines, Mark(Light.LINE)) | marks
        if column is not None and row is not None:
            marks = with_cursor(marks, (column, row))
        elif self.focus is Focus.KEYS and not self.overlay:
            marks = with_cursor(marks, self.cursor)
        return Scene(rows, self._with_pointer(marks), column, row, beyond=beyond)

    def _with_pointer(self, marks: dict[Cell, Mark]) -> dict[Cell, Mark]:
        game, under = self.page.game, self.pointer.cell
        if under:  # A tile that has a light of its own keeps it, and is framed instead.
            is_lit = marks.get(under, NO_MARK).light not in (Light.NONE, Light.LINE)
            marks = with_cursor(marks, under) if is_lit else marks | {under: Mark(Light.HOVER)}
        pressed = self.pointer.pressed_cells(game)
        # Each blink begins with its dark half, as the tiles have only just looked pressed.
        if self._blink and self._blinks_done() < _BLINKS and self._blinks_done() % 1 >= 0.5:
            pressed = unflagged_around(game, self._blink[0])
        return marks | dict.fromkeys(pressed, Mark(Light.PRESSED))

    def _blinks_done(self) -> float:
        return (self.now - self._blink[1]) / (2 * _BLINK_SECONDS) if self._blink else _BLINKS
