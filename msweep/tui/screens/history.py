"""The player's progress at each level, with its roster and its games."""

from __future__ import annotations

from enum import Enum
from functools import partial
from typing import NamedTuple

from msweep.dialog import progress as words
from msweep.dialog.history import HistoryPage
from msweep.dialog.language import Kind, Line
from msweep.dialog.rosters import entry_lines
from msweep.tui.drawing.charts import draw_histogram, draw_times
from msweep.tui.drawing.footer import Bar, Button, draw_buttons, lay_out_bar
from msweep.tui.drawing.layout import Box, Size
from msweep.tui.drawing.lines import draw_line, wrapped
from msweep.tui.drawing.look import Window
from msweep.tui.screens.controls import LEAVE, Control, buttons_of, press, targets_of
from msweep.tui.screens.menu import MenuScreen
from msweep.tui.screens.screen import Screen, Targets
from msweep.tui.terminal.canvas import BOLD, REVERSE, Canvas
from msweep.tui.terminal.events import Char, Key

_LARGEST = Size(44, 116)
_FIGURE_ROWS = 2
_GAME_COLUMNS = "{:18}{:7}{:>11}{:>8}{:>12}  {}"


class _Tab(Enum):
    GAMES = "games"
    ROSTER = "best times"


class HistoryLayout(NamedTuple):
    levels: dict[Box, int]  # and the category that a click on each shows
    figures: Box
    charts: Box  # no rows, where there is no room or nothing to draw
    tabs: dict[Box, _Tab]
    rows: dict[Box, int]  # and the game or entry on each
    messages: list[Line]
    bar: Bar


