"""Find what differs between the frame on the terminal and the next one."""

from itertools import compress, count
from operator import ne

from msweep.tui.terminal.canvas import Canvas, Placed, Spot, Strip, Style

# A run holds its row, its first column, the column after it, its text and its style.
Run = tuple[int, int, int, str, Style]


class Shown:
    """It remembers what the terminal shows, and begins as a screen cleared to `blank`'s ground."""

    def __init__(self, blank: Canvas) -> None:
        self._canvas = Canvas(blank.height, blank.width, blank.ground, blank.charset)

    def fits(self, canvas: Canvas) -> bool:
        old = self._canvas
        return (old.height, old.width, old.ground) == (canvas.height, canvas.width, canvas.ground)

    def advance_to(self, canvas: Canvas) -> list[Run]:
        before, self._canvas = self._canvas, canvas
        runs: list[Run] = []
        for y in compress(count(), map(ne, canvas.strips, before.strips)):
            strips, old = canvas.strips[y], before.strips[y]
            aligned, column = _aligned_start(strips, old, canvas.width)
            for (x, strip), (_, old_strip) in zip(strips[:aligned], old, strict=False):
                if strip is not old_strip:
                    for start, stop, text, style in strip.runs:
                        runs.append((y, x + start, x + stop, text, style))
            if strips[aligned:] != old[aligned:]:
                runs += _changed_columns(y, canvas.row(y), before.row(y), column)
        return runs


def _aligned_start(strips: list[Placed], old: list[Placed], width: int) -> tuple[int, int]:
    """Count a row's first strips that lie side by side where they did, as tiles do, with nothing over them.

    Those can be compared whole. Return the count, and the column from which the rest of the row begins.
    """
    aligned = end = 0
    for (x, strip), (old_x, old_strip) in zip(strips, old, strict=False):
        if x != old_x or x < end or len(strip) != len(old_strip):
            break
        aligned, end = aligned + 1, x + len(strip)
    rest_begins = min((x for x, _ in strips[aligned:] + old[aligned:]), default=width)
    while end > rest_begins:
        aligned -= 1
        end = strips[aligned - 1][0] + len(strips[aligned - 1][1]) if aligned else 0
    return aligned, end


def _changed_columns(y: int, row: list[Spot], old: list[Spot], column: int) -> list[Run]:
    runs = []
    differs = bytes(map(ne, row, old)) + b"\0"
    end = column
    while (x := differs.find(1, end)) >= 0:
        end = differs.find(0, x)
        if end < len(row) and not row[end][0]:  # A wide character always covers its second column.
            end += 1
        runs += [(y, x + start, x + stop, text, style) for start, stop, text, style in Strip(row[x:end]).runs]
    return runs
