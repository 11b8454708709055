"""The analysis board's screen, on which digits go to the board and the solver works between the frames."""

import re
from functools import partial

from msweep.dialog.analysis import words
from msweep.dialog.analysis.editor import COVER, FLAG, UNKNOWN
from msweep.dialog.analysis.page import AnalysisPage
from msweep.dialog.commands import Actions, Command
from msweep.dialog.language import InputError, Kind, Line, info, words_of
from msweep.engine.cells import Cell, index_of
from msweep.solver.position import COVERED, DIGITS
from msweep.tui.drawing.board import Scene
from msweep.tui.drawing.header import Part
from msweep.tui.drawing.layout import Size
from msweep.tui.drawing.look import Window
from msweep.tui.screens.aim import with_target
from msweep.tui.screens.analysis_input import Carriage, Paste, Stroke, counted_on
from msweep.tui.screens.analysis_view import faces_of, header_of, marks_of, panel_of
from msweep.tui.screens.board_screen import ScreenLayout
from msweep.tui.screens.overlays import HelpRow
from msweep.tui.screens.screen import Targets
from msweep.tui.screens.typed import Focus, TypedScreen
from msweep.tui.terminal.events import Char, Gesture, Input, Key, Mouse, Wheel

# A first slice nearly always ends the count, so that the odds do not blink.
_FIRST_SLICE_SECONDS, _SLICE_SECONDS = 0.012, 0.005
_KEEP_AFTER_SECONDS = 1.0  # Saving waits for a pause in the input, as a disk can be slow.
_VALUES = {Command.COVER: COVER, Command.FLAG: FLAG, Command.UNKNOWN: UNKNOWN}
_QUESTIONS = {Command.TOTAL: "Mine total, or ? if unknown:", Command.RESIZE: "Width and height, or a level:"}
_CELL_LINE = re.compile(r"\s*\d{1,3}[ ,]+\d{1,3}(?:[ ,]+\S)?\s*")


