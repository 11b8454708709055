"""A frame, drawn in memory. Nothing drawn off its edge is an error."""

from __future__ import annotations

from functools import lru_cache

from msweep.text import columns, printable
from msweep.tui.drawing.glyphs import WIDTHS

BOLD, REVERSE, UNDERLINE = 1, 2, 4
Style = tuple[int, int, int]  # ink and ground as the terminal numbers them (-1: its own), and attributes
Spot = tuple[str, Style]  # the second column of a wide character has no text
_INVISIBLE = "\u200d\ufe0e\ufe0f"  # they change the width of their neighbours, differently in each terminal


@lru_cache(maxsize=1024)
def spots(text: str, style: Style, highest: str) -> tuple[Spot, ...]:
    """`text` column by column. All text passes through here, so none reaches the terminal as a code."""
    out: list[Spot] = []
    for char in printable(text):
        if char > highest:
            char = "?"
        width = 1 if char < "\x7f" else WIDTHS.get(char) or columns(char)
        if width:
            out += [(char, style), ("", style)][:width]
        elif out and char not in _INVISIBLE and len((base := out[-1 - (not out[-1][0])])[0]) < 4:
            out[-1 - (not out[-1][0])] = base[0] + char, style
    return tuple(out)


class Canvas:
    def __init__(self, height: int, width: int, ground: Style, highest: str) -> None:
        self.height = height
        self.width = width
        self.rows: list[list[Spot]] = [[(" ", ground)] * width for _ in range(height)]
        self.cursor: tuple[int, int] | None = None
        self._highest = highest
        self._buttons: list[tuple[int, range, str]] = []

    def measure(self, text: str) -> int:
        return len(spots(text, (-1, -1, 0), self._highest))

    def put(self, y: int, x: int, text: str, style: Style) -> int:
        """Returns the column after the text."""
        return self.put_spots(y, x, spots(text, style, self._highest))

    def centre(self, y: int, text: str, style: Style) -> None:
        self.put(y, max(0, (self.width - self.measure(text)) // 2), text, style)

    def put_spots(self, y: int, x: int, new: list[Spot] | tuple[Spot, ...]) -> int:
        end = min(x + len(new), self.width)
        if 0 <= y < self.height and 0 <= x < end:
            row = self.rows[y]
            # Half of a wide character cannot be shown, whether it was there or is coming.
            if not row[x][0]:
                row[x - 1] = " ", row[x][1]
            if end < self.width and not row[end][0]:
                row[end] = " ", row[end][1]
            row[x:end] = new[: end - x]
            if end - x < len(new) and not new[end - x][0]:
                row[end - 1] = " ", row[end - 1][1]
        return x + len(new)

    def add_button(self, y: int, start: int, end: int, name: str) -> None:
        self._buttons.append((y, range(start, end), name))

    def button_at(self, y: int, x: int) -> str | None:
        return next((name for row, span, name in self._buttons if row == y and x in span), None)
