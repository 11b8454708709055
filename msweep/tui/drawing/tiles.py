"""This module paints a tile at any zoom, in any look."""

from functools import lru_cache

from msweep.tui.drawing import covers, sprites
from msweep.tui.drawing.faces import DIGITS, FLOODED, HEATS, UNDER_COVER, Face, Light, Mark, Tile
from msweep.tui.drawing.look import Look
from msweep.tui.drawing.picture import Picture
from msweep.tui.drawing.themes import BLACK, WHITE, Cover, Theme
from msweep.tui.terminal.abilities import Repertoire
from msweep.tui.terminal.canvas import BOLD, REVERSE, UNDERLINE, Strip
from msweep.tui.terminal.colours import blend, readable

_RIPPLES_ONE_IN = 6
_YELLOW = 0xFFFF00
_CURSOR_CORNERS = {Repertoire.ASCII: "[][]", Repertoire.CONSOLE: "╔╗╚╝", Repertoire.FULL: "┏┓┗┛"}
_ODDS_WORDS = {"S": "safe", "M": "mine", "R": "rewind"}
_WITHOUT_COLOUR = {
    Light.HOVER: REVERSE,
    Light.PROOF: REVERSE,
    Light.SAFE: REVERSE | BOLD,
    Light.DANGER: REVERSE | BOLD,
    Light.BLAST: REVERSE,
    Light.REWIND: REVERSE,
}


@lru_cache(maxsize=8192)
def paint(look: Look, zoom: int, tile: Tile) -> tuple[Strip, ...]:
    """Return the tile's `zoom` rows, each of which has twice as many columns."""
    mark = tile.mark
    picture = Picture(look, zoom, _ground(look, zoom, tile), _without_colour(zoom, tile))
    if mark.odds:
        _write_odds(picture, mark)
    elif not (_draw_sprite(picture, tile) or _draw_lines(picture, tile)):
        _write_glyph(picture, tile)
    if mark.cursor:
        _draw_cursor(picture, tile)
    if tile.face in UNDER_COVER and mark.light in (Light.NONE, Light.HOVER, Light.LINE):
        covers.draw_cover(picture, tile)
    covers.draw_rim(picture, tile.rim)
    return picture.strips()


def _ground(look: Look, zoom: int, tile: Tile) -> int:
    theme, light = look.theme, tile.mark.light
    if not look.depth:
        return BLACK
    if tile.mark.cursor and (light in (Light.NONE, Light.HOVER) or zoom == 1):
        if zoom == 1:
            return theme.cursor
        light = Light.HOVER if look.depth >= 256 else Light.NONE
    if light in HEATS:
        heat = theme.heat[HEATS.index(light)]
        # The squares differ, or neighbours' figures would run together.
        if tile.square and tile.mark.odds.isdigit() and (zoom == 1 or look.depth < 256):
            return _dark(look, heat)
        return heat if tile.square or look.depth < 256 else blend(heat, WHITE, 0.3)
    if light in (Light.HOVER, Light.LINE):
        has_own_colour = tile.face not in UNDER_COVER and tile.face not in DIGITS
        return _own_ground(theme, tile) if has_own_colour else theme.hover[tile.face in DIGITS]
    return {
        Light.PRESSED: theme.pressed,
        Light.PROOF: theme.lit,
        Light.SAFE: theme.safe,
        Light.DANGER: theme.heat[-2],
        Light.BLAST: theme.mines[0] if theme.cover is Cover.LAWN else theme.heat[-3],
        Light.REWIND: theme.rewind,
    }.get(light, _own_ground(theme, tile))


def _own_ground(theme: Theme, tile: Tile) -> int:
    if tile.face in UNDER_COVER:
        return theme.covered[tile.square]
    if tile.face in FLOODED:
        return theme.water[tile.square]
    return {
        Face.MINE: theme.mines[tile.variety % len(theme.mines)],
        Face.EXPLODED: theme.blast,
        Face.REWIND: theme.rewind,
        Face.SPENT: theme.rewind,
        Face.WRONG_FLAG: theme.wrong,
    }.get(tile.face, theme.opened[tile.square])


def _without_colour(zoom: int, tile: Tile) -> int:
    if tile.mark.cursor and zoom == 1:
        return REVERSE
    if tile.mark.odds and zoom == 1 and tile.square:
        return UNDERLINE
    return _WITHOUT_COLOUR.get(tile.mark.light, 0)


