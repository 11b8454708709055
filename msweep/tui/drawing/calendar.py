"""Draw a month of daily boards, with a tile for each day that shows whether its board was won."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import NamedTuple

from msweep.dialog.history.days import WEEKDAYS, month_title, months_on, weeks_of
from msweep.storage.dailies import DailyResult, Days
from msweep.text import tenths
from msweep.tui.drawing.layout import Box
from msweep.tui.drawing.look import Look
from msweep.tui.drawing.panes import Links, draw_chip
from msweep.tui.drawing.themes import BLACK
from msweep.tui.terminal.canvas import BOLD, REVERSE, UNDERLINE, Canvas, Style
from msweep.tui.terminal.colours import TRUE_COLOUR, blend

_MOST_ROWS_PER_WEEK = 8
_TITLE_WIDTH = 18


class MonthCalendar(NamedTuple):
    days: Days
    selected: date
    today: date
    select: Callable[[date], object]

    def links(self, box: Box) -> Links:
        days = self._arrows(box) | {
            place: day for day, place in self._tiles(box).items() if day <= self.today
        }
        return {place: partial(self.select, day) for place, day in days.items()}

    def draw(self, canvas: Canvas, look: Look, box: Box, hovered: Box | None) -> None:
        theme, tiles, arrows = look.theme, self._tiles(box), list(self._arrows(box))
        title = month_title(self.selected).center(_TITLE_WIDTH)
        canvas.put(box.top, arrows[0].right, title, look.style(theme.bright, theme.panel, BOLD, BOLD))
        for place, sign in zip(arrows, look.glyphs.sideways, strict=False):
            draw_chip(canvas, look, place, sign, False, place == hovered)
        top = min(place.top for place in tiles.values()) - 1
        for day, place in list(tiles.items())[:7]:
            name = WEEKDAYS[day.weekday()].center(place.width)
            canvas.put(top, place.left, name, look.style(theme.dim, theme.panel))
        for day, place in tiles.items():
            self._draw_day(canvas, look, place, day, place == hovered)

    def _arrows(self, box: Box) -> dict[Box, date]:
        """Place the buttons for the month before and, unless this is the present one, the month after."""
        left = box.left + (box.width - _TITLE_WIDTH) // 2
        arrows = {Box(box.top, left - 3, 1, 3): months_on(self.selected, -1)}
        if self.selected < self.today.replace(day=1):
            arrows[Box(box.top, left + _TITLE_WIDTH, 1, 3)] = months_on(self.selected, 1)
        return arrows

    def _tiles(self, box: Box) -> dict[date, Box]:
        weeks, above = weeks_of(self.selected), 2 + (box.height > 18)
        down, across = (
            max(1, min(_MOST_ROWS_PER_WEEK, (box.height - above + 1) // len(weeks))),
            (box.width + 1) // 7,
        )
        left, gap = box.left + (box.width + 1) % 7 // 2, 1 + (down > 3)
        return {
            day: Box(box.top + above + row * down, left + column * across, max(1, down - 1), across - gap)
            for row, week in enumerate(weeks)
            for column, day in enumerate(week)
            if day
        }

    def _draw_day(self, canvas: Canvas, look: Look, box: Box, day: date, is_hovered: bool) -> None:
        result = next(iter(self.days.get(day.isoformat(), [])), None)
        sign = look.glyphs.sideways[1] if day == self.selected else " "
        rows = [f"{sign}{day.day}", *[""] * (box.height - 1)]
        if box.height > 1:
            note = _note(result, box.width) if result else "today" if day == self.today else ""
            rows[box.height // 2] = note.center(box.width)
        elif result:
            rows[0] = (rows[0] + ("W" if result.won else "x"))[-box.width :]
        style = self._style(look, day, result, is_hovered)
        for y, row in enumerate(rows, box.top):
            canvas.put(y, box.left, row.ljust(box.width)[: box.width], style)

    def _style(self, look: Look, day: date, result: DailyResult | None, is_hovered: bool) -> Style:
        theme = look.theme
        ink = theme.dim if result is None else theme.good if result.won else theme.bad
        if day > self.today:
            return look.style(theme.faded, theme.panel)
        is_won = result is not None and result.won
        if look.depth and day == self.selected:
            return look.style(BLACK, ink if result and look.depth == TRUE_COLOUR else theme.cursor, BOLD)
        if is_won and look.depth == TRUE_COLOUR:
            return look.style(theme.bright, blend(theme.panel, ink, 0.55 if is_hovered else 0.4), BOLD)
        if is_won:
            return look.style(BLACK, ink, 0, REVERSE)
        return look.style(ink, theme.button[is_hovered], 0, UNDERLINE if is_hovered else 0)


def _note(result: DailyResult, width: int) -> str:
    if not result.won:
        return "lost"
    return f"{result.time_ms // 1000}s" if width < 9 else f"{tenths(result.time_ms)} s"
