"""What the screens of the review and the replay share: a timeline and a help, and no prompt."""

from functools import partial

from msweep.dialog.commands import Actions, Command
from msweep.dialog.language import info
from msweep.tui.drawing.blocks import Space
from msweep.tui.drawing.buttons import Bar, Button, draw_buttons, lay_out_grid
from msweep.tui.drawing.layout import BoardLayout, Box, Size
from msweep.tui.drawing.lines import draw_line
from msweep.tui.drawing.notes import Block
from msweep.tui.screens.board_screen import BoardScreen, ScreenLayout
from msweep.tui.screens.screen import Targets
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Char, Gesture, Key, Mouse

_FEWEST_STRIP_ROWS = 3  # With fewer rows than these under the board, the timeline moves to the panel.
_IN_THE_PANEL = Space("timeline", 3, 7, rank=8)
_NOTE_ROWS = 3  # Under a board, a message has two rows and the buttons have one.
_NARROWEST, _WIDEST_HELP = 40, 76


class RecordedScreen(BoardScreen):
    """A subclass draws its page in `draw_page`. The help takes the page's place until a key or a click."""

    strip_rows = 10
    shows_help = False

    def least_size(self) -> Size:
        least = super().least_size()
        return least._replace(width=max(least.width, _NARROWEST))

    def board_layout(self) -> BoardLayout:
        """Without a panel, the timeline gets every row that the notes can spare, and the prompt's too."""
        layout = super().board_layout()
        if layout.has_panel:
            return layout
        rows = layout.strip.height + layout.notes.height - _NOTE_ROWS
        strip = layout.notes._replace(top=layout.strip.top, height=rows)
        # The notes keep a last row for a prompt. Nothing is drawn there, so it may lie below the window.
        return layout._replace(strip=strip, notes=strip._replace(top=strip.bottom + 1, height=_NOTE_ROWS + 1))

    def label_of(self, command: Command) -> str:
        """The two arrows stand alone in a row of buttons, but a panel has room to say what they do."""
        label = super().label_of(command)
        is_bare = command in (Command.LEFT, Command.RIGHT) and not self.board_layout().has_panel
        return " " if label and is_bare else label

    def timeline_blocks(self) -> list[Block]:
        """List the block that keeps room for the timeline in the panel, if it has to stand there."""
        return [_IN_THE_PANEL] if self.board_layout().strip.height < _FEWEST_STRIP_ROWS else []

    def timeline_box(self, layout: ScreenLayout) -> Box:
        """Say where the timeline stands. A long message may leave it no rows."""
        strip = layout.board.strip
        if not layout.board.has_panel:
            return strip._replace(height=max(0, min(strip.height, layout.notes.box.top - strip.top)))
        if strip.height < _FEWEST_STRIP_ROWS:
            return layout.notes.blocks.get(_IN_THE_PANEL, strip._replace(height=0))
        gap = int(strip.height > 2 * _FEWEST_STRIP_ROWS)
        return strip._replace(top=strip.top + gap, height=strip.height - gap)

    def actions(self) -> Actions:
        return super().actions() | {Command.HELP: self._open_help}

    def _open_help(self) -> None:
        self.shows_help = True

    def _help_buttons(self) -> dict[Button, Command]:
        return {
            Button(self.key_label(command), offer.about or command.row.about): command
            for command, offer in self.page.offers.items()
            if command not in (Command.HELP, Command.QUIT)
        }

    def _help_grid(self) -> Bar:
        buttons, window = list(self._help_buttons()), self.window
        height, width = min(len(buttons), window.height - 3), min(_WIDEST_HELP, window.width)
        room = Box((window.height - height - 2) // 2, (window.width - width) // 2, height, width)
        return lay_out_grid(room, buttons)

    def _leave_help(self, command: Command | None) -> None:
        self.shows_help = False
        if command:
            self.run(command)

    def targets(self, layout: ScreenLayout) -> Targets:
        if not self.shows_help:
            return super().targets(layout)
        commands, places = self._help_buttons(), self._help_grid().places
        return {box: partial(self._leave_help, commands[button]) for button, box in places.items()}

    def on_key(self, key: Key | Char) -> None:
        if not self.shows_help:
            super().on_key(key)
            return
        command = self.command_of(key)
        self._leave_help(None if command in (Command.HELP, Command.QUIT) else command)

    def draw(self, canvas: Canvas, layout: ScreenLayout) -> None:
        if not self.shows_help:
            self.draw_page(canvas, layout)
            return
        grid, tip = self._help_grid(), info("A click on the timeline goes to that moment. Esc goes back.")
        draw_buttons(canvas, self.look, grid, self.hovered(layout))
        draw_line(canvas, self.look, grid.row.bottom + 2, grid.row.left, tip, self.look.theme.ground)

    def draw_page(self, canvas: Canvas, layout: ScreenLayout) -> None:
        raise NotImplementedError

    def on_mouse(self, mouse: Mouse, layout: ScreenLayout) -> None:
        box = self.timeline_box(layout)
        if self.shows_help:
            self.shows_help = mouse.gesture is not Gesture.PRESS
        elif mouse.gesture in (Gesture.PRESS, Gesture.DRAG) and box.holds(mouse.y, mouse.x):
            self.app.attempt(lambda: self.on_timeline(box, mouse))

    def on_timeline(self, box: Box, mouse: Mouse) -> None:
        raise NotImplementedError

    def ground_under(self, layout: ScreenLayout, box: Box) -> int:
        is_in_panel = box.left >= layout.board.frame.right
        return self.look.theme.panel if is_in_panel else self.look.theme.ground
