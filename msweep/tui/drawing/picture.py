"""A Picture is one tile while it is being painted: a ground, with pixels and characters laid over it."""

from collections.abc import Mapping
from functools import cache

from msweep.tui.drawing.look import Look
from msweep.tui.drawing.sprites import Sprite
from msweep.tui.terminal.abilities import Repertoire
from msweep.tui.terminal.canvas import BOLD, Strip, spots

GROUND = "."
# The bits of an index say which pixels have ink, in reading order from the lowest bit.
_QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"
# A font without quadrants gets the nearest half block that loses no ink.
_HALVES = str.maketrans("▘▝▖▗▞▚▛▜▙▟", "▀▀▄▄██████")


class Picture:
    """Everything is bold, even blanks, so that a move of the cursor never has to switch it."""

    def __init__(self, look: Look, zoom: int, ground: int, without_colour: int) -> None:
        self.look = look
        self.zoom = zoom
        self.width = 2 * zoom
        self.text_row = (zoom - 1) // 2
        self.ground = ground
        self._without_colour = without_colour
        self._blank = " ", look.style(ground, ground, BOLD, without_colour)
        self._rows = [[self._blank] * self.width for _ in range(zoom)]

    def write(
        self, row: int, column: int, text: str, ink: int, ground: int | None = None, flags: int = BOLD
    ) -> None:
        """Write only where nothing is yet, so that a face comes first and the trimmings go around it."""
        style = self.look.style(ink, self.ground if ground is None else ground, flags, self._without_colour)
        line = self._rows[row]
        for x, spot in enumerate(spots(text, style, self.look.charset), column):
            if line[x] is self._blank and (spot[0] != " " or ground is not None):
                line[x] = spot

    def write_centred(self, text: str, ink: int) -> None:
        self.write(self.text_row, (self.width - self.look.measure(text) + 1) // 2, text, ink)

    def draw(self, sprite: Sprite, inks: Mapping[str, int]) -> None:
        """Draw a sprite. `inks` has a colour for each of the sprite's letters."""
        has_quadrants = self.look.glyphs.blocks is Repertoire.FULL
        for row, column, char, letter, behind in _as_characters(sprite):
            char = char if has_quadrants else char.translate(_HALVES)
            ink, ground = inks[letter], inks.get(behind, self.ground)
            if not self.look.depth:  # Without colours, a pixel is either on or off.
                if ink != self.ground:
                    self.write(row, column, char if ground == self.ground else "█", ink)
            elif char == "█":  # A flat colour is a space, or hairlines show between characters.
                self.write(row, column, " ", ink, ink)
            else:
                self.write(row, column, char, ink, ground)

    def strips(self) -> tuple[Strip, ...]:
        return tuple(map(Strip, self._rows))


@cache
def _as_characters(sprite: Sprite) -> list[tuple[int, int, str, str, str]]:
    """Return the row, the column, the shape and the two colour letters of each character that has ink."""
    characters = []
    for row, (top, bottom) in enumerate(zip(sprite[::2], sprite[1::2], strict=True)):
        for column in range(len(top) // 2):
            pixels = top[2 * column : 2 * column + 2] + bottom[2 * column : 2 * column + 2]
            if letters := sorted(set(pixels) - {GROUND}, key=lambda each: (-pixels.count(each), each)):
                behind = GROUND if GROUND in pixels else letters[-1]
                inked = [pixel != behind or behind == letters[0] for pixel in pixels]
                shape = _QUADRANTS[sum(1 << place for place, has_ink in enumerate(inked) if has_ink)]
                characters.append((row, column, shape, letters[0], behind))
    return characters
