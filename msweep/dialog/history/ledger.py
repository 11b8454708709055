"""Keep what the history's page has read, so that a screen can ask for it on every frame."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from msweep.dialog.history import words
from msweep.review.causes import LossGrader
from msweep.storage import training
from msweep.storage.history import History, Losses, PastGame, Progress
from msweep.storage.results import Category
from msweep.storage.scores import RosterEntry, ScoresError

T = TypeVar("T")

_GAMES_PER_READ = 200
_CHARTED_GAMES = 400  # For the win rate and the losses.


class NamedCategory(NamedTuple):
    name: str
    category: Category


class Ledger:
    """`progress`, `roster` and the games are those of the chosen category.

    The first read checks the whole score file, which takes seconds if it is very large.
    """

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._history = History(warn)
        self.categories: list[NamedCategory] = []  # The most recently played first.
        self.chosen = 0
        self.progress = Progress()
        self.roster: list[RosterEntry] = []
        self._blocks: dict[tuple[Category | None, int], list[PastGame]] = {}
        self._losses: dict[Category | None, Losses] = {}
        self.read()

    @property
    def category(self) -> Category | None:
        return self.categories[self.chosen].category if self.categories else None

    def read(self) -> None:
        """Read everything afresh, and stay with the chosen category wherever it has moved to."""
        found, wanted = self._history.categories(), self.category
        chosen = found.index(wanted) if wanted and wanted in found else 0
        self.progress, self.roster = self._history.of_category(found[chosen]) if found else (Progress(), [])
        self.categories = [NamedCategory(words.category_name(each), each) for each in found]
        self.chosen, self._blocks, self._losses = chosen, {}, {}
        self.days = self._history.daily_results()
        self.training = training.load(self._warn)
        self.grader = LossGrader(self._history)

    def choose(self, index: int) -> None:
        self.progress, self.roster = self._history.of_category(self.categories[index].category)
        self.chosen = index

    def roster_at(self, index: int) -> list[RosterEntry]:
        return self._history.of_category(self.categories[index].category)[1]

    def grade_next(self) -> bool:
        """Grade one loss, and tell whether there are new causes to show."""
        if has_news := self.grader.grade_next():
            self._blocks, self._losses = {}, {}
        return has_news

    def games(self, start: int, count: int) -> list[PastGame]:
        """Give games of the chosen category, the newest first."""
        return self._games(self.category, start, min(start + count, self.progress.listed))

    def recent(self, category: Category | None) -> list[PastGame]:
        """Return the recent games that count, the oldest first. Without a category they are of all."""
        return [game for game in reversed(self._games(category, 0, _CHARTED_GAMES)) if not game.repeat]

    def losses(self, category: Category | None) -> Losses:
        if category not in self._losses:
            self._losses[category] = self._or_else(lambda: self._history.losses(category), Losses({}, {}))
        return self._losses[category]

    def _games(self, category: Category | None, start: int, end: int) -> list[PastGame]:
        blocks = range(start // _GAMES_PER_READ, (end - 1) // _GAMES_PER_READ + 1)
        found = [game for block in blocks for game in self._block(category, block)]
        return found[start % _GAMES_PER_READ :][: max(0, end - start)]

    def _block(self, category: Category | None, block: int) -> list[PastGame]:
        if (category, block) not in self._blocks:
            read = partial(self._history.games, category, block * _GAMES_PER_READ, _GAMES_PER_READ)
            self._blocks[category, block] = self._or_else(read, list[PastGame]())
        return self._blocks[category, block]

    def _or_else(self, read: Callable[[], T], nothing: T) -> T:
        """Only warn of a failure, as a frame is being drawn."""
        try:
            return read()
        except ScoresError as error:
            self._warn(str(error))
            return nothing
