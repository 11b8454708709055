"""This module draws a board's frame, labels and tiles, for games, replays, reviews and the inspector."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from msweep.engine.cells import Cell
from msweep.tui.drawing.effects import varieties
from msweep.tui.drawing.faces import (
    BOTTOM,
    DIGITS,
    FLOODED,
    LEFT,
    NO_MARK,
    RIGHT,
    TOP,
    UNDER_COVER,
    Face,
    Mark,
    Tile,
)
from msweep.tui.drawing.layout import BoardLayout
from msweep.tui.drawing.look import Look
from msweep.tui.drawing.themes import Cover
from msweep.tui.drawing.tiles import paint
from msweep.tui.terminal.abilities import Repertoire
from msweep.tui.terminal.canvas import BOLD, UNDERLINE, Canvas, Placed, Spot, Strip, Style, spots

_FACES = {face.value: face for face in Face}
_VARIED = FLOODED | {Face.MINE.value}
_DUG = frozenset(DIGITS) | FLOODED | {Face.SPENT.value}


class Scene(NamedTuple):
    rows: list[str]  # These are the rows in view, in the characters of Face. A paused game has none.
    marks: Mapping[Cell, Mark] = {}
    column: int | None = None  # The labels of the column and the row being typed light up.
    row: int | None = None


def draw_board(canvas: Canvas, look: Look, layout: BoardLayout, scene: Scene) -> None:
    left, sides = layout.header.left, _frame(look, layout, scene.column, scene.row)
    canvas.put_strip(layout.frame.top, left, sides[0][0])
    canvas.put_strip(layout.frame.bottom, left, sides[-1][0])
    lines = _tiles(look, layout, scene) if scene.rows else _pause(look, layout)
    for y, ((before, after), line) in enumerate(zip(sides[1:-1], lines, strict=True), layout.tiles.top):
        canvas.strips[y] += [(left, before), *line, (layout.tiles.right, after)]


def _tiles(look: Look, layout: BoardLayout, scene: Scene) -> list[list[Placed]]:
    marks: dict[int, list[tuple[int, Mark]]] = {}
    for (x, y), mark in scene.marks.items():
        marks.setdefault(y, []).append((x, mark))
    has_rims = look.theme.cover is Cover.LAWN and look.glyphs.blocks is Repertoire.FULL and layout.zoom > 1
    padded = [scene.rows[0], *scene.rows, scene.rows[-1]]
    lines: list[list[Placed]] = []
    columns = range(layout.tiles.left, layout.tiles.right, 2 * layout.zoom)
    for at, row in enumerate(scene.rows):
        y, neighbours = layout.scroll + at, (padded[at], padded[at + 2]) if has_rims else None
        lines += _row_of_tiles(look, layout.zoom, columns, y, row, neighbours, tuple(marks.get(y, ())))
    return lines


@lru_cache(maxsize=512)
def _row_of_tiles(
    look: Look,
    zoom: int,
    columns: range,
    y: int,
    row: str,
    neighbours: tuple[str, str] | None,
    marks: tuple[tuple[int, Mark], ...],
) -> list[list[Placed]]:
    """The same tile gives the very same strips, which is how the terminal knows to leave it alone."""
    tiles = list(_plain_tiles(y, row, neighbours))
    for x, mark in marks:
        if 0 <= x < len(row):
            tile = tiles[x]
            face = mark.face if mark.face and tile.face in (Face.COVERED, Face.QUESTION) else tile.face
            tiles[x] = tile._replace(face=face, mark=mark)
    painted = [paint(look, zoom, tile) for tile in tiles]
    return [list(zip(columns, line, strict=True)) for line in zip(*painted, strict=True)]


@lru_cache(maxsize=256)
def _plain_tiles(y: int, row: str, neighbours: tuple[str, str] | None) -> tuple[Tile, ...]:
    variety = varieties(y, len(row))
    return tuple(
        Tile(
            _FACES[char],
            (x + y) % 2,
            variety[x] if char in _VARIED else 0,
            _rim(x, row, *neighbours) if neighbours else 0,
            NO_MARK,
        )
        for x, char in enumerate(row)
    )


def _rim(x: int, row: str, above: str, below: str) -> int:
    if row[x] in UNDER_COVER:
        return (TOP if above[x] in _DUG else 0) | (BOTTOM if below[x] in _DUG else 0)
    if row[x] not in _DUG:
        return 0
    left, right = row[max(0, x - 1)], row[x + 1 : x + 2]
    return (LEFT if left in UNDER_COVER else 0) | (RIGHT if right in UNDER_COVER else 0)


def _pause(look: Look, layout: BoardLayout) -> list[list[Placed]]:
    box, style = layout.tiles, look.style(look.theme.header_text, look.theme.header_button[0], BOLD, BOLD)
    texts = ["Paused" if y == (box.height - 1) // 2 and box.width > 6 else "" for y in range(box.height)]
    return [[(box.left, spots(text.center(box.width), style, look.charset))] for text in texts]


@lru_cache(maxsize=8)
def _frame(look: Look, layout: BoardLayout, column: int | None, row: int | None) -> list[tuple[Strip, Strip]]:
    """Return what stands left and right of the tiles on each row. The top and bottom are one strip each."""
    theme, zoom = look.theme, layout.zoom
    corners, across, down = look.glyphs.corners, look.glyphs.across, look.glyphs.down
    line = look.style(theme.line, theme.header)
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
        before, after = left + more + across * (side - 2), " " + across * (side - 3) + more + right
        return strip((" " * margins[0] + before, line), *heads, (after + " " * margins[1], line)), Strip()

    rows = [edge(corners[0], corners[1], look.glyphs.more[0] if layout.scroll else across)]
    for y in layout.rows:
        for part in range(zoom):
            text, style = label(y) if part == (zoom - 1) // 2 else "", shade(y, row)
            before = strip((" " * margins[0] + down, line), (f"{text:>{side - 2}} ", style))
            rows.append((before, strip((f" {text:<{side - 2}}", style), (down + " " * margins[1], line))))
    has_more = layout.rows.stop < layout.board.height
    return [*rows, edge(corners[2], corners[3], look.glyphs.more[1] if has_more else across)]
