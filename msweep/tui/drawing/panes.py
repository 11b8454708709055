"""A box with a heading, which holds a chart, a table, figures or a few sentences."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple, Protocol

from msweep.dialog.language import info
from msweep.tui.drawing.blocks import draw_heading
from msweep.tui.drawing.card import large_text
from msweep.tui.drawing.layout import Box
from msweep.tui.drawing.lines import wrapped
from msweep.tui.drawing.look import Look
from msweep.tui.drawing.themes import BLACK
from msweep.tui.terminal.abilities import Repertoire
from msweep.tui.terminal.canvas import BOLD, REVERSE, Canvas

Act = Callable[[], object]
Links = dict[Box, Act]  # A click in each box calls its function. Where boxes overlap, the first one counts.


class LegendItem(NamedTuple):
    """A remark, which may follow a sign that it explains."""

    text: str
    sign: str = ""
    colour: int = 0


Legend = Sequence[LegendItem]


class PaneContent(Protocol):
    def draw(self, canvas: Canvas, look: Look, box: Box, hovered: Box | None) -> None: ...

    def links(self, box: Box) -> Links: ...


class Pane(NamedTuple):
    box: Box
    title: str
    content: PaneContent
    legend: Legend = ()  # As much as fits stands to the right of the title.
    has_margins: bool = False

    @property
    def inside(self) -> Box:
        top, left, height, width = self.box
        margin, heading = int(self.has_margins), bool(self.title) * (1 + self.has_margins)
        return Box(
            top + margin + heading, left + 1 + margin, height - 2 * margin - heading, width - 2 - 2 * margin
        )

    def draw(self, canvas: Canvas, look: Look, hovered: Box | None) -> None:
        theme, box, inside = look.theme, self.box, self.inside
        for y in range(box.top, box.bottom + 1):
            canvas.put(y, box.left, " " * box.width, look.style(theme.dim, theme.panel))
        if self.title:
            self._draw_heading(canvas, look, inside._replace(top=box.top + self.has_margins))
        if inside.height > 0:
            self.content.draw(canvas, look, inside, hovered)

    def _draw_heading(self, canvas: Canvas, look: Look, row: Box) -> None:
        theme = look.theme
        widths = accumulate(len(f"  {sign} {text}") for text, sign, _ in self.legend)
        fitting = [width for width in widths if width <= row.width - len(self.title)]
        x = row.right - max(fitting, default=0)
        if look.depth < 256:  # The pane has no ground of its own there, so a line sets it apart.
            rule = look.glyphs.across * (x - row.left - len(self.title) - 1)
            canvas.put(row.top, x - len(rule), rule, look.style(theme.frame, theme.panel))
        draw_heading(canvas, look, row, self.title, theme.panel)
        for text, sign, colour in self.legend[: len(fitting)]:
            x = canvas.put(row.top, x, f"  {sign} ", look.style(colour, theme.panel, BOLD, BOLD))
            x = canvas.put(row.top, x, text, look.style(theme.dim, theme.panel))


class Sentences(NamedTuple):
    text: str

    def links(self, box: Box) -> Links:
        return {}

    def draw(self, canvas: Canvas, look: Look, box: Box, hovered: Box | None) -> None:
        lines = wrapped(look, [info(self.text)], box.width + 2)[: box.height]
        for y, line in enumerate(lines, box.top + (box.height - len(lines)) // 2):
            x = box.left + (box.width - look.measure(line.text)) // 2
            canvas.put(y, x, line.text, look.style(look.theme.comment, look.theme.panel))


class FigureStrip(NamedTuple):
    """Figures side by side, each under its label. The last are left out where room is short."""

    figures: dict[str, str]

    def links(self, box: Box) -> Links:
        return {}

    def draw(self, canvas: Canvas, look: Look, box: Box, hovered: Box | None) -> None:
        theme, x = look.theme, box.left
        widths = [max(len(label), len(value)) for label, value in self.figures.items()]
        gap = max(1, (box.width - sum(widths)) // max(1, len(widths) - 1))
        for (label, value), width in zip(self.figures.items(), widths, strict=True):
            if x + width <= box.right:
                canvas.put(box.top, x, label, look.style(theme.dim, theme.panel))
                canvas.put(box.top + 1, x, value, look.style(theme.bright, theme.panel, BOLD, BOLD))
            x += width + gap


class Trophy(NamedTuple):
    """A record, as large as there is room for, above its date and its buttons."""

    number: str
    unit: str
    date: str
    buttons: dict[str, Act]  # A click anywhere else on the record does what the first one does.
    is_selected: bool

    def links(self, box: Box) -> Links:
        links = {place: self.buttons[label] for label, place in self._places(box).items()}
        return links | {box: next(iter(self.buttons.values()))}

    def draw(self, canvas: Canvas, look: Look, box: Box, hovered: Box | None) -> None:
        theme, large = look.theme, large_text(self.number[:6].rstrip("."))
        fits = len(large) < box.height and len(large[0]) + 2 <= box.width
        rows = large if fits and look.glyphs.blocks is not Repertoire.ASCII else [self.number]
        gold, dim = look.style(theme.face, theme.panel, BOLD, BOLD), look.style(theme.dim, theme.panel)
        for y, row in enumerate(rows, box.top):
            x = canvas.put(y, box.left, row, gold)
        x = canvas.put(y, x, f" {self.unit.strip()}" if len(rows) > 1 else self.unit, gold)
        places = self._places(box)
        x = box.left if box.bottom > y else x + 2
        if x + len(self.date) < min(place.left for place in places.values()):
            canvas.put(box.bottom, x, self.date, dim)
        for order, (label, place) in enumerate(places.items()):
            is_first = not order
            is_hovered = hovered == place or (is_first and hovered == box)
            draw_chip(canvas, look, place, label, is_first and self.is_selected, is_hovered)

    def _places(self, box: Box) -> dict[str, Box]:
        places, x = {}, box.right + 1 - sum(len(label) + 3 for label in self.buttons)
        for label in self.buttons:
            places[label] = Box(box.bottom, x, 1, len(label) + 2)
            x += len(label) + 3
        return places


def draw_chip(canvas: Canvas, look: Look, box: Box, label: str, is_chosen: bool, is_hovered: bool) -> None:
    """Draw a small button or a tab."""
    style = look.on_button(look.theme.comment, is_hovered)
    if is_chosen:
        style = look.style(BLACK, look.theme.good, BOLD, REVERSE)
    canvas.put(box.top, box.left, f" {label} "[: box.width], style)


def split_rows(box: Box, height: int) -> tuple[Box, Box]:
    """Cut `height` rows off the top of a box, and leave a blank row under them."""
    height = min(height, box.height)
    rest = Box(box.top + height + 1, box.left, box.height - height - 1, box.width)
    return box._replace(height=height), rest


def split_columns(box: Box, width: int) -> tuple[Box, Box]:
    """Cut `width` columns off the left of a box, and leave two blank ones beside them."""
    return box._replace(width=width), Box(box.top, box.left + width + 2, box.height, box.width - width - 2)
