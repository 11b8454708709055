"""The end of a benchmark run: Markdown tables of ratios, and a plot of time against board size."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path

# Table, row, who. Every table has a figure for "msweep"; the others are its baselines.
Figures = dict[str, dict[str, dict[str, float]]]
FLOOD_DEALT = "Dealt boards"
FLOOD_SWEEP = "Slowest in the sweep"
FLOOD_BUILT = "Built boards"
FLOOD_EARLIER = "Against the earlier fill"
FLOOD_TRICKS = "Trick"
_FLOOD_TABLES = (FLOOD_DEALT, FLOOD_SWEEP, FLOOD_BUILT, FLOOD_EARLIER, FLOOD_TRICKS)
PLOT_FILE = Path(".benchmarks/flood.png")


def report(figures: Figures) -> Iterator[str]:
    yield "A ratio is the baseline's figure divided by msweep's, so over 1 is a win for msweep."
    for title, rows in figures.items():
        if title not in _FLOOD_TABLES:
            yield ""
            yield from _table(title, rows)
    for title in filter(figures.get, _FLOOD_TABLES):
        yield ""
        yield from _flood_table(title, figures[title])
    built = figures.get(FLOOD_BUILT, {})
    sparse = {int(row[7:]) * 30: times for row, times in built.items() if row.startswith("sparse-")}
    if len(sparse) > 1:
        yield ""
        _save_plot(sparse)
        yield f"A plot of time against board size is in {PLOT_FILE}"


def figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"


def ratio(value: float) -> str:
    """Round to two digits, which is all that holds from run to run."""
    return figure(float(f"{value:.2g}"))


def _table(title: str, rows: dict[str, dict[str, float]]) -> Iterator[str]:
    names = list(dict.fromkeys(["msweep", *(who for row in rows.values() for who in row)]))

    def cell(row: dict[str, float], who: str) -> str:
        if who not in row:
            return ""
        if who == "msweep" or not row.get("msweep"):
            return figure(row[who])
        return f"{figure(row[who])} ({_ratio(row, who)})"

    return _markdown(
        [[title, *names], *([name, *(cell(row, who) for who in names)] for name, row in rows.items())]
    )


def _flood_table(title: str, rows: dict[str, dict[str, float]]) -> Iterator[str]:
    """With up to five baselines, their times are left out."""
    others = [who for who in next(iter(rows.values())) if who != "msweep"]
    lines = [[title, "msweep, µs", *others]]
    for name, row in rows.items():
        lines.append([name, figure(row["msweep"]), *(_ratio(row, who) for who in others)])
    return _markdown(lines)


def _ratio(row: dict[str, float], who: str) -> str:
    return ratio(row[who] / row["msweep"]) + "×"


def _markdown(lines: list[list[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    for line in lines:
        yield f"| {' | '.join(text.ljust(width) for text, width in zip(line, widths, strict=True))} |"


def _save_plot(sparse: dict[int, dict[str, float]]) -> None:
    from matplotlib.figure import Figure

    plot = Figure(figsize=(6.4, 4), layout="constrained")
    axes = plot.subplots()
    for who in next(iter(sparse.values())):
        times = [row[who] for row in sparse.values()]
        axes.loglog(list(sparse), times, marker="o", label=who, linewidth=3 if who == "msweep" else 1)
    axes.set(xlabel="cells (30 wide, 10 mines in 720)", ylabel="µs", title="One cascade on a sparse board")
    axes.legend()
    PLOT_FILE.parent.mkdir(exist_ok=True)
    plot.savefig(PLOT_FILE)