class AnalysisScreen(TypedScreen):
    page: AnalysisPage

    def __init__(self, page: AnalysisPage, window: Window, now: float) -> None:
        super().__init__(page, window, now)
        self.focus = Focus.KEYS
        self._carriage = Carriage()
        self._paste = Paste()
        self._stroke: Stroke | None = None
        self._asked_for: Command | None = None  # The prompt is open for this command's value alone.
        self._followed: object = None  # The cell or step of a proof that was last brought into view.
        self._is_behind = False
        self._last_input = now

    @property
    def board_size(self) -> Size:
        width, height = self.page.position.size
        return Size(height, width)

    def tick(self, window: Window, now: float) -> None:
        super().tick(window, now)
        if self._paste.ends_at is not None and now >= self._paste.ends_at:
            self._finish_paste()
        self.page.findings.work(_SLICE_SECONDS if self._is_behind else _FIRST_SLICE_SECONDS)
        self._is_behind = self.page.findings.has_work
        self._follow_the_page()
        if now >= self._last_input + _KEEP_AFTER_SECONDS:
            self.page.keep()

    def wake_in(self) -> float | None:
        if self.page.findings.has_work:
            return 0
        if self._paste.ends_at is not None:
            return self._paste.ends_at - self.now
        if self.page.keeper.is_due(self.page.position):
            return self._last_input + _KEEP_AFTER_SECONDS - self.now
        return None

    def actions(self) -> Actions:
        return {
            **super().actions(),
            **{command: partial(self._enter, value) for command, value in _VALUES.items()},
            **{command: partial(self._ask_for, command) for command in _QUESTIONS},
            Command.HINT: self._ask_why,
        }

    def targets(self, layout: ScreenLayout) -> Targets:
        commands = {Part.TITLE: Command.RESIZE, Part.FLAGS: Command.TOTAL, Part.FACE: Command.CLEAR}
        parts = {} if self.overlay else self.header_parts(layout)
        header = {box: partial(self.run, commands[part]) for part, box in parts.items() if part in commands}
        return {**super().targets(layout), **header}

    def update(self, event: Input, shown: ScreenLayout | None) -> None:
        self._last_input = self.now
        if isinstance(event, Char) and event.pasted:
            self._paste.add(event.text, self.now)
            return
        self._finish_paste()
        if isinstance(event, Wheel) and shown and (cell := self._cell_at(event, shown)):
            self._count_on(cell, 1 if event.rows < 0 else -1)
        else:
            super().update(event, shown)
        self._follow_the_page()

    def goes_to_prompt(self, key: Key | Char) -> bool:
        return self.focus is Focus.PROMPT or key is Key.CTRL_D

    def on_key(self, key: Key | Char) -> None:
        if key != Char(":") or not self.is_typing or self.prompt.text:
            super().on_key(key)

    def press(self, key: Key | Char) -> None:
        if isinstance(key, Char) and key.is_digit:
            self._enter(key.text)
        elif key is Key.ENTER and not self.page.blank_line():
            self.move_cursor(*self._carriage.next_row(self.cursor))
        else:
            super().press(key)

    def on_escape(self) -> None:
        if self.page.remark:
            self.page.findings.ask(None)
        elif len(self.app.pages) > 1:
            super().on_escape()

    def take_focus(self, focus: Focus) -> None:
        super().take_focus(focus)
        self._asked_for = None

    def submit(self, line: str) -> None:
        if command := self._asked_for:
            if not line.strip() or self.app.submit(f"{command.row.name} {line}"):
                self.take_focus(Focus.KEYS)
        elif len(words_of(line)) > 1:
            self.app.submit(line)
        else:
            super().submit(line)

    def on_mouse(self, mouse: Mouse, layout: ScreenLayout) -> None:
        if mouse.gesture is not Gesture.DRAG:
            self._stroke = None
        if self.overlay:
            self.overlay.on_mouse(mouse, layout)
        elif cell := self._cell_at(mouse, layout):
            self.cursor = cell
            if mouse.gesture is Gesture.PRESS and mouse.button:
                self.take_focus(Focus.KEYS)
                self.app.messages = []
                self._stroke = Stroke(self.page, mouse.button, cell)
            elif self._stroke:
                self._stroke.drag_to(cell)

    def _cell_at(self, event: Mouse | Wheel, layout: ScreenLayout) -> Cell | None:
        return None if self.overlay else self.cell_under(event, layout)

    def _count_on(self, cell: Cell, step: int) -> None:
        x, y = self.cursor = cell
        self.app.attempt(partial(self.page.set_cell, cell, counted_on(self.page.position.rows[y][x], step)))

    def _enter(self, value: str) -> None:
        if self.app.attempt(partial(self._set_cell, value)):
            self.move_cursor(*self._carriage.after(self.cursor, *self.page.position.size))

    def _set_cell(self, value: str) -> None:
        if value.isdigit() and value not in DIGITS:
            raise InputError("a cell has eight neighbours: type 0 to 8")
        self.page.set_cell(self.cursor, value)

    def _ask_why(self) -> None:
        """An open cell has nothing to prove, so there the question is about the best move."""
        is_covered = self.page.position.character_at(index_of(*self.cursor)) in COVERED
        self.app.attempt(partial(self.page.ask_why, self.cursor if is_covered else None))

    def _ask_for(self, command: Command) -> None:
        self.take_focus(Focus.PROMPT)
        self._asked_for = command

    def _finish_paste(self) -> None:
        """At the prompt, one line is typed there, and so are lines that each name a cell."""
        if not (text := self._paste.take()):
            return
        lines = text.strip().splitlines()
        if self.is_typing and (len(lines) < 2 or all(map(_CELL_LINE.fullmatch, lines))):
            for character in text:
                self.on_key(Char(character, pasted=True))
        else:
            self.overlay = None
            self.take_focus(Focus.KEYS)
            self.app.attempt(partial(self.page.paste, text))
        self._follow_the_page()

    def _follow_the_page(self) -> None:
        """Bring the cursor to an edit or a question, and each new step of a proof into view."""
        page, question = self.page, self.page.findings.question
        cell, page.wants_cursor = page.wants_cursor, None
        height, width = self.board_size
        if cell or self.cursor[0] >= width or self.cursor[1] >= height:
            self.move_cursor(*cell or self.cursor)
        if question and question.cell and (now := (question, page.remark)) != self._followed:
            self._followed = now
            self.move_cursor(*question.cell)
            if page.remark and page.remark.subject:
                self.show_row(page.remark.subject[1])

    def layout(self) -> ScreenLayout:
        header, lines = header_of(self.page, self.cursor), [*self._advice(), *self.app.messages]
        return self.laid_out(header, lines, self.is_typing, panel_of(self.page))

    def _advice(self) -> list[Line]:
        page, odds, question = self.page, self.page.findings.odds, self.page.findings.question
        if remark := page.remark:
            return [info(remark.caption)]
        if odds and question and question.answer is None:
            return [info("Looking for the simplest proof...")]
        if page.is_blank and not page.findings.fault:
            return [info("Type each row as you read it, or paste a position. A drag paints zeros.")]
        lines = words.summary(page.findings)
        if odds is None:
            return lines
        if page.shows_odds and (chance := words.chance_elsewhere(page.findings)):
            lines.append(Line(Kind.INFO, f"Each cell away from the numbers: {chance}.", optional=True))
        return lines + words.caveats(odds)

    def scene(self, layout: ScreenLayout) -> Scene:
        board, faces, (column, row) = layout.board, faces_of(self.page), self._target()
        top, end = board.rows.start, board.rows.stop
        rows, beyond = faces[top:end], (faces[top - 1] if top else "", "".join(faces[end : end + 1]))
        cursor = self.cursor if self.page.remark else self.shown_cursor
        marks = with_target(marks_of(self.page, board, rows), board, column, row, cursor)
        if self.shown_cursor:
            column, row = self.cursor
        return Scene(rows, marks, column, row, beyond)

    def _target(self) -> tuple[int | None, int | None]:
        return (None, None) if self._asked_for else self.typed_target

    def asking(self) -> str:
        return _QUESTIONS[self._asked_for] if self._asked_for else super().asking()

    def tip(self) -> str:
        if self.page.remark:
            return f"Enter goes on, {self.key_label(Command.GO_BACK) or 'no key'} goes back, Esc ends it."
        cover, flag, unknown = (self.key_label(command) or "no key" for command in _VALUES)
        return f"0-8=number {cover}=covered {flag}=flag {unknown}=unknown Tab=type"

    def more_help(self) -> list[HelpRow]:
        return [
            ("a number", "0-8", "x y 3", "click, wheel; drag for 0"),
            ("next row", "Enter", "", ""),
            ("load a position", "paste it", "", ""),
            ("prompt, board", "Tab or :, Esc", "", ""),
        ]
