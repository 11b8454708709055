"""A replay, on the game's own board, with a time bar."""

from __future__ import annotations

from msweep.dialog.language import Kind, info
from msweep.dialog.review.replay import ReplayPage
from msweep.engine.moves import WITHOUT_CELL
from msweep.tui.drawing.board import Scene
from msweep.tui.drawing.layout import Box, Size
from msweep.tui.drawing.lines import draw_bar
from msweep.tui.drawing.look import Window
from msweep.tui.drawing.marks import with_cursor
from msweep.tui.screens.board_screen import BoardScreen, ScreenLayout, advice_marks, header_of, size_of
from msweep.tui.screens.screen import FRAME_TIME
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Gesture, Mouse


class ReplayScreen(BoardScreen):
    page: ReplayPage

    @property
    def board_size(self) -> Size:
        return size_of(self.page.game)

    def least_size(self) -> Size:
        least = super().least_size()
        return least._replace(width=max(least.width, 40))

    def tick(self, window: Window, now: float) -> None:
        self.page.advance(1000 * max(0, now - self.now))
        super().tick(window, now)
        self.notice(self.page.game, self.page.timeline.last_outcome)

    def on_mouse(self, mouse: Mouse, layout: ScreenLayout) -> None:
        bar = self._time_bar(layout)
        if mouse.gesture in (Gesture.PRESS, Gesture.DRAG) and bar.holds(mouse.y, mouse.x):
            self.page.seek(self.page.recording.time_ms * (mouse.x - bar.left) / max(1, bar.width - 1))

    def layout(self) -> ScreenLayout:
        page = self.page
        said = info(page.remark.text if page.remark else page.describe())
        header = header_of(page.game, page.title, page.time_ms)
        return self.laid_out(header, [*self.app.messages, said])

    def draw(self, canvas: Canvas, layout: ScreenLayout) -> None:
        page, look = self.page, self.look
        rows = self.rows_in_view(page.game, layout.board)
        marks = advice_marks(layout.board, rows, page.odds, page.remark) | self.animation_marks()
        step = page.timeline.last_step
        if step and step.move.action not in WITHOUT_CELL and not page.game.over:
            marks = with_cursor(marks, (step.move.x, step.move.y))
        self.draw_scene(canvas, layout, Scene(rows, marks))
        bar = self._time_bar(layout)
        share = page.time_ms / page.recording.time_ms if page.recording.time_ms else page.at_end
        canvas.put(bar.top, bar.left - 2, Kind.PROMPT.value, look.prompt)
        canvas.put(
            bar.top, draw_bar(canvas, look, bar.top, bar.left, bar.width, share), self._figures(), look.prompt
        )

    def wake_in(self) -> float | None:
        return FRAME_TIME if self.animation or self.page.playing else None

    def _figures(self) -> str:
        total, speed = f"{self.page.recording.time_ms / 1000:.1f}", f"x{self.page.speed:.4g}"
        return f" {self.page.time_ms / 1000:{len(total)}.1f}/{total} s  {speed:7}"

    def _time_bar(self, layout: ScreenLayout) -> Box:
        box = layout.board.notes
        return Box(box.bottom, box.left + 2, 1, max(1, box.width - 2 - len(self._figures())))
