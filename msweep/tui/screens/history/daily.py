"""The calendar of the daily boards, and the results of the selected day."""

from msweep.dialog.game.daily import daily_level
from msweep.dialog.history import days
from msweep.tui.drawing.calendar import MonthCalendar
from msweep.tui.drawing.panes import Pane, split_columns, split_rows
from msweep.tui.drawing.table import Align, Inked, Table, TableColumn, TableRow
from msweep.tui.screens.history.dashboard import Dashboard


class DailyTab(Dashboard):
    def panes(self) -> list[Pane]:
        selection, theme, body = self.selection, self.theme, self.body
        body = body._replace(top=body.top - self.has_margins, height=body.height + self.has_margins)
        month, side = split_columns(body, body.width - max(27, body.width * 3 // 10) - 2)
        figures, day = split_rows(side, self.frame_rows + 3 + 2 * self.has_margins)
        calendar = MonthCalendar(self.ledger.days, selection.day, selection.today, selection.show_day)
        counts = [
            TableRow((Inked(label, theme.dim), text))
            for label, text in days.day_figures(self.ledger.days).items()
        ]
        columns = TableColumn("", 11, stretch=99), TableColumn("", 9, Align.RIGHT)
        return [
            self.pane(month, "", calendar),
            self.pane(figures, "Daily boards", Table(columns, counts, is_airy=True)),
            self.pane(
                day, f"{days.WEEKDAYS[selection.day.weekday()]} {selection.day}", self._results_of_day()
            ),
        ]

    def _results_of_day(self) -> Table:
        theme, rows = self.theme, []
        *reviews, play = self.selection.choices()
        for result, choice in zip(self.ledger.days.get(str(self.selection.day), []), reviews, strict=True):
            review, race = self.act(choice), self.act(choice.race)
            outcome = Inked(days.outcome(result), theme.good if result.won else theme.bad)
            rows += [TableRow([result.level], review, ("review", review))]
            rows += [TableRow([outcome], review, ("race", race))]
            rows += [TableRow([Inked("on a retry", theme.dim)])] * (not result.first_try) + [TableRow([""])]
        level = Inked(f"the {daily_level(self.page.app.settings)} board", theme.comment)
        rows.append(TableRow([level], self.act(play), ("play", self.act(play))))
        return Table([TableColumn("", 10, stretch=99)], rows)
