"""The card at the end of a game: the result, the time and the figures, as large as there is room for."""

from collections.abc import Sequence
from functools import cache
from textwrap import wrap
from typing import NamedTuple

from msweep.tui.drawing.layout import Box
from msweep.tui.drawing.look import Look
from msweep.tui.drawing.notes import ESSENTIAL
from msweep.tui.drawing.themes import BLACK, WHITE
from msweep.tui.terminal.abilities import Repertoire
from msweep.tui.terminal.canvas import BOLD, REVERSE, Canvas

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
_WIDE = 78  # From this width on, the result and the figures stand side by side.
_FIGURE_WIDTH = 25
_SHORT_LABELS = {"estimated time": "estimate", "left/right/chord": "L/R/C"}  # For a card of two rows.
_WON, _LOST = 0x4A752C, 0xA3262A

Figures = tuple[tuple[str, str], ...]  # Labels and values.


class EndCard(NamedTuple):
    won: bool
    seconds: str  # As in 41.235.
    cheers: tuple[str, ...] = ()  # Each celebrates a record.
    figures: Figures = ()  # Only for a wide card, as a panel has a table for them.
    may_be_tall: bool = False
    rank: int = ESSENTIAL

    def heights(self, look: Look, width: int) -> Sequence[int]:
        sizes = [1, 2] if self.figures else [1]
        if has_large_text(look):
            sizes += [_LARGE_ROWS + 1] if width >= _WIDE else [_LARGE_ROWS + 2]
            sizes += [2 * _LARGE_ROWS + 2] * self.may_be_tall
        return [size + len(self._cheer_rows(width)) for size in sizes]

    def draw(self, canvas: Canvas, look: Look, box: Box, ground: int) -> None:
        cheers = self._cheer_rows(box.width)
        band = box._replace(height=box.height - len(cheers))
        colour = _WON if self.won else _LOST
        style = look.style(WHITE, colour, BOLD, REVERSE | BOLD)
        if look.depth < 256:
            style = look.style(BLACK, look.theme.good if self.won else look.theme.bad, 0, REVERSE | BOLD)
        if band.height <= 2:
            rows = self._small_rows(band)
        else:
            rows = self._wide_rows(band) if band.width >= _WIDE else self._narrow_rows(band)
        for y, row in enumerate(rows + [""] * (band.height - len(rows)), band.top):
            canvas.put(y, band.left, row.ljust(band.width)[: band.width], style)
        for y, cheer in enumerate(cheers, band.bottom + 1):
            text = cheer.center(box.width)[: box.width]
            canvas.put(y, box.left, text, look.style(BLACK, look.theme.face, BOLD, REVERSE | BOLD))

    @property
    def _caption(self) -> str:
        return f"{'You won in' if self.won else 'You lost after'} {self.seconds} s"

    @property
    def _large_word(self) -> list[str]:
        return large_text("WON!" if self.won else "LOST")

    @property
    def _large_time(self) -> list[str]:
        *upper, last = large_text(self.seconds[:6].rstrip("."))
        return [*(f"{row}  " for row in upper), f"{last} s"]

    def _cheer_rows(self, width: int) -> Sequence[str]:
        texts = ["  ".join(self.cheers)] if width >= _WIDE else self.cheers
        return [row for text in texts for row in wrap(text, width)]

    def _small_rows(self, band: Box) -> list[str]:
        """The caption, and then as many of the figures as there is room for."""
        waiting = [f"  {_SHORT_LABELS.get(label, label)} {value}" for label, value in self.figures]
        rows = []
        for left in [f" {self._caption}", ""][: band.height]:
            right = ""
            while waiting and len(left + right + waiting[0]) < band.width:
                right += waiting.pop(0)
            rows.append(left + f"{right} ".rjust(band.width - len(left)))
        return rows

    def _wide_rows(self, band: Box) -> list[str]:
        """The figures stand in two columns. Beside them, a win's time is large, and a loss's word."""
        cells = [f"{label} {value:>{_FIGURE_WIDTH - 1 - len(label)}}" for label, value in self.figures]
        columns = ["  ".join(cells[row :: band.height][:2]) for row in range(band.height)]
        room = band.width - len(columns[0]) - 3
        both = [f"{word}     {time}" for word, time in zip(self._large_word, self._large_time, strict=True)]
        large = both if len(both[0]) <= room else self._large_time if self.won else self._large_word
        left = [self._caption, *large]
        return [f" {each:{room}} {right}" for each, right in zip(left, columns, strict=True)]

    def _narrow_rows(self, band: Box) -> list[str]:
        is_tall, time = band.height > 2 * _LARGE_ROWS, self._large_time
        rows = [*self._large_word, *time, "", self._caption] if is_tall else [self._caption, *time]
        return [row.center(band.width) for row in rows]


def has_large_text(look: Look) -> bool:
    return bool(look.depth) and look.glyphs.blocks is not Repertoire.ASCII


def large_text(text: str) -> list[str]:
    """Spell `text` in the large font. A blank row of pixels above it makes three whole rows."""
    pixels = [".".join(_letters()[char][row] for char in text) for row in range(5)]
    pixels.insert(0, "." * len(pixels[0]))
    pairs = zip(pixels[::2], pixels[1::2], strict=True)
    return ["".join(_HALVES[upper + lower] for upper, lower in zip(*pair, strict=True)) for pair in pairs]


@cache
def _letters() -> dict[str, tuple[str, ...]]:
    names, *rows = (line.split() for line in _FONT.strip().splitlines())
    return dict(zip(names, zip(*rows, strict=True), strict=True))
