"""Two kinds of chart, each with labelled axes: a line among points, and a row of columns."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from msweep.dialog.history.charts import Plot
from msweep.tui.drawing.layout import Box
from msweep.tui.drawing.look import Look
from msweep.tui.drawing.panes import Act, Links
from msweep.tui.terminal.abilities import Repertoire
from msweep.tui.terminal.canvas import BOLD, REVERSE, Canvas

Plotter = Callable[[Sequence[int], int, int], Plot]  # Takes the values, the width and the rows.

_AXIS_COLUMNS = 7
_AXIS_ROWS = 2
_LEAST_ROWS = 3
_WIDEST_PITCH = 8
# A Braille character has two columns of four dots. Their bits are listed from the bottom up.
_BRAILLE, _BRAILLE_DOTS = 0x2800, ((0x40, 0x04, 0x02, 0x01), (0x80, 0x20, 0x10, 0x08))


class LineChart(NamedTuple):
    plotter: Plotter
    values: tuple[int, ...]
    ink: int
    counts: str  # What the horizontal axis counts, as in "win".
    is_smooth: bool = True  # A smooth line is drawn in dots, where the terminal has them.

    def links(self, box: Box) -> Links:
        return {}

    def has_column_for_each(self, box: Box) -> bool:
        return len(self.values) <= _area_of(box, _AXIS_COLUMNS).width

    def draw(self, canvas: Canvas, look: Look, box: Box, hovered: Box | None) -> None:
        theme, area = look.theme, _area_of(box, _AXIS_COLUMNS)
        if area.height < _LEAST_ROWS:
            return
        plot = _plotted(self.plotter, self.values, area.width, area.height)
        _draw_axes(canvas, look, box, area, plot.row_labels, plot.column_labels)
        canvas.put(
            box.bottom, box.left, self.counts.rjust(_AXIS_COLUMNS - 2), look.style(theme.dim, theme.panel)
        )
        point, best = signs(look)
        has_dots = self.is_smooth and look.glyphs.blocks is Repertoire.FULL
        line = _dotted_line(plot.line) if has_dots else _ruled_line(look, plot.line)
        marks = {spot: (sign, self.ink) for spot, sign in line if 0 <= spot[1] < area.height}
        marks |= dict.fromkeys(plot.points.items(), (point, theme.good))
        marks |= {plot.best: (best, theme.face)} if plot.best else {}
        for (column, row), (sign, ink) in marks.items():
            canvas.put(area.bottom - row, area.left + column, sign, look.style(ink, theme.panel, BOLD))


class ChartColumn(NamedTuple):
    share: float
    ink: int
    label: str  # Stands under the column, if there is room.
    act: Act | None = None


class ColumnChart(NamedTuple):
    columns: Sequence[ChartColumn]  # The first are left out where they do not all fit.
    scale: tuple[str, str, str]  # Labels for the bottom, the middle and the top.
    inks_labels: bool = False

    def links(self, box: Box) -> Links:
        return {place: column.act for place, column in self._placed(box) if column.act}

    def draw(self, canvas: Canvas, look: Look, box: Box, hovered: Box | None) -> None:
        theme, area, placed = look.theme, self._area(box), self._placed(box)
        if area.height < 1:
            return
        middle = {(area.height - 1) // 2: self.scale[1]} if self.scale[1] and area.height >= 5 else {}
        stride = max(len(each.label) for _, each in placed) // placed[0][0].width + 1
        labelled = [] if self.inks_labels else placed[::stride]
        labels = {place.left - area.left: each.label for place, each in labelled}
        rows = {-1: self.scale[0], area.height - 1: self.scale[2]} | middle
        _draw_axes(canvas, look, box, area, rows, labels)
        for place, column in placed:
            ink, width = theme.bright if place == hovered else column.ink, place.width - 1
            _draw_column(canvas, look, area._replace(left=place.left, width=width), column.share, ink)
            if self.inks_labels:
                style = look.style(ink, theme.panel, BOLD, REVERSE if place == hovered else 0)
                canvas.put(box.bottom, place.left, column.label.center(width), style)

    def _area(self, box: Box) -> Box:
        return _area_of(box, max(map(len, self.scale)) + 2)

    def _placed(self, box: Box) -> list[tuple[Box, ChartColumn]]:
        area = self._area(box)
        pitch = max(2 + (area.width > 80), min(_WIDEST_PITCH, area.width // len(self.columns)))
        shown = self.columns[max(0, len(self.columns) - area.width // pitch) :]
        return [
            (Box(box.top, area.left + n * pitch, box.height, pitch), each) for n, each in enumerate(shown)
        ]


def _draw_column(canvas: Canvas, look: Look, box: Box, share: float, ink: int) -> None:
    levels = look.glyphs.levels
    steps = len(levels) - 1
    full_rows, rest = divmod(max(round(share * steps * box.height), share > 0), steps)
    on_panel = look.style(ink, look.theme.panel)
    # A full character is a coloured space, since hairlines show between blocks.
    full, style = (" ", look.style(ink, ink)) if look.depth else (levels[-1], on_panel)
    for row in range(full_rows):
        canvas.put(box.bottom - row, box.left, full * box.width, style)
    if rest:
        x = canvas.put(box.bottom - full_rows, box.left, levels[rest] * box.width, on_panel)
        # In xterm a block spills over its right edge. A space in a style of its own is wiped along with it.
        canvas.put(box.bottom - full_rows, x, " ", look.style(look.theme.bright, look.theme.panel))


def signs(look: Look) -> tuple[str, str]:
    """Return the sign of a point, and that of the best one."""
    return ("o", "*") if look.glyphs.blocks is Repertoire.ASCII else ("•", "♦")


@lru_cache(maxsize=4)  # Every move of the pointer draws the charts again, and there may be 100,000 values.
def _plotted(plotter: Plotter, values: tuple[int, ...], width: int, rows: int) -> Plot:
    return plotter(values, width, rows)


def _area_of(box: Box, margin: int) -> Box:
    return Box(box.top, box.left + margin, box.height - _AXIS_ROWS, box.width - margin)


def _draw_axes(
    canvas: Canvas, look: Look, box: Box, area: Box, rows: dict[int, str], columns: dict[int, str]
) -> None:
    """Draw the axes to the left of `area` and under it. A label that would touch another is left out."""
    theme, glyphs = look.theme, look.glyphs
    text = look.style(theme.dim, theme.panel)
    line = look.style(theme.button[1] if look.depth >= 256 else theme.dim, theme.panel)
    for y in range(area.top, area.bottom + 1):
        canvas.put(y, area.left - 1, glyphs.down, line)
    canvas.put(area.bottom + 1, area.left - 1, glyphs.corners[2] + glyphs.across * area.width, line)
    for row, label in rows.items():
        canvas.put(area.bottom - row, max(box.left - 1, area.left - 2 - len(label)), label, text)
        if row >= 0 and look.depth >= 256 and glyphs.blocks is not Repertoire.ASCII:
            grid = look.style(theme.button[0], theme.panel)
            canvas.put(area.bottom - row, area.left, glyphs.across * area.width, grid)
    end = box.left
    for column, label in columns.items():
        if (x := min(area.left + column, area.right - len(label))) > end:
            end = canvas.put(box.bottom, x, label, text)


def _dotted_line(heights: list[float]) -> Iterable[tuple[tuple[int, int], str]]:
    """Return the column, the row and the sign of each piece of a line of Braille dots, two dots thick."""
    dots: dict[tuple[int, int], int] = {}
    for column, (height, following) in enumerate(pairwise([*heights, heights[-1]])):
        halfway = (height + following) / 2
        for side, ends in enumerate([(height, halfway), (halfway, following)]):
            low, high = sorted(round(4 * end + 1) for end in ends)
            for row, dot in (divmod(each, 4) for each in range(low, max(high, low + 2))):
                dots[column, row] = dots.get((column, row), 0) | _BRAILLE_DOTS[side][dot]
    return ((spot, chr(_BRAILLE + bits)) for spot, bits in dots.items())


def _ruled_line(look: Look, heights: list[float]) -> Iterator[tuple[tuple[int, int], str]]:
    """Return the column, the row and the sign of each piece of a line that goes in steps."""
    top_left, top_right, bottom_left, bottom_right = look.glyphs.corners
    rows = list(map(round, heights))
    for column, (before, row) in enumerate(pairwise([rows[0], *rows])):
        if row == before:
            yield (column, row), look.glyphs.across
            continue
        yield (column, before), bottom_right if row > before else top_right
        yield (column, row), top_left if row > before else bottom_left
        for between in range(min(row, before) + 1, max(row, before)):
            yield (column, between), look.glyphs.down
