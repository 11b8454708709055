"""This module does the arithmetic of the history's charts, for any width, and draws them in ASCII."""

from collections.abc import Sequence
from itertools import count, pairwise
from typing import NamedTuple


class Bin(NamedTuple):
    low_ms: int
    high_ms: int | None  # The bin ends below this. A last bin that takes all the slow outliers has None.
    wins: int


def resample(times_ms: Sequence[int], width: int) -> list[float]:
    """Reduce the times to at most `width` values, each the mean of about as many games as the others."""
    width = max(0, min(width, len(times_ms)))
    edges = [column * len(times_ms) // width for column in range(width + 1)] if width else []
    return [sum(times_ms[start:end]) / (end - start) for start, end in pairwise(edges)]


def chart_range(values: Sequence[float]) -> tuple[float, float]:
    """Return the bottom and the top of an axis. One game left running overnight must not flatten the rest."""
    ordered = sorted(values)
    return ordered[0], _usual_limit(ordered)


def heights(values: Sequence[float], steps: int) -> list[int]:
    """Scale the values from 1 at the bottom of `chart_range` to `steps` at its top or above."""
    if not values:
        return []
    low, high = chart_range(values)
    if low == high:
        return [1 if value == low else steps for value in values]
    return [1 + round((min(value, high) - low) / (high - low) * (steps - 1)) for value in values]


def histogram(times_ms: Sequence[int], most_bins: int) -> list[Bin]:
    """Sort the times into as many bins as `most_bins` allows, of a round width such as 0.5, 2 or 10 s."""
    if not times_ms or most_bins < 1:
        return []
    ordered = sorted(times_ms)
    low, high = ordered[0], int(_usual_limit(ordered))
    widths = (factor * 10**power for power in count(2) for factor in (1, 2, 5))
    width = next(width for width in widths if high // width - low // width < most_bins)
    first, last = low // width, high // width
    counts = [0] * (last - first + 1)
    for time_ms in ordered:
        counts[min(time_ms // width, last) - first] += 1
    bins = [Bin(n * width, (n + 1) * width, wins) for n, wins in enumerate(counts, first)]
    if ordered[-1] // width > last:
        bins[-1] = bins[-1]._replace(high_ms=None)
    return bins


def _usual_limit(ordered: Sequence[float]) -> float:
    """Return the largest value that is no outlier, by Tukey's outer fence."""
    if len(ordered) < 4:
        return ordered[-1]
    lower, upper = ordered[len(ordered) // 4], ordered[-1 - len(ordered) // 4]
    fence = upper + 3 * (upper - lower) if upper > lower else 2 * upper
    return next(value for value in reversed(ordered) if value <= fence)


def bin_label(each: Bin) -> str:
    low = f"{each.low_ms / 1000:.10g}"
    return f"{low}+ s" if each.high_ms is None else f"{low}-{each.high_ms / 1000:.10g} s"


def chart_lines(times_ms: Sequence[int], width: int, rows: int) -> list[str]:
    """Plot the times in order of play, `width` columns wide, with an axis to the left of that."""
    values = resample(times_ms, width)
    low, high = chart_range(values)
    levels = heights(values, rows)
    top = f"{high / 1000:.1f}{'+' if max(values) > high else ''} s"
    labels = {rows: top, 1: f"{low / 1000:.1f} s"}
    margin, spacing = max(map(len, labels.values())), min(3, width // len(values))
    lines = []
    for row in range(max(levels), 0, -1):
        points = "".join(("o" if level == row else " ").rjust(spacing) for level in levels)
        lines.append(f"{labels.get(row, ''):>{margin}} |{points}".rstrip())
    return [*lines, f"{'':{margin}} +{'-' * spacing * len(values)}"]


def histogram_lines(times_ms: Sequence[int], width: int, rows: int) -> list[str]:
    """Draw a bar for each bin. The longest bar takes `width` columns at most."""
    bins = histogram(times_ms, rows)
    margin, most = max(len(bin_label(each)) for each in bins), max(each.wins for each in bins)
    scale = min(3.0, width / most)
    bars = ("=" * max(round(each.wins * scale), min(each.wins, 1)) for each in bins)
    return [f"{bin_label(each):>{margin}} |{bar} {each.wins}" for each, bar in zip(bins, bars, strict=True)]
