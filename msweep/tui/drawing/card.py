"""The card at the end of a game shows the result and the time, as large as there is room for."""

from collections.abc import Sequence
from functools import cache
from textwrap import wrap
from typing import NamedTuple

from msweep.tui.drawing.layout import Box
from msweep.tui.drawing.look import Look
from msweep.tui.drawing.notes import ESSENTIAL
from msweep.tui.drawing.themes import BLACK, WHITE
from msweep.tui.terminal.abilities import Repertoire
from msweep.tui.terminal.canvas import BOLD, REVERSE, Canvas, Style

# Two of these pixels, one above the other, fill a character.
_FONT = """
0   1   2   3   4   5   6   7   8   9   . W     O    N     L   S   T   ! /
### .#. ### ### #.# ### ### ### ### ### . #...# .##. #...# #.. ### ### # ...#.
#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# . #...# #..# ##..# #.. #.. .#. # ...#.
#.# .#. ### ### ### ### ### ..# ### ### . #.#.# #..# #.#.# #.. ### .#. # ..#..
#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# . ##.## #..# #..## #.. ..# .#. . .#...
### ### ### ### ..# ### ### ..# ### ### # #...# .##. #...# ### ### .#. # .#...
"""
_HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}
_LARGE_ROWS = 3
_WIDE = 72  # From this width on, the result, the time and the figures stand side by side.
_WON, _LOST = 0x4A752C, 0xA3262A


class EndCard(NamedTuple):
    won: bool
    time: str  # This is in seconds, as in 41.235.
    cheers: tuple[str, ...] = ()  # Each of these celebrates a record.
    figures: tuple[tuple[str, str], ...] = ()  # A wide card shows these. A panel has a table for them.
    rank: int = ESSENTIAL

    def heights(self, look: Look, width: int) -> Sequence[int]:
        sizes = [1, _LARGE_ROWS + 1] if width >= _WIDE else [1, _LARGE_ROWS + 2, 2 * _LARGE_ROWS + 2]
        if look.glyphs.blocks is Repertoire.ASCII or not look.depth:
            sizes = [1]
        return [size + len(self._cheer_rows(width)) for size in sizes]

    def draw(self, canvas: Canvas, look: Look, box: Box, ground: int) -> None:
        cheers = self._cheer_rows(box.width)
        band = box._replace(height=box.height - len(cheers))
        colour = _WON if self.won else _LOST
        style = look.style(WHITE, colour, BOLD, REVERSE | BOLD)
        if look.depth < 256:
            style = look.style(BLACK, look.theme.good if self.won else look.theme.bad, 0, REVERSE | BOLD)
        for y in range(band.top, band.bottom + 1):
            canvas.put(y, band.left, " " * band.width, style)
        if band.height == 1:
            self._draw_line(canvas, band, style)
        else:
            self._draw_large(canvas, band, style)
        for y, cheer in enumerate(cheers, band.bottom + 1):
            text = cheer.center(box.width)[: box.width]
            canvas.put(y, box.left, text, look.style(BLACK, look.theme.face, BOLD, REVERSE | BOLD))

    @property
    def _result(self) -> str:
        return "You won in" if self.won else "You lost after"

    def _cheer_rows(self, width: int) -> Sequence[str]:
        texts = ["  ".join(self.cheers)] if width >= _WIDE else self.cheers
        return [row for text in texts for row in wrap(text, width)]

    def _draw_line(self, canvas: Canvas, band: Box, style: Style) -> None:
        left = f" {self._result} {self.time} s"
        right = "".join(f"  {label} {value}" for label, value in self.figures) + " "
        canvas.put(band.top, band.left, left[: band.width], style)
        if len(left + right) <= band.width:
            canvas.put(band.top, band.right - len(right), right, style)

    def _draw_large(self, canvas: Canvas, band: Box, style: Style) -> None:
        word, time = large_text("WON!" if self.won else "LOST"), large_text(self.time[:6].rstrip("."))
        time[-1] += " s"
        if band.width >= _WIDE:
            rows = [f"  {left}     {right}" for left, right in zip(word, time, strict=True)]
            figures = [(self._result, f"{self.time} s"), *self.figures]
            for y, (label, value) in zip(range(band.top, band.bottom + 1), figures, strict=False):
                canvas.put(y, band.right - 26, f"{label} {value:>{23 - len(label)}}", style)
        else:
            caption, time = f"{self._result} {self.time} s", [row.ljust(len(time[-1])) for row in time]
            rows = [*word, *time, "", caption] if band.height > 2 * _LARGE_ROWS else [caption, *time]
            rows = [row.center(band.width) for row in rows]
        for y, row in enumerate(rows, band.top):
            canvas.put(y, band.left, row[: band.width], style)


def large_text(text: str) -> list[str]:
    """Spell `text` in the large font. A blank row of pixels above it makes three whole rows."""
    pixels = ["." * 99, *(".".join(_letters()[char][row] for char in text) for row in range(5))]
    pairs = zip(pixels[::2], pixels[1::2], strict=True)
    return ["".join(_HALVES[upper + lower] for upper, lower in zip(*pair, strict=False)) for pair in pairs]


@cache
def _letters() -> dict[str, tuple[str, ...]]:
    names, *rows = (line.split() for line in _FONT.strip().splitlines())
    return dict(zip(names, zip(*rows, strict=True), strict=True))
