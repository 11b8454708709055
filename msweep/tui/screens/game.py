"""The game's screen, played by typing, by keys and by mouse at once."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from msweep.dialog.commands import Command, Handlers, Stage, commands_by_key
from msweep.dialog.game.page import BLANK_LINE, GamePage
from msweep.dialog.language import HarmlessError
from msweep.engine.levels import LEVELS
from msweep.engine.moves import Action
from msweep.tui.drawing.header import Part
from msweep.tui.drawing.look import Window
from msweep.tui.screens.board_screen import Layout
from msweep.tui.screens.cursor import along_frontier, clamped
from msweep.tui.screens.game_modes import ChoosingLevel, Confirming, Focus, ReadingKeys, focus_of
from msweep.tui.screens.game_view import GameView
from msweep.tui.screens.game_words import NO, YES
from msweep.tui.screens.screen import Targets
from msweep.tui.terminal.events import Char, Gesture, Input, Key, Mouse

handlers: Handlers[GameScreen] = Handlers()

_STEPS = {Key.LEFT: (-1, 0), Key.RIGHT: (1, 0), Key.UP: (0, -1), Key.DOWN: (0, 1)}
_LEAPS = {Key.HOME: (-1, 0), Key.END: (1, 0), Key.PAGE_UP: (0, -1), Key.PAGE_DOWN: (0, 1)}
_LEVEL_NAMES = list(LEVELS)
_DOUBLE_CLICK_SECONDS = 0.5
_SPACE = Char(" ")


class GameScreen(GameView):
    def __init__(self, page: GamePage, window: Window, now: float) -> None:
        super().__init__(page, window, now)
        page.steps_hints = True
        self._commands = commands_by_key(self.keys)
        self._closing_click = (-1, -1), now
        self._on_new_game()

    def update(self, event: Input, shown: Layout | None) -> None:
        page = self.page
        game, remark, refusal = page.game, page.remark, self.app.refusal
        was_in_dialog = not isinstance(self.mode, Focus) or game.paused
        if not self._is_second_of_a_double_click(event):
            super().update(event, shown)
        if (
            isinstance(event, Mouse)
            and was_in_dialog
            and isinstance(self.mode, Focus)
            and not page.game.paused
        ):
            self._closing_click = (event.x, event.y), self.now
        if page.game is not game:
            self._on_new_game()
        self.notice(page.game, page.last)
        if page.remark is not remark and page.remark and page.remark.subject:
            self._move_cursor(*page.remark.subject)
        if self.app.refusal is not refusal and isinstance(self.app.refusal, HarmlessError):
            self.blink = self.app.refusal.cell, self.now
        if page.wants_help:
            page.wants_help, self.mode = False, ReadingKeys(focus_of(self.mode))

    def _is_second_of_a_double_click(self, event: Input) -> bool:
        """The first has ended a pause or closed a list, and the second would hit a cell that was hidden."""
        place, when = self._closing_click
        is_press = isinstance(event, Mouse) and event.gesture is Gesture.PRESS and (event.x, event.y) == place
        return is_press and self.now - when < _DOUBLE_CLICK_SECONDS

    def tick(self, window: Window, now: float) -> None:
        resized = window != self.window
        super().tick(window, now)
        if resized and self.mode is Focus.KEYS:
            self.show_row(self.cursor[1])

    def on_wheel(self, rows: int) -> None:
        super().on_wheel(rows)
        in_view = self.board_layout().rows
        self.cursor = self.cursor[0], max(in_view[0], min(self.cursor[1], in_view[-1]))
        self.pointer.cell = None

    def targets(self, layout: Layout) -> Targets:
        if isinstance(self.mode, ReadingKeys):
            return {}
        if isinstance(self.mode, ChoosingLevel):
            return {box: partial(self._choose_level, name) for box, name in self.level_places(layout).items()}
        places = layout.footer.bar.places if layout.footer.bar else {}
        if isinstance(self.mode, Confirming):
            return {
                box: partial(self._answer, button == YES)
                for button, box in places.items()
                if button in (YES, NO)
            }
        commands = {button: command for button, command in self.buttons().items() if button.clickable}
        parts: dict[Part, Callable[[], None]] = {
            Part.FACE: self._new_game_at_once,
            Part.TITLE: partial(self._run, Command.LEVEL),
            Part.SWITCH: partial(self._run, Command.FLAG_MODE),
        }
        found: Targets = {
            box: parts[part] for part, box in self.header_parts(layout).items() if part in parts
        }
        return found | {
            box: partial(self._run, commands[each]) for each, box in places.items() if each in commands
        }

    def on_mouse(self, mouse: Mouse, layout: Layout) -> None:
        page, is_press = self.page, mouse.gesture is Gesture.PRESS
        if not isinstance(self.mode, Focus):
            self._point_in_dialog(mouse, layout)
            return
        in_sight = layout.board.board == self.board_size and not layout.footer.box.holds(mouse.y, mouse.x)
        cell = layout.board.cell_at(mouse.y, mouse.x) if in_sight else None
        if cell and not page.place and (is_press or self.mode is Focus.KEYS):
            self._take_focus(Focus.MOUSE)
        if page.stage is Stage.PAUSED and cell and is_press:
            self._run(Command.PAUSE)
        elif page.stage is not Stage.PLAYING:  # a click too many must not wipe a message away
            self.pointer.let_go()
            self.pointer.cell = cell
        elif click := self.pointer.update(mouse, cell, page.game):
            self.app.attempt(partial(page.act, click.action, *click.cell))
        if cell and mouse.button:
            self.cursor = cell

    def _point_in_dialog(self, mouse: Mouse, layout: Layout) -> None:
        if mouse.gesture is Gesture.PRESS:
            self.mode = focus_of(self.mode)
        elif isinstance(self.mode, ChoosingLevel) and (box := self.hovered(layout)):
            self.mode = self.mode._replace(chosen=_LEVEL_NAMES.index(self.level_places(layout)[box]))

    def on_key(self, key: Key | Char) -> None:
        mode, under_pointer = self.mode, self.pointer.cell
        self.pointer.cell = None
        if key is Key.F2:
            self._new_game_at_once()
        elif isinstance(mode, Confirming):
            self._answer(key in (Char("y"), Char("Y")))
        elif isinstance(mode, ChoosingLevel):
            self._key_in_level_list(key, mode)
        elif isinstance(mode, ReadingKeys):
            self.mode = mode.back
            if _is_digit(key):  # a move is being typed: lose none of it
                self._type(key)
        elif self.page.place:
            self._key_in_name(key)
        elif isinstance(key, Key) and key in _STEPS | _LEAPS:
            self._take_focus(Focus.KEYS)
            self._navigate(key)
        elif self.page.stage is Stage.PAUSED and key in (_SPACE, Key.ENTER) and not self.prompt.text:
            self._run(Command.PAUSE)
        elif (
            mode is Focus.PROMPT
            or key is Key.CTRL_D
            or _is_digit(key)
            or (isinstance(key, Char) and key.pasted)
        ):
            self._type(key)
        else:
            self.cursor = under_pointer or self.cursor  # the one tile that was lit
            self.mode = Focus.KEYS
            self._press(key)

    def _press(self, key: Key | Char) -> None:
        if key in (Key.TAB, Char(":")):
            self.mode = Focus.PROMPT
        elif key is Key.ENTER:
            self._run(BLANK_LINE.get(self.page.stage, Command.OPEN))
        elif key is Key.ESCAPE:
            self._escape()
        elif isinstance(key, Char) and (command := self._command_of(key)):
            self._run(command)

    def _type(self, key: Key | Char) -> None:
        command = self._command_of(key) if isinstance(key, Char) and not key.pasted else None
        self.mode = Focus.PROMPT
        if key is Key.ESCAPE:
            self._take_focus(Focus.KEYS)
            self.show_row(self.cursor[1])
        elif command in (Command.ZOOM_IN, Command.ZOOM_OUT) and not self.prompt.text and _is_sign(key):
            self._run(command)
        elif (line := self.prompt.edit(key)) is not None:
            self.app.submit(line)
        elif len(self.prompt.text) < 20 and (row := self.page.typed_target(self.prompt.text)[1]) is not None:
            self.show_row(row)

    def _key_in_name(self, key: Key | Char) -> None:
        if key is Key.ESCAPE:
            self.prompt.take()
            self.app.submit("")
        elif (line := self.prompt.edit(key)) is not None:
            self.app.submit(line)

    def _key_in_level_list(self, key: Key | Char, mode: ChoosingLevel) -> None:
        command = self._command_of(key) if isinstance(key, Char) else None
        if key in (Key.UP, Key.DOWN) or command in (Command.UP, Command.DOWN):
            step = 1 if key is Key.DOWN or command is Command.DOWN else -1
            self.mode = mode._replace(chosen=(mode.chosen + step) % len(_LEVEL_NAMES))
        elif key in (Key.ENTER, _SPACE):
            self._choose_level(_LEVEL_NAMES[mode.chosen])
        else:
            self.mode = mode.back

    def _command_of(self, key: Char) -> Command | None:
        return self._commands.get(key.text) or self._commands.get(key.text.lower())

    def _run(self, command: Command) -> None:
        if command in handlers:
            if self.page.stage & command.row.when:
                handlers[command](self)
        elif self.page.would_lose_game(command):
            self.mode = Confirming(focus_of(self.mode), command)
        else:
            self._attempt(partial(self.page.run, command))

    def _attempt(self, act: Callable[[], None]) -> None:
        """Whatever leaves the name's prompt takes what has been typed as the name."""
        if self.page.place and not self.app.submit(self.prompt.take()):
            return
        self.app.attempt(act)

    def _answer(self, yes: bool) -> None:
        mode, self.mode = self.mode, focus_of(self.mode)
        if yes and isinstance(mode, Confirming):
            self._attempt(partial(self.page.run, mode.command))

    def _escape(self) -> None:
        page = self.page
        if page.remark and not page.game.over:
            self.app.attempt(page.put_hint_away)
        elif len(self.app.pages) > 1 and page.session.steps and not page.game.over:
            self.mode = Confirming(Focus.KEYS, Command.QUIT)
        elif len(self.app.pages) > 1:
            self._run(Command.QUIT)

    def _new_game_at_once(self) -> None:
        self.mode = focus_of(self.mode)
        self._attempt(partial(self.page.run, Command.RESTART))

    def _choose_level(self, name: str) -> None:
        self.mode = focus_of(self.mode)
        self._attempt(partial(self.page.change_level, name))

    def _on_new_game(self) -> None:
        field = self.page.game.field
        self.scroll, self.blink, self.pointer.cell = 0, None, None
        self.pointer.let_go()
        self.prompt.take()
        self._move_cursor(*self.page.start or (field.width // 2, min(field.height // 2, 8)))

    def _take_focus(self, focus: Focus) -> None:
        self.mode = focus
        self.prompt.take()

    def _navigate(self, key: Key) -> None:
        if key in _STEPS:
            dx, dy = _STEPS[key]
        else:
            dx, dy = _LEAPS[key][0] * self.board_size.width, _LEAPS[key][1] * self.board_layout().rows_shown
        self._move_cursor(self.cursor[0] + dx, self.cursor[1] + dy)

    def _move_cursor(self, x: int, y: int) -> None:
        self.cursor = clamped(self.page.game.field, x, y)
        self.show_row(self.cursor[1])

    def _act(self, action: Action) -> None:
        self.show_row(self.cursor[1])
        self.app.attempt(partial(self.page.act, action, *self.cursor))

    @handlers.of(Command.OPEN)
    def _open(self) -> None:
        self._act(Action.OPEN)

    @handlers.of(Command.FLAG)
    def _flag(self) -> None:
        self._act(Action.FLAG)

    @handlers.of(Command.QUESTION)
    def _question(self) -> None:
        self._act(Action.QUESTION)

    @handlers.of(Command.LEFT)
    def _left(self) -> None:
        self._navigate(Key.LEFT)

    @handlers.of(Command.RIGHT)
    def _right(self) -> None:
        self._navigate(Key.RIGHT)

    @handlers.of(Command.UP)
    def _up(self) -> None:
        self._navigate(Key.UP)

    @handlers.of(Command.DOWN)
    def _down(self) -> None:
        self._navigate(Key.DOWN)

    @handlers.of(Command.NEXT)
    def _next(self) -> None:
        self._move_cursor(*along_frontier(self.page.game.field, self.cursor, 1))

    @handlers.of(Command.PREVIOUS)
    def _previous(self) -> None:
        self._move_cursor(*along_frontier(self.page.game.field, self.cursor, -1))

    @handlers.of(Command.LEVEL)
    def _list_levels(self) -> None:
        name = self.page.session.level_name
        self.mode = ChoosingLevel(focus_of(self.mode), _LEVEL_NAMES.index(name) if name in LEVELS else 0)

    @handlers.of(Command.FLAG_MODE)
    def _toggle_flag_mode(self) -> None:
        self.pointer.flag_mode = not self.pointer.flag_mode

    @handlers.of(Command.ZOOM_IN)
    def _zoom_in(self) -> None:
        self.change_zoom(1)
        self.show_row(self.cursor[1])

    @handlers.of(Command.ZOOM_OUT)
    def _zoom_out(self) -> None:
        self.change_zoom(-1)
        self.show_row(self.cursor[1])


def _is_digit(key: Key | Char) -> bool:
    return isinstance(key, Char) and key.text in "0123456789"


def _is_sign(key: Key | Char) -> bool:
    """No typed command begins with one, so at an empty prompt it can act at once."""
    return isinstance(key, Char) and key.text in "+-="


screen_for = GameScreen
