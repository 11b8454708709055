"""Where the player stands in the history: the tab, the level, and the row or day that is selected."""

from datetime import date

from msweep.dialog.game.daily import today
from msweep.dialog.history import losses
from msweep.dialog.history.choices import Choice, Tab, Verb
from msweep.dialog.history.days import FIRST_DAY
from msweep.dialog.history.ledger import Ledger
from msweep.dialog.history.words import ALL_LEVELS, LISTED
from msweep.engine.errors import check_range
from msweep.storage.history import Losses
from msweep.storage.results import Category


class Selection:
    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.tab = Tab.PROGRESS
        self.selected = 0  # An index into the tab's choices. The daily tab selects `day` instead.
        self.day = self.today
        self._shows_all_losses = True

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

    @property
    def first_listed(self) -> int:
        """Return the index from which plain text lists the games."""
        return self.selected - self.selected % LISTED if self.tab is Tab.PROGRESS else 0

    def list_games(self, lists_back: int) -> None:
        self.tab, self.selected = Tab.PROGRESS, self.first_listed + lists_back * LISTED
