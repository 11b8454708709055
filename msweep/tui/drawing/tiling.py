"""Turn a row of cells, with its marks and its neighbours, into Tile values."""

from functools import cache, lru_cache

from msweep.storage.settings import TileKind
from msweep.tui.drawing.effects import varieties
from msweep.tui.drawing.faces import (
    BOTTOM,
    CORNERS,
    DIGITS,
    FLOODED,
    LEFT,
    NO_MARK,
    NUMBERS,
    RIGHT,
    TOP,
    Face,
    Light,
    Mark,
    Tile,
    edges_of,
)
from msweep.tui.drawing.look import Look
from msweep.tui.drawing.themes import Cover
from msweep.tui.terminal.abilities import Repertoire

_FACES = {face.value: face for face in Face}
_DUG = NUMBERS | FLOODED | {Face.SPENT.value}
_IS_DUG = str.maketrans({face.value: "d" if face in _DUG else "." for face in Face})
# The edge of the lawn is drawn on these sides of a covered tile, and on these of a dug one. Wide sextant
# digits leave it no room on the dirt. Blocks have no character for a corner, so the two tiles share it.
_RIM_SIDES = {
    TileKind.IMAGES: (0, TOP | BOTTOM | LEFT | RIGHT | sum(CORNERS)),
    TileKind.SEXTANTS: (TOP | BOTTOM | LEFT | RIGHT, 0),
    TileKind.BLOCKS: (TOP | BOTTOM, LEFT | RIGHT),
}
_FLAGS = Face.FLAG.value, Face.WRONG_FLAG.value

Neighbours = tuple[str, str]  # The rows above and below a row, or empty off the board.
RowMarks = tuple[tuple[int, Mark], ...]  # Each mark with its column.


def tiles_of_row(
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
    rims = _rims(look, (above or row, row, below or row)) if has_rims(look, zoom) else [0] * len(row)
    marks = _fades((above, row, below)) if look.fades_numbers else [NO_MARK] * len(row)
    variety = varieties(y, len(row))
    return tuple(
        Tile(_FACES[char], (x + y) % 2, variety[x] if char in FLOODED else 0, rims[x], marks[x])
        for x, char in enumerate(row)
    )


def has_rims(look: Look, zoom: int) -> bool:
    has_room = look.tiles is TileKind.IMAGES or (look.glyphs.blocks is Repertoire.FULL and zoom > 1)
    return look.theme.cover is Cover.LAWN and has_room


def _rims(look: Look, rows: tuple[str, str, str]) -> list[int]:
    above, row, below = ((each[0] + each + each[-1]).translate(_IS_DUG) for each in rows)
    squares = (above[x : x + 3] + row[x : x + 3] + below[x : x + 3] for x in range(len(rows[1])))
    return [_rim(square, *_RIM_SIDES[look.tiles]) for square in squares]


@cache
def _rim(square: str, on_lawn: int, on_dirt: int) -> int:
    """Return the sides and corners on which a tile draws an edge. `square` is the 3x3 cells around it."""
    return edges_of([cell != square[4] for cell in square]) & (on_dirt if square[4] == "d" else on_lawn)


def _fades(rows: tuple[str, str, str]) -> list[Mark]:
    """Mark the numbers of the middle row that have all their flags, and those that have too many."""
    marks = [NO_MARK] * len(rows[1])
    for x, char in enumerate(rows[1]):
        if char in DIGITS[1:]:
            flags = sum(row.count(flag, max(0, x - 1), x + 2) for row in rows for flag in _FLAGS)
            if flags >= int(char):
                marks[x] = Mark(Light.SATISFIED if flags == int(char) else Light.CLASH)
    return marks
