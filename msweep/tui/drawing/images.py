"""Choose the pictures that lie over a tile, in terminals that can show images.

`tools/art.py` draws the pictures and stores them in `art/`. They are PNG files with a palette, in which red,
green and blue stand for up to three inks. Only the palette is rewritten here; the terminal does the rest.
"""

import os
from binascii import a2b_base64, crc32
from functools import cache, lru_cache

from msweep.tui.drawing.colouring import heat_of, inks_of, shows_face
from msweep.tui.drawing.faces import NUMBERS, UNDER_COVER, Face, Light, Tile
from msweep.tui.drawing.labels import label_replaces_face
from msweep.tui.drawing.look import Look
from msweep.tui.drawing.sprites import ART
from msweep.tui.drawing.themes import WHITE, Cover
from msweep.tui.terminal.canvas import Image
from msweep.tui.terminal.colours import channels

# The sides, in pixels, of the squares that the shapes are drawn to fit.
SIZES = 12, 14, 16, 18, 20, 24, 28, 32, 36, 42, 48, 56, 64, 80, 96, 128
FRAMES = "frames"  # Rims, bevels and the cursor have one size, and are stretched to the edges of a tile.
_FRAME_LAYER, _CHIP_LAYER, _CURSOR_LAYER, _SHAPE_LAYER = range(4)


def side_of(size: int) -> int:
    """Return the side of a stored picture. Its margin lets us cut out a tile that is not square."""
    return 2 * round(0.8 * size)


@lru_cache(maxsize=8192)
def images_of(look: Look, zoom: int, tile: Tile) -> tuple[Image, ...]:
    frames = [(name, _FRAME_LAYER) for name in _frames(look, zoom, tile)]
    frames += [("cursor", _CURSOR_LAYER)] * tile.mark.cursor
    shapes = [] if label_replaces_face(zoom, tile) else _shapes(look, tile)
    if not frames and not shapes:
        return ()
    inks, (size, crop) = inks_of(look, zoom, tile), _fitted(zoom, *look.character_size)
    if tile.mark.group:
        inks |= {"d": WHITE}  # A group's outline is a rim in another colour.
    return (
        *(Image(_picture(FRAMES, name, inks), zoom, 2 * zoom, layer) for name, layer in frames),
        *(Image(_picture(str(size), name, inks), zoom, 2 * zoom, layer, crop) for name, layer in shapes),
    )


def _frames(look: Look, zoom: int, tile: Tile) -> list[str]:
    if group := tile.mark.group:
        return [f"rim-{group.edges}"] if group.edges and zoom > 1 else []
    if tile.mark.reduced:
        return []  # A frame would lie over the value.
    if look.theme.cover is Cover.LAWN:
        return [f"rim-{tile.rim}"] if tile.rim else []
    if tile.face in UNDER_COVER and tile.mark.light is not Light.PRESSED:
        return ["bevel"]
    return ["grid"] if tile.face in NUMBERS or tile.face in UNDER_COVER or tile.face is Face.MINE else []


def _shapes(look: Look, tile: Tile) -> list[tuple[str, int]]:
    if not (odds := tile.mark.odds):
        return [(tile.face.drawn_as.value, _SHAPE_LAYER)] if shows_face(look, tile) else []
    names = [f"lone-{odds}"] if len(odds) == 1 else [f"tens-{odds[0]}", f"units-{odds[1]}"]
    chip = [("chip", _CHIP_LAYER)] if heat_of(look, tile) is not None else []
    return chip + [(name, _SHAPE_LAYER) for name in names]


@cache
def _fitted(zoom: int, character_width: int, character_height: int) -> tuple[int, tuple[int, int, int, int]]:
    """Return the size of shape for a tile, and the part of its picture that has the tile's proportions.

    Where a stored size is near enough, the part has exactly the tile's pixels, so that nothing is scaled.
    """
    width, height = 2 * zoom * character_width, zoom * character_height
    shorter = min(width, height)
    size = max((size for size in SIZES if size <= shorter), default=SIZES[0])
    side = side_of(size)
    if not (size <= shorter <= 1.35 * size and max(width, height) <= side):
        scale = min(size / shorter, side / max(width, height))
        width, height = round(width * scale), round(height * scale)
    return size, ((side - width) // 2, (side - height) // 2, width, height)


@cache
def _stored(file: str) -> dict[str, list[str]]:
    """Return the letters of the inks and the base64 of each picture in a file, by the picture's name."""
    with open(os.path.join(ART, f"images-{file}.txt"), encoding="ascii") as lines:
        return {name: rest for name, *rest in map(str.split, lines)}


def _picture(file: str, name: str, inks: dict[str, int]) -> bytes:
    letters, encoded = _stored(file)[name]
    return _recoloured(encoded, tuple(inks[letter] for letter in letters))


@lru_cache(maxsize=1024)
def _recoloured(encoded: str, inks: tuple[int, ...]) -> bytes:
    """Return a PNG whose palette mixes `inks` as the stored one mixes red, green and blue."""
    png = a2b_base64(encoded)
    start = png.index(b"PLTE") + 4
    end = start + int.from_bytes(png[start - 8 : start - 4], "big")
    levels = list(zip(*map(channels, inks), strict=True))
    chunk = b"PLTE" + bytes(
        min(255, sum(share * level for share, level in zip(png[at : at + 3], channel, strict=False)) // 255)
        for at in range(start, end, 3)
        for channel in levels
    )
    return png[: start - 4] + chunk + crc32(chunk).to_bytes(4, "big") + png[end + 4 :]
