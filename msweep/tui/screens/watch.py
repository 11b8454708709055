"""The inspector's live view is drawn on the game's own tiles."""

from functools import partial

from msweep.dialog.commands import Actions, Command
from msweep.dialog.watch import WatchPage
from msweep.engine import view
from msweep.inspector.watch import INTERVAL
from msweep.tui.drawing.board import Scene
from msweep.tui.drawing.faces import Face, Light, Mark
from msweep.tui.drawing.glyphs import Mood
from msweep.tui.drawing.header import Header
from msweep.tui.drawing.layout import Size
from msweep.tui.drawing.look import Window
from msweep.tui.screens.board_screen import BoardScreen, ScreenLayout
from msweep.tui.terminal.canvas import Canvas

_SCROLLS = {Command.UP: -1, Command.DOWN: 1, Command.PAGE_UP: -20, Command.PAGE_DOWN: 20}


class WatchScreen(BoardScreen):
    page: WatchPage

    def __init__(self, page: WatchPage, window: Window, now: float) -> None:
        super().__init__(page, window, now)
        self._polled = now

    @property
    def board_size(self) -> Size:
        return Size(self.page.finding.field.height, self.page.finding.field.width)

    def actions(self) -> Actions:
        return super().actions() | {
            command: partial(self.on_wheel, rows) for command, rows in _SCROLLS.items()
        }

    def tick(self, window: Window, now: float) -> None:
        super().tick(window, now)
        if now - self._polled >= INTERVAL:
            self._polled, changed = now, self.page.changed
            self.page.poll()
            if self.page.changed and self.page.changed is not changed:
                self.show_row(self.page.changed[0][1])

    def wake_in(self) -> float | None:
        return max(0, self._polled + INTERVAL - self.now)

    def layout(self) -> ScreenLayout:
        header = Header(self.page.title, self.page.flags_left, None, Mood.CALM)
        messages = self.page.lines() + self.app.messages
        return self.laid_out(header, messages, needs_prompt=False)

    def draw(self, canvas: Canvas, layout: ScreenLayout) -> None:
        finding, board = self.page.finding, layout.board
        marks = dict.fromkeys(finding.missing, Mark(face=Face.GUESS))
        marks |= dict.fromkeys(self.page.changed, Mark(Light.PROOF))
        rows = view.rows(finding.field, view.X_RAY, board.scroll, board.rows_shown)
        self.draw_scene(canvas, layout, Scene(rows, marks))
