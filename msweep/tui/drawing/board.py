"""Draw a board's frame, labels and tiles."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from msweep.engine.cells import Cell
from msweep.storage.settings import TileKind
from msweep.tui.drawing.faces import (
    Mark,
)
from msweep.tui.drawing.layout import BoardLayout
from msweep.tui.drawing.look import Look
from msweep.tui.drawing.picture import middle_row
from msweep.tui.drawing.tiles import paint
from msweep.tui.drawing.tiling import Neighbours, RowMarks, has_rims, tiles_of_row
from msweep.tui.terminal.canvas import BOLD, UNDERLINE, Canvas, ImageRow, Placed, Spot, Strip, Style, spots


class Scene(NamedTuple):
    rows: list[str]  # Those in view, in the characters of Face. A paused game has none.
    marks: Mapping[Cell, Mark] = {}
    column: int | None = None  # The labels of the column and the row being typed light up.
    row: int | None = None
    beyond: Neighbours = ("", "")  # The rows just out of view, where a board scrolls.


def draw_board(canvas: Canvas, look: Look, layout: BoardLayout, scene: Scene) -> None:
    left, sides = layout.header.left, _frame(look, layout, scene.column, scene.row)
    canvas.put_strip(layout.frame.top, left, sides[0][0])
    canvas.put_strip(layout.frame.bottom, left, sides[-1][0])
    lines, images = _tiles(look, layout, scene) if scene.rows else (_pause(look, layout), [])
    for y, ((before, after), line) in enumerate(zip(sides[1:-1], lines, strict=True), layout.tiles.top):
        canvas.put_strips(y, [(left, before), *line, (layout.tiles.right, after)])
    canvas.images += images


def _tiles(look: Look, layout: BoardLayout, scene: Scene) -> tuple[list[list[Placed]], list[ImageRow]]:
    marks: dict[int, list[tuple[int, Mark]]] = {}
    for (x, y), mark in scene.marks.items():
        marks.setdefault(y, []).append((x, mark))
    padded, zoom = [scene.beyond[0], *scene.rows, scene.beyond[1]], layout.zoom
    needs_neighbours = look.fades_numbers or has_rims(look, zoom)
    columns = range(layout.tiles.left, layout.tiles.right, 2 * zoom)
    lines: list[list[Placed]] = []
    images = []
    for at, row in enumerate(scene.rows):
        y, neighbours = layout.scroll + at, (padded[at], padded[at + 2]) if needs_neighbours else ("", "")
        described = y, row, neighbours, tuple(marks.get(y, ()))
        lines += _row_of_strips(look, zoom, columns, *described)
        if look.tiles is TileKind.IMAGES:
            images.append(_row_of_images(look, zoom, columns, layout.tiles.top + at * zoom, *described))
    return lines, images


@lru_cache(maxsize=512)
def _row_of_strips(
    look: Look, zoom: int, columns: range, y: int, row: str, neighbours: Neighbours, marks: RowMarks
) -> list[list[Placed]]:
    """The same tile gives the very same strips, which is how the terminal knows to leave it alone."""
    painted = [paint(look, zoom, tile) for tile in tiles_of_row(look, zoom, y, row, neighbours, marks)]
    return [list(zip(columns, line, strict=True)) for line in zip(*painted, strict=True)]


@lru_cache(maxsize=512)
def _row_of_images(
    look: Look, zoom: int, columns: range, top: int, y: int, row: str, neighbours: Neighbours, marks: RowMarks
) -> ImageRow:
    from msweep.tui.drawing.images import images_of  # Most terminals never need this module.

    tiles = zip(columns, tiles_of_row(look, zoom, y, row, neighbours, marks), strict=True)
    placed = frozenset([(top, x, image) for x, tile in tiles for image in images_of(look, zoom, tile)])
    return ImageRow(range(top, top + zoom), columns.start, columns.stop, placed)


def _pause(look: Look, layout: BoardLayout) -> list[list[Placed]]:
    box, style = layout.tiles, look.style(look.theme.header_text, look.theme.header_button[0], BOLD, BOLD)
    texts = ["Paused" if y == (box.height - 1) // 2 and box.width > 6 else "" for y in range(box.height)]
    return [[(box.left, spots(text.center(box.width), style, look.charset))] for text in texts]


@lru_cache(maxsize=8)
def _frame(look: Look, layout: BoardLayout, column: int | None, row: int | None) -> list[tuple[Strip, Strip]]:
    """Return what stands left and right of the tiles on each row. The top and bottom are one strip each."""
    theme, zoom = look.theme, layout.zoom
    corners, across, down = look.glyphs.corners, look.glyphs.across, look.glyphs.down
    line = look.style(theme.frame, theme.header)
    margins = layout.frame.left - layout.header.left, layout.header.right - layout.frame.right
    side = layout.tiles.left - layout.frame.left

    def strip(*pieces: tuple[str, Style]) -> Strip:
        joined: list[Spot] = []
        for text, style in pieces:
            joined += spots(text, style, look.charset)
        return Strip(joined)

    def shade(number: int, typed: int | None) -> Style:
        odd = number // 10 % 2
        if number == typed:
            return look.lit
        if zoom > 1:  # Large tiles have whole numbers as labels, so a faint shade is enough.
            return look.style(theme.labels[0], theme.header_button[0] if odd else theme.header)
        return look.style(theme.labels[odd], theme.decades[odd], 0, BOLD | UNDERLINE if odd else 0)

    def label(number: int) -> str:
        return str(number % (10 if zoom == 1 else 100))

    def edge(left: str, right: str, more: str) -> tuple[Strip, Strip]:
        heads = [
            (f"{label(x):>{zoom + 1}}".ljust(2 * zoom), shade(x, column)) for x in range(layout.board.width)
        ]
        arrow = more, line if more == across else look.header
        before = (" " * margins[0] + left, line), arrow, (across * (side - 2), line)
        after = (" " + across * (side - 3), line), arrow, (right + " " * margins[1], line)
        return strip(*before, *heads, *after), Strip()

    rows = [edge(corners[0], corners[1], look.glyphs.more[0] if layout.scroll else across)]
    for y in layout.rows:
        for part in range(zoom):
            text, style = label(y) if part == middle_row(zoom) else "", shade(y, row)
            before = strip((" " * margins[0] + down, line), (f"{text:>{side - 2}} ", style))
            rows.append((before, strip((f" {text:<{side - 2}}", style), (down + " " * margins[1], line))))
    has_more = layout.rows.stop < layout.board.height
    return [*rows, edge(corners[2], corners[3], look.glyphs.more[1] if has_more else across)]
