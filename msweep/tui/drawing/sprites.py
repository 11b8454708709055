"""Read the sprites of large tiles, and turn their pixels into characters.

The sprites are text files in `art/`, one for each kind of tile and zoom. A character holds two pixels across,
and two down in blocks or three in sextants. In a file, `.` is the ground, `#` the face's own ink, `p` a
pole, `w` white, `y` yellow and `g` green. A character has only two colours, so a third one is lost.

Blocks at zoom 2 have eight pixels down in a character, for finer shapes. There a character is either split
into quarters, or split once from side to side at any height.
"""

import os
from functools import cache
from typing import NamedTuple

GROUND = "."
ART = os.path.join(os.path.dirname(__file__), "art")
# The bits of an index say which pixels have ink, in reading order from the lowest bit.
_QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
_LOWER_EIGHTHS = " ▁▂▃▄▅▆▇"
# Unicode has the sextants in the order of those bits, but leaves out the four that it had before.
_NEW_SEXTANTS = "".join(map(chr, range(0x1FB00, 0x1FB3C)))
_SEXTANTS = f" {_NEW_SEXTANTS[:20]}▌{_NEW_SEXTANTS[20:40]}▐{_NEW_SEXTANTS[40:]}█"

Sprite = tuple[str, ...]


class Piece(NamedTuple):
    """A piece is one character of a sprite, with the letters of its two colours."""

    row: int
    column: int
    char: str
    ink: str
    behind: str


@cache
def sheet(kind: str, zoom: int) -> dict[str, Sprite]:
    """Read sprites that stand side by side, each under the character of its face."""
    sprites: dict[str, Sprite] = {}
    with open(os.path.join(ART, f"{kind}-{zoom}.txt"), encoding="ascii") as file:
        for block in file.read().strip().split("\n\n"):
            names, *rows = (line.split() for line in block.splitlines())
            sprites.update(zip(names, zip(*rows, strict=True), strict=True))
    return sprites


def in_halves(sprite: Sprite) -> Sprite:
    """Redraw a block sprite for a font with only half blocks, from the pixels nearer its middle."""
    width = len(sprite[0])
    step = 2 * len(sprite) // width
    rows = sprite[step // 2 :: step]
    return tuple("".join(2 * row[x + (x < width // 2)] for x in range(0, width, 2)) for row in rows)


@cache
def pieces(sprite: Sprite) -> list[Piece]:
    zoom = len(sprite[0]) // 4
    down = len(sprite) // zoom
    found = []
    for row in range(zoom):
        for column in range(2 * zoom):
            pixels = "".join(
                line[2 * column : 2 * column + 2] for line in sprite[row * down : (row + 1) * down]
            )
            if pixels.strip(GROUND):
                found.append(Piece(row, column, *_character(pixels)))
    return found


def _character(pixels: str) -> tuple[str, str, str]:
    """Return the character for pixels in reading order, with the letters of its ink and its ground."""
    if len(pixels) == 16:
        if pixels[::2] == pixels[1::2] and pixels[0] != pixels[-1] and pixels.count(pixels[0]) != 8:
            return _LOWER_EIGHTHS[pixels.count(pixels[-1]) // 2], pixels[-1], pixels[0]
        pixels = pixels[:2] + pixels[-2:]
    letters = sorted(set(pixels) - {GROUND}, key=lambda each: (-pixels.count(each), each))
    behind = GROUND if GROUND in pixels else letters[-1]
    inked = sum(1 << place for place, pixel in enumerate(pixels) if pixel != behind or pixel == letters[0])
    return (_SEXTANTS if len(pixels) == 6 else _QUADRANTS)[inked], letters[0], behind
