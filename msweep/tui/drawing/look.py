"""A theme and a set of glyphs, fitted to one terminal: the styles of text, and the tiles of the board."""

from __future__ import annotations

from functools import lru_cache

from msweep.tui.drawing.glyphs import GLYPHS
from msweep.tui.drawing.themes import theme_for
from msweep.tui.terminal.canvas import BOLD, REVERSE, UNDERLINE, Canvas, Spot, Style, spots
from msweep.tui.terminal.colours import blend, readable, to_code

WATER, FLOWER = "~", "%"  # what open cells and mines become after a win
_WITHOUT_COLOUR = {
    "cursor": REVERSE,
    "target": REVERSE,
    "safe": REVERSE | BOLD,
    "danger": REVERSE | BOLD,
    "guess": REVERSE | BOLD,
    "proof": UNDERLINE | BOLD,
    "blast": REVERSE,
    "chunk": REVERSE,
}


class Look:
    def __init__(self, theme: str, depth: int, glyphs: str, highest: str) -> None:
        """`depth` is how many colours there are, and `highest` the last character that can be shown."""
        self.depth = 0 if theme == "mono" else depth
        self.theme = colours = theme_for(theme, self.depth)
        self.glyphs = GLYPHS[glyphs]
        self.highest = "\x7f" if glyphs == "ascii" else highest
        self.style = lru_cache(maxsize=None)(self._style)
        self.tile = lru_cache(maxsize=None)(self._tile)
        self.comment, self.prompt, self.warning, self.number, self.option = (
            self.style(ink, colours.ground)
            for ink in (colours.comment, colours.prompt, colours.warning, colours.number, colours.option)
        )
        self.error = self.style(colours.error, colours.ground, 0, BOLD)
        self.header = self.style(0xFFFFFF, colours.header, BOLD, REVERSE)
        self.lit = self.style(0x000000, colours.lit, 0, REVERSE)

    def canvas(self, height: int, width: int) -> Canvas:
        return Canvas(height, width, self.comment, self.highest)

    def _style(self, ink: int, ground: int, attributes: int = 0, without_colour: int = 0) -> Style:
        if not self.depth:
            return -1, -1, without_colour
        # With few colours, bold turns black into grey on many terminals.
        return to_code(ink, self.depth), to_code(ground, self.depth), attributes if self.depth >= 256 else 0

    def _tile(self, char: str, variant: int, mark: str = "", text: str = "") -> tuple[Spot, ...]:
        """A cell's two columns. The low bit of `variant` is its chequer square; the rest picks a flower."""
        glyph, ink, grounds = self._plain_tile(char, variant // 2)
        if mark == "line":
            grounds = (blend(grounds[0], 0xFFFFFF, self.theme.tint),)
        elif mark:
            grounds = (ground := self._ground_of(mark),)
            if text and mark != "cursor" and self.depth >= 256:  # or neighbours' figures would run together
                grounds = blend(ground, 0xFFFFFF, 0.35), ground
            if char == "." and mark in ("cursor", "target"):
                glyph, ink = "[]", 0x000000
            elif char in ".?" and mark in self.glyphs.cells:
                glyph, ink = self.glyphs.cells[mark], 0x000000
        if text:
            glyph, ink = text, 0x000000
        if self.depth and glyph.strip() and (char not in (".", WATER) or mark not in ("", "line")):
            ink = readable(ink, grounds, self.theme.min_contrast, self.depth)
        # All are bold, even blanks, so that a move of the cursor never has to switch it.
        style = self.style(ink, grounds[variant % len(grounds)], BOLD, _WITHOUT_COLOUR.get(mark, 0))
        return spots(glyph, style, self.highest)

    def _plain_tile(self, char: str, variety: int) -> tuple[str, int, tuple[int, ...]]:
        theme, glyph = self.theme, self.glyphs.cells.get(char, f" {char}")
        is_lawn = theme.covered_mark is None
        if char.isdigit():
            return "  " if char == "0" else glyph, theme.digits[int(char) - 1], theme.opened
        if char == ".":
            glyph = self.glyphs.cells["dot"] if 0 < self.depth < 256 else glyph
            return "  " if is_lawn else glyph, theme.covered_mark or 0, theme.covered
        if char == WATER:
            return "  " if is_lawn and variety else glyph, blend(theme.water[0], 0xFFFFFF, 0.8), theme.water
        if char == FLOWER:
            return self.glyphs.flowers[variety % len(self.glyphs.flowers)], theme.blast, theme.covered
        ink, grounds = {
            "F": (theme.flag, theme.flag_ground or theme.covered),
            "*": (0x000000, (theme.mines[variety % len(theme.mines)],)),
            "@": (0xFFFFFF, (theme.blast,)),
            "R": (0x000000, (theme.rewind,)),
            "r": (0x000000, (theme.rewind,)),
            "X": (0xFFFF00, (theme.wrong,)),
        }.get(char, (theme.label, theme.covered))
        return glyph, ink, grounds

    def _ground_of(self, mark: str) -> int:
        theme = self.theme
        if mark.startswith("heat"):
            return theme.heat[int(mark[4:])]
        grounds = {
            "cursor": theme.cursor,
            "safe": theme.safe,
            "danger": theme.heat[4],
            "blast": theme.mines[0],
        }
        return theme.rewind if mark == "chunk" else grounds.get(mark, theme.lit)
