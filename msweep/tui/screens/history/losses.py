"""Why games were lost, with a way from each weakness to its drill."""

from msweep.dialog.history import losses, words
from msweep.dialog.history.choices import Choice, Verb
from msweep.training.puzzles import TOPICS
from msweep.tui.drawing.charts import ChartColumn, ColumnChart
from msweep.tui.drawing.layout import Box
from msweep.tui.drawing.panes import LegendItem, Pane, Sentences, split_columns, split_rows
from msweep.tui.drawing.table import Align, Inked, Meter, Table, TableColumn, TableRow
from msweep.tui.screens.history.dashboard import VERY_WIDE, Dashboard

_LEAST_TOPIC_ROWS = 4


class LossesTab(Dashboard):
    def panes(self) -> list[Pane]:
        body, frame = self.body, self.frame_rows
        if body.width >= VERY_WIDE:
            rows = 1 + len(TOPICS)
            upper, chart = split_rows(body, frame + (2 * rows - 1 if body.height > 4 * rows else rows))
            causes, topics = split_columns(upper, upper.width * 6 // 11)
        else:
            causes, rest = split_rows(body, frame + len(losses.CAUSES) + bool(self.selection.losses.restarts))
            if rest.height < _LEAST_TOPIC_ROWS:  # Only the pane with the selected row is shown.
                is_on_cause = self.selection.selected < len(self.selection.choices()) - len(TOPICS)
                return [self._causes(body) if is_on_cause else self._topics(body)]
            topics, chart = split_columns(rest, max(52, rest.width // 2))
        return [self._causes(causes), self._topics(topics)] + [self._how_far(chart)] * (chart.width >= 24)

    def _drill_row(self, row: TableRow, index: int) -> TableRow:
        train = self.act(self.selection.choices()[index], index)
        return row._replace(
            act=train, button=(Verb.TRAIN.value, train), is_selected=index == self.selection.selected
        )

    def _causes(self, box: Box) -> Pane:
        counts, rows = losses.counted_causes(self.selection.losses), []
        total = sum(count for _, count in counts)
        for index, (cause, count) in enumerate(counts):
            share, ink, dim = count / (total or 1), self.cause_ink(cause.name), self.theme.dim
            name, meaning = Inked(f"{cause.letter} {cause.label}", ink), Inked(cause.meaning, dim)
            row = TableRow((name, Meter(share, ink), f"{share:.0%}", Inked(str(count), dim), meaning))
            rows.append(self._drill_row(row, index) if cause.topic else row)
        columns = (
            TableColumn("", 16),
            TableColumn("", 8, stretch=50),
            TableColumn("", 4, Align.RIGHT),
            TableColumn("", len(str(total)), Align.RIGHT),
            TableColumn("", max(len(cause.meaning) for cause in losses.CAUSES), rank=1),
        )
        left = self.ledger.grader.left
        advice = f"Looking at your losses: {left} to go." if left else losses.advice(self.selection.losses)
        headline = LegendItem("", advice, self.theme.option)  # As a sign, it is bold and has a colour.
        table = Table(columns, rows, is_airy=True, footnote=losses.restarts_note(self.selection.losses))
        return self.pane(box, "Losses by cause", table, [headline])

    def _topics(self, box: Box) -> Pane:
        theme, missed, rows = self.theme, self.selection.losses.by_pattern, []
        topics = losses.topics_by_misses(self.selection.losses)
        for index, topic in enumerate(topics, len(self.selection.choices()) - len(topics)):
            count, result = missed.get(topic, 0), self.ledger.training.result_in(topic)
            cells = (
                topic,
                Meter(count / max(missed.values()), theme.bad) if count else "",
                str(count or ""),
                Meter(result.right / result.tried, theme.good) if result.tried else "",
                f"{result.right} of {result.tried}" if result.tried else Inked("not tried", theme.dim),
                words.answer_time(result),
            )
            rows.append(self._drill_row(TableRow(cells), index))
        most_tried = max((each.tried for each in self.ledger.training.results), default=0)
        columns = (
            TableColumn("topic", 8),
            TableColumn("missed", 6, stretch=20),
            TableColumn("", 3, Align.RIGHT),
            TableColumn("", 6, rank=1, stretch=20),
            TableColumn(
                "puzzles", max(len("not tried"), 2 * len(str(most_tried)) + len(" of ")), Align.RIGHT
            ),
            TableColumn("time", 6, Align.RIGHT),
        )
        legend = [LegendItem(words.rush_summary(self.ledger.training))]
        return self.pane(box, "Patterns and training", Table(columns, rows, is_airy=True), legend)

    def _how_far(self, box: Box) -> Pane:
        columns = [
            ChartColumn(
                game.share_done or 0,
                self.cause_ink(game.counted_cause),
                cause.letter if (cause := losses.cause_named(game.counted_cause)) else "?",
                self.act(Choice(Verb.REVIEW, game.journal)),
            )
            for game in self.ledger.recent(self.selection.category)
            if not (game.won or game.is_restart)
        ]
        chart = ColumnChart(columns, ("0%", "50%", "100%"), inks_labels=True)
        legend = [LegendItem("the newest is last"), LegendItem("a click reviews it")]
        return self.pane(
            box, "How far each loss got", chart if columns else Sentences("No loss yet."), legend
        )
