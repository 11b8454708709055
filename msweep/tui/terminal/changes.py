"""This module finds what differs between the frame on the terminal and the next one."""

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
            swapped = _swapped_strips(y, canvas.strips[y], before.strips[y], canvas.width)
            runs += _changed_columns(y, canvas.row(y), before.row(y)) if swapped is None else swapped
        return runs


def _swapped_strips(y: int, strips: list[Placed], old: list[Placed], width: int) -> list[Run] | None:
    """Compare whole strips if they lie side by side where they did, as tiles do. If not, return None."""
    if len(strips) != len(old):
        return None
    runs, end = [], 0
    for (x, strip), (old_x, old_strip) in zip(strips, old, strict=True):
        if x != old_x or x < end or len(strip) != len(old_strip):
            return None
        end = x + len(strip)
        if strip is not old_strip:
            for start, stop, text, style in strip.runs:
                runs.append((y, x + start, x + stop, text, style))
    return runs if end <= width else None


def _changed_columns(y: int, row: list[Spot], old: list[Spot]) -> list[Run]:
    runs = []
    differs = bytes(map(ne, row, old)) + b"\0"
    end = 0
    while (x := differs.find(1, end)) >= 0:
        end = differs.find(0, x)
        if end < len(row) and not row[end][0]:  # A wide character always covers its second column.
            end += 1
        runs += [(y, x + start, x + stop, text, style) for start, stop, text, style in Strip(row[x:end]).runs]
    return runs
