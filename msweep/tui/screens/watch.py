"""The inspector's live view, on the game's own tiles."""

from functools import partial

from msweep.dialog.watch import WatchPage
from msweep.engine import view
from msweep.inspector.watch import INTERVAL
from msweep.tui.drawing.board import Scene
from msweep.tui.drawing.faces import Face, Light, Mark
from msweep.tui.drawing.footer import Button
from msweep.tui.drawing.glyphs import Mood
from msweep.tui.drawing.header import Header
from msweep.tui.drawing.layout import Size
from msweep.tui.drawing.look import Window
from msweep.tui.screens.board_screen import BoardScreen, Layout
from msweep.tui.screens.controls import LEAVE, Control, buttons_of, press, targets_of
from msweep.tui.screens.screen import Targets
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Char, Key

_SCROLLS = {Key.UP: -1, Key.DOWN: 1, Key.PAGE_UP: -20, Key.PAGE_DOWN: 20}


class WatchScreen(BoardScreen):
    def __init__(self, page: WatchPage, window: Window, now: float) -> None:
        super().__init__(page.app, window, now)
        self.page = page
        self._polled = now

    @property
    def board_size(self) -> Size:
        return Size(self.page.finding.field.height, self.page.finding.field.width)

    def _controls(self) -> list[Control]:
        return [
            *(Control((key,), partial(self.on_wheel, rows)) for key, rows in _SCROLLS.items()),
            Control(("+", "="), partial(self.change_zoom, 1), Button("+", "zoom in")),
            Control(("-",), partial(self.change_zoom, -1), Button("-", "zoom out")),
            Control(LEAVE, self.app.back, Button("q", "quit", 9)),
        ]

    def tick(self, window: Window, now: float) -> None:
        super().tick(window, now)
        if now - self._polled >= INTERVAL:
            self._polled, changed = now, self.page.changed
            self.page.poll()
            if self.page.changed and self.page.changed is not changed:
                self.show_row(self.page.changed[0][1])

    def wake_in(self) -> float | None:
        return max(0, self._polled + INTERVAL - self.now)

    def on_key(self, key: Key | Char) -> None:
        press(self.app, self._controls(), key)

    def targets(self, layout: Layout) -> Targets:
        return targets_of(self.app, self._controls(), layout.footer.bar)

    def layout(self) -> Layout:
        header = Header(self.page.title, self.page.flags_left, None, Mood.CALM)
        messages = self.page.lines() + self.app.messages
        return self.laid_out(header, messages, buttons_of(self._controls()), needs_prompt=False)

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        finding, board = self.page.finding, layout.board
        marks = dict.fromkeys(finding.missing, Mark(face=Face.GUESS))
        marks |= dict.fromkeys(self.page.changed, Mark(Light.PROOF))
        rows = view.rows(finding.field, view.X_RAY, board.scroll, board.rows_shown)
        self.draw_scene(canvas, layout, Scene(rows, marks))


screen_for = WatchScreen
