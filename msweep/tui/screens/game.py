"""The game's screen, played by typing, by keys and by mouse at once."""

from __future__ import annotations

from msweep.dialog.language import PROMPT, WARNING, Line, Option
from msweep.dialog.playing import FLAG_FORM, OPEN_FORM, QUESTION_FORM, GamePage
from msweep.engine.cells import EXPLODED, FLAG, OPEN, Cell, cell_at, index_of
from msweep.engine.moves import Action
from msweep.storage.settings import KEYS
from msweep.tui.drawing.board import BoardView, Highlights
from msweep.tui.drawing.lines import Prompt, draw_actions, draw_messages
from msweep.tui.drawing.look import Look
from msweep.tui.screens.key_help import draw_key_help, key_label
from msweep.tui.screens.screen import FRAME_TIME, Screen
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Event, Key, Mouse

_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
_NAVIGATION = (*_DIRECTIONS, "home", "end", "page-up", "page-down")
_ACTIONS = {"open": Action.OPEN, "flag": Action.FLAG, "question": Action.QUESTION}
_FORMS = {OPEN_FORM: "open", FLAG_FORM: "flag", QUESTION_FORM: "question"}
_QUESTIONS = {
    "give-up": "Give up this game?",
    "restart": "Throw this game away and start over?",
    "quit": "This game is not saved. Leave it?",
}
_ANSWERS = [Option("y", "yes", "yes"), Option("n", "no", "no")]
_HEAT_STEPS = (0, 0.15, 0.3, 0.55, 1 - 1e-12)


