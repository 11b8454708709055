"""What makes a tile look covered: the lawn's rim, winmine's bevel, or a texture."""

from collections import Counter

from msweep.tui.drawing.faces import BOTTOM, LEFT, RIGHT, TOP, Face, Light, Tile
from msweep.tui.drawing.picture import Picture
from msweep.tui.drawing.themes import Cover
from msweep.tui.terminal.abilities import Repertoire
from msweep.tui.terminal.canvas import BOLD, UNDERLINE

# Only terminals that draw sextants are asked for the corners, which are in the same block of Unicode.
_RIM_CORNERS = {BOTTOM | LEFT: "🭼", TOP | LEFT: "🭽", TOP | RIGHT: "🭾", BOTTOM | RIGHT: "🭿"}
_RIM_LINES = {TOP: "▔", BOTTOM: "▁", LEFT: "▏", RIGHT: "▕"} | _RIM_CORNERS


def draw_cover(picture: Picture, tile: Tile) -> None:
    cover, blocks = picture.look.theme.cover, picture.look.glyphs.blocks
    if cover is Cover.LAWN or (tile.mark.cursor and picture.zoom == 1):
        return
    if cover is Cover.TEXTURED or blocks is Repertoire.ASCII:
        _draw_texture(picture, tile)
    elif picture.zoom == 1:
        _draw_shadow(picture)
    elif blocks is Repertoire.FULL:
        _draw_bevel(picture)
    else:
        _draw_box(picture)


def draw_rim(picture: Picture, sides: int) -> None:
    """Draw each side of the lawn's edge that is clear of the face. Scraps of a line would look like dirt."""
    rows, columns = range(picture.zoom), range(picture.width)
    edges = {
        TOP: [(0, column) for column in columns],
        BOTTOM: [(rows[-1], column) for column in columns],
        LEFT: [(row, 0) for row in rows],
        RIGHT: [(row, columns[-1]) for row in rows],
    }
    lines: Counter[tuple[int, int]] = Counter()
    for side, places in edges.items():
        if sides & side and all(picture.is_blank(*place) for place in places):
            lines.update(dict.fromkeys(places, side))
    for (row, column), meeting in lines.items():
        if meeting in _RIM_CORNERS and not picture.look.has_rim_corners:
            meeting &= TOP | BOTTOM
        picture.write(row, column, _RIM_LINES[meeting], picture.look.theme.rim[0])


def _draw_bevel(picture: Picture) -> None:
    light, dark = picture.look.theme.rim
    for row in range(picture.zoom):
        picture.write(row, picture.width - 1, "▐", dark)
        if picture.zoom > 2:  # On a smaller tile, it would leave too little of the level edges.
            picture.write(row, 0, "▌", light)
    picture.write(0, 0, "▔" * picture.width, light)
    picture.write(picture.zoom - 1, 0, "▂" * picture.width, dark)


def _draw_shadow(picture: Picture) -> None:
    """In one row, the underline has to be the lower edge."""
    right = "▕" if picture.look.glyphs.blocks is Repertoire.FULL else "│"
    picture.write(0, 0, f" {right}", picture.look.theme.rim[1], picture.ground, BOLD | UNDERLINE)


def _draw_box(picture: Picture) -> None:
    light, dark = picture.look.theme.rim
    inside, bottom = picture.width - 2, picture.zoom - 1
    picture.write(0, 0, "┌" + "─" * inside, light)
    picture.write(bottom, 1, "─" * inside + "┘", dark)
    for row in range(1, picture.zoom):
        picture.write(row, 0, "└" if row == bottom else "│", light)
        picture.write(row - 1, inside + 1, "│" if row > 1 else "┐", dark)


def _draw_texture(picture: Picture, tile: Tile) -> None:
    look = picture.look
    rows = list(range(picture.zoom))
    if tile.face is not Face.COVERED:
        if look.glyphs.blocks is not Repertoire.ASCII and picture.zoom > 1:
            return  # A drawn face needs the whole tile.
        rows.remove(picture.text_row)
    ink, is_ascii = look.theme.rim[0], look.glyphs.blocks is Repertoire.ASCII
    text = " ." if picture.zoom == 1 and is_ascii else look.glyphs.textures[tile.square] * picture.width
    if tile.mark.light is Light.AREA:
        ink, text = look.theme.lit, ("#" if is_ascii else "▓") * picture.width
    elif tile.mark.light is not Light.NONE and look.theme.cover is Cover.TEXTURED:
        ink = look.theme.ground
    for row in rows:
        picture.write(row, 0, text, ink)
