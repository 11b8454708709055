"""What differs between the frame on the terminal and the next one."""

from collections.abc import Iterator
from itertools import compress, count
from operator import ne

from msweep.tui.terminal.canvas import Canvas, Spot, Style

Run = tuple[int, int, int, str, Style]  # row, first column, the column after, text and style


class Shown:
    """Begins as a screen that has been cleared to `blank`'s ground."""

    def __init__(self, blank: Canvas) -> None:
        self._canvas = Canvas(blank.height, blank.width, blank.ground, blank.charset)
        self._rows = [self._canvas.row(0)] * blank.height

    def fits(self, canvas: Canvas) -> bool:
        old = self._canvas
        return (old.height, old.width, old.ground) == (canvas.height, canvas.width, canvas.ground)

    def advance_to(self, canvas: Canvas) -> Iterator[Run]:
        before, self._canvas = self._canvas, canvas
        for y in compress(count(), map(ne, canvas.strips, before.strips)):
            old, self._rows[y] = self._rows[y], canvas.row(y)
            yield from _runs(y, self._rows[y], old)


def _runs(y: int, row: list[Spot], old: list[Spot]) -> Iterator[Run]:
    start = end = 0
    text, style = "", row[0][1]
    for x in compress(count(), map(ne, row, old)):
        char, new_style = row[x]
        if x != end or new_style != style:
            if text:
                yield y, start, _past_wide(row, end), text, style
            start, text, style = x, "", new_style
        text += char
        end = x + 1
    if text:
        yield y, start, _past_wide(row, end), text, style


def _past_wide(row: list[Spot], end: int) -> int:
    """A wide character covers its second column, even where that has not changed."""
    return end + 1 if end < len(row) and not row[end][0] else end
