"""The card of a rush: the score and the time left on a band that flashes, a draining bar, and the answers."""

from collections.abc import Sequence
from typing import NamedTuple

from msweep.dialog.training.slides import Tone
from msweep.tui.drawing.card import has_large_text, large_text
from msweep.tui.drawing.layout import Box
from msweep.tui.drawing.look import Look
from msweep.tui.drawing.notes import ESSENTIAL
from msweep.tui.drawing.training import (
    WIDE,
    RoundProgress,
    band_style,
    caption_lines,
    draw_bar,
    fill_box,
)
from msweep.tui.terminal.canvas import BOLD, Canvas

_LARGE_BAND_ROWS = 4
_FIGURE_WIDTH = 14
_HURRY_SHARE = 1 / 6  # With less of the time left than this, the bar turns red.


class RushCard(NamedTuple):
    tone: Tone
    heading: str
    caption: str
    verdicts: tuple[bool, ...]
    share_left: float
    seconds: int
    final_best: int | None = None  # Once the rush is over, this stands in place of the seconds.
    rank: int = ESSENTIAL

    def heights(self, look: Look, width: int) -> Sequence[int]:
        """The least has no row of answers, and the greatest has large figures."""
        small = 2 + len(self._texts(look, width, is_large=False)[1])
        middle, below = self._texts(look, width, is_large=True)
        large = _LARGE_BAND_ROWS + 2 + len(below)
        can_be_large = has_large_text(look) and len(middle) <= _LARGE_BAND_ROWS and large > small + 1
        return [small, small + 1, large] if can_be_large else [small, small + 1]

    def draw(self, canvas: Canvas, look: Look, box: Box, ground: int) -> None:
        theme, size = look.theme, self.heights(look, box.width).index(box.height)
        middle, below = self._texts(look, box.width, is_large=size == 2)
        band = box._replace(height=_LARGE_BAND_ROWS if size == 2 else 1)
        self._draw_band(canvas, look, band, middle)
        inks = theme.bad if self.share_left < _HURRY_SHARE else theme.good, theme.button[0]
        draw_bar(canvas, look, band._replace(top=band.bottom + 1), self.share_left, inks, ground)
        if size:
            self._answers(box.width).draw(canvas, look, box._replace(top=band.bottom + 2))
        for y, line in enumerate(below, box.bottom + 1 - len(below)):
            canvas.put(y, box.left, line, look.style(theme.bright, ground))

    def _texts(self, look: Look, width: int, is_large: bool) -> tuple[list[str], list[str]]:
        """Return the lines between the band's two figures, and those at the foot of the card."""
        if width < WIDE:
            return [], [*[""] * is_large, self.heading, *caption_lines(look, self.caption, width)]
        if is_large:
            return [self.heading, *caption_lines(look, self.caption, width - 2 * _FIGURE_WIDTH)], []
        return [self.heading], caption_lines(look, self.caption, width)

    def _answers(self, width: int) -> RoundProgress:
        count = len(self.verdicts)
        if self.final_best is not None:
            return RoundProgress(self.verdicts, max(1, count))
        return RoundProgress(self.verdicts, max(count + 1, (width + 1) // 2), count)

    def _draw_band(self, canvas: Canvas, look: Look, band: Box, middle: list[str]) -> None:
        style = look.header if self.tone is Tone.QUESTION else band_style(look, self.tone)
        fill_box(canvas, band, middle, style)
        ink, ground, attributes = style  # In xterm, bold blocks leave hairlines behind when they change.
        other = ("seconds", self.seconds) if self.final_best is None else ("best", self.final_best)
        for is_left, (label, value) in (True, ("score", sum(self.verdicts))), (False, other):
            rows = [*large_text(str(value)), label] if band.height > 1 else [f"{label} {value}"]
            for y, row in enumerate(rows, band.top):
                canvas.put(
                    y,
                    band.left + 1 if is_left else band.right - 1 - len(row),
                    row,
                    (ink, ground, attributes & ~BOLD),
                )
