"""Choose a tile's ground and inks from a theme, for blocks, sextants and images alike."""

from functools import lru_cache

from msweep.storage.settings import TileKind
from msweep.tui.drawing.faces import DIGITS, FLOODED, HEATS, NUMBERS, UNDER_COVER, Face, Light, Tile
from msweep.tui.drawing.look import Look
from msweep.tui.drawing.themes import BLACK, WHITE, Cover, Theme
from msweep.tui.terminal.colours import blend, contrast, readable

_RIPPLES_ONE_IN = 6
_GROUND_IN_FADED_NUMBER = 0.62
_BLACK_IN_SHADED_DIRT = 0.22
_BLACK_IN_DIMMED = 0.35
_DIMMED_CONTRAST = 2.5
# Groups take these grounds in turn, by their letters. All are in the 256-colour palette.
_GROUP_GROUNDS = 0x5F5F87, 0x875F5F, 0x005F5F
_YELLOW = 0xFFFF00


def shows_face(look: Look, tile: Tile) -> bool:
    """Return whether anything is drawn on the tile's ground. Only some tiles of water have ripples."""
    if tile.face is Face.WATER:
        return tile.variety % _RIPPLES_ONE_IN == _RIPPLES_ONE_IN - 1 or look.theme.cover is Cover.TEXTURED
    return tile.face not in (Face.COVERED, Face.ZERO)


def heat_of(look: Look, tile: Tile) -> int | None:
    """Return the colour that stands for the tile's odds, if it shows them."""
    light = tile.mark.light
    return look.theme.heat[HEATS.index(light)] if light in HEATS else None


def ground_of(look: Look, zoom: int, tile: Tile) -> int:
    theme, light = look.theme, tile.mark.light
    has_images = look.tiles is TileKind.IMAGES  # There, the cursor and the odds are pictures on the ground.
    if not look.depth:
        return BLACK
    if tile.mark.cursor and not has_images and light is not Light.FATAL:
        if zoom == 1:
            return theme.cursor
        if light in (Light.NONE, Light.HOVER):
            light = Light.HOVER if look.depth >= 256 else Light.NONE
    if (heat := heat_of(look, tile)) is not None and not has_images:
        return heat if tile.square or look.depth < 256 else blend(heat, WHITE, 0.25)
    if light in (Light.HOVER, Light.LINE) and (tile.face in UNDER_COVER or tile.face in NUMBERS):
        return theme.hover[tile.face in NUMBERS]
    if tile.mark.group and (letter := tile.mark.group.whole.letter) and look.depth >= 256:
        return _GROUP_GROUNDS[(ord(letter) - ord("A")) % len(_GROUP_GROUNDS)]
    if light is Light.AREA and tile.face in DIGITS and theme.cover is Cover.LAWN:
        # Dark lawn would make it look covered.
        return blend(theme.opened[tile.square], BLACK, _BLACK_IN_SHADED_DIRT)
    # Raised tiles in images have lines between them, and so need no chequer.
    square = 1 if has_images and theme.cover is Cover.RAISED else tile.square
    own = _own_ground(theme, tile.face, square)
    if light is Light.DIMMED and look.depth >= 256:
        return blend(own, BLACK, _BLACK_IN_DIMMED)
    return _lights(theme, square).get(light, own)


@lru_cache(maxsize=8)
def _lights(theme: Theme, square: int) -> dict[Light, int]:
    return {
        Light.PRESSED: theme.pressed,
        Light.PROOF: theme.lit,
        Light.AREA: theme.shaded[square],
        Light.SAFE: theme.safe,
        Light.DANGER: theme.danger,
        Light.FATAL: theme.blast,
        Light.CLASH: theme.blast,
        Light.BLAST: theme.danger,
        Light.REWIND: theme.rewind,
    }


