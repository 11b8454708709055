"""The history's page, with four tabs: progress, why games were lost, records, and the daily boards."""

from concurrent.futures import Future, wait
from enum import Flag, auto
from threading import Thread

from msweep.dialog.app import App, Page
from msweep.dialog.commands import LEAVE, MOVING, Actions, Command, Offer, Offers
from msweep.dialog.history.choices import Choice, Tab
from msweep.dialog.history.ledger import Ledger
from msweep.dialog.history.plain import tab_lines
from msweep.dialog.history.selection import Selection
from msweep.dialog.history.typed import TypedLine
from msweep.dialog.language import InputError, Option
from msweep.dialog.views import View, Views
from msweep.storage.scores import ScoresError

_MOMENT_SECONDS = 0.15  # Most score files are read by then, and the page opens without a notice.


class HistoryStage(Flag):
    CHECKING = auto()  # Nothing of the scores is shown until their file has passed its check.
    READY = auto()


_BROWSING: Offers = {
    Command.REVIEW: Offer("review", 8, "enter space", "enter"),
    Command.RACE: Offer("race", 6),
    Command.NEXT_TAB: Offer("next tab", 5, "tab", "tab"),
    **MOVING,
    Command.RIGHT: Offer("level", 3, "right", "left right"),
}
OFFERS: Offers = {
    **{command: offer._replace(enabled_in=HistoryStage.READY) for command, offer in _BROWSING.items()},
    Command.QUIT: LEAVE._replace(label="back"),
}


class HistoryPage(Page):
    title = "History"
    offers = OFFERS

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._stage = HistoryStage.CHECKING
        self._reading: Future[Selection] = Future()
        # The screen can then say that a large file is being checked, and leaving need not wait for that.
        Thread(target=self._read, daemon=True).start()
        if wait([self._reading], _MOMENT_SECONDS).done:
            self._reading.result()  # If the scores cannot be read, the page does not open.
            self._stage = HistoryStage.READY

    def _read(self) -> None:
        try:
            self._reading.set_result(Selection(Ledger(self.app.warn_once)))
        except BaseException as error:  # Whoever asks for the result gets it.
            self._reading.set_exception(error)

    def shown_by(self, views: Views[View]) -> View:
        return views.history(self)

    @property
    def stage(self) -> HistoryStage:
        return self._stage

    def await_check(self, patience_seconds: float | None) -> None:
        """Wait so long for the first read, or with None until it ends. If it fails, go back and say why."""
        if not wait([self._reading], patience_seconds).done:
            return
        if self._reading.exception() is None:
            self._stage = HistoryStage.READY
        else:
            self.app.back()
            self.app.attempt(self._reading.result)

    @property
    def selection(self) -> Selection:
        return self._reading.result()

    @property
    def ledger(self) -> Ledger:
        return self.selection.ledger

    def actions(self) -> Actions:
        return super().actions() | {
            Command.REVIEW: self._open_selected,
            Command.RACE: self._race_selected,
            Command.NEXT_TAB: self._show_next_tab,
        }

    def on_return(self) -> None:
        """Games may have been played since, and puzzles solved."""
        try:
            self.ledger.read()
        except ScoresError as error:
            self.app.warn_once(str(error))
        self.selection.select(self.selection.selected)

    def before_printing(self) -> None:
        self.await_check(None)
        # The causes of all losses need every one graded. A list of games can do with the next few.
        while self.stage is HistoryStage.READY and self.ledger.grader.left:
            if self.ledger.grade_next() and self.selection.tab is not Tab.LOSSES:
                break

    def asking(self) -> str:
        return "Type an option, or Enter to go back:" if self.ledger.categories else super().asking()

    def options(self) -> list[Option]:
        return TypedLine(self.app, self.selection, "").options()

    def answer(self, line: str) -> None:
        TypedLine(self.app, self.selection, line).carry_out()

    def facts(self) -> list[str]:
        return tab_lines(self.selection)

    def take(self, choice: Choice, index: int | None = None) -> None:
        """Open a choice that was clicked. Its place in the list, if it has one, becomes the selected one."""
        if index is not None:
            self.selection.selected = index
        choice.take(self.app)

    def _open_selected(self) -> None:
        if choice := self.selection.choice:
            choice.take(self.app)
        elif not self.ledger.categories:
            self.app.back()

    def _race_selected(self) -> None:
        if not ((choice := self.selection.choice) and choice.is_game):
            raise InputError("only a game can be raced: select one first")
        choice.race.take(self.app)

    def _show_next_tab(self) -> None:
        tabs = list(Tab)
        self.selection.show_tab(tabs[(tabs.index(self.selection.tab) + 1) % len(tabs)])
