"""A review: the board before each move, what was safe there and why, and a timeline of the grades."""

from __future__ import annotations

from functools import partial

from msweep.dialog.advice.remarks import Remark
from msweep.dialog.game.page import GamePage
from msweep.dialog.game.session import Session
from msweep.dialog.language import Kind, Line
from msweep.dialog.review.page import ReviewPage
from msweep.review.grades import Grade
from msweep.tui.drawing.board import Scene
from msweep.tui.drawing.footer import Button
from msweep.tui.drawing.grades import columns_of, draw_legend, draw_timeline, grade_style, worst_of
from msweep.tui.drawing.layout import Box, Size
from msweep.tui.drawing.lines import draw_bar, wrapped
from msweep.tui.drawing.look import Window
from msweep.tui.drawing.marks import with_graded_move, with_remark
from msweep.tui.drawing.odds import odds_marks
from msweep.tui.screens.board_screen import BoardScreen, Layout, header_of, size_of
from msweep.tui.screens.controls import LEAVE, Control, buttons_of, press, targets_of
from msweep.tui.screens.screen import Targets
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Char, Gesture, Key, Mouse

_WORK_SECONDS = 0.1  # between frames
_BADGE_WIDTH = 10


class ReviewScreen(BoardScreen):
    def __init__(self, page: ReviewPage, window: Window, now: float) -> None:
        super().__init__(page.app, window, now)
        self.page = page
        self._size = size_of(page.game)
        self._grades: list[Grade] | None = None  # until all are known
        self._shows_odds = False
        self._shows_summary = False
        self._hints: list[Remark] = []  # the first is shown

    @property
    def board_size(self) -> Size:
        return self._size

    def least_size(self) -> Size:
        least = super().least_size()
        return least._replace(width=max(least.width, 40))

    def _controls(self) -> list[Control]:
        leave = Control(LEAVE, self.app.back, Button("q", "quit", 9))
        if self._grades is None:
            return [leave]
        left, right = self.look.glyphs.sideways
        return [
            Control((Key.LEFT, "h", ","), partial(self._step, -1), Button("", left, 8)),
            Control((Key.RIGHT, "l", ".", " "), partial(self._step, 1), Button("", right, 8)),
            Control((Key.UP, "b", "k"), partial(self._jump, -1), Button("b", "back", 3)),
            Control((Key.DOWN, "w", "j", Key.TAB), partial(self._jump, 1), Button("w", "next guess", 7)),
            Control((Key.HOME,), partial(self._step, -len(self._grades))),
            Control((Key.END,), partial(self._step, len(self._grades))),
            Control(("i", "H"), self._hint, Button("i", "hint", 4)),
            Control(("o",), self._toggle_odds, Button("o", "odds", 5)),
            Control(("p", Key.ENTER), self._play_on, Button("p", "play on", 6)),
            Control(("s",), self._toggle_summary, Button("s", "summary", 6)),
            Control(("+", "="), partial(self.change_zoom, 1)),
            Control(("-",), partial(self.change_zoom, -1)),
            leave,
        ]

    def tick(self, window: Window, now: float) -> None:
        super().tick(window, now)
        if self._grades is None and self.page.work(_WORK_SECONDS):
            self._grades = [move.grade for move in self.page.moves]
            self._go_to(self.page.index)

    def wake_in(self) -> float | None:
        return 0 if self._grades is None else None

    def on_key(self, key: Key | Char) -> None:
        press(self.app, self._controls(), key)

    def on_mouse(self, mouse: Mouse, layout: Layout) -> None:
        box = self._timeline(layout)
        if self._grades and mouse.gesture in (Gesture.PRESS, Gesture.DRAG) and box.holds(mouse.y, mouse.x):
            columns = columns_of(self._grades, box.width)
            self._go_to(worst_of(self._grades, columns[min(mouse.x - box.left, len(columns) - 1)]))

    def targets(self, layout: Layout) -> Targets:
        return targets_of(self.app, self._controls(), layout.footer.bar)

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
        self.page.odds()  # which may refuse
        self._shows_odds = not self._shows_odds

    def _toggle_summary(self) -> None:
        self._shows_summary = not self._shows_summary

    def _play_on(self) -> None:
        self.app.open(GamePage(self.app, Session.play_on(self.page.so_far(), self.app.warn_once)))

    @property
    def _remark(self) -> Remark:
        return self._hints[0] if self._hints else self.page.remark

    def layout(self) -> Layout:
        page = self.page
        header = header_of(page.game, page.title, page.time_ms)
        messages = [Line(Kind.INFO, self._remark.text), *self.app.messages]
        if page.move:
            header = header._replace(aside=f"move {page.index + 1} of {len(page.moves)}")
            summary = [Line(Kind.INFO, text) for text in page.summary()]
            box = self.board_layout().footer
            if self._shows_summary:
                messages = summary
            elif len(wrapped(self.look, messages + summary[1:], box.width)) <= box.height - 2:
                messages += summary[1:]  # the legend has the first
        return self.laid_out(
            header, messages, buttons_of(self._controls()), needs_prompt=not self._shows_summary
        )

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        page, look, remark = self.page, self.look, self._remark
        rows = self.rows_in_view(page.game, layout.board)
        marks = odds_marks(page.odds(), layout.board, rows) if self._shows_odds else {}
        marks = with_remark(marks, remark)
        if page.move and not self._hints:
            marks = with_graded_move(marks, page.move)
        self.draw_scene(canvas, layout, Scene(rows, marks))
        if layout.footer.prompt_row is None:
            return
        box = self._timeline(layout)
        canvas.put(box.top, layout.board.footer.left, Kind.PROMPT.value, look.prompt)
        if self._grades is None:
            draw_bar(canvas, look, box.top, box.left, box.width, page.progress)
        elif page.move:
            grade = page.move.grade
            badge = grade.value.center(_BADGE_WIDTH)
            canvas.put(box.top, box.left - _BADGE_WIDTH - 1, badge, grade_style(look, grade))
            draw_timeline(canvas, look, box, self._grades, page.index)
            draw_legend(canvas, look, box.top + 1, box.left, self._grades)

    def _timeline(self, layout: Layout) -> Box:
        box = layout.board.footer
        height = 0 if layout.footer.prompt_row is None else 1
        return Box(box.bottom, box.left + _BADGE_WIDTH + 3, height, box.width - _BADGE_WIDTH - 3)


screen_for = ReviewScreen