def _own_ground(theme: Theme, face: Face, square: int) -> int:
    if face in UNDER_COVER:
        return theme.covered[square]
    if face in FLOODED:
        return theme.water[square]
    return {
        Face.MINE: theme.mined[square],
        Face.REWIND: theme.mined[square],
        Face.EXPLODED: theme.blast,
        Face.SPENT: theme.rewind,
        Face.WRONG_FLAG: theme.wrong,
    }.get(face, theme.opened[square])


def inks_of(look: Look, zoom: int, tile: Tile) -> dict[str, int]:
    """Return the colour of each letter that sprites and pictures are drawn in. `#` is the face's own ink."""
    if not look.depth:
        return dict.fromkeys("#pgyldc", WHITE) | dict.fromkeys("wk", BLACK)
    theme, ground, heat = look.theme, ground_of(look, zoom, tile), heat_of(look, tile)
    if heat is not None and look.tiles is TileKind.IMAGES:
        ground = heat
    own = _face_ink(look, zoom, tile, ground)
    pole = theme.pole if tile.mark.light < Light.PROOF else own
    trimmings = {"l": theme.rim[0], "d": theme.rim[1], "c": theme.ink, "h": ground}
    inks = {"#": own, "p": pole, "w": WHITE, "k": BLACK, "y": theme.lit, "g": theme.stem} | trimmings
    return _dimmed(look, inks, ground) if tile.mark.light is Light.DIMMED else inks


def _dimmed(look: Look, inks: dict[str, int], ground: int) -> dict[str, int]:
    if look.depth < 256:
        return dict.fromkeys(inks, look.theme.faded) | {"k": BLACK}
    dimmed = {letter: blend(ink, BLACK, _BLACK_IN_DIMMED) for letter, ink in inks.items()}
    return dimmed | {"#": readable(dimmed["#"], (ground,), _DIMMED_CONTRAST, look.depth)}


def readable_on(look: Look, ground: int, ink: int) -> int:
    return readable(ink, (ground,), look.theme.min_contrast, look.depth) if look.depth else WHITE


def _face_ink(look: Look, zoom: int, tile: Tile, ground: int) -> int:
    theme, face = look.theme, tile.face
    if tile.mark.odds:
        return readable_on(look, ground, _clearer(ground, theme.figure, WHITE))
    if face in DIGITS:
        return _digit_ink(look, tile, ground)
    if face is Face.WATER:
        return blend(theme.water[0], WHITE, 0.6) if look.depth >= 256 else WHITE
    if face is Face.FLOWER:
        return theme.petals[tile.variety % len(theme.petals)]
    is_large = zoom > 1 or look.tiles is TileKind.IMAGES
    if face is Face.FLAG and is_large and tile.mark.light < Light.PROOF and look.depth >= 256:
        return theme.flag  # Its shape is large enough to do without contrast.
    inks = {
        Face.FLAG: theme.flag,
        Face.MINE: theme.mine,
        Face.REWIND: theme.rewind_mine,
        Face.SPENT: theme.rewind_mine,
        Face.EXPLODED: WHITE,
        Face.WRONG_FLAG: _YELLOW,
        Face.SPROUT: theme.stem,
    }
    return readable_on(look, ground, inks.get(face, _clearer(ground, theme.ink, theme.figure)))


def _clearer(ground: int, ink: int, other: int) -> int:
    return ink if contrast(ink, ground) >= contrast(other, ground) else other


def _digit_ink(look: Look, tile: Tile, ground: int) -> int:
    """A digit keeps one ink on every ground that it can be read on, so that its picture can stay too."""
    theme, light = look.theme, tile.mark.light
    ink = readable(theme.digits[int(tile.face.value) - 1], theme.opened, theme.min_contrast, look.depth)
    if light is Light.SATISFIED and not tile.mark.cursor:
        return blend(ink, theme.opened[0], _GROUND_IN_FADED_NUMBER) if look.depth >= 256 else theme.faded
    return readable_on(look, ground, WHITE if light is Light.CLASH else ink)
