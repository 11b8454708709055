"""Two bars for how far the player and a ghost have come, and who is ahead."""

from collections.abc import Sequence
from typing import NamedTuple

from msweep.tui.drawing.blocks import draw_heading
from msweep.tui.drawing.layout import Box
from msweep.tui.drawing.look import Look
from msweep.tui.terminal.abilities import Repertoire
from msweep.tui.terminal.canvas import BOLD, Canvas

_NAME_WIDTH = 6
_LEAD_WIDTH = 16
_ONE_ROW_WIDTH = 60  # From this width on, the bars stand side by side.


class RaceBars(NamedTuple):
    title: str
    ghost: str  # The label of the second bar.
    shares: tuple[float, float]  # Of the safe cells: the player's, and the ghost's.
    lead: str  # As in "1.2 s ahead".
    is_ahead: bool
    rank: int

    def heights(self, look: Look, width: int) -> Sequence[int]:
        return [1 if width >= _ONE_ROW_WIDTH else 3]

    def draw(self, canvas: Canvas, look: Look, box: Box, ground: int) -> None:
        theme = look.theme
        if box.height == 1:
            width = (box.width - _LEAD_WIDTH) // 2
            bars = [box._replace(left=box.left + place * width, width=width - 2) for place in (0, 1)]
        else:
            draw_heading(canvas, look, box, self.title, ground)
            bars = [box._replace(top=box.top + row) for row in (1, 2)]
        colour = theme.good if self.is_ahead else theme.bad
        canvas.put(box.top, box.right - len(self.lead), self.lead, look.style(colour, ground, BOLD, BOLD))
        has_colours = look.depth >= 256 and look.glyphs.blocks is not Repertoire.ASCII
        full, empty = (look.glyphs.track,) * 2 if has_colours else (look.glyphs.bar[0], look.glyphs.bar[1])
        runners = zip(bars, ("you", self.ghost), self.shares, (theme.good, theme.comment), strict=True)
        for bar, name, share, ink in runners:
            length = bar.width - _NAME_WIDTH
            done = int(length * share)
            x = canvas.put(bar.top, bar.left, name.ljust(_NAME_WIDTH), look.style(theme.dim, ground))
            x = canvas.put(bar.top, x, full * done, look.style(ink, ground))
            rest = look.style(theme.button[1] if has_colours else theme.dim, ground)
            canvas.put(bar.top, x, empty * (length - done), rest)
