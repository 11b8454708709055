"""Zoom, scroll and animate a board."""

from __future__ import annotations

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from msweep.dialog.advice.remarks import Remark
from msweep.dialog.app import App, Page
from msweep.dialog.commands import Actions, Command
from msweep.dialog.language import Line
from msweep.engine.cells import Cell
from msweep.engine.game import Game
from msweep.engine.moves import Outcome, State
from msweep.storage.settings import ZOOMS
from msweep.tui.drawing.board import Scene, draw_board
from msweep.tui.drawing.buttons import Button
from msweep.tui.drawing.effects import Animation, after_a_win
from msweep.tui.drawing.faces import Mark
from msweep.tui.drawing.glyphs import Mood
from msweep.tui.drawing.header import Header, Part, draw_header, lay_out_header
from msweep.tui.drawing.layout import BoardLayout, Box, Size, fitting_zoom, largest_zoom, lay_out, least_size
from msweep.tui.drawing.look import Window
from msweep.tui.drawing.marks import with_remark
from msweep.tui.drawing.notes import Block, Notes, NotesLayout, draw_notes, lay_out_notes
from msweep.tui.screens.screen import Screen, Targets
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Mouse, Wheel

if TYPE_CHECKING:
    from msweep.solver.odds import Odds

_MOODS = {State.WON: Mood.WON, State.HIT: Mood.DEAD, State.LOST: Mood.DEAD}


class ScreenLayout(NamedTuple):
    board: BoardLayout
    header: Header
    notes: NotesLayout


class BoardScreen(Screen[ScreenLayout]):
    strip_rows = 0  # The rows that it would like for itself under the board.

    def __init__(self, page: Page, window: Window, now: float) -> None:
        super().__init__(page, window, now)
        self.scroll = 0
        self.animation: Animation | None = None
        self._animated: Outcome | None = None

    @property
    def board_size(self) -> Size:
        raise NotImplementedError

    def least_size(self) -> Size:
        return least_size(self.board_size)

    def tick(self, window: Window, now: float) -> None:
        super().tick(window, now)
        if self.animation and not self.animation.is_running(now):
            self.animation = None

    def board_layout(self) -> BoardLayout:
        return lay_out(
            self._window_size, self.board_size, self.app.settings.zoom, self.scroll, self.strip_rows
        )

    def actions(self) -> Actions:
        return {
            Command.ZOOM_IN: partial(self.change_zoom, 1),
            Command.ZOOM_OUT: partial(self.change_zoom, -1),
        }

    def targets(self, layout: ScreenLayout) -> Targets:
        return self.button_targets(layout.notes.bar)

    def laid_out(
        self,
        header: Header,
        messages: Iterable[Line],
        needs_prompt: bool = True,
        beside: Iterable[Block] = (),
        below: Iterable[Block] = (),
        buttons: Iterable[Button] | None = None,
    ) -> ScreenLayout:
        """The arguments after the header are as in `Notes`. The buttons are the screen's own by default."""
        board = self.board_layout()
        if board.rows_shown < board.board.height:
            header = header._replace(rows=f"rows {board.rows[0]}-{board.rows[-1]}")
        shown = tuple(self.buttons() if buttons is None else buttons)
        notes = Notes(tuple(messages), shown, tuple(beside), tuple(below), needs_prompt)
        return ScreenLayout(board, header, lay_out_notes(self.look, board, notes))

    def header_parts(self, layout: ScreenLayout) -> dict[Part, Box]:
        return {part: box for part, box, _ in lay_out_header(self.look, layout.board.header, layout.header)}

    def draw_scene(
        self, canvas: Canvas, layout: ScreenLayout, scene: Scene, hovered: Box | None = None
    ) -> None:
        hovered = hovered or self.hovered(layout)
        draw_header(canvas, self.look, layout.board.header, layout.header, hovered)
        draw_board(canvas, self.look, layout.board, scene)
        draw_notes(canvas, self.look, layout.notes, hovered)

    def cell_under(self, mouse: Mouse | Wheel, layout: ScreenLayout) -> Cell | None:
        """There is none where a message covers the board, or where the board has changed since the frame."""
        in_sight = layout.board.board == self.board_size and not layout.notes.box.holds(mouse.y, mouse.x)
        return layout.board.cell_at(mouse.y, mouse.x) if in_sight else None

    def on_wheel(self, rows: int) -> None:
        layout = self.board_layout()
        cells = max(1, abs(rows) // layout.zoom)
        self.scroll = layout.scroll + (cells if rows > 0 else -cells)
        self.scroll = self.board_layout().scroll

    def show_row(self, y: int) -> None:
        self.scroll = self.board_layout().scroll_to_show(y)

    def change_zoom(self, step: int) -> None:
        window, board = self._window_size, self.board_size
        set_zoom(
            self.app,
            self.board_layout().zoom + step,
            largest_zoom(window, board),
            fitting_zoom(window, board),
        )

    def notice(self, game: Game, outcome: Outcome | None) -> None:
        """Bring a move that is new to the screen into view, and start its animation."""
        if outcome is not self._animated:
            self._animated, self.animation = outcome, None
            if outcome and self.app.settings.animations:
                self.animation = Animation(game, outcome, self.now)
            if outcome and outcome.cell[1] >= 0:
                self.show_row(outcome.cell[1])

    def rows_in_view(self, game: Game, board: BoardLayout) -> list[str]:
        rows = enumerate(game.rows(board.scroll, board.rows_shown), board.scroll)
        if self.animation:
            return [self.animation.row(y, row, self.now) for y, row in rows]
        return [after_a_win(y, row) if game.state is State.WON else row for y, row in rows]

    def animation_marks(self) -> dict[Cell, Mark]:
        return self.animation.marks(self.now) if self.animation else {}

    @property
    def _window_size(self) -> Size:
        return Size(self.window.height, self.window.width)


def set_zoom(app: App, zoom: int, largest: int, fitting: int) -> None:
    """Zoom for this run, or say why not. Back at the zoom that fits, it follows the window again."""
    app.messages = []
    if zoom not in ZOOMS:
        app.say(f"These are the {'largest' if zoom > ZOOMS[-1] else 'smallest'} tiles.")
    elif zoom > largest:
        app.say("Larger tiles need a larger window.")
    else:
        app.settings = app.settings._replace(zoom=None if zoom == fitting else zoom)


def advice_marks(
    board: BoardLayout, rows: list[str], odds: Odds | None, remark: Remark | None
) -> dict[Cell, Mark]:
    in_view = dict(zip(board.rows, rows, strict=False))
    if odds is None:
        return with_remark({}, remark, in_view)
    from msweep.tui.drawing.odds import odds_marks  # It loads the solver, which a first frame does without.

    return with_remark(odds_marks(odds, board, rows), remark, in_view)


def size_of(game: Game) -> Size:
    return Size(game.field.height, game.field.width)


def header_of(game: Game, title: str, time_ms: float) -> Header:
    flags = 0 if game.state is State.WON else game.flags_left
    return Header(title, flags, int(time_ms) // 1000, _MOODS.get(game.state, Mood.CALM))
