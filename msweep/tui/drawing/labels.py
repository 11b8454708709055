"""What a proof writes on a tile: a group's outline, letter and count, and the value of a reduced number.

All of it is text, which shows through the clear parts of an image too.
"""

from msweep.dialog.advice.remarks import Bound, Group
from msweep.tui.drawing.colouring import inks_of, readable_on
from msweep.tui.drawing.faces import BOTTOM, CORNERS, LEFT, RIGHT, TOP, Face, Light, Tile
from msweep.tui.drawing.picture import Picture
from msweep.tui.drawing.themes import BLACK, WHITE
from msweep.tui.terminal.abilities import Repertoire
from msweep.tui.terminal.canvas import BOLD, REVERSE, UNDERLINE, Strip

_SUBSCRIPTS = "₀₁₂₃₄₅₆₇₈"
_SIGNS = {Bound.EXACTLY: "=", Bound.AT_LEAST: "≥", Bound.AT_MOST: "≤"}


def is_labelled(tile: Tile) -> bool:
    """A zero is blank, unless it clashes and has to be read."""
    mark = tile.mark
    return bool(mark.group) or mark.reduced is not None or (tile.face, mark.light) == (Face.ZERO, Light.CLASH)


def label_replaces_face(zoom: int, tile: Tile) -> bool:
    mark = tile.mark
    return bool(mark.group and mark.group.shows_count) or (zoom == 1 and mark.reduced is not None)


def write_labels(picture: Picture, tile: Tile) -> None:
    mark, digit_ink = tile.mark, inks_of(picture.look, picture.zoom, tile)["#"]
    if mark.group:
        if text := _group_label(picture, tile, mark.group.whole, mark.group.shows_count):
            picture.write_centred(text, readable_on(picture.look, picture.ground, WHITE))
    elif tile.face is Face.ZERO:
        picture.write_centred("0", digit_ink)
    elif picture.zoom == 1:  # The number moves left, to make room for its reduced value.
        picture.write(0, 0, tile.face.value, digit_ink)


def with_reduced_value(picture: Picture, value: str) -> tuple[Strip, ...]:
    """Stamp it over the top right corner, in a way that is not read as the number's second digit."""
    look, (top, *rest) = picture.look, picture.strips()
    if picture.zoom == 1 and look.glyphs.blocks is Repertoire.FULL:
        badge = (
            _SUBSCRIPTS[int(value)],
            look.style(readable_on(look, picture.ground, BLACK), picture.ground, BOLD, REVERSE),
        )
    else:
        badge = value, look.style(look.theme.lit, BLACK, BOLD, BOLD | UNDERLINE)
    return Strip([*top[:-1], badge]), *rest


def _group_label(picture: Picture, tile: Tile, group: Group, shows_count: bool) -> str:
    if not shows_count:
        return group.letter if tile.face is Face.COVERED else ""
    count = f"{_SIGNS[group.bound]}{group.mines}"
    if picture.look.glyphs.blocks is Repertoire.ASCII:
        strict = {Bound.AT_LEAST: f">{group.mines - 1}", Bound.AT_MOST: f"<{group.mines + 1}"}
        count = strict.get(group.bound, count)
    return group.letter + count if picture.zoom > 2 else count


def draw_outline(picture: Picture, edges: int) -> None:
    """Draw the tile's part of the line around a group. `edges` has the bits of its sides and corners."""
    glyphs, ink = picture.look.glyphs, readable_on(picture.look, picture.ground, WHITE)
    rows, columns = {TOP: 0, BOTTOM: picture.zoom - 1}, {LEFT: 0, RIGHT: picture.width - 1}
    for place, (corner, sides) in enumerate(CORNERS.items()):
        row, column = rows[sides & (TOP | BOTTOM)], columns[sides & (LEFT | RIGHT)]
        if edges & sides == sides:
            picture.write(row, column, glyphs.corners[place], ink)
        elif edges & corner:  # The line bends the other way at an inner corner.
            picture.write(row, column, glyphs.corners[-1 - place], ink)
    for side, row in rows.items():
        if edges & side:
            picture.write(row, 0, glyphs.across * picture.width, ink)
    for side, column in columns.items():
        for row in range(picture.zoom if edges & side else 0):
            picture.write(row, column, glyphs.down, ink)
