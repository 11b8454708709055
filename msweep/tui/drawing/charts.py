"""The history's two charts, in columns of block characters."""

from functools import lru_cache

from msweep.dialog.history import charts
from msweep.tui.drawing.layout import Box
from msweep.tui.drawing.look import Look
from msweep.tui.terminal.canvas import Canvas

_AXIS = 7  # columns for its figures
_WIDEST_COLUMN = 4
_BARS, _BEST, _BINS = 0x7CB342, 0xFFCB3B, 0x40B4E8

# Every move of the pointer draws them again, and there may be 100,000 times.
_resample, _histogram = lru_cache(maxsize=2)(charts.resample), lru_cache(maxsize=2)(charts.histogram)


def draw_times(canvas: Canvas, look: Look, box: Box, times_ms: tuple[int, ...]) -> None:
    """Oldest first, with the fastest picked out. The box's first row is for its title."""
    plot = Box(box.top + 1, box.left + _AXIS, box.height - 1, box.width - _AXIS)
    values = _resample(times_ms, plot.width)
    high = charts.chart_range(values)[1]
    canvas.put(box.top, box.left, f"Times of {len(times_ms)} wins, oldest first"[: box.width], look.comment)
    top = f"{high / 1000:.0f}{'+' if max(values) > high else ''} s"
    canvas.put(plot.top, box.left, top.rjust(_AXIS - 1), look.number)
    canvas.put(plot.bottom, box.left, "0 s".rjust(_AXIS - 1), look.number)
    colours = [_BEST if value == min(values) else _BARS for value in values]
    _draw_columns(canvas, look, plot, [min(1, value / high) if high else 0 for value in values], colours)


def draw_histogram(canvas: Canvas, look: Look, box: Box, times_ms: tuple[int, ...]) -> None:
    """The box's first row is for its title, and its last for the axis."""
    bins = _histogram(times_ms, box.width // 3)
    most = max(each.wins for each in bins)
    plot = Box(box.top + 1, box.left, box.height - 2, box.width)
    canvas.put(box.top, box.left, f"Wins by time (peak {most})"[: box.width], look.comment)
    end = _draw_columns(canvas, look, plot, [each.wins / most for each in bins], [_BINS] * len(bins))
    low = f"{bins[0].low_ms / 1000:g}"
    high = "more" if bins[-1].high_ms is None else f"{bins[-1].high_ms / 1000:g} s"
    canvas.put(box.bottom, box.left, f"{low} {high:>{max(0, end - box.left - len(low) - 1)}}", look.number)


def _draw_columns(canvas: Canvas, look: Look, plot: Box, shares: list[float], colours: list[int]) -> int:
    """Returns the column after the last."""
    levels, pitch = look.glyphs.levels, min(_WIDEST_COLUMN, plot.width // len(shares))
    steps = len(levels) - 1
    for position, (share, colour) in enumerate(zip(shares, colours, strict=True)):
        height = max(1, round(share * steps * plot.height)) if share else 0
        for row in range(-(-height // steps)):
            level = min(steps, height - row * steps)
            # A full cell gets its colour as the ground too, or hairlines show.
            style = look.style(colour, colour if level == steps else look.theme.ground)
            canvas.put(
                plot.bottom - row, plot.left + position * pitch, levels[level] * max(1, pitch - 1), style
            )
    return plot.left + len(shares) * pitch - 1