def _ink(picture: Picture, tile: Tile) -> int:
    look, face = picture.look, tile.face
    theme = look.theme
    if not look.depth:
        return WHITE
    if face is Face.WATER:
        return blend(picture.ground, WHITE, 0.6) if look.depth >= 256 else WHITE
    if face is Face.FLOWER:
        return theme.petals[tile.variety % len(theme.petals)]
    if face is Face.FLAG and picture.zoom > 1 and tile.mark.light is Light.NONE and not tile.mark.cursor:
        return theme.flag  # Its shape is large enough to do without contrast.
    if face in DIGITS:
        # A digit has the same ink on both squares of the chequer.
        grounds = theme.opened if picture.ground in theme.opened else (picture.ground,)
        return readable(theme.digits[int(face.value) - 1], grounds, theme.min_contrast, look.depth)
    if face is Face.MINE and theme.cover is Cover.LAWN:
        return _readable(picture, blend(picture.ground, BLACK, 0.6))
    inks = {
        Face.FLAG: theme.flag,
        Face.QUESTION: theme.ink,
        Face.SAFE: theme.ink,
        Face.EXPLODED: WHITE,
        Face.WRONG_FLAG: _YELLOW,
        Face.SPROUT: theme.stem,
    }
    return _readable(picture, inks.get(face, BLACK))


def _readable(picture: Picture, ink: int) -> int:
    look = picture.look
    return readable(ink, (picture.ground,), look.theme.min_contrast, look.depth) if look.depth else WHITE


def _has_ripple(picture: Picture, tile: Tile) -> bool:
    return tile.variety % _RIPPLES_ONE_IN == _RIPPLES_ONE_IN - 1 or picture.look.theme.cover is Cover.TEXTURED


def _draw_sprite(picture: Picture, tile: Tile) -> bool:
    look = picture.look
    sprite = sprites.PIXELS.get(picture.zoom, {}).get(tile.face)
    if not sprite or look.glyphs.blocks is Repertoire.ASCII:
        return False
    if tile.face is Face.WATER and not _has_ripple(picture, tile):
        return True
    theme = look.theme
    inks = {"#": _ink(picture, tile), "p": theme.pole, "w": WHITE, "y": theme.lit, "g": theme.stem}
    if not look.depth:
        inks = dict.fromkeys("#pgy", WHITE) | {"w": BLACK}
    picture.draw(sprite, inks)
    return True


def _draw_lines(picture: Picture, tile: Tile) -> bool:
    blocks = picture.look.glyphs.blocks
    lines = sprites.LINES.get(picture.zoom, {}).get(tile.face)
    if not lines or blocks is Repertoire.ASCII:
        return False
    ink = _ink(picture, tile)
    for row, line in enumerate(lines):
        text = line if blocks is Repertoire.FULL else line.translate(sprites.THINNED)
        picture.write(row, 1, text.replace(".", " "), ink)
    return True


def _write_glyph(picture: Picture, tile: Tile) -> None:
    glyphs, face = picture.look.glyphs, tile.face
    if face in (Face.COVERED, Face.ZERO) or (face is Face.WATER and not _has_ripple(picture, tile)):
        return
    glyph = glyphs.flowers[tile.variety % len(glyphs.flowers)] if face is Face.FLOWER else glyphs.cells[face]
    picture.write_centred(glyph, _ink(picture, tile))


def _write_odds(picture: Picture, mark: Mark) -> None:
    odds = mark.odds
    if odds.isdigit():
        text = odds if picture.zoom == 1 else f"{odds}%"
    else:
        text = _ODDS_WORDS[odds] if picture.zoom > 2 else odds
    heat = picture.look.theme.heat[HEATS.index(mark.light)] if mark.light in HEATS else BLACK
    picture.write_centred(
        text, _readable(picture, heat if picture.ground == _dark(picture.look, heat) else BLACK)
    )


def _dark(look: Look, heat: int) -> int:
    return blend(heat, BLACK, 0.75) if look.depth >= 256 else BLACK


def _draw_cursor(picture: Picture, tile: Tile) -> None:
    look, bottom, right = picture.look, picture.zoom - 1, picture.width - 1
    if picture.zoom == 1:
        if tile.face is Face.COVERED and not tile.mark.odds:
            picture.write(0, 0, "[]", _readable(picture, BLACK))
        return
    ink = _readable(picture, look.theme.ink)
    corners = ((0, 0), (0, right), (bottom, 0), (bottom, right))
    is_roomy = look.glyphs.blocks is Repertoire.FULL and picture.zoom > 2
    for (row, column), corner in zip(
        corners, "▛▜▙▟" if is_roomy else _CURSOR_CORNERS[look.glyphs.blocks], strict=True
    ):
        picture.write(row, column, corner, ink)
