"""A Picture is one tile while it is being painted: a ground, with pixels and characters laid over it."""

from collections.abc import Mapping

from msweep.storage.settings import TileKind
from msweep.tui.drawing import sprites
from msweep.tui.drawing.look import Look
from msweep.tui.terminal.abilities import Repertoire
from msweep.tui.terminal.canvas import BOLD, Strip, spots


def middle_row(zoom: int) -> int:
    """Return the row of a tile that takes text. Of two, it is the lower, as text would hang from the top."""
    return min(1, zoom - 1)


class Picture:
    """Everything is bold, even blanks, so that a move of the cursor never has to switch it."""

    def __init__(self, look: Look, zoom: int, ground: int, without_colour: int) -> None:
        self.look = look
        self.zoom = zoom
        self.width = 2 * zoom
        self.text_row = middle_row(zoom)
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

    def is_blank(self, row: int, column: int) -> bool:
        return self._rows[row][column] is self._blank

    def write_centred(self, text: str, ink: int) -> None:
        self.write(self.text_row, (self.width - self.look.measure(text) + 1) // 2, text, ink)

    def draw_sprite(self, name: str, inks: Mapping[str, int]) -> bool:
        """Draw a face with a colour from `inks` for each letter. Return False if it has no sprite here."""
        look = self.look
        if self.zoom == 1 or look.glyphs.blocks is Repertoire.ASCII:
            return False
        sprite = sprites.sheet("sextants", self.zoom).get(name) if look.tiles is TileKind.SEXTANTS else None
        if not (sprite := sprite or sprites.sheet("blocks", self.zoom).get(name)):
            return False
        # Eighths of a block come only from below, and without colours they cannot be turned over.
        has_eighths = len(sprite) > 3 * self.zoom
        if look.glyphs.blocks is not Repertoire.FULL or (has_eighths and not look.depth):
            sprite = sprites.in_halves(sprite)
        for row, column, char, letter, behind in sprites.pieces(sprite):
            self._draw_piece(row, column, char, inks.get(letter, self.ground), inks.get(behind, self.ground))
        return True

    def strips(self) -> tuple[Strip, ...]:
        return tuple(map(Strip, self._rows))

    def _draw_piece(self, row: int, column: int, char: str, ink: int, ground: int) -> None:
        if not self.look.depth:  # Without colours, a pixel is either on or off.
            if ink != self.ground:
                self.write(row, column, char if ground == self.ground else "█", ink)
        elif char == "█":  # A flat colour is a space, or hairlines show between characters.
            self.write(row, column, " ", ink, ink)
        elif char == "▀" and self.look.has_seams:  # The upper half would stop short of the row above.
            self.write(row, column, "▄", ground, ink, flags=0)
        else:
            self.write(row, column, char, ink, ground, flags=0)
