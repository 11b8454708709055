"""The analysis board's page: edits of a position, questions about it, and keeping it for the next run."""

from __future__ import annotations

from functools import partial

from msweep.dialog.advice.remarks import Remark
from msweep.dialog.analysis import editor, typed
from msweep.dialog.analysis.editor import Editor
from msweep.dialog.analysis.findings import Findings, Question
from msweep.dialog.analysis.keeping import Keeper
from msweep.dialog.analysis.text import position_in
from msweep.dialog.analysis.words import outline
from msweep.dialog.app import App
from msweep.dialog.commands import LEAVE, MOVING, Actions, Command, Offer, Offers
from msweep.dialog.language import InputError, by_place, words_of
from msweep.dialog.typed import TypedPage
from msweep.dialog.views import View, Views
from msweep.engine.cells import Cell
from msweep.formats import detect
from msweep.formats.boards.grids.spellings import Legend
from msweep.formats.boards.printed import position_lines
from msweep.solver.position import Position

MAX_PASTE_CHARACTERS = 1 << 18
_PLAIN_EDIT_SECONDS = 0.3  # Plain mode waits this long for the odds after an edit.

OFFERS: Offers = {
    Command.COVER: Offer(),
    Command.FLAG: Offer(),
    Command.UNKNOWN: Offer(about="number unknown"),
    **MOVING,
    Command.HINT: Offer("why?", 8, about="why; next step, back"),
    Command.GO_ON: Offer(about="why; next step, back"),
    Command.GO_BACK: Offer(about="why; next step, back"),
    Command.BEST: Offer("best", 7, about="best move, and why"),
    Command.UNDO: Offer("undo", 7, "backspace", about="undo, redo"),
    Command.REDO: Offer("redo", 2, about="undo, redo"),
    Command.TOTAL: Offer("mines", 6),
    Command.RESIZE: Offer("size", 6),
    Command.CLEAR: Offer("clear", 4),
    Command.COPY: Offer("copy", 5, about="copy as text"),
    Command.ODDS: Offer("odds", 1),
    Command.ZOOM_IN: Offer(extra_keys="="),
    Command.ZOOM_OUT: Offer(),
    Command.HELP: Offer("help", 8),
    Command.QUIT: LEAVE._replace(about="keep it and leave"),
}


