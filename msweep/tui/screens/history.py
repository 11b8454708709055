"""The player's progress at each level, with its roster and its games."""

from __future__ import annotations

from functools import partial

from msweep.dialog.commands import Actions, Command
from msweep.dialog.history.page import HistoryPage
from msweep.tui.drawing.buttons import Button, lay_out_bar
from msweep.tui.drawing.layout import Box, Size
from msweep.tui.drawing.lines import draw_prompt, wrapped
from msweep.tui.drawing.look import Window
from msweep.tui.screens.history_view import HistoryLayout, Tab, draw_history
from msweep.tui.screens.menu import MenuScreen
from msweep.tui.screens.prompt import Prompt
from msweep.tui.screens.screen import Screen, Targets
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Char, Key

_LARGEST = Size(44, 116)
_FIGURE_ROWS = 2


class HistoryScreen(Screen[HistoryLayout]):
    page: HistoryPage

    def __init__(self, page: HistoryPage, window: Window, now: float) -> None:
        super().__init__(page, window, now)
        self._tab = Tab.GAMES
        self._chosen = self._scroll = 0
        self._prompt: Prompt | None = None  # This is set while a line is being typed.

    def least_size(self) -> Size:
        return Size(14, 60)

    @property
    def _count(self) -> int:
        return self.page.game_count if self._tab is Tab.GAMES else len(self.page.roster)

    @property
    def _other_tab(self) -> Tab:
        return Tab.ROSTER if self._tab is Tab.GAMES else Tab.GAMES

    def actions(self) -> Actions:
        return {
            Command.REVIEW: partial(self._open, self._chosen),
            Command.NEXT_TAB: partial(self._show_tab, self._other_tab),
            Command.RIGHT: partial(self._show_level, self.page.chosen + 1),
            Command.LEFT: partial(self._show_level, self.page.chosen - 1),
            Command.UP: partial(self._move, -1),
            Command.DOWN: partial(self._move, 1),
            Command.PAGE_UP: lambda: self._move(-len(self.layout().rows)),
            Command.PAGE_DOWN: lambda: self._move(len(self.layout().rows)),
            Command.FIRST: partial(self._move, -self._count),
            Command.LAST: partial(self._move, self._count),
        }

    def buttons(self) -> dict[Button, Command]:
        labels = {
            Command.REVIEW: "review" if self._tab is Tab.GAMES else "replay",
            Command.NEXT_TAB: self._other_tab.value,
        }
        return {
            button._replace(label=labels.get(command, button.label)): command
            for button, command in super().buttons().items()
            if command is not Command.RIGHT or len(self.page.categories) > 1
        }

    def on_key(self, key: Key | Char) -> None:
        if self._prompt is None and isinstance(key, Char) and key.text in ":0123456789":
            self._prompt = Prompt()
            self._prompt.text = key.text.strip(":")
        elif self._prompt is None:
            super().on_key(key)
        elif key is Key.ESCAPE:
            self._prompt = None
        elif (line := self._prompt.edit(key)) is not None:
            self._prompt = None
            self.app.submit(line)

    def on_wheel(self, rows: int) -> None:
        self._scroll = max(0, min(self._scroll + rows, self._count - len(self.layout().rows)))
        self._move(0, scrolls=False)

    def targets(self, layout: HistoryLayout) -> Targets:
        acts = {box: partial(self._show_level, index) for box, index in layout.levels.items()}
        acts |= {box: partial(self._show_tab, tab) for box, tab in layout.tabs.items()}
        acts |= {box: partial(self._open, index) for box, index in layout.rows.items()}
        found: Targets = {box: partial(self.app.attempt, act) for box, act in acts.items()}
        return found | self.button_targets(layout.bar)

    def _show_level(self, index: int) -> None:
        self.page.choose(index % len(self.page.categories))
        self._show_tab(self._tab)

    def _show_tab(self, tab: Tab) -> None:
        self._tab, self._chosen, self._scroll = tab, 0, 0

    def _move(self, step: int, scrolls: bool = True) -> None:
        shown = max(1, len(self.layout().rows))
        self._chosen = max(0, min(self._chosen + step, self._count - 1))
        if scrolls:
            self._scroll = min(self._chosen, max(self._scroll, self._chosen - shown + 1))
        self._chosen = max(self._scroll, min(self._chosen, self._scroll + shown - 1))

    def _open(self, index: int) -> None:
        self._chosen = index
        if self._tab is Tab.GAMES:
            self.page.review(index)
        else:
            self.page.replay_entry(index + 1)

    def layout(self) -> HistoryLayout:
        window = self.window
        height, width = min(window.height, _LARGEST.height), min(window.width - 2, _LARGEST.width)
        whole = Box((window.height - height) // 2, (window.width - width) // 2, height, width)
        figures = Box(whole.top + 2, whole.left, _FIGURE_ROWS, width)
        messages = wrapped(self.look, self.app.messages, width)[:3]
        room = whole.bottom - max(1, len(messages)) - figures.bottom - 4
        has_charts = len(self.page.progress.times_ms) > 1 and room >= 10
        charts = Box(figures.bottom + 2, whole.left, min(14, room // 2) if has_charts else 0, width)
        y = charts.bottom + 2 if has_charts else charts.top
        tabs, x = {}, whole.left
        for tab in Tab:
            tabs[Box(y, x, 1, len(tab.value) + 2)] = tab
            x += len(tab.value) + 3
        shown = min(self._count, whole.bottom - max(1, len(messages)) - y - 2)
        first = max(0, min(self._scroll, self._count - shown))
        rows = {Box(y + 2 + row, whole.left, 1, width): first + row for row in range(shown)}
        bar = lay_out_bar(whole.bottom, whole.left, width, [] if self._prompt else list(self.buttons()))
        return HistoryLayout(
            self._level_places(whole),
            figures,
            charts,
            tabs,
            self._tab,
            rows,
            self._chosen,
            self._count,
            messages,
            bar,
        )

    def _level_places(self, whole: Box) -> dict[Box, int]:
        """Place as many levels as fit, with the chosen one among them."""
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
        draw_history(canvas, self.look, self.page, layout, self.hovered(layout))
        if self._prompt:
            draw_prompt(canvas, self.look, layout.bar.row, self.page.asking(), self._prompt.text)


def screen_for(page: HistoryPage, window: Window, now: float) -> HistoryScreen | MenuScreen:
    """With no game yet, the page's one line needs no more than a menu."""
    return HistoryScreen(page, window, now) if page.categories else MenuScreen(page, window, now)
