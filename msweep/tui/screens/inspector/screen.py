"""The inspector's screen: what keys and the mouse do to the cursor, the scroll and the moment shown."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from msweep.dialog.commands import Actions, Command
from msweep.dialog.inspector.page import InspectorPage, Stage
from msweep.dialog.inspector.words import summary
from msweep.dialog.language import Line
from msweep.engine.cells import STRIDE
from msweep.engine.errors import RefusedMoveError
from msweep.inspector.watch import POLL_SECONDS
from msweep.tui.drawing.buttons import Bar, draw_buttons, lay_out_bar
from msweep.tui.drawing.inspector.cards import Piece, card_pieces
from msweep.tui.drawing.inspector.layout import (
    InspectorLayout,
    Scroll,
    Shape,
    fitting_zoom,
    has_room_for_both,
    largest_zoom,
    lay_out,
    least_size,
)
from msweep.tui.drawing.inspector.panes import draw_panes
from msweep.tui.drawing.inspector.title import TitleBar, draw_title, lay_out_title
from msweep.tui.drawing.layout import Box, Size
from msweep.tui.drawing.lines import draw_line, draw_prompt, wrapped
from msweep.tui.drawing.look import Window
from msweep.tui.screens.board_screen import set_zoom
from msweep.tui.screens.inspector.help import draw_help
from msweep.tui.screens.prompt import Prompt
from msweep.tui.screens.screen import Screen, Targets
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Char, Gesture, Key, Mouse, MouseButton

_ALL_BUTTONS_WIDTH = 100


class ScreenLayout(NamedTuple):
    title: TitleBar
    body: InspectorLayout | None  # None while the page waits for a game, and under the help.
    cards: list[Piece]
    messages: list[Line]
    footer: Box  # The last row, for the buttons or the prompt.
    buttons: Bar | None


class InspectorScreen(Screen[ScreenLayout]):
    page: InspectorPage

    def __init__(self, page: InspectorPage, window: Window, now: float) -> None:
        super().__init__(page, window, now)
        self._wants_bytes = page.opens_on_bytes
        self._scroll = Scroll()
        self._shown: list[int] | None = None  # The page's last request to scroll that was met.
        self._prompt: Prompt | None = None
        self._polled = now
        self._is_on_track = False  # The left button went down on the track through the moves.

    def least_size(self) -> Size:
        return super().least_size() if self._is_waiting else least_size(self._shape)

    def tick(self, window: Window, now: float) -> None:
        if window[:2] != self.window[:2]:
            self._shown = None
        super().tick(window, now)
        if now - self._polled >= POLL_SECONDS:
            self._polled = now
            self.page.poll()
        self._scroll_as_asked()

    def wake_in(self) -> float | None:
        return max(0, self._polled + POLL_SECONDS - self.now) if self.page.watch else None

    def actions(self) -> Actions:
        actions: Actions = {
            Command.SWITCH_VIEW: self._switch_view,
            Command.GO_TO: self._open_prompt,
            Command.PAGE_UP: partial(self._turn_page, -1),
            Command.PAGE_DOWN: partial(self._turn_page, 1),
            Command.ZOOM_IN: partial(self._change_zoom, 1),
            Command.ZOOM_OUT: partial(self._change_zoom, -1),
        }
        if not self._is_waiting and not self._body().bytes:
            actions[Command.RIGHT] = partial(self._move_on_tiles, 1, 0)
            actions[Command.UP] = partial(self._move_on_tiles, 0, -1)
        return actions

    def label_of(self, command: Command) -> str:
        if command is Command.SWITCH_VIEW and self.allows(command):
            return "" if self._has_both else "tiles" if self._wants_bytes else "bytes"
        is_crowded = self.page.stage is Stage.RECORDED and self.window.width < _ALL_BUTTONS_WIDTH
        return "" if command is Command.NEXT and is_crowded else super().label_of(command)

    def on_key(self, key: Key | Char) -> None:
        if self.page.wants_help:
            self.page.wants_help = False
            return
        if not self._prompt and not self._is_waiting and self._begins_a_place(key):
            self._open_prompt()
        if not self._prompt:
            super().on_key(key)
        elif key in (Key.ESCAPE, Key.CTRL_D) or (key is Key.BACKSPACE and not self._prompt.text):
            self._prompt = None
        elif (line := self._prompt.edit(key)) is not None:
            self._prompt = None
            self.app.attempt(partial(self.page.go_to, line))

    def on_mouse(self, mouse: Mouse, layout: ScreenLayout) -> None:
        if mouse.gesture is Gesture.PRESS and mouse.button is MouseButton.LEFT:
            self.page.wants_help, self._prompt = False, None
            self._is_on_track = layout.title.track.holds(mouse.y, mouse.x)
        elif mouse.gesture is not Gesture.DRAG:
            self._is_on_track = False
            return
        if self._is_on_track:
            self.app.attempt(partial(self.page.seek, layout.title.move_at(mouse.x)))
        elif layout.body and (offset := layout.body.offset_at(mouse.y, mouse.x)) is not None:
            self._point_at(offset)

    def on_wheel(self, rows: int) -> None:
        if not self._is_waiting:
            self._scroll_as_asked()
            self._scroll = Scroll(self._scroll.bytes + rows, self._scroll.tiles + rows)
            self._scroll = self._body().scroll

    def targets(self, layout: ScreenLayout) -> Targets:
        links = {
            Box(piece.y, piece.x, 1, len(piece.text)): partial(self._point_at, piece.offset)
            for piece in layout.cards
            if piece.offset is not None
        }
        return self.button_targets(layout.buttons) | links

    def layout(self) -> ScreenLayout:
        page, (height, width, look) = self.page, self.window
        body = None if self._is_waiting or page.wants_help else self._body()
        left = min(body.byte_card.left, body.tiles.frame.left if body.tiles else width) if body else 0
        footer = Box(height - 1, left, 1, width - left)
        has_buttons = not (self._prompt or page.wants_help)
        return ScreenLayout(
            self._title_bar(),
            body,
            card_pieces(look, body, page.snapshot, page.cursor) if body else [],
            wrapped(look, self.app.messages, footer.width)[: height - 2],
            footer,
            lay_out_bar(footer.top, left, footer.width, list(self.buttons())) if has_buttons else None,
        )

    def draw(self, canvas: Canvas, layout: ScreenLayout) -> None:
        look, page, body, footer = self.look, self.page, layout.body, layout.footer
        draw_title(canvas, look, layout.title)
        if body:
            draw_panes(canvas, look, body, page.snapshot, page.cursor)
        elif self._is_waiting:
            canvas.centre(canvas.height // 2 - 1, "Waiting for a game to begin.", look.option)
        else:
            draw_help(canvas, self, page.snapshot)
        for piece in layout.cards:
            canvas.put(piece.y, piece.x, piece.text, piece.style)
        for y, line in enumerate(layout.messages, footer.top - len(layout.messages)):
            canvas.blank(y)
            draw_line(canvas, look, y, footer.left, line)
        if layout.buttons:
            draw_buttons(canvas, look, layout.buttons, self.hovered(layout))
        elif self._prompt:
            draw_prompt(canvas, look, footer, page.asking(), self._prompt.text)

    def _title_bar(self) -> TitleBar:
        page, width = self.page, self.window.width
        if self._is_waiting:
            return lay_out_title(width, page.title, [], None, "waiting")
        live = "" if not page.watch else "live" if page.is_following else "paused"
        return lay_out_title(width, page.title, summary(page.snapshot), page.snapshot.progress, live)

    @property
    def _is_waiting(self) -> bool:
        return self.page.stage is Stage.WAITING

    @property
    def _size(self) -> Size:
        return Size(self.window.height, self.window.width)

    @property
    def _shape(self) -> Shape:
        snapshot = self.page.snapshot
        board = Size(snapshot.field.height, snapshot.field.width)
        return Shape(
            board, snapshot.address_digits, bool(snapshot.memory.address), bool(snapshot.finding.header)
        )

    @property
    def _has_both(self) -> bool:
        return has_room_for_both(self._size, self._shape)

    def _body(self) -> InspectorLayout:
        scroll = self._scroll._replace(column=max(0, self.page.cursor) % STRIDE)
        return lay_out(self._size, self._shape, self._wants_bytes, self.app.settings.zoom, scroll)

    def _scroll_as_asked(self) -> None:
        if self.page.to_show is not self._shown and not self._is_waiting:
            self._shown, body = self.page.to_show, self._body()
            for offset in self._shown:
                self._scroll = body.scroll_to_show(self._scroll, offset)
            self._scroll = self._body().scroll

    def _begins_a_place(self, key: Key | Char) -> bool:
        return isinstance(key, Char) and (key.pasted or (key.is_digit and not self.command_of(key)))

    def _open_prompt(self) -> None:
        self._prompt, self.app.messages = Prompt(), []

    def _point_at(self, offset: int) -> None:
        if offset in self.page.snapshot.offsets:  # The field may have shrunk since the frame was drawn.
            self.app.attempt(partial(self.page.place_cursor, offset))

    def _switch_view(self) -> None:
        if self._has_both:
            self.app.say("This window is wide enough for both the tiles and the bytes.")
        else:
            self._wants_bytes, self._shown = not self._wants_bytes, None

    def _turn_page(self, pages: int) -> None:
        rows = pages * self._body().rows_shown
        self.on_wheel(rows)
        self.page.move_cursor(0, max(rows, -(self.page.cursor // STRIDE)))  # Not into the header.

    def _move_on_tiles(self, columns: int, rows: int) -> None:
        """The tiles show neither the padding nor the header, so the cursor stops at the ring."""
        row, column = divmod(self.page.cursor, STRIDE)
        if row + rows >= 0 and (rows or column <= self.page.snapshot.field.width):
            self.page.move_cursor(columns, rows)

    def _change_zoom(self, step: int) -> None:
        if not (tiles := self._body().tiles):
            raise RefusedMoveError("only the tiles can be zoomed")
        size, shape, self._shown = self._size, self._shape, None
        set_zoom(self.app, tiles.zoom + step, largest_zoom(size, shape), fitting_zoom(size, shape))
