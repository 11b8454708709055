"""The history's page has four tabs: progress, why games were lost, records, and the daily boards."""

from concurrent.futures import ThreadPoolExecutor, wait
from datetime import date
from functools import partial

from msweep.dialog.app import App, Page
from msweep.dialog.commands import LEAVE, MOVING, Actions, Command, Offer, Offers
from msweep.dialog.game.daily import today
from msweep.dialog.history import losses, plain
from msweep.dialog.history.choices import Choice, Tab, Verb
from msweep.dialog.history.days import FIRST_DAY
from msweep.dialog.history.ledger import Ledger
from msweep.dialog.history.typed import TypedLine
from msweep.dialog.history.words import ALL_LEVELS, LISTED
from msweep.dialog.language import InputError, Option
from msweep.dialog.views import View, Views
from msweep.engine.errors import check_range
from msweep.storage.history import Losses
from msweep.storage.results import Category
from msweep.storage.scores import ScoresError

_MOMENT_S = 0.15  # Most score files are read by then, and the page opens without a notice.

OFFERS: Offers = {
    Command.REVIEW: Offer("review", 8, "enter space", "enter"),
    Command.RACE: Offer("race", 6),
    Command.NEXT_TAB: Offer("next tab", 5, "tab", "tab"),
    **MOVING,
    Command.RIGHT: Offer("level", 3, "right", "left right"),
    Command.QUIT: LEAVE._replace(label="back"),
}


class HistoryPage(Page):
    title = "History"
    offers = OFFERS

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.tab = Tab.PROGRESS
        self.selected = 0  # This is an index into the tab's choices. The daily tab selects `day` instead.
        self.day = self.today
        self._shows_all_losses = True
        # A thread reads the scores, so that the screen can say that a large file is being checked.
        self._reading = ThreadPoolExecutor(1).submit(Ledger, app.warn_once)
        if self.is_read(_MOMENT_S):
            self._reading.result()  # If the scores cannot be read, the page does not open.

    def shown_by(self, views: Views[View]) -> View:
        return views.history(self)

    def is_read(self, patience_s: float | None) -> bool:
        """Tell whether the first read has ended, after waiting so long for it. None waits until it has."""
        return bool(wait([self._reading], patience_s).done)

    def leave_if_unreadable(self) -> bool:
        """Once the first read has ended, go back and say why if it failed. Return whether it did."""
        if has_failed := self._reading.exception() is not None:
            self.app.back()
            self.app.attempt(self._reading.result)
        return has_failed

    @property
    def ledger(self) -> Ledger:
        return self._reading.result()

    @property
    def today(self) -> date:
        return date.fromisoformat(today())

    @property
    def levels(self) -> dict[int, str]:
        """Name the levels that this tab can show. They are numbered from 1, and 0 is all of them together."""
        names = dict(enumerate((each.name for each in self.ledger.categories), 1))
        if self.tab is Tab.LOSSES and len(names) > 1:
            return {0: ALL_LEVELS} | names
        return {} if self.tab is Tab.DAILY else names

    @property
    def level(self) -> int:
        return 0 if self._shows_all_losses and 0 in self.levels else self.ledger.chosen + 1

    @property
    def category(self) -> Category | None:
        return self.ledger.category if self.level else None

    @property
    def losses(self) -> Losses:
        return self.ledger.losses(self.category)

    def show_tab(self, tab: Tab) -> None:
        self.tab, self.selected = tab, 0

    def show_level(self, level: int) -> None:
        if check_range("level", level, 0 if 0 in self.levels else 1, len(self.ledger.categories)):
            self.ledger.choose(level - 1)
        if self.tab is Tab.LOSSES:
            self._shows_all_losses = not level
        self.show_tab(Tab.PROGRESS if self.tab is Tab.DAILY else self.tab)

    def show_day(self, day: date) -> None:
        """Select a day in the calendar, which ends with today."""
        self.tab, self.day = Tab.DAILY, max(FIRST_DAY, min(day, self.today))

    def select(self, index: int) -> None:
        count = self.ledger.progress.listed if self.tab is Tab.PROGRESS else len(self.choices())
        self.selected = max(0, min(index, count - 1))

    def choices(self) -> list[Choice]:
        """List what can be opened on this tab. The first tab lists only its selected game."""
        ledger = self.ledger
        if self.tab is Tab.PROGRESS:
            return [Choice(Verb.REVIEW, game.journal) for game in ledger.games(self.selected, 1)]
        if self.tab is Tab.LOSSES:
            topics = [cause.topic for cause in losses.CAUSES if cause.topic]
            return [Choice(Verb.TRAIN, topic) for topic in topics + losses.topics_by_misses(self.losses)]
        if self.tab is Tab.RECORDS:
            records = [Choice(Verb.REPLAY, record.journal) for record in ledger.progress.records]
            return records + [Choice(Verb.REPLAY, entry.journal, entry.name) for entry in ledger.roster]
        results = ledger.days.get(self.day.isoformat(), [])
        return [*(Choice(Verb.REVIEW, each.journal) for each in results), Choice(Verb.PLAY, str(self.day))]

    @property
    def choice(self) -> Choice | None:
        index = self.selected if self.tab in (Tab.LOSSES, Tab.RECORDS) else 0
        return next(iter(self.choices()[index:]), None)

    def actions(self) -> Actions:
        tabs = list(Tab)
        return super().actions() | {
            Command.REVIEW: self._open_selected,
            Command.RACE: lambda: self.race(self.choice),
            Command.NEXT_TAB: partial(self.show_tab, tabs[(tabs.index(self.tab) + 1) % len(tabs)]),
        }

    def on_return(self) -> None:
        """Games may have been played since, and puzzles solved."""
        try:
            self.ledger.read()
        except ScoresError as error:
            self.app.warn_once(str(error))
        self.select(self.selected)

    def asking(self) -> str:
        return "Type an option, or Enter to go back:" if self.ledger.categories else super().asking()

    @property
    def first_listed(self) -> int:
        """Plain text lists the games from this index on."""
        return self.selected - self.selected % LISTED if self.tab is Tab.PROGRESS else 0

    def list_games(self, lists_back: int) -> None:
        self.tab, self.selected = Tab.PROGRESS, self.first_listed + lists_back * LISTED

    def options(self) -> list[Option]:
        return TypedLine(self, "").options()

    def answer(self, line: str) -> None:
        TypedLine(self, line).carry_out()

    def facts(self) -> list[str]:
        return plain.facts(self)

    def take(self, choice: Choice, index: int | None = None) -> None:
        """Open a choice that was clicked. Its place in the list, if it has one, becomes the selected one."""
        self.selected = self.selected if index is None else index
        choice.take(self.app)

    def _open_selected(self) -> None:
        if choice := self.choice:
            choice.take(self.app)
        elif not self.ledger.categories:
            self.app.back()

    def race(self, choice: Choice | None) -> None:
        if not (choice and choice.is_game):
            raise InputError("only a game can be raced: select one first")
        choice.race.take(self.app)