class GameScreen(Screen):
    def __init__(self, page: GamePage) -> None:
        super().__init__(page.app)
        self.page = page
        self._prompt = Prompt()
        self._keys_in_focus = False
        self._confirming = ""  # the command that waits for a yes
        self._commands = {
            page.app.settings[f"key.{command}"].replace("space", " "): command for command in KEYS
        }
        self._new_board()

    def _new_board(self) -> None:
        field = self.page.game.field
        self._board = BoardView(self.page.game)
        self._cursor = field.width // 2, min(field.height // 2, 8)

    @property
    def _typing(self) -> bool:
        return not self._keys_in_focus or self.page.place is not None

    def least_size(self) -> tuple[int, int]:
        return self._board.least_size()

    def handle(self, event: Event, shown: Canvas) -> None:
        page, hint = self.page, self.page.hint
        self._board.skip_animation()
        if page.wants_help:
            page.wants_help = False
            if isinstance(event, Key) and event.name.isdigit():  # a move is being typed: lose none of it
                self._on_key(event)
        elif self._confirming:
            answer = event.name.lower() if isinstance(event, Key) else shown.button_at(event.y, event.x)
            command, self._confirming = self._confirming, ""
            if answer in ("y", "yes"):
                self.app.attempt(lambda: page.command(command))
        elif isinstance(event, Mouse):
            self._on_mouse(event, shown)
        else:
            self._on_key(event)
        if page.game is not self._board.game:
            self._new_board()
        if page.hint and page.hint is not hint and page.hint.subject:
            self._move_cursor(*page.hint.subject)

    def _on_key(self, key: Key) -> None:
        name = key.name
        if name in _NAVIGATION and not self.page.place:
            self._focus_keys()
            self._navigate(name)
        elif self._typing or key.pasted or name == "ctrl-d" or name in tuple("0123456789"):
            self._keys_in_focus &= self.page.place is not None
            if (line := self._prompt.edit(key)) is not None:
                self.app.submit(line)
            elif (
                len(self._prompt.text) < 20
                and (row := self.page.typed_target(self._prompt.text)[1]) is not None
            ):
                self._board.follow(row)
        elif name in ("tab", ":"):
            self._keys_in_focus = False
        elif name == "enter":
            self._run(self.page.blank_means() or "open")
        elif command := self._commands.get(name.lower()):
            self._run(command)

    def _on_mouse(self, mouse: Mouse, shown: Canvas) -> None:
        if mouse.button.startswith("wheel"):
            self._board.turn_wheel(mouse.button)
        elif command := shown.button_at(mouse.y, mouse.x):
            self._run(command)
        elif not self.page.place and (cell := self._board.cell_at(mouse.y, mouse.x)):
            self._focus_keys()
            self._move_cursor(*cell)
            if mouse.button != "middle" or self.page.game.field.cells[index_of(*cell)] & OPEN:
                self._run("flag" if mouse.button == "right" else "open")

    def _run(self, command: str) -> None:
        if command in _DIRECTIONS:
            self._navigate(command)
        elif command in _ACTIONS:
            if not self.page.game.over:  # a click too many must not wipe the result away
                self._board.follow(self._cursor[1])
                self.app.attempt(lambda: self.page.act(_ACTIONS[command], *self._cursor))
        elif self.page.would_lose_game(command):
            self._confirming = command
        else:
            self.app.attempt(lambda: self.page.command(command))

    def _focus_keys(self) -> None:
        self._keys_in_focus, self._prompt.text = True, ""

    def _navigate(self, name: str) -> None:
        width, page = self.page.game.field.width, self._board.rows_shown
        jumps = {"home": (-width, 0), "end": (width, 0), "page-up": (0, -page), "page-down": (0, page)}
        dx, dy = (_DIRECTIONS | jumps)[name]
        self._move_cursor(self._cursor[0] + dx, self._cursor[1] + dy)

    def _move_cursor(self, x: int, y: int) -> None:
        field = self.page.game.field
        self._cursor = max(0, min(x, field.width - 1)), max(0, min(y, field.height - 1))
        self._board.follow(self._cursor[1])

    def draw(self, canvas: Canvas, look: Look, now: float) -> float | None:
        page, board = self.page, self._board
        if page.wants_help:
            draw_key_help(canvas, look, self.app.settings)
            return None
        moving = board.animate(page.last, now, self.animated)
        time_ms = page.game.time_ms
        area = board.draw(canvas, look, now, page.title, time_ms, self._highlights())
        if not board.scroll <= self._cursor[1] < board.scroll + board.rows_shown:  # the wheel left it behind
            self._cursor = (
                self._cursor[0],
                max(board.scroll, min(self._cursor[1], board.scroll + board.rows_shown - 1)),
            )
            return 0
        messages = [Line(WARNING, _QUESTIONS[self._confirming])] if self._confirming else self.app.messages
        if draw_messages(canvas, look, area, messages):
            draw_actions(canvas, look, area, self._actions())
        if self._typing and not self._confirming:
            self._prompt.draw(canvas, look, area.bottom, area.left, page.asking())
        else:
            canvas.put(area.bottom, area.left, f"{PROMPT} {self._key_prompt()}", look.prompt)
        if moving:
            return FRAME_TIME
        return (1001 - time_ms % 1000) / 1000 if page.game.clock.running else None

    def _key_prompt(self) -> str:
        if self._confirming:
            return "Press y for yes, or any other key for no."
        if self.page.game.over:
            return "Press Enter to play again."
        return "The arrows move. Tab or a digit goes back to typing."

    def _actions(self) -> list[Option]:
        if self._confirming:
            return _ANSWERS
        if self._typing:
            return self.page.options()
        return [
            option._replace(key=key_label(self.app.settings, option.name or _FORMS[option]))
            for option in self.page.options()
        ]

    def _highlights(self) -> Highlights:
        page = self.page
        marks: dict[Cell, tuple[str, str]] = {}
        if page.odds:
            cells = page.game.field.cells
            for index, chance in page.odds.chances.items():
                if not cells[index] & (OPEN | FLAG):
                    heat = f"heat{sum(chance > step for step in _HEAT_STEPS)}"
                    ground = "chunk" if index in page.odds.rewinds else heat  # a rewind must not look safe
                    marks[cell_at(index)] = ground, page.odds.label(index)
        if page.hint:
            marks.update(dict.fromkeys(page.hint.numbers, ("proof", "")))
        if (
            not self._typing
            and not page.game.over
            and page.game.field.cells[index_of(*self._cursor)] != EXPLODED
        ):
            marks[self._cursor] = "cursor", marks.get(self._cursor, ("", ""))[1]
        if page.hint and page.hint.subject:
            marks[page.hint.subject] = (
                "danger" if page.hint.mines else "safe" if page.hint.safe else "guess",
                "",
            )
        return Highlights(marks, *page.typed_target(self._prompt.text))
