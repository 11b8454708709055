"""Play any `BoardPage` by typing, by keys and by mouse at once."""

from functools import partial

from msweep.dialog.board import BoardPage
from msweep.dialog.commands import Actions, Command
from msweep.dialog.language import HarmlessError, Line
from msweep.engine.cells import FLAG, OPEN, cell_at, index_of
from msweep.engine.game import Game
from msweep.engine.moves import Action
from msweep.tui.drawing.board import Scene
from msweep.tui.drawing.effects import BEFORE_THE_LOSS
from msweep.tui.drawing.faces import Face, Light, Mark
from msweep.tui.drawing.layout import Size
from msweep.tui.drawing.look import Window
from msweep.tui.screens.aim import Blink, with_pointer, with_target
from msweep.tui.screens.board_screen import ScreenLayout, advice_marks, size_of
from msweep.tui.screens.pointer import DOUBLE_CLICK_SECONDS, IdleClick, Pointer
from msweep.tui.screens.screen import FRAME_TIME
from msweep.tui.screens.typed import Focus, TypedScreen
from msweep.tui.terminal.events import Char, Gesture, Input, Key, Mouse


class PlayScreen(TypedScreen):
    """A subclass gives `layout`."""

    page: BoardPage

    def __init__(self, page: BoardPage, window: Window, now: float) -> None:
        super().__init__(page, window, now)
        self.pointer = Pointer()
        self._game: Game | None = None
        self._blink: Blink | None = None
        self._closing_click = (-1, -1), now
        self.notice_new_game()

    @property
    def board_size(self) -> Size:
        return size_of(self.page.game)

    @property
    def is_board_hidden(self) -> bool:
        return self.overlay is not None

    def actions(self) -> Actions:
        return super().actions() | {
            Command.OPEN: partial(self._act, Action.OPEN),
            Command.FLAG: partial(self._act, Action.FLAG),
            Command.QUESTION: partial(self._act, Action.QUESTION),
            Command.NEXT: partial(self._go_along_frontier, 1),
            Command.PREVIOUS: partial(self._go_along_frontier, -1),
            Command.FLAG_MODE: self._toggle_flag_mode,
        }

    def messages(self) -> list[Line]:
        lines = (line for line in self.app.messages if self.focus is Focus.PROMPT or not line.routine)
        return [line._replace(text=line.screen_text or line.text) for line in lines]

    def update(self, event: Input, shown: ScreenLayout | None) -> None:
        page, remark, refusal = self.page, self.page.remark, self.app.refusal
        was_hidden = self.is_board_hidden
        if not self._is_second_of_a_double_click(event):
            super().update(event, shown)
        if isinstance(event, Mouse) and was_hidden and not self.is_board_hidden:
            self.ignore_double_click(event)
        self.notice_new_game()
        self.notice(page.game, page.last)
        if page.remark is not remark and page.remark and page.remark.subject:
            self.move_cursor(*page.remark.subject)
        if self.app.refusal is not refusal and isinstance(self.app.refusal, HarmlessError):
            self._blink = Blink(self.app.refusal.cell, self.now)

    def ignore_double_click(self, click: Mouse) -> None:
        """Call after a click that changed what is under the pointer, as a second would hit a cell unseen."""
        self._closing_click = (click.x, click.y), self.now

    def _is_second_of_a_double_click(self, event: Input) -> bool:
        place, when = self._closing_click
        is_press = isinstance(event, Mouse) and event.gesture is Gesture.PRESS and (event.x, event.y) == place
        return is_press and self.now - when < DOUBLE_CLICK_SECONDS

    def on_wheel(self, rows: int) -> None:
        super().on_wheel(rows)
        self.pointer.cell = None

    def on_mouse(self, mouse: Mouse, layout: ScreenLayout) -> None:
        page = self.page
        if self.overlay:
            self.overlay.on_mouse(mouse, layout)
            return
        cell = self.cell_under(mouse, layout)
        if cell and (mouse.gesture is Gesture.PRESS or self.focus is Focus.KEYS):
            self.take_focus(Focus.MOUSE)
        if not page.takes_moves:  # A click too many must not wipe a message away.
            self.pointer.let_go()
            self.pointer.cell = cell
        elif isinstance(click := self.pointer.update(mouse, cell, page.game), IdleClick):
            page.note_wasted(*click)
        elif click:
            self.app.attempt(partial(page.act, click.action, *click.cell))
        if cell and mouse.button:
            self.cursor = cell

    def on_key(self, key: Key | Char) -> None:
        super().on_key(key)
        self.pointer.cell = None

    def goes_to_prompt(self, key: Key | Char) -> bool:
        """With the pointer on a tile and nothing typed, Space and f stand in for the mouse's buttons."""
        is_pointing = self.pointer.cell and self.page.takes_moves and not self.prompt.text
        if is_pointing and isinstance(key, Char) and self.command_of(key) in (Command.OPEN, Command.FLAG):
            return False
        return super().goes_to_prompt(key)

    def press(self, key: Key | Char) -> None:
        self.cursor = self.pointer.cell or self.cursor  # A key acts on the one tile that was lit.
        super().press(key)

    def notice_new_game(self) -> None:
        if self.page.game is not self._game:
            self._game = self.page.game
            self.scroll, self._blink, self.pointer.cell = 0, None, None
            self.pointer.let_go()
            self.prompt.take()
            height, width = self.board_size
            self.move_cursor(*self.page.start or (width // 2, min(height // 2, 8)))

    def _go_along_frontier(self, step: int) -> None:
        """Go to the next (1) or the previous (-1) covered, unflagged cell beside a number, going round."""
        field, here = self.page.game.field, index_of(*self.cursor)
        numbers = [index for index in field.indices_with(OPEN) if field.cells[index] == OPEN]
        beside = {near for index in numbers for near in field.covered_around(index)}
        if frontier := [index for index in beside if not field.cells[index] & FLAG]:
            nearest = min(frontier, key=lambda index: ((index - here) * step - 1) % len(field.cells))
            self.move_cursor(*cell_at(nearest))

    def _act(self, action: Action) -> None:
        self.show_row(self.cursor[1])
        self.app.attempt(partial(self.page.act, action, *self.cursor))

    def _toggle_flag_mode(self) -> None:
        self.pointer.flag_mode = not self.pointer.flag_mode

    def tip(self) -> str:
        if self.focus is Focus.KEYS:
            opens, flags = self.key_label(Command.OPEN) or "Enter", self.key_label(Command.FLAG) or "no key"
            return f"Arrows move, {opens} opens, {flags} flags, Tab types."
        if self.pointer.flag_mode:
            return "Flag mode: a click flags, or chords a number."
        return f"A click opens or chords; {self.look.flag_click} flags."

    def wake_in(self) -> float | None:
        return FRAME_TIME if self.animation or (self._blink and self._blink.is_running(self.now)) else None

    def scene(self, layout: ScreenLayout) -> Scene:
        page, board = self.page, layout.board
        rows = self.rows_in_view(page.game, board)
        if page.hides_mines:
            rows = [row.translate(BEFORE_THE_LOSS) for row in rows]
        above = page.game.rows(board.scroll - 1, 1) if board.scroll else []
        below = page.game.rows(board.rows.stop, 1) if board.rows.stop < board.board.height else []
        beyond = "".join(above), "".join(below)
        marks = dict.fromkeys(page.renumbered, Mark(Light.REWIND))
        marks |= advice_marks(board, rows, page.odds, page.remark)
        if page.start:
            marks.setdefault(page.start, Mark(Light.SAFE, Face.START))
        marks |= self.animation_marks()
        if not page.takes_moves:
            return Scene(rows, marks, beyond=beyond)
        column, row = self.typed_target
        marks = with_target(marks, board, column, row, self.shown_cursor)
        blinking = self._blink.cell if self._blink and self._blink.is_lit(self.now) else None
        return Scene(rows, with_pointer(marks, self.pointer, page.game, blinking), column, row, beyond=beyond)
