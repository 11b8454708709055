"""Arrange the panes of one tab of the history, to suit the size of the window."""

from functools import partial

from msweep.dialog.history.choices import Choice, Verb
from msweep.dialog.history.page import HistoryPage
from msweep.storage.history import OPENING
from msweep.tui.drawing.layout import Box
from msweep.tui.drawing.look import Look
from msweep.tui.drawing.panes import Act, Legend, Pane, PaneContent
from msweep.tui.drawing.table import TableRow

WIDE, VERY_WIDE = 110, 150  # Widths from which more panes stand side by side.
_HEIGHT_FOR_MARGINS = 34
LEAST_CHART_ROWS = 7


class Dashboard:
    """Each tab has a subclass, which is made anew for every frame."""

    def __init__(self, page: HistoryPage, look: Look, body: Box, scroll: int) -> None:
        self.page, self.selection, self.ledger = page, page.selection, page.ledger
        self.look, self.theme = look, look.theme
        self.body, self.scroll = body, scroll
        self.has_margins = body.height >= _HEIGHT_FOR_MARGINS
        self.frame_rows = 4 if self.has_margins else 1  # For a pane's heading and margins.
        self.games_in_view = range(0)

    def panes(self) -> list[Pane]:
        raise NotImplementedError

    def pane(self, box: Box, title: str, content: PaneContent, legend: Legend = ()) -> Pane:
        return Pane(box, title, content, legend, self.has_margins)

    def act(self, choice: Choice, index: int | None = None) -> Act:
        return partial(self.page.take, choice, index)

    def game_row(self, row: TableRow, choice: Choice, index: int) -> TableRow:
        """Make a row lead to its game, and its button to a race."""
        race = Verb.RACE.value, self.act(choice.race, index)
        return row._replace(
            act=self.act(choice, index), button=race, is_selected=index == self.selection.selected
        )

    def cause_ink(self, name: str | None) -> int:
        heat = self.theme.heat
        inks = {"blunder": self.theme.bad, "needless": heat[3], "risky": heat[2], "guess": heat[0]}
        inks[OPENING] = heat[1]
        return inks.get(name or "", self.theme.dim)
