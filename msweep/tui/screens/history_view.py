"""This module draws the history's screen."""

from enum import Enum
from typing import NamedTuple

from msweep.dialog.history import words
from msweep.dialog.history.page import HistoryPage
from msweep.dialog.language import Kind, Line
from msweep.engine.figures import COMPARED, shown
from msweep.storage.history import Progress
from msweep.tui.drawing.buttons import Bar, draw_buttons
from msweep.tui.drawing.charts import draw_histogram, draw_times
from msweep.tui.drawing.layout import Box
from msweep.tui.drawing.lines import draw_line
from msweep.tui.drawing.look import Look
from msweep.tui.terminal.canvas import BOLD, REVERSE, Canvas

_GAME_COLUMNS = (
    "{:18}{:7}{:>11}" + "".join(f"{{:>{max(8, len(each.label) + 2)}}}" for each in COMPARED) + "  {}"
)


class Tab(Enum):
    GAMES = "games"
    ROSTER = "best times"


class HistoryLayout(NamedTuple):
    levels: dict[Box, int]  # A click on a box shows the category of that index.
    figures: Box
    charts: Box  # It has no rows where there is no room or nothing to draw.
    tabs: dict[Box, Tab]
    tab: Tab  # This tab is the one that is shown.
    rows: dict[Box, int]  # Each box shows the game or the entry of that index.
    chosen: int
    total: int
    messages: list[Line]
    bar: Bar


def draw_history(
    canvas: Canvas, look: Look, page: HistoryPage, layout: HistoryLayout, hovered: Box | None
) -> None:
    for box, index in layout.levels.items():
        _draw_tab(canvas, look, box, page.categories[index].name, index == page.chosen, box == hovered)
    _draw_figures(canvas, look, page.progress, layout.figures)
    if (charts := layout.charts).height:
        split = charts.width * 3 // 5
        draw_times(canvas, look, charts._replace(width=split), page.progress.times_ms)
        right = charts._replace(left=charts.left + split + 3, width=charts.width - split - 3)
        draw_histogram(canvas, look, right, page.progress.times_ms)
    for box, tab in layout.tabs.items():
        _draw_tab(canvas, look, box, tab.value, tab is layout.tab, box == hovered)
    _draw_rows(canvas, look, page, layout, hovered)
    for y, line in enumerate(layout.messages, layout.bar.row.top - len(layout.messages)):
        draw_line(canvas, look, y, layout.bar.row.left, line)
    draw_buttons(canvas, look, layout.bar, hovered)


def _draw_tab(canvas: Canvas, look: Look, box: Box, name: str, chosen: bool, hovered: bool) -> None:
    theme = look.theme
    style = look.on_button(theme.comment, hovered)
    if chosen:
        style = look.style(theme.labels[1], theme.decades[1], BOLD, REVERSE)
    canvas.put(box.top, box.left, f" {name} "[: box.width], style)


def _draw_figures(canvas: Canvas, look: Look, progress: Progress, box: Box) -> None:
    figures = {
        "best": _time(progress.best_ms),
        "last 10": _time(progress.mean_10_ms),
        "last 100": _time(progress.mean_100_ms),
        f"won {progress.won}/{progress.played}": f"{progress.win_rate:.0%}",
        "streak": f"{progress.streak}, best {progress.best_streak}",
        **dict(shown(progress.means)),
    }
    widths = [max(len(name), len(value)) for name, value in figures.items()]
    gap, x = max(1, (box.width - sum(widths)) // (len(widths) - 1)), box.left
    for (name, value), width in zip(figures.items(), widths, strict=True):
        canvas.put(box.top, x, name, look.comment)
        canvas.put(box.bottom, x, value, look.style(look.theme.option, look.theme.ground, BOLD, BOLD))
        x += width + gap


def _draw_rows(
    canvas: Canvas, look: Look, page: HistoryPage, layout: HistoryLayout, hovered: Box | None
) -> None:
    theme, tab = look.theme, next(iter(layout.tabs))
    first = next(iter(layout.rows.values()), 0)
    if layout.tab is Tab.GAMES:
        canvas.put(tab.top + 1, tab.left + 1, _GAME_COLUMNS.format(*words.GAME_HEADINGS), look.prompt)
        games = page.games(first, len(layout.rows))
        lines = [(_GAME_COLUMNS.format(*words.game_cells(game)), game.won) for game in games]
    else:
        lines = [(text, True) for text in words.entry_lines(page.roster)[first:]]
        if not lines:
            nothing = Line(Kind.INFO, "No entry yet: an unassisted win at a named level makes one.")
            draw_line(canvas, look, tab.top + 2, tab.left, nothing)
    if len(layout.rows) < layout.total:
        where = f"{first + 1}-{first + len(layout.rows)} of {layout.total}"
        canvas.put(tab.top, layout.figures.right - len(where), where, look.comment)
    for (box, index), (text, won) in zip(layout.rows.items(), lines, strict=False):
        ink = theme.warning if won else theme.comment
        style = look.on_button(ink, True) if box == hovered else look.style(ink, theme.ground)
        if index == layout.chosen:
            style = look.style(theme.option, theme.button[1], BOLD, REVERSE)
        canvas.put(box.top, box.left, f" {text}" + " " * (box.width - 1 - look.measure(text)), style)


def _time(time_ms: int | None) -> str:
    return "-" if time_ms is None else f"{time_ms // 10 / 100:.2f} s"
