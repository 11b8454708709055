"""A replay on the game's own board, over a timeline that a click moves through."""

from __future__ import annotations

from msweep.dialog.language import info
from msweep.dialog.review.replay import ReplayPage
from msweep.engine.moves import WITHOUT_CELL
from msweep.tui.drawing.blocks import FigureTable
from msweep.tui.drawing.board import Scene
from msweep.tui.drawing.layout import Box, Size
from msweep.tui.drawing.look import Window
from msweep.tui.drawing.marks import with_cursor
from msweep.tui.drawing.timeline import Timechart, TimeScale
from msweep.tui.screens.board_screen import ScreenLayout, advice_marks, header_of, size_of
from msweep.tui.screens.recorded import RecordedScreen
from msweep.tui.screens.screen import FRAME_TIME
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Mouse


class ReplayScreen(RecordedScreen):
    page: ReplayPage

    @property
    def board_size(self) -> Size:
        return size_of(self.page.game)

    def tick(self, window: Window, now: float) -> None:
        self.page.advance(0 if self.shows_help else 1000 * max(0, now - self.now))
        super().tick(window, now)
        self.notice(self.page.game, self.page.timeline.last_outcome)

    def wake_in(self) -> float | None:
        return FRAME_TIME if self.animation or self.page.playing else None

    def on_timeline(self, box: Box, mouse: Mouse) -> None:
        self.page.seek(TimeScale(box, self.page.recording.time_ms).time_at(mouse.x))

    def layout(self) -> ScreenLayout:
        page = self.page
        said = info(page.remark.caption if page.remark else page.describe())
        header = header_of(page.game, page.title, page.time_ms)._replace(aside=f"x{page.speed:.4g}")
        tables = (
            FigureTable("so far", tuple(page.figures_so_far())),
            FigureTable("whole game", page.final_figures, 4),
        )
        return self.laid_out(header, [*self.app.messages, said], beside=[*self.timeline_blocks(), *tables])

    def draw_page(self, canvas: Canvas, layout: ScreenLayout) -> None:
        page = self.page
        rows = self.rows_in_view(page.game, layout.board)
        marks = advice_marks(layout.board, rows, page.odds, page.remark) | self.animation_marks()
        step = page.timeline.last_step
        if step and step.move.action not in WITHOUT_CELL and not page.game.over:
            marks = with_cursor(marks, (step.move.x, step.move.y))
        self.draw_scene(canvas, layout, Scene(rows, marks))
        box = self.timeline_box(layout)
        Timechart(page.pace, page.time_ms).draw(canvas, self.look, box, self.ground_under(layout, box))