class AnalysisPage(TypedPage):
    offers = OFFERS

    def __init__(self, app: App, position: Position | None = None, legend: Legend | None = None) -> None:
        """Without a position, the last one comes back. `legend` says how to read what is pasted."""
        super().__init__(app)
        self.keeper = Keeper(app.warn_once)
        position = position or self.keeper.last() or editor.covered(*app.settings.size)
        self.findings = Findings(position)
        self.shows_odds = True
        self.wants_cursor: Cell | None = None  # The screen moves its cursor here.
        self.wants_board = True  # Plain mode prints the position, which it does not after a question.
        self.is_leaving = False
        self._editor = Editor(position)
        self._legend = legend
        self._is_typing_on = False
        if self.is_blank:
            self.keeper.pass_over(position)
        else:
            app.to_print = self._text()

    def shown_by(self, views: Views[View]) -> View:
        return views.analysis(self)

    @property
    def position(self) -> Position:
        return self._editor.position

    @property
    def is_blank(self) -> bool:
        return not any(row.strip(editor.COVER) for row in self.position.rows)

    @property
    def remark(self) -> Remark | None:
        """The step of a proof that is being shown."""
        question = self.findings.question
        return question.answer.current if question and question.answer else None

    def asking(self) -> str:
        return "Enter goes on:" if self.remark else "x y V sets, x y asks:"

    def actions(self) -> Actions:
        return super().actions() | {
            Command.HINT: partial(self.ask_why, None),
            Command.BEST: partial(self.ask_why, None),
            Command.GO_ON: self._step_on,
            Command.GO_BACK: self._step_back,
            Command.UNDO: self._undo,
            Command.REDO: self._redo,
            Command.TOTAL: partial(self.answer, Command.TOTAL.row.name),
            Command.RESIZE: partial(self.answer, Command.RESIZE.row.name),
            Command.CLEAR: self._clear,
            Command.COPY: self._copy,
            Command.ODDS: self._toggle_odds,
            Command.QUIT: self._leave,
        }

    def answer(self, line: str) -> None:
        first, *rest = words_of(line) or [""]
        if "://" in first:
            self.paste(line)
        elif _calls(first, Command.TOTAL):
            self._change(editor.with_total(self.position, typed.total_in(rest)))
        elif _calls(first, Command.RESIZE):
            self._change(typed.at_size(self.position, rest))
        else:
            super().answer(line)

    def answer_cell(self, words: list[str]) -> None:
        cell, value = typed.cell_in(words, self.position), typed.value_in(words)
        if value is None:
            self.ask_why(cell)
        else:
            self.set_cell(cell, value)
        self.wants_cursor = cell

    def blank_line(self) -> Command | None:
        question = self.findings.question
        return Command.GO_ON if question and question.is_open else None

    def set_cell(self, cell: Cell, value: str) -> None:
        self._change(editor.with_cells(self.position, [cell], value), cell)

    def paint(self, cells: list[Cell], value: str) -> None:
        """Set more cells as part of the last edit."""
        self._editor.amend(editor.with_cells(self.position, cells, value))
        self._on_edit()

    def paste(self, text: str) -> None:
        """Load a position. One that names no total keeps the board's, if it is of the same size."""
        if len(text) > MAX_PASTE_CHARACTERS:
            raise InputError(f"that paste is too long: the limit is {MAX_PASTE_CHARACTERS} characters")
        document = detect.read(text.encode(errors="replace"), prefer_position=True, legend=self._legend)
        position, notes = position_in(document)
        if position.mines is None and position.size == self.position.size:
            position.mines = self.position.mines
        self._change(position)
        self.wants_cursor = 0, 0
        self.app.say(f"Loaded: {outline(position)}.")
        self.app.warn(*notes)

    def ask_why(self, cell: Cell | None) -> None:
        """Begin the proof of a cell, or with None of the best move. Asking again shows the next step."""
        findings = self.findings
        question = findings.question
        if question and question.is_open and question.cell in (cell, cell or findings.best):
            question.forward()
        else:
            findings.ask(Question(cell))

    def keep(self) -> None:
        self.keeper.keep(self.position)

    def before_printing(self) -> None:
        """A count that would hold up the next edit is left for a line that is no edit."""
        self.keep()
        if self._is_typing_on:
            self.findings.work(_PLAIN_EDIT_SECONDS)
        if not self.is_leaving and (self.findings.is_counted or not self._is_typing_on):
            self.findings.work()
        self.wants_board = self.wants_board or not (self.findings.question or self.wants_help)

    def after_printing(self) -> bool:
        self.wants_board = self._is_typing_on = False
        self.findings.ask(None)
        if self.is_leaving:
            self.app.back()
        return super().after_printing()

    def close(self) -> None:
        self.findings.abandon()
        self.keep()

    def _change(self, position: Position, cell: Cell | None = None) -> None:
        self._editor.change(position, cell)
        self._on_edit()

    def _on_edit(self) -> None:
        self.findings.abandon()
        self.findings = Findings(self.position)
        self._is_typing_on = True
        self.app.to_print = self._text()

    def _undo(self) -> None:
        self.wants_cursor = self._editor.undo()
        self._on_edit()

    def _redo(self) -> None:
        self.wants_cursor = self._editor.redo()
        self._on_edit()

    def _clear(self) -> None:
        self._change(editor.covered(*self.position.size, self.position.mines))
        self.wants_cursor = 0, 0

    def _step_on(self) -> None:
        if self.findings.question:
            self.findings.question.forward()

    def _step_back(self) -> None:
        if (question := self.findings.question) and question.answer is not None:
            question.answer.back()

    def _toggle_odds(self) -> None:
        self.shows_odds = not self.shows_odds

    def _copy(self) -> None:
        self.app.copy(self._text(), "The position")

    def _leave(self) -> None:
        """Plain mode prints the position once more, as a screen does when it is gone."""
        self.is_leaving = True
        if not self.app.is_plain:
            self.app.back()

    def _text(self) -> str:
        return "\n".join(position_lines(self.position.rows, self.position.mines))


def _calls(word: str, command: Command) -> bool:
    return by_place(word) in (command.row.name, command.row.typed.lower())
