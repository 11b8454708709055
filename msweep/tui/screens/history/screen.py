"""The history's screen: a row of tabs, a row of levels, and the panes of the tab that is shown."""

from __future__ import annotations

from datetime import timedelta
from functools import partial
from typing import NamedTuple

from msweep.dialog.commands import Actions, Command
from msweep.dialog.history.choices import Tab
from msweep.dialog.history.days import months_on
from msweep.dialog.history.page import HistoryPage, HistoryStage
from msweep.dialog.history.selection import Selection
from msweep.dialog.language import Line
from msweep.tui.drawing.buttons import Bar, Button, draw_buttons, lay_out_bar
from msweep.tui.drawing.layout import Box, Size
from msweep.tui.drawing.lines import draw_line, draw_prompt, wrapped
from msweep.tui.drawing.look import Window
from msweep.tui.drawing.panes import Act, Pane, Sentences, draw_chip
from msweep.tui.screens.history.daily import DailyTab
from msweep.tui.screens.history.dashboard import Dashboard
from msweep.tui.screens.history.losses import LossesTab
from msweep.tui.screens.history.progress import ProgressTab
from msweep.tui.screens.history.records import RecordsTab
from msweep.tui.screens.prompt import Prompt
from msweep.tui.screens.screen import Screen, Targets
from msweep.tui.terminal.canvas import BOLD, UNDERLINE, Canvas
from msweep.tui.terminal.events import Char, Key

_LARGEST = Size(60, 206)
_HEIGHT_FOR_AIR = 40  # Blank rows then set the tabs, the levels and the buttons apart.
_HEIGHT_FOR_GAP_UNDER_LEVELS = 28
_CHECKING = "Checking the score file. With very many games, this takes a few seconds."
_CHECK_SECONDS_PER_FRAME = 0.1
_DASHBOARDS: dict[Tab, type[Dashboard]] = {
    Tab.PROGRESS: ProgressTab,
    Tab.LOSSES: LossesTab,
    Tab.RECORDS: RecordsTab,
    Tab.DAILY: DailyTab,
}
_ALL = 1 << 40  # A step that reaches the end of any list.


class _Label(NamedTuple):
    text: str
    is_chosen: bool
    act: Act


class HistoryLayout(NamedTuple):
    tabs: dict[Box, _Label]
    levels: dict[Box, _Label]
    panes: list[Pane]
    games_in_view: range
    messages: list[Line]
    bar: Bar


