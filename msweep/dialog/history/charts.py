"""Work out the history's charts for any width, and draw them in ASCII."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, count, pairwise
from math import ceil, exp, floor
from operator import mul
from typing import NamedTuple

_TREND_REACH = 0.1  # The share of the games on either side that weighs much in the trend.
_COLUMNS_PER_LABEL = 9


class Bin(NamedTuple):
    low_ms: int
    high_ms: int | None  # Exclusive. None in a last bin that takes all the slow outliers.
    wins: int


class Plot(NamedTuple):
    """A chart in rows and columns, which count from its bottom left corner."""

    line: list[float]  # Its height in each column. A whole number is the middle of a row.
    points: dict[int, int]  # From column to row.
    best: tuple[int, int] | None  # The column and the row of the best time.
    row_labels: dict[int, str]
    column_labels: dict[int, str]


class _Axis(NamedTuple):
    """A vertical axis, with a label at each multiple of `step`, which falls on the middle of a row."""

    low: float
    high: float  # A larger value is drawn as this one.
    step: int
    rows_per_step: int

    @property
    def rows_below(self) -> int:
        """Count the rows that would lie between zero and the bottom row."""
        return round(self.low / self.step * self.rows_per_step)

    def height_of(self, value: float) -> float:
        return min(value, self.high) / self.step * self.rows_per_step - self.rows_below

    def row_of(self, value: float) -> int:
        return max(0, round(self.height_of(value)))

    def labels(self, rows: int, text: Callable[[float], str]) -> dict[int, str]:
        steps = range(floor(self.low / self.step), ceil(self.high / self.step) + 1)
        labels = {each * self.rows_per_step - self.rows_below: text(each * self.step) for each in steps}
        return {row: label for row, label in labels.items() if 0 <= row < rows}


def plot_times(times_ms: Sequence[int], width: int, rows: int) -> Plot:
    """Plot the wins in order of play, with their trend. If there are too many, points are means."""
    values, fastest = resample(times_ms, width if len(times_ms) <= width else width // 2), min(times_ms)
    # One game left running overnight must not flatten the rest.
    axis = _axis_for(fastest, _usual_limit(sorted(values)), rows, least_step=100)
    line = [axis.height_of(value) for value in trend([min(value, axis.high) for value in values], width)]
    points = {_column_of(place, len(values), width): axis.row_of(value) for place, value in enumerate(values)}
    best = _column_of(times_ms.index(fastest), len(times_ms), width), axis.row_of(fastest)
    return Plot(line, points, best, axis.labels(rows, _seconds), _count_labels(len(times_ms), width))


def plot_bests(times_ms: Sequence[int], width: int, rows: int) -> Plot:
    """Plot the best time as it stood after each win."""
    bests = list(accumulate(times_ms, min))
    axis = _axis_for(bests[-1], bests[0], rows, least_step=100)
    line = [axis.height_of(bests[column * (len(bests) - 1) // (width - 1)]) for column in range(width)]
    best = line.index(line[-1]), axis.row_of(bests[-1])
    return Plot(line, {}, best, axis.labels(rows, _seconds), _count_labels(len(bests), width))


def plot_win_rate(results: Sequence[int], width: int, rows: int) -> Plot:
    axis = _axis_for(0, 100, rows, least_step=10)
    line = [axis.height_of(100 * share) for share in trend(resample(results, width), width)]
    return Plot(line, {}, None, axis.labels(rows, "{:g}%".format), _count_labels(len(results), width))


def resample(values: Sequence[int], width: int) -> list[float]:
    """Reduce the values to at most `width`, each the mean of about as many games as the others."""
    width = max(0, min(width, len(values)))
    edges = [column * len(values) // width for column in range(width + 1)] if width else []
    return [sum(values[start:end]) / (end - start) for start, end in pairwise(edges)]


def trend(values: Sequence[float], width: int) -> list[float]:
    """Give each column a mean of the values, in which the nearest ones weigh most, by a bell curve."""
    reach, means = max(1.5, len(values) * _TREND_REACH), []
    for column in range(width):
        middle = column * (len(values) - 1) / max(1, width - 1)
        weights = [exp(-(((place - middle) / reach) ** 2)) for place in range(len(values))]
        means.append(sum(map(mul, weights, values)) / sum(weights))
    return means


def _column_of(place: int, places: int, width: int) -> int:
    return round(place * (width - 1) / max(1, places - 1))


def _round_numbers(least: int) -> Iterator[int]:
    """Count 1, 2, 5, 10, 20, 50 and so on, in units of `least`."""
    return (least * factor * 10**power for power in count() for factor in (1, 2, 5))


def _axis_for(low: float, high: float, rows: int, least_step: int) -> _Axis:
    """Find the axis with round labels on which the values take the most rows. It needs three rows or more."""

    def fitted(rows_per_step: int) -> _Axis:
        steps = _round_numbers(least_step)
        axes = (_Axis(low, high, step, rows_per_step) for step in steps)
        return next(axis for axis in axes if axis.row_of(high) < rows)

    choices = range(1 if rows < 6 else 2, min(rows // 2, 7) + 1)
    return min(map(fitted, choices), key=lambda axis: axis.step / axis.rows_per_step)


def _count_labels(games: int, width: int) -> dict[int, str]:
    """Number the games along the bottom."""
    step = next(step for step in _round_numbers(1) if step * width >= _COLUMNS_PER_LABEL * games)
    return {
        _column_of(number - 1, games, width): f"{number:,}" for number in (1, *range(step, games + 1, step))
    }


def _seconds(time_ms: float) -> str:
    return f"{time_ms / 1000:.10g} s"


def histogram(times_ms: Sequence[int], most_bins: int) -> list[Bin]:
    """Sort the times into as many bins as `most_bins` allows, of a round width such as 0.5, 2 or 10 s."""
    if not times_ms or most_bins < 1:
        return []
    ordered = sorted(times_ms)
    low, high = ordered[0], int(_usual_limit(ordered))
    width = next(width for width in _round_numbers(100) if high // width - low // width < most_bins)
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


def bin_start(each: Bin) -> str:
    return f"{each.low_ms / 1000:.10g}{'+' if each.high_ms is None else ''}"


def bin_label(each: Bin) -> str:
    return f"{bin_start(each)} s" if each.high_ms is None else f"{bin_start(each)}-{_seconds(each.high_ms)}"


def chart_lines(times_ms: Sequence[int], width: int, rows: int) -> list[str]:
    """Draw `plot_times`, `width` columns wide, with its axis to the left of that."""
    plot = plot_times(times_ms, width, rows)
    marks = dict.fromkeys(enumerate(map(round, plot.line)), "-") | dict.fromkeys(plot.points.items(), "o")
    marks |= {plot.best: "*"} if plot.best else {}
    margin, numbers = max(map(len, plot.row_labels.values())), ""
    lines = [
        f"{plot.row_labels.get(row, ''):>{margin}} |"
        + "".join(marks.get((x, row), " ") for x in range(width))
        for row in reversed(range(rows))
    ]
    for column, label in plot.column_labels.items():
        numbers = f"{numbers:{column}}{label} "
    return [*lines, f"{'':{margin}} +{'-' * width}", f"{'':{margin}}  {numbers}"]


def histogram_lines(times_ms: Sequence[int], width: int, rows: int) -> list[str]:
    """Draw a bar for each bin. The longest bar takes `width` columns at most."""
    bins = histogram(times_ms, rows)
    margin, most = max(len(bin_label(each)) for each in bins), max(each.wins for each in bins)
    scale = min(3.0, width / most)
    bars = ("=" * max(round(each.wins * scale), min(each.wins, 1)) for each in bins)
    return [f"{bin_label(each):>{margin}} |{bar} {each.wins}" for each, bar in zip(bins, bars, strict=True)]
