"""The review and the replay both have a timeline, and no prompt. This module finds the timeline its room."""

from msweep.dialog.commands import Command
from msweep.tui.drawing.blocks import Space
from msweep.tui.drawing.buttons import Button
from msweep.tui.drawing.layout import BoardLayout, Box, Size
from msweep.tui.drawing.notes import Block
from msweep.tui.screens.board_screen import BoardScreen, ScreenLayout
from msweep.tui.terminal.events import Gesture, Mouse

_FEWEST_STRIP_ROWS = 3  # With fewer rows than these under the board, the timeline moves to the panel.
_IN_THE_PANEL = Space("timeline", 3, 7, rank=8)
_NOTE_ROWS = 3  # Under a board, a message has two rows and the buttons have one.
_NARROWEST = 40


class RecordedScreen(BoardScreen):
    strip_rows = 10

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

    def buttons(self) -> dict[Button, Command]:
        """The two arrows stand alone in a row of buttons, but a panel has room to say what they do."""
        label = "step" if self.board_layout().has_panel else ""
        return {
            each._replace(label=each.label or label): command for each, command in super().buttons().items()
        }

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

    def on_mouse(self, mouse: Mouse, layout: ScreenLayout) -> None:
        box = self.timeline_box(layout)
        if mouse.gesture in (Gesture.PRESS, Gesture.DRAG) and box.holds(mouse.y, mouse.x):
            self.app.attempt(lambda: self.on_timeline(box, mouse))

    def on_timeline(self, box: Box, mouse: Mouse) -> None:
        raise NotImplementedError

    def ground_under(self, layout: ScreenLayout, box: Box) -> int:
        is_in_panel = box.left >= layout.board.frame.right
        return self.look.theme.panel if is_in_panel else self.look.theme.ground
