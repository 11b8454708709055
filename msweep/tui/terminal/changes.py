"""What differs between the frame on the terminal and the next one."""

from collections.abc import Iterator
from itertools import compress, count, pairwise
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


def _runs(y: int, row: list[Spot], old: list[Spot]) -> list[Run]:
    runs = []
    differs = bytes(map(ne, row, old)) + b"\0"
    end = 0
    while (start := differs.find(1, end)) >= 0:
        end = differs.find(0, start)
        if end < len(row) and not row[end][0]:  # a wide character covers its second column, changed or not
            end += 1
        texts, styles = zip(*row[start:end], strict=True)
        cuts = [0, *compress(count(1), map(ne, styles, styles[1:])), end - start]
        runs += [(y, start + a, start + b, "".join(texts[a:b]), styles[a]) for a, b in pairwise(cuts)]
    return runs