class HistoryScreen(Screen[HistoryLayout]):
    def __init__(self, page: HistoryPage, window: Window, now: float) -> None:
        super().__init__(page.app, window, now)
        self.page = page
        self._tab = _Tab.GAMES
        self._chosen = self._scroll = 0

    def least_size(self) -> Size:
        return Size(14, 60)

    @property
    def _count(self) -> int:
        return self.page.game_count if self._tab is _Tab.GAMES else len(self.page.roster)

    def _controls(self) -> list[Control]:
        other = _Tab.ROSTER if self._tab is _Tab.GAMES else _Tab.GAMES
        verb = "review" if self._tab is _Tab.GAMES else "replay"
        left, right = self.look.glyphs.sideways
        levels = Button(f"{left} {right}", "level", 3) if len(self.page.categories) > 1 else None
        return [
            Control((Key.ENTER, " ", "v"), lambda: self._open(self._chosen), Button("Enter", verb, 8)),
            Control((Key.TAB,), partial(self._show_tab, other), Button("Tab", other.value, 5)),
            Control((Key.RIGHT, "l"), partial(self._show_level, self.page.chosen + 1), levels),
            Control((Key.LEFT, "h"), partial(self._show_level, self.page.chosen - 1)),
            Control((Key.UP, "k"), partial(self._move, -1)),
            Control((Key.DOWN, "j"), partial(self._move, 1)),
            Control((Key.PAGE_UP,), lambda: self._move(-len(self.layout().rows))),
            Control((Key.PAGE_DOWN,), lambda: self._move(len(self.layout().rows))),
            Control((Key.HOME,), partial(self._move, -self._count)),
            Control((Key.END,), partial(self._move, self._count)),
            Control(LEAVE, self.app.back, Button("q", "back", 9)),
        ]

    def on_key(self, key: Key | Char) -> None:
        press(self.app, self._controls(), key)

    def on_wheel(self, rows: int) -> None:
        self._scroll = max(0, min(self._scroll + rows, self._count - len(self.layout().rows)))
        self._move(0, scrolls=False)

    def targets(self, layout: HistoryLayout) -> Targets:
        acts = {box: partial(self._show_level, index) for box, index in layout.levels.items()}
        acts |= {box: partial(self._show_tab, tab) for box, tab in layout.tabs.items()}
        acts |= {box: partial(self._open, index) for box, index in layout.rows.items()}
        found: Targets = {box: partial(self.app.attempt, act) for box, act in acts.items()}
        return found | targets_of(self.app, self._controls(), layout.bar)

    def _show_level(self, index: int) -> None:
        self.page.choose(index % len(self.page.categories))
        self._show_tab(self._tab)

    def _show_tab(self, tab: _Tab) -> None:
        self._tab, self._chosen, self._scroll = tab, 0, 0

    def _move(self, step: int, scrolls: bool = True) -> None:
        shown = max(1, len(self.layout().rows))
        self._chosen = max(0, min(self._chosen + step, self._count - 1))
        if scrolls:
            self._scroll = min(self._chosen, max(self._scroll, self._chosen - shown + 1))
        self._chosen = max(self._scroll, min(self._chosen, self._scroll + shown - 1))

    def _open(self, index: int) -> None:
        self._chosen = index
        if self._tab is _Tab.GAMES:
            self.page.review(index)
        else:
            self.page.replay_entry(index + 1)

    def layout(self) -> HistoryLayout:
        window = self.window
        height, width = min(window.height, _LARGEST.height), min(window.width - 2, _LARGEST.width)
        whole = Box((window.height - height) // 2, (window.width - width) // 2, height, width)
        figures = Box(whole.top + 2, whole.left, _FIGURE_ROWS, width)
        messages = wrapped(self.look, self.app.messages, width)[:3]
        room = whole.bottom - max(1, len(messages)) - figures.bottom - 4  # less a gap, the tabs and headings
        has_charts = len(self.page.progress.times_ms) > 1 and room >= 10
        charts = Box(figures.bottom + 2, whole.left, min(14, room // 2) if has_charts else 0, width)
        y = charts.bottom + 2 if has_charts else charts.top
        tabs, x = {}, whole.left
        for tab in _Tab:
            tabs[Box(y, x, 1, len(tab.value) + 2)] = tab
            x += len(tab.value) + 3
        shown = min(self._count, whole.bottom - max(1, len(messages)) - y - 2)
        first = max(0, min(self._scroll, self._count - shown))
        rows = {Box(y + 2 + row, whole.left, 1, width): first + row for row in range(shown)}
        bar = lay_out_bar(whole.bottom, whole.left, width, buttons_of(self._controls()))
        return HistoryLayout(self._level_places(whole), figures, charts, tabs, rows, messages, bar)

    def _level_places(self, whole: Box) -> dict[Box, int]:
        """As many as fit, with the chosen one among them."""
        widths = [self.look.measure(each.name) + 3 for each in self.page.categories]
        first = 0
        while first < self.page.chosen and sum(widths[first : self.page.chosen + 2]) > whole.width:
            first += 1
        places, x = {}, whole.left
        for index in range(first, len(widths)):
            if x < whole.right - 8:
                places[Box(whole.top, x, 1, min(widths[index] - 1, whole.right - x))] = index
                x += widths[index]
        return places

    def draw(self, canvas: Canvas, layout: HistoryLayout) -> None:
        look, page, hovered = self.look, self.page, self.hovered(layout)
        for box, index in layout.levels.items():
            self._draw_tab(canvas, box, page.categories[index].name, index == page.chosen, box == hovered)
        self._draw_figures(canvas, layout.figures)
        if charts := layout.charts if layout.charts.height else None:
            split = charts.width * 3 // 5
            draw_times(canvas, look, charts._replace(width=split), page.progress.times_ms)
            right = charts._replace(left=charts.left + split + 3, width=charts.width - split - 3)
            draw_histogram(canvas, look, right, page.progress.times_ms)
        for box, tab in layout.tabs.items():
            self._draw_tab(canvas, box, tab.value, tab is self._tab, box == hovered)
        self._draw_rows(canvas, layout, hovered)
        for y, line in enumerate(layout.messages, layout.bar.row.top - len(layout.messages)):
            draw_line(canvas, look, y, layout.bar.row.left, line)
        draw_buttons(canvas, look, layout.bar, hovered)

    def _draw_tab(self, canvas: Canvas, box: Box, name: str, chosen: bool, hovered: bool) -> None:
        look, theme = self.look, self.look.theme
        style = look.on_button(theme.comment, hovered)
        if chosen:
            style = look.style(theme.labels[1], theme.decades[1], BOLD, REVERSE)
        canvas.put(box.top, box.left, f" {name} "[: box.width], style)

    def _draw_figures(self, canvas: Canvas, box: Box) -> None:
        look, progress = self.look, self.page.progress
        figures = {
            "best": _time(progress.best_ms),
            "last 10": _time(progress.mean_10_ms),
            "last 100": _time(progress.mean_100_ms),
            f"won {progress.won}/{progress.played}": f"{progress.win_rate:.0%}",
            "streak": f"{progress.streak}, best {progress.best_streak}",
            "3BV/s": words.speed_text(progress.speed),
            "efficiency": words.share_text(progress.efficiency),
        }
        widths = [max(len(name), len(value)) for name, value in figures.items()]
        gap, x = max(1, (box.width - sum(widths)) // (len(widths) - 1)), box.left
        for (name, value), width in zip(figures.items(), widths, strict=True):
            canvas.put(box.top, x, name, look.comment)
            canvas.put(box.bottom, x, value, look.style(look.theme.option, look.theme.ground, BOLD, BOLD))
            x += width + gap

    def _draw_rows(self, canvas: Canvas, layout: HistoryLayout, hovered: Box | None) -> None:
        look, theme, tab = self.look, self.look.theme, next(iter(layout.tabs))
        first = next(iter(layout.rows.values()), 0)
        if self._tab is _Tab.GAMES:
            canvas.put(tab.top + 1, tab.left + 1, _GAME_COLUMNS.format(*words.GAME_HEADINGS), look.prompt)
            games = self.page.games(first, len(layout.rows))
            lines = [(_GAME_COLUMNS.format(*words.game_cells(game)), game.won) for game in games]
        else:
            lines = [(text, True) for text in entry_lines(self.page.roster)[first:]]
            if not lines:
                nothing = Line(Kind.INFO, "No entry yet: an unassisted win at a named level makes one.")
                draw_line(canvas, look, tab.top + 2, tab.left, nothing)
        if len(layout.rows) < self._count:
            where = f"{first + 1}-{first + len(layout.rows)} of {self._count}"
            canvas.put(tab.top, layout.figures.right - len(where), where, look.comment)
        for (box, index), (text, won) in zip(layout.rows.items(), lines, strict=False):
            ink = theme.warning if won else theme.comment
            style = look.on_button(ink, True) if box == hovered else look.style(ink, theme.ground)
            if index == self._chosen:
                style = look.style(theme.option, theme.button[1], BOLD, REVERSE)
            canvas.put(box.top, box.left, f" {text}" + " " * (box.width - 1 - look.measure(text)), style)


def screen_for(page: HistoryPage, window: Window, now: float) -> HistoryScreen | MenuScreen:
    """With no game yet, the page's one line needs no more than a menu."""
    return HistoryScreen(page, window, now) if page.categories else MenuScreen(page, window, now)


def _time(time_ms: int | None) -> str:
    return "-" if time_ms is None else f"{time_ms // 10 / 100:.2f} s"
