"""Paint a tile in characters, at any zoom and in any look."""

from functools import lru_cache

from msweep.storage.settings import TileKind
from msweep.tui.drawing import covers
from msweep.tui.drawing.colouring import ground_of, inks_of, readable_on, shows_face
from msweep.tui.drawing.faces import DIGITS, UNDER_COVER, Face, Light, Tile
from msweep.tui.drawing.labels import (
    draw_outline,
    is_labelled,
    label_replaces_face,
    with_reduced_value,
    write_labels,
)
from msweep.tui.drawing.look import Look
from msweep.tui.drawing.picture import Picture
from msweep.tui.drawing.themes import BLACK, Cover
from msweep.tui.terminal.abilities import Repertoire
from msweep.tui.terminal.canvas import BOLD, REVERSE, UNDERLINE, Strip

_CURSOR_CORNERS = {Repertoire.ASCII: "[][]", Repertoire.CONSOLE: "╔╗╚╝", Repertoire.FULL: "┏┓┗┛"}
# Two digits fill the smallest tile. They are raised on one square of the chequer and lowered on the other,
# so that they run together neither with the next figure nor with a number.
_SMALL_DIGITS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹"), str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_WITHOUT_COLOUR = {
    Light.HOVER: REVERSE,
    Light.PROOF: REVERSE,
    Light.AREA: UNDERLINE,
    Light.SAFE: REVERSE | BOLD,
    Light.DANGER: REVERSE | BOLD,
    Light.FATAL: REVERSE | BOLD | UNDERLINE,
    Light.CLASH: REVERSE | BOLD,
    Light.BLAST: REVERSE,
    Light.REWIND: REVERSE,
}


@lru_cache(maxsize=8192)
def paint(look: Look, zoom: int, tile: Tile) -> tuple[Strip, ...]:
    """Return the tile's `zoom` rows, each of which has twice as many columns."""
    mark, ground = tile.mark, ground_of(look, zoom, tile)
    has_images, has_labels = look.tiles is TileKind.IMAGES, is_labelled(tile)
    if has_images and not has_labels:
        return _bare(look, zoom, ground)
    picture = Picture(look, zoom, ground, _without_colour(look, zoom, tile))
    if has_labels:
        write_labels(picture, tile)
    if not has_images:
        _draw(picture, tile)
    return with_reduced_value(picture, mark.reduced) if mark.reduced else picture.strips()


def _draw(picture: Picture, tile: Tile) -> None:
    look, zoom, mark = picture.look, picture.zoom, tile.mark
    if mark.odds:
        _write_odds(picture, tile)
    elif shows_face(look, tile) and not label_replaces_face(zoom, tile):
        _draw_face(picture, tile)
    if mark.cursor:
        _draw_cursor(picture, tile)
    if mark.group and zoom > 1:
        draw_outline(picture, mark.group.edges)
    elif tile.face in UNDER_COVER and mark.light in (Light.NONE, Light.HOVER, Light.LINE, Light.AREA):
        covers.draw_cover(picture, tile)
    elif tile.face is Face.COVERED and mark.light is Light.DIMMED and look.theme.cover is not Cover.LAWN:
        # On the smallest ASCII tiles, "." is already the texture of a cover.
        dot = "`" if zoom == 1 and look.glyphs.blocks is Repertoire.ASCII else "."
        picture.write_centred(dot, inks_of(look, zoom, tile)["#"])
    if tile.rim and not mark.group and mark.light is not Light.DIMMED:
        covers.draw_rim(picture, tile.rim)


@lru_cache(maxsize=256)
def _bare(look: Look, zoom: int, ground: int) -> tuple[Strip, ...]:
    """Return the ground that images lie on."""
    return Picture(look, zoom, ground, 0).strips()


def _without_colour(look: Look, zoom: int, tile: Tile) -> int:
    if tile.mark.cursor and zoom == 1:
        return REVERSE
    if tile.mark.group and zoom > 1:
        return 0  # The outline is enough.
    if tile.mark.odds and zoom == 1:
        return UNDERLINE | _WITHOUT_COLOUR.get(tile.mark.light, 0)
    if look.fades_numbers and tile.face in DIGITS[1:] and tile.mark.light is Light.NONE:
        return BOLD  # Nothing can fade here, so the numbers that still need flags stand out.
    return _WITHOUT_COLOUR.get(tile.mark.light, 0)


def _draw_face(picture: Picture, tile: Tile) -> None:
    glyphs, face = picture.look.glyphs, tile.face.drawn_as
    inks = inks_of(picture.look, picture.zoom, tile)
    if picture.draw_sprite(face.value, inks):
        return
    glyph = glyphs.flowers[tile.variety % len(glyphs.flowers)] if face is Face.FLOWER else glyphs.cells[face]
    picture.write_centred(glyph, inks["#"])


def _write_odds(picture: Picture, tile: Tile) -> None:
    look, text = picture.look, tile.mark.odds
    if text.isdigit() and picture.zoom > 1:
        text += "%"
    elif look.glyphs.blocks is Repertoire.FULL:
        text = text.translate(_SMALL_DIGITS[tile.square])
    picture.write_centred(text, inks_of(look, picture.zoom, tile)["#"])


def _draw_cursor(picture: Picture, tile: Tile) -> None:
    look, bottom, right = picture.look, picture.zoom - 1, picture.width - 1
    if picture.zoom == 1:
        if tile.face is Face.COVERED and picture.is_blank(0, right):
            picture.write(0, 0, "[]", readable_on(look, picture.ground, BLACK))
        return
    ink = readable_on(look, picture.ground, look.theme.ink)
    corners = ((0, 0), (0, right), (bottom, 0), (bottom, right))
    is_roomy = look.glyphs.blocks is Repertoire.FULL and picture.zoom > 2
    shapes = "▛▜▙▟" if is_roomy else _CURSOR_CORNERS[look.glyphs.blocks]
    for (row, column), corner in zip(corners, shapes, strict=True):
        picture.write(row, column, corner, ink)
