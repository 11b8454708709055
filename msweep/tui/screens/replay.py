"""A replay, on the game's own board, with a time bar."""

from __future__ import annotations

from functools import partial

from msweep.dialog.language import Kind, Line
from msweep.dialog.review.replay import ReplayPage
from msweep.engine.moves import WITHOUT_CELL
from msweep.tui.drawing.board import Scene
from msweep.tui.drawing.footer import Button
from msweep.tui.drawing.layout import Box, Size
from msweep.tui.drawing.lines import draw_bar
from msweep.tui.drawing.look import Window
from msweep.tui.drawing.marks import with_cursor, with_remark
from msweep.tui.drawing.odds import odds_marks
from msweep.tui.screens.board_screen import BoardScreen, Layout, header_of, size_of
from msweep.tui.screens.controls import LEAVE, Control, buttons_of, press, targets_of
from msweep.tui.screens.screen import FRAME_TIME, Targets
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Char, Gesture, Key, Mouse


class ReplayScreen(BoardScreen):
    def __init__(self, page: ReplayPage, window: Window, now: float) -> None:
        super().__init__(page.app, window, now)
        self.page = page

    @property
    def board_size(self) -> Size:
        return size_of(self.page.game)

    def least_size(self) -> Size:
        least = super().least_size()
        return least._replace(width=max(least.width, 40))

    def _controls(self) -> list[Control]:
        page, everything = self.page, len(self.page.timeline) + 1
        left, right = self.look.glyphs.sideways
        return [
            Control(
                (" ", "p", Key.ENTER), page.toggle, Button("Space", "pause" if page.playing else "play", 9)
            ),
            Control((Key.LEFT, "h", ","), partial(page.step, -1), Button("", left, 7)),
            Control((Key.RIGHT, "l", "."), partial(page.step, 1), Button("", right, 7)),
            Control((Key.UP, "+", "="), partial(page.change_speed, 2), Button("+", "faster", 4)),
            Control((Key.DOWN, "-"), partial(page.change_speed, 0.5), Button("-", "slower", 4)),
            Control((Key.HOME,), partial(page.step, -everything)),
            Control((Key.END,), partial(page.step, everything)),
            Control(("i", "H"), page.give_hint, Button("i", "hint", 1)),
            Control(("o",), page.toggle_odds, Button("o", "odds", 2)),
            Control(("v",), page.review, Button("v", "review", 6)),
            Control(LEAVE, self.app.back, Button("q", "quit", 9)),
        ]

    def tick(self, window: Window, now: float) -> None:
        self.page.advance(1000 * max(0, now - self.now))
        super().tick(window, now)
        self.notice(self.page.game, self.page.timeline.last_outcome)

    def on_key(self, key: Key | Char) -> None:
        press(self.app, self._controls(), key)

    def on_mouse(self, mouse: Mouse, layout: Layout) -> None:
        bar = self._time_bar(layout)
        if mouse.gesture in (Gesture.PRESS, Gesture.DRAG) and bar.holds(mouse.y, mouse.x):
            self.page.seek(self.page.recording.time_ms * (mouse.x - bar.left) / max(1, bar.width - 1))

    def targets(self, layout: Layout) -> Targets:
        return targets_of(self.app, self._controls(), layout.footer.bar)

    def layout(self) -> Layout:
        page = self.page
        said = Line(Kind.INFO, page.remark.text if page.remark else page.describe())
        header = header_of(page.game, page.title, page.time_ms)
        return self.laid_out(header, [*self.app.messages, said], buttons_of(self._controls()))

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        page, look = self.page, self.look
        rows = self.rows_in_view(page.game, layout.board)
        marks = odds_marks(page.odds, layout.board, rows) if page.odds else {}
        marks = with_remark(marks, page.remark) | self.animation_marks()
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

    def _time_bar(self, layout: Layout) -> Box:
        box = layout.board.footer
        return Box(box.bottom, box.left + 2, 1, max(1, box.width - 2 - len(self._figures())))


screen_for = ReplayScreen
