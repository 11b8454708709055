"""A review: the board before each move, what was safe there and why, and a timeline of the grades."""

from __future__ import annotations

from functools import partial

from msweep.dialog.advice.remarks import Remark
from msweep.dialog.commands import Actions, Command
from msweep.dialog.game.session import Session
from msweep.dialog.language import Kind, info
from msweep.dialog.pages import Pages
from msweep.dialog.review.page import ReviewPage
from msweep.review.grades import Grade
from msweep.tui.drawing.board import Scene
from msweep.tui.drawing.grades import columns_of, draw_legend, draw_timeline, grade_style, worst_of
from msweep.tui.drawing.layout import Box, Size
from msweep.tui.drawing.lines import draw_bar, wrapped
from msweep.tui.drawing.look import Window
from msweep.tui.drawing.marks import with_graded_move
from msweep.tui.screens.board_screen import BoardScreen, ScreenLayout, advice_marks, header_of, size_of
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Gesture, Mouse

_WORK_SECONDS = 0.1  # Grading goes on for this long between frames.
_BADGE_WIDTH = 10


class ReviewScreen(BoardScreen):
    page: ReviewPage

    def __init__(self, page: ReviewPage, window: Window, now: float) -> None:
        super().__init__(page, window, now)
        self._size = size_of(page.game)
        self._grades: list[Grade] | None = None  # This is None until all are known.
        self._shows_odds = False
        self._shows_summary = False
        self._hints: list[Remark] = []  # The first of these is shown.

    @property
    def board_size(self) -> Size:
        return self._size

    def least_size(self) -> Size:
        least = super().least_size()
        return least._replace(width=max(least.width, 40))

    def actions(self) -> Actions:
        return super().actions() | {
            Command.LEFT: partial(self._step, -1),
            Command.RIGHT: partial(self._step, 1),
            Command.PREVIOUS: partial(self._jump, -1),
            Command.NEXT: partial(self._jump, 1),
            Command.FIRST: partial(self._go_to, 0),
            Command.LAST: partial(self._go_to, len(self.page.moves)),
            Command.HINT: self._hint,
            Command.ODDS: self._toggle_odds,
            Command.PLAY_ON: self._play_on,
            Command.SUMMARY: self._toggle_summary,
        }

    def tick(self, window: Window, now: float) -> None:
        super().tick(window, now)
        if self._grades is None and self.page.work(_WORK_SECONDS):
            self._grades = [move.grade for move in self.page.moves]
            self._go_to(self.page.index)

    def wake_in(self) -> float | None:
        return 0 if self._grades is None else None

    def on_mouse(self, mouse: Mouse, layout: ScreenLayout) -> None:
        box = self._timeline(layout)
        if self._grades and mouse.gesture in (Gesture.PRESS, Gesture.DRAG) and box.holds(mouse.y, mouse.x):
            columns = columns_of(self._grades, box.width)
            self._go_to(worst_of(self._grades, columns[min(mouse.x - box.left, len(columns) - 1)]))

    def _go_to(self, index: int) -> None:
        self.page.go_to(index)
        self._hints, self._shows_summary = [], False
        if subject := self.page.remark.subject:
            self.show_row(subject[1])

    def _step(self, moves: int) -> None:
        self._go_to(self.page.index + moves)

    def _jump(self, direction: int) -> None:
        if not self.page.jump(direction):
            self.app.say(f"There is no {'later' if direction > 0 else 'earlier'} guess.")
        self._go_to(self.page.index)

    def _hint(self) -> None:
        self._hints, self._shows_summary = self._hints[1:] if self._hints else self.page.hint(), False

    def _toggle_odds(self) -> None:
        self.page.odds()  # This refuses a board that is too tall.
        self._shows_odds = not self._shows_odds

    def _toggle_summary(self) -> None:
        self._shows_summary = not self._shows_summary

    def _play_on(self) -> None:
        self.app.go_to(Pages.GAME, Session.play_on(self.page.so_far(), self.app.warn_once))

    @property
    def _remark(self) -> Remark:
        return self._hints[0] if self._hints else self.page.remark

    def layout(self) -> ScreenLayout:
        page = self.page
        header = header_of(page.game, page.title, page.time_ms)
        messages = [info(self._remark.text), *self.app.messages]
        if page.move:
            header = header._replace(aside=f"move {page.index + 1} of {len(page.moves)}")
            summary = [info(text) for text in page.summary()]
            box = self.board_layout().notes
            if self._shows_summary:
                messages = summary
            elif len(wrapped(self.look, messages + summary[1:], box.width)) <= box.height - 2:
                messages += summary[1:]  # The legend stands for the first line.
        return self.laid_out(header, messages, needs_prompt=not self._shows_summary)

    def draw(self, canvas: Canvas, layout: ScreenLayout) -> None:
        page, look, remark = self.page, self.look, self._remark
        rows = self.rows_in_view(page.game, layout.board)
        marks = advice_marks(layout.board, rows, page.odds() if self._shows_odds else None, remark)
        if page.move and not self._hints:
            marks = with_graded_move(marks, page.move)
        self.draw_scene(canvas, layout, Scene(rows, marks))
        if layout.notes.prompt is None:
            return
        box = self._timeline(layout)
        canvas.put(box.top, layout.board.notes.left, Kind.PROMPT.value, look.prompt)
        if self._grades is None:
            draw_bar(canvas, look, box.top, box.left, box.width, page.progress)
        elif page.move:
            grade = page.move.grade
            badge = grade.value.center(_BADGE_WIDTH)
            canvas.put(box.top, box.left - _BADGE_WIDTH - 1, badge, grade_style(look, grade))
            draw_timeline(canvas, look, box, self._grades, page.index)
            draw_legend(canvas, look, box.top + 1, box.left, self._grades)

    def _timeline(self, layout: ScreenLayout) -> Box:
        box = layout.board.notes
        height = 0 if layout.notes.prompt is None else 1
        return Box(box.bottom, box.left + _BADGE_WIDTH + 3, height, box.width - _BADGE_WIDTH - 3)