class HistoryScreen(Screen[HistoryLayout]):
    page: HistoryPage

    def __init__(self, page: HistoryPage, window: Window, now: float) -> None:
        super().__init__(page, window, now)
        self._scroll = 0
        self._prompt: Prompt | None = None  # Set while a line is being typed.

    def least_size(self) -> Size:
        return Size(14, 60)

    def tick(self, window: Window, now: float) -> None:
        super().tick(window, now)
        if not self._is_ready:
            self.page.await_check(_CHECK_SECONDS_PER_FRAME)
        elif self.page.ledger.grader.left:
            self.page.ledger.grade_next()

    def wake_in(self) -> float | None:
        return 0 if not self._is_ready or self.page.ledger.grader.left else None

    @property
    def _is_ready(self) -> bool:
        return self.page.stage is HistoryStage.READY

    @property
    def _selection(self) -> Selection:
        return self.page.selection

    def actions(self) -> Actions:
        if not self._is_ready:
            return {}
        selection = self._selection
        if selection.tab is Tab.DAILY:
            days = {Command.LEFT: -1, Command.RIGHT: 1, Command.UP: -7, Command.DOWN: 7}
            goals = {command: selection.day + timedelta(step) for command, step in days.items()}
            goals |= {
                Command.PAGE_UP: months_on(selection.day, -1),
                Command.PAGE_DOWN: months_on(selection.day, 1),
            }
            goals |= {Command.FIRST: selection.day.replace(day=1), Command.LAST: selection.day.max}
            return {command: partial(selection.show_day, day) for command, day in goals.items()}
        return {
            Command.RIGHT: partial(self._step_level, 1),
            Command.LEFT: partial(self._step_level, -1),
            Command.UP: partial(self._move, -1),
            Command.DOWN: partial(self._move, 1),
            Command.PAGE_UP: lambda: self._move(-len(self.layout().games_in_view) or -_ALL),
            Command.PAGE_DOWN: lambda: self._move(len(self.layout().games_in_view) or _ALL),
            Command.FIRST: partial(self._move, -_ALL),
            Command.LAST: partial(self._move, _ALL),
        }

    def buttons(self) -> dict[Button, Command]:
        labels = {Command.QUIT: "back"}
        if self._is_ready:
            selection, choice = self._selection, self._selection.choice
            level = "level" if len(selection.levels) > 1 else ""
            labels |= {
                Command.REVIEW: choice.verb.value if choice else "",
                Command.RACE: "race" if choice and choice.is_game else "",
                Command.NEXT_TAB: "next tab",
                Command.RIGHT: "day" if selection.tab is Tab.DAILY else level,
            }
        offered = super().buttons().items()
        return {button._replace(label=labels[each]): each for button, each in offered if labels.get(each)}

    def on_key(self, key: Key | Char) -> None:
        if not self._is_ready:
            if self.command_of(key) is Command.QUIT:
                self.run(Command.QUIT)
                return
            self.page.await_check(None)  # A key that was typed ahead waits for the check, and is not lost.
            if self._is_ready:
                self.on_key(key)
        elif self._prompt is None and isinstance(key, Char) and key.text in ":0123456789":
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
        if not self._is_ready:
            return
        selection = self._selection
        if selection.tab is Tab.DAILY:
            selection.show_day(months_on(selection.day, 1 if rows > 0 else -1))
        elif games := self.layout().games_in_view:
            self._scroll = max(0, min(games.start + rows, selection.ledger.progress.listed - len(games)))
            selection.select(max(self._scroll, min(selection.selected, self._scroll + len(games) - 1)))
        else:
            self._move(1 if rows > 0 else -1)

    def targets(self, layout: HistoryLayout) -> Targets:
        acts = {box: label.act for box, label in (layout.tabs | layout.levels).items()}
        for pane in layout.panes:
            acts |= pane.content.links(pane.inside)
        found: Targets = {box: partial(self.app.attempt, act) for box, act in acts.items()}
        return found | self.button_targets(layout.bar)

    def _step_level(self, step: int) -> None:
        if levels := list(self._selection.levels):
            self._selection.show_level(levels[(levels.index(self._selection.level) + step) % len(levels)])

    def _move(self, step: int) -> None:
        self._selection.select(self._selection.selected + step)
        self._scroll = self.layout().games_in_view.start

    def layout(self) -> HistoryLayout:
        window, page = self.window, self.page
        height, width = min(window.height, _LARGEST.height), min(window.width - 2, _LARGEST.width)
        air = int(height >= _HEIGHT_FOR_AIR)
        whole = Box((window.height - height) // 2 + air, (window.width - width) // 2, height - air, width)
        bar = lay_out_bar(whole.bottom, whole.left, width, [] if self._prompt else list(self.buttons()))
        messages = wrapped(self.look, self.app.messages, width)[:3]
        top = whole.top + 2 + air + (height >= _HEIGHT_FOR_GAP_UNDER_LEVELS)
        body = Box(top, whole.left, whole.bottom - max(1, len(messages)) - top, width)
        if not self._is_ready:
            return HistoryLayout({}, {}, [Pane(body, "", Sentences(_CHECKING))], range(0), messages, bar)
        selection = self._selection
        tabs = [_Label(tab.value, tab is selection.tab, partial(selection.show_tab, tab)) for tab in Tab]
        dashboard = _DASHBOARDS[selection.tab](page, self.look, body, self._scroll)
        return HistoryLayout(
            self._in_a_row(tabs, whole.top, whole.left),
            self._level_places(whole._replace(top=whole.top + 1 + air)),
            [pane for pane in dashboard.panes() if pane.box.height > 1],
            dashboard.games_in_view,
            messages,
            bar,
        )

    def _in_a_row(self, labels: list[_Label], y: int, x: int) -> dict[Box, _Label]:
        places = {}
        for label in labels:
            places[box := Box(y, x, 1, self.look.measure(label.text) + 2)] = label
            x = box.right + 1
        return places

    def _level_places(self, row: Box) -> dict[Box, _Label]:
        """Place as many levels as fit, with the chosen one among them. Arrows lead to the rest."""
        selection = self._selection
        labels = [
            _Label(name, n == selection.level, partial(selection.show_level, n))
            for n, name in selection.levels.items()
        ]
        chosen = next((place for place, label in enumerate(labels) if label.is_chosen), 0)
        for count in range(len(labels), 0, -1):
            first = max(0, min(chosen - (count - 1) // 2, len(labels) - count))
            nearest_hidden = labels[max(0, first - 1) : first], labels[first + count : first + count + 1]
            before, after = (
                [label._replace(text=sign) for label in hidden]
                for hidden, sign in zip(nearest_hidden, self.look.glyphs.sideways, strict=True)
            )
            places = self._in_a_row(before + labels[first : first + count] + after, row.top, row.left)
            if count == 1 or max(box.right for box in places) <= row.right:
                return places
        return {}

    def draw(self, canvas: Canvas, layout: HistoryLayout) -> None:
        look, theme, hovered, bottom = self.look, self.look.theme, self.hovered(layout), layout.bar.row
        for box, label in layout.tabs.items():
            draw_chip(canvas, look, box, label.text, label.is_chosen, box == hovered)
        for box, label in layout.levels.items():
            style = (
                look.on_button(theme.comment, True) if box == hovered else look.style(theme.dim, theme.ground)
            )
            if label.is_chosen:
                style = look.style(theme.option, theme.panel, BOLD, BOLD | UNDERLINE)
            canvas.put(box.top, box.left, f" {label.text} ", style)
        for pane in layout.panes:
            pane.draw(canvas, look, hovered)
        for y, line in enumerate(layout.messages, bottom.top - len(layout.messages)):
            draw_line(canvas, look, y, bottom.left, line)
        draw_buttons(canvas, look, layout.bar, hovered)
        if self._prompt:
            draw_prompt(canvas, look, bottom, self.page.asking(), self._prompt.text)
