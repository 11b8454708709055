"""This module draws a board's frame, labels and tiles, for games, replays, reviews and the inspector."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from msweep.engine.cells import Cell
from msweep.storage.settings import TileKind
from msweep.tui.drawing.effects import varieties
from msweep.tui.drawing.faces import (
    BOTTOM,
    CORNERS,
    DIGITS,
    FLOODED,
    LEFT,
    NO_MARK,
    RIGHT,
    TOP,
    Face,
    Light,
    Mark,
    Tile,
)
from msweep.tui.drawing.layout import BoardLayout
from msweep.tui.drawing.look import Look
from msweep.tui.drawing.themes import Cover
from msweep.tui.drawing.tiles import paint
from msweep.tui.terminal.abilities import Repertoire
from msweep.tui.terminal.canvas import BOLD, UNDERLINE, Canvas, ImageRow, Placed, Spot, Strip, Style, spots

_FACES = {face.value: face for face in Face}
_DUG = frozenset(DIGITS) | FLOODED | {Face.SPENT.value}
_IS_DUG = str.maketrans({face.value: "d" if face in _DUG else "." for face in Face})
_FLAGS = Face.FLAG.value, Face.WRONG_FLAG.value

Neighbours = tuple[str, str]  # These are the rows above and below a row. Off the board, they are empty.
RowMarks = tuple[tuple[int, Mark], ...]  # Each mark comes with its column.


class Scene(NamedTuple):
    rows: list[str]  # These are the rows in view, in the characters of Face. A paused game has none.
    marks: Mapping[Cell, Mark] = {}
    column: int | None = None  # The labels of the column and the row being typed light up.
    row: int | None = None
    beyond: Neighbours = ("", "")  # A board that scrolls has these rows just out of view.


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
    needs_neighbours = look.fades_numbers or _has_rims(look, zoom)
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
    painted = [paint(look, zoom, tile) for tile in _marked_tiles(look, zoom, y, row, neighbours, marks)]
    return [list(zip(columns, line, strict=True)) for line in zip(*painted, strict=True)]


@lru_cache(maxsize=512)
def _row_of_images(
    look: Look, zoom: int, columns: range, top: int, y: int, row: str, neighbours: Neighbours, marks: RowMarks
) -> ImageRow:
    from msweep.tui.drawing.images import images_of  # Most terminals never need this module.

    tiles = zip(columns, _marked_tiles(look, zoom, y, row, neighbours, marks), strict=True)
    placed = frozenset([(top, x, image) for x, tile in tiles for image in images_of(look, zoom, tile)])
    return ImageRow(range(top, top + zoom), columns.start, columns.stop, placed)


def _marked_tiles(
    look: Look, zoom: int, y: int, row: str, neighbours: Neighbours, marks: RowMarks
) -> list[Tile]:
    tiles = list(_plain_tiles(look, zoom, y, row, neighbours))
    for x, mark in marks:
        if 0 <= x < len(row):
            tile = tiles[x]
            face = mark.face if mark.face and tile.face in (Face.COVERED, Face.QUESTION) else tile.face
            tiles[x] = tile._replace(face=face, mark=mark._replace(light=mark.light or tile.mark.light))
    if (
        marks
        and zoom == 1
        and look.tiles is not TileKind.IMAGES
        and look.glyphs.blocks is not Repertoire.FULL
    ):
        _part_figures(tiles)
    return tiles


def _part_figures(tiles: list[Tile]) -> None:
    """Without small digits, two figures would run together. The riskier then keeps only its colour."""
    figures = [
        (not tile.mark.cursor, int(tile.mark.odds), x)
        for x, tile in enumerate(tiles)
        if tile.mark.odds.isdigit()
    ]
    kept: set[int] = set()
    for *_, x in sorted(figures):
        if (x - 1 in kept and len(tiles[x].mark.odds) > 1) or (
            x + 1 in kept and len(tiles[x + 1].mark.odds) > 1
        ):
            tiles[x] = tiles[x]._replace(mark=tiles[x].mark._replace(odds=""))
        else:
            kept.add(x)


@lru_cache(maxsize=256)
def _plain_tiles(look: Look, zoom: int, y: int, row: str, neighbours: Neighbours) -> tuple[Tile, ...]:
    above, below = neighbours
    rims = _rims(look, (above or row, row, below or row)) if _has_rims(look, zoom) else [0] * len(row)
    marks = _fades((above, row, below)) if look.fades_numbers else [NO_MARK] * len(row)
    variety = varieties(y, len(row))
    return tuple(
        Tile(_FACES[char], (x + y) % 2, variety[x] if char in FLOODED else 0, rims[x], marks[x])
        for x, char in enumerate(row)
    )


def _has_rims(look: Look, zoom: int) -> bool:
    has_room = look.tiles is TileKind.IMAGES or (look.glyphs.blocks is Repertoire.FULL and zoom > 1)
    return look.theme.cover is Cover.LAWN and has_room


def _rims(look: Look, rows: tuple[str, str, str]) -> list[int]:
    above, row, below = ((each[0] + each + each[-1]).translate(_IS_DUG) for each in rows)
    rim = _whole_rim if look.tiles is TileKind.IMAGES else _rim_in_characters
    return [rim(above[x : x + 3] + row[x : x + 3] + below[x : x + 3]) for x in range(len(rows[1]))]


@cache
def _whole_rim(square: str) -> int:
    """Return the sides and corners where a dug tile meets the lawn. `square` is the 3x3 cells around it."""
    if square[4] != "d":
        return 0
    sides = sum(side for side, at in ((TOP, 1), (LEFT, 3), (RIGHT, 5), (BOTTOM, 7)) if square[at] != "d")
    corners = zip(CORNERS.items(), (0, 2, 6, 8), strict=True)
    return sides + sum(bit for (bit, beside), at in corners if square[at] != "d" and not sides & beside)


@cache
def _rim_in_characters(square: str) -> int:
    """A character has room for one line, so the lawn gets the level ones and the dirt the upright ones."""
    if square[4] == "d":
        return _whole_rim(square) & (LEFT | RIGHT)
    return TOP * (square[1] == "d") | BOTTOM * (square[7] == "d")


def _fades(rows: tuple[str, str, str]) -> list[Mark]:
    """Mark the numbers of the middle row that have all their flags, and those that have too many."""
    marks = [NO_MARK] * len(rows[1])
    for x, char in enumerate(rows[1]):
        if char in DIGITS[1:]:
            flags = sum(row.count(flag, max(0, x - 1), x + 2) for row in rows for flag in _FLAGS)
            if flags >= int(char):
                marks[x] = Mark(Light.SATISFIED if flags == int(char) else Light.OVERFLAGGED)
    return marks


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
            text, style = label(y) if part == (zoom - 1) // 2 else "", shade(y, row)
            before = strip((" " * margins[0] + down, line), (f"{text:>{side - 2}} ", style))
            rows.append((before, strip((f" {text:<{side - 2}}", style), (down + " " * margins[1], line))))
    has_more = layout.rows.stop < layout.board.height
    return [*rows, edge(corners[2], corners[3], look.glyphs.more[1] if has_more else across)]
