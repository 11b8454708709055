"""A level's figures, its charts and its games."""

from functools import lru_cache

from msweep.dialog.history import charts, words
from msweep.dialog.history.choices import Choice, Verb
from msweep.engine.figures import COMPARED
from msweep.storage.history import PastGame
from msweep.tui.drawing.charts import ChartColumn, ColumnChart, LineChart, signs
from msweep.tui.drawing.layout import Box
from msweep.tui.drawing.panes import FigureStrip, LegendItem, Pane, Sentences, split_columns, split_rows
from msweep.tui.drawing.table import Align, Badge, Inked, Meter, Table, TableColumn, TableRow
from msweep.tui.screens.history.dashboard import LEAST_CHART_ROWS, VERY_WIDE, WIDE, Dashboard

_GAME_COLUMNS = (
    TableColumn("when", 12),
    TableColumn("result", 11),
    TableColumn("time", 9, Align.RIGHT),
    *(TableColumn(figure.label, max(5, len(figure.label)), Align.RIGHT, rank=7) for figure in COMPARED),
    TableColumn("cleared", 7, rank=2, stretch=16),
    TableColumn("", 14, rank=8, stretch=30),
)
_NO_CHART = "After two unassisted wins at this level, your times are charted here."
_histogram = lru_cache(maxsize=2)(charts.histogram)  # There may be 100,000 times to sort.


class ProgressTab(Dashboard):
    def panes(self) -> list[Pane]:
        if not self.ledger.categories:
            return [self.pane(self.body, "", Sentences(words.NO_GAMES))]
        strip, rest = split_rows(self.body, 2 + 2 * self.has_margins)
        panes = [self.pane(strip, "", FigureStrip(words.progress_figures(self.ledger.progress)))]
        side = rest.width * 2 // 7
        if len(self.ledger.progress.times_ms) > 1 and rest.height >= 2 * LEAST_CHART_ROWS:
            chart, rest = split_rows(rest, rest.height // 2 + 1)
            if chart.width >= WIDE:
                chart, beside = split_columns(chart, chart.width - side - 2)
                panes.append(self._wins_by_time(beside))
            panes.append(self._times(chart))
        elif len(self.ledger.progress.times_ms) < 2 and self.ledger.progress.listed < rest.height // 3:
            chart, rest = split_rows(rest, rest.height // 3)
            panes.append(self.pane(chart, "", Sentences(_NO_CHART)))
        results = tuple(game.won for game in self.ledger.recent(self.ledger.category))
        if rest.width >= VERY_WIDE and len(results) > 1 and rest.height >= LEAST_CHART_ROWS + self.frame_rows:
            rest, beside = split_columns(rest, rest.width - side - 2)
            rate = LineChart(charts.plot_win_rate, results, self.theme.good, "game")
            panes.append(self.pane(beside, f"Win rate, last {len(results)} games", rate))
        return [*panes, self._games(rest)]

    def _times(self, box: Box) -> Pane:
        theme, times = self.theme, self.ledger.progress.times_ms
        chart = LineChart(charts.plot_times, times, theme.safe, "win")
        pane, (point, best) = self.pane(box, f"Times of {len(times):,} wins", chart), signs(self.look)
        meaning = "win" if chart.has_column_for_each(pane.inside) else "mean of a few wins"
        legend = [
            LegendItem(meaning, point, theme.good),
            LegendItem("trend", self.look.glyphs.across * 2, theme.safe),
            LegendItem("best", best, theme.face),
        ]
        return pane._replace(legend=legend)

    def _wins_by_time(self, box: Box) -> Pane:
        bins = _histogram(self.ledger.progress.times_ms, min(16, (box.width - 10) // 2))
        most = max(each.wins for each in bins)
        columns = [ChartColumn(each.wins / most, self.theme.safe, charts.bin_start(each)) for each in bins]
        chart = ColumnChart(columns, ("0", "", str(most)))
        return self.pane(box, "Wins by time", chart, [LegendItem("in seconds")])

    def _games(self, box: Box) -> Pane:
        selected, count = self.selection.selected, self.ledger.progress.listed
        pane = self.pane(box, "Games" if self.body.height > 24 else "", Sentences(""))
        room = max(1, pane.inside.height - 1)
        first = max(0, selected + 1 - room, min(self.scroll, selected, count - room))
        games = self.ledger.games(first, room)
        self.games_in_view = range(first, first + len(games))
        rows = [
            self.game_row(self._game_cells(game), Choice(Verb.REVIEW, game.journal), index)
            for index, game in enumerate(games, first)
        ]
        where = [LegendItem(f"{first + 1:,}-{first + len(games):,} of {count:,}")]
        return pane._replace(content=Table(_GAME_COLUMNS, rows, hides_buttons=True), legend=where)

    def _game_cells(self, game: PastGame) -> TableRow:
        theme = self.theme
        ink, colour = (
            (theme.bright, theme.good) if game.won else (theme.dim, self.cause_ink(game.counted_cause))
        )
        notes = words.game_notes(game)
        lost = "lost" if game.share_done is None else f"lost at {words.cleared(game)}"
        cells = (
            Inked(words.briefly_when(game), theme.dim),
            Badge("won", theme.good) if game.won else Inked(lost, theme.bad),
            Inked(words.time_text(game.time_ms), ink),
            *(Inked(figure.text(game.figures), ink) for figure in COMPARED),
            Meter(game.share_done or 0, colour),
            Inked(", ".join(notes + words.cause_notes(game)), theme.comment if notes else colour),
        )
        return TableRow(cells)
