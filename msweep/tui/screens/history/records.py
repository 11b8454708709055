"""A level's four records and its roster."""

from msweep.dialog.history import charts, words
from msweep.storage.records import RECORD_KINDS, RecordKind
from msweep.text import printable
from msweep.tui.drawing.charts import LineChart
from msweep.tui.drawing.layout import Box
from msweep.tui.drawing.panes import Pane, PaneContent, Sentences, Trophy, split_columns, split_rows
from msweep.tui.drawing.table import Align, Inked, Meter, Table, TableColumn, TableRow
from msweep.tui.screens.history.dashboard import LEAST_CHART_ROWS, WIDE, Dashboard

_NAME_COLUMNS = 24


class RecordsTab(Dashboard):
    def panes(self) -> list[Pane]:
        if not self.ledger.categories:
            return [self.pane(self.body, "", Sentences(words.NO_GAMES))]
        body, times = self.body, self.ledger.progress.times_ms
        across = 4 if body.width >= WIDE else 2
        height = self.frame_rows + (5 if across == 4 and body.height > 20 else 1)
        panes, rest = [], body
        for start in range(0, len(RECORD_KINDS), across):
            row, rest = split_rows(rest, height)
            for placed, kind in enumerate(RECORD_KINDS[start : start + across]):
                box, row = split_columns(row, (row.width + 2) // (across - placed) - 2)
                panes.append(self.pane(box, kind.label, self._trophy(kind)))
        if body.width >= WIDE and len(times) > 1 and rest.height >= LEAST_CHART_ROWS:
            rest, beside = split_columns(rest, (rest.width - 2) // 2)
            chart = LineChart(charts.plot_bests, times, self.theme.face, "win", is_smooth=False)
            panes.append(self.pane(beside, "Your best time, win by win", chart))
        return [*panes, self._roster(rest)]

    def _trophy(self, kind: RecordKind) -> PaneContent:
        for index, record in enumerate(self.ledger.progress.records):
            if record.kind is kind:
                choice, number = self.selection.choices()[index], record.text.rstrip(" s%")
                buttons = {each.verb.value: self.act(each, index) for each in (choice, choice.race)}
                unit = record.text[len(number) :]
                return Trophy(number, unit, printable(record.date), buttons, index == self.selection.selected)
        return Sentences("none yet")

    def _roster(self, box: Box) -> Pane:
        theme, roster, choices, rows = self.theme, self.ledger.roster, self.selection.choices(), []
        for rank, entry in enumerate(roster, 1):
            index = len(choices) - len(roster) + rank - 1
            time = Inked(words.time_text(entry.time_ms), theme.face if rank == 1 else theme.bright)
            details = Inked(str(entry.bbbv), theme.dim), Inked(printable(entry.date), theme.dim)
            bar = Meter(entry.time_ms / (roster[-1].time_ms or 1), theme.face if rank == 1 else theme.good)
            row = TableRow((Inked(f"{rank}.", theme.dim), time, printable(entry.name), *details, bar))
            rows.append(self.game_row(row, choices[index], index))
        columns = (
            TableColumn("", 3, Align.RIGHT),
            TableColumn("time", 10, Align.RIGHT),
            TableColumn(
                "name",
                min(_NAME_COLUMNS, max([4, *(self.look.measure(printable(each.name)) for each in roster)])),
            ),
            TableColumn("3BV", 3, Align.RIGHT, rank=1),
            TableColumn("date", 10, rank=2),
            TableColumn("", 6, rank=0, stretch=40),
        )
        table = Table(columns, rows, hides_buttons=True, is_airy=True)
        return self.pane(box, "Best times", table if rows else Sentences(words.NO_ENTRIES))
