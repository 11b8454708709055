"""A table with rows of text, badges and meters. A row may be clicked, and may end with a button."""

from collections.abc import Sequence
from enum import Enum
from typing import NamedTuple

from msweep.tui.drawing.layout import Box
from msweep.tui.drawing.look import Look
from msweep.tui.drawing.panes import Act, Links, draw_chip
from msweep.tui.drawing.themes import BLACK
from msweep.tui.terminal.abilities import Repertoire
from msweep.tui.terminal.canvas import BOLD, REVERSE, UNDERLINE, Canvas

_GAP = 2


class Align(Enum):
    LEFT = "<"
    RIGHT = ">"


class TableColumn(NamedTuple):
    heading: str
    width: int
    align: Align = Align.LEFT
    rank: int = 9  # Where room is short, the column with the lowest rank is left out first.
    stretch: int = 0  # The most spare columns that it takes.


class Inked(NamedTuple):
    text: str
    ink: int


class Badge(NamedTuple):
    """Text on a ground of its own, which stands out even without colours."""

    text: str
    ground: int


class Meter(NamedTuple):
    share: float
    ink: int


class TableRow(NamedTuple):
    cells: Sequence[str | Inked | Badge | Meter]
    act: Act | None = None
    button: tuple[str, Act] | None = None
    is_selected: bool = False


class Table(NamedTuple):
    columns: Sequence[TableColumn]
    rows: Sequence[TableRow]
    hides_buttons: bool = False  # Only the selected row, and the one under the pointer, show their button.
    is_airy: bool = False  # The rows stand apart where there is room for that.
    footnote: str = ""  # Stands in the last row.

    def links(self, box: Box) -> Links:
        links: Links = {}
        for row, place in self._placed(box):
            links |= {_button_box(place, row.button[0]): row.button[1]} if row.button else {}
            links |= {place: row.act} if row.act else {}
        return links

    def draw(self, canvas: Canvas, look: Look, box: Box, hovered: Box | None) -> None:
        theme, columns = look.theme, self._columns(box)
        headings = (f"{each.heading:{each.align.value}{each.width}}" for each in columns.values())
        canvas.put(box.top, box.left, (" " * _GAP).join(headings), look.style(theme.dim, theme.panel))
        for row, place in self._placed(box):
            button = _button_box(place, row.button[0]) if row.button else None
            is_hovered = hovered is not None and hovered in (place, button)
            _draw_row(canvas, look, place, row, columns, is_hovered)
            if row.button and button and (row.is_selected or is_hovered or not self.hides_buttons):
                draw_chip(canvas, look, button, row.button[0], hovered == button, is_hovered)
        if self.footnote:
            canvas.put(box.bottom, box.left, self.footnote[: box.width], look.style(theme.dim, theme.panel))

    def _placed(self, box: Box) -> list[tuple[TableRow, Box]]:
        """Place as many rows as fit, with the selected one among them."""
        box = box._replace(height=box.height - bool(self.footnote))
        headings = int(any(column.heading for column in self.columns))
        pitch = 2 if self.is_airy and 2 * (headings + len(self.rows)) - 1 <= box.height else 1
        selected = next((place for place, row in enumerate(self.rows) if row.is_selected), 0)
        tops = range(box.top + headings * pitch, box.bottom + 1, pitch)
        rows = self.rows[max(0, selected + 1 - len(tops)) :]
        # A row reaches into the pane's margin, where the sign of the selected one stands.
        return [(row, Box(y, box.left - 1, 1, box.width + 2)) for row, y in zip(rows, tops, strict=False)]

    def _columns(self, box: Box) -> dict[int, TableColumn]:
        """Return the columns that fit, by their place among all, and share out the spare room."""
        room = box.width - max((len(row.button[0]) + 1 for row in self.rows if row.button), default=0)
        kept = dict(enumerate(self.columns))
        while (spare := room + _GAP - sum(each.width + _GAP for each in kept.values())) < 0:
            del kept[min(reversed(kept), key=lambda place: kept[place].rank)]
        wanted = sum(column.stretch for column in kept.values())
        share = min(1, max(0, spare - 1) / wanted) if wanted else 0
        return {at: each._replace(width=each.width + int(each.stretch * share)) for at, each in kept.items()}


def _button_box(row: Box, label: str) -> Box:
    return Box(row.top, row.right - len(label) - 2, 1, len(label) + 2)


def _draw_row(
    canvas: Canvas, look: Look, box: Box, row: TableRow, columns: dict[int, TableColumn], is_hovered: bool
) -> None:
    theme, y = look.theme, box.top
    ground = theme.button[1] if row.is_selected else theme.button[0] if is_hovered else theme.panel
    plainly = BOLD if row.is_selected else UNDERLINE if is_hovered else 0
    sign = look.glyphs.sideways[1] if row.is_selected and look.depth < 256 else ""
    canvas.put(y, box.left, sign.ljust(box.width), look.style(theme.option, ground, 0, plainly))
    x = box.left + 1
    for place, column in columns.items():
        cell = row.cells[place]
        if isinstance(cell, Meter):
            _draw_meter(canvas, look, Box(y, x, 1, column.width), cell, ground)
        elif isinstance(cell, Badge):
            canvas.put(y, x, f" {cell.text} ", look.style(BLACK, cell.ground, BOLD, REVERSE))
        else:
            text, ink = cell if isinstance(cell, Inked) else (cell, theme.bright)
            if ground != theme.panel and look.depth < 256:  # With few colours, red on blue is a blur.
                ink = theme.bright
            while (spare := column.width - look.measure(text)) < 0:
                text = text.rpartition(", ")[0] or text[:-1]  # Whole phrases go first.
            canvas.put(
                y, x + spare * (column.align is Align.RIGHT), text, look.style(ink, ground, 0, plainly)
            )
        x += column.width + _GAP


def _draw_meter(canvas: Canvas, look: Look, box: Box, meter: Meter, ground: int) -> None:
    theme, glyphs = look.theme, look.glyphs
    filled = min(box.width, max(round(box.width * meter.share), meter.share > 0))
    has_shades = look.depth >= 256 and glyphs.blocks is not Repertoire.ASCII
    full = "#" if glyphs.blocks is Repertoire.ASCII else glyphs.track
    x = canvas.put(box.top, box.left, full * filled, look.style(meter.ink, ground))
    rest = (glyphs.track if has_shades else ".") * (box.width - filled)
    ink = theme.button[ground != theme.button[1]] if has_shades else theme.faded
    canvas.put(box.top, x, rest, look.style(ink, ground))
