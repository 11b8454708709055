"""Blocks that any screen may put in its panel."""

from collections.abc import Sequence
from typing import NamedTuple

from msweep.tui.drawing.layout import Box
from msweep.tui.drawing.look import Look
from msweep.tui.terminal.canvas import BOLD, Canvas


class FigureTable(NamedTuple):
    """A heading, and under it a label and a value on each row. The last rows are the first to be cut."""

    title: str
    rows: tuple[tuple[str, str], ...]
    rank: int = 5
    chart: str = ""  # The label of the row whose value is a small chart.

    def heights(self, look: Look, width: int) -> Sequence[int]:
        return range(bool(self.title) + min(2, len(self.rows)), bool(self.title) + len(self.rows) + 1)

    def row_boxes(self, box: Box) -> list[Box]:
        """Say where each row that is shown stands, for a screen that lets them be clicked."""
        return [box._replace(top=y, height=1) for y in range(box.top + bool(self.title), box.bottom + 1)]

    def draw(self, canvas: Canvas, look: Look, box: Box, ground: int) -> None:
        draw_heading(canvas, look, box, self.title, ground)
        for row, (label, value) in zip(self.row_boxes(box), self.rows, strict=False):
            canvas.put(row.top, row.left, label[: row.width], look.style(look.theme.dim, ground))
            bright = look.style(
                look.theme.good if label == self.chart else look.theme.bright, ground, BOLD, BOLD
            )
            canvas.put(row.top, max(row.left, row.right - look.measure(value)), value[: row.width], bright)


class Space(NamedTuple):
    """Rows that the screen draws in itself. It finds their box in the layout's `blocks`."""

    name: str
    least: int
    most: int
    rank: int = 5

    def heights(self, look: Look, width: int) -> Sequence[int]:
        return range(self.least, self.most + 1)

    def draw(self, canvas: Canvas, look: Look, box: Box, ground: int) -> None:
        """The screen fills the box."""


def draw_heading(canvas: Canvas, look: Look, box: Box, title: str, ground: int) -> None:
    canvas.put(box.top, box.left, title.upper()[: box.width], look.style(look.theme.good, ground, 0, BOLD))
