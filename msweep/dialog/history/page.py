"""The menu's page of progress, rosters and past games."""

import os
from typing import NamedTuple

from msweep.dialog.app import App, Page
from msweep.dialog.commands import LEAVE, MOVING, Command, Offer, Offers
from msweep.dialog.history import words
from msweep.dialog.history.words import LISTED, entry_lines
from msweep.dialog.language import InputError, Option, choose, is_numeric, number, words_of
from msweep.dialog.pages import Pages
from msweep.engine.errors import check_range
from msweep.engine.recording import Recording
from msweep.storage import games
from msweep.storage.history import History, PastGame, Progress
from msweep.storage.results import Category
from msweep.storage.scores import RosterEntry, ScoresError

_FETCHED = 200  # Games are read this many at a time, so that a screen can ask again for every frame.

_LEVEL = Option("L", "level", "show another level, as in L 2")
_REVIEW = Option("V", "review", "review a game, as in V 1")
_OLDER = Option("O", "older", "list older games")
_NEWER = Option("N", "newer", "list newer games")
_REPLAY = Option("level rank", "", "replay a roster entry, as in 1 1")


OFFERS: Offers = {
    Command.REVIEW: Offer("review", 8, "enter space", "enter"),
    Command.NEXT_TAB: Offer("tab", 5, "tab", "tab"),
    **MOVING,
    Command.RIGHT: Offer("level", 3, "right", "left right"),
    Command.QUIT: LEAVE._replace(label="back"),
}


class NamedCategory(NamedTuple):
    name: str
    category: Category


class _Shown(NamedTuple):
    categories: list[NamedCategory]
    chosen: int
    progress: Progress
    roster: list[RosterEntry]


class HistoryPage(Page):
    """It shows one category at a time: `progress`, `roster` and the games are those of the chosen one."""

    title = "History"

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._history = History(app.warn)
        self._shown = _Shown([], 0, Progress(), [])
        self._first_listed = 0
        self._fetched: dict[int, list[PastGame]] = {}
        self._read()

    @property
    def categories(self) -> list[NamedCategory]:
        """The category that was played most recently comes first."""
        return self._shown.categories

    @property
    def chosen(self) -> int:
        return self._shown.chosen

    @property
    def progress(self) -> Progress:
        return self._shown.progress

    @property
    def roster(self) -> list[RosterEntry]:
        return self._shown.roster

    def choose(self, index: int) -> None:
        """Show the category at `index` in `categories`."""
        self._shown = _Shown(self.categories, index, *self._history.of_category(self._category(index)))
        self._first_listed, self._fetched = 0, {}

    @property
    def game_count(self) -> int:
        return self.progress.listed

    def games(self, start: int, count: int) -> list[PastGame]:
        """Give games, newest first. As this is for drawing, a failure only warns and gives fewer."""
        start, end = max(0, start), min(start + count, self.game_count)
        if start >= end:
            return []
        blocks = range(start // _FETCHED, (end - 1) // _FETCHED + 1)
        found = [game for block in blocks for game in self._block(block)]
        return found[start % _FETCHED :][: end - start]

    def review(self, index: int) -> None:
        """Review a game. The newest has index 0."""
        if not self.game_count:
            raise InputError("there is no game to review yet: play one first")
        found = self.games(check_range("game", index + 1, 1, self.game_count) - 1, 1)
        self.app.go_to(Pages.REVIEW, _load(found[0].journal if found else ""))

    def replay_entry(self, rank: int) -> None:
        """Replay one of the roster's games. The fastest has rank 1."""
        self._replay(self.roster, rank)

    def asking(self) -> str:
        return "Type an option, or Enter to go back:" if self.categories else super().asking()

    def facts(self) -> list[str]:
        if not self.categories:
            return [words.NO_GAMES]
        lines = []
        if len(self.categories) > 1:
            lines += [f"  {n}. {each.name}" for n, each in enumerate(self.categories, 1)] + [""]
        lines.append(f"Level {self.chosen + 1}: {self.categories[self.chosen].name}")
        lines += words.indented(words.progress_lines(self.progress) + words.chart_lines(self.progress))
        if self.roster:
            lines += ["", "Roster", *entry_lines(self.roster)]
        listed = words.game_lines(self.games(self._first_listed, LISTED), self._first_listed + 1)
        return [*lines, "", "Games, newest first", *words.indented(listed), ""]

    def options(self) -> list[Option]:
        offered = {
            _LEVEL: len(self.categories) > 1,
            _REVIEW: self.game_count > 0,
            _OLDER: self._first_listed + LISTED < self.game_count,
            _NEWER: self._first_listed > 0,
            _REPLAY: bool(self.roster),
        }
        return [option for option, applies in offered.items() if applies]

    def answer(self, line: str) -> None:
        typed = words_of(line)
        if not typed or typed[0] in ("q", "quit"):
            self.app.back()
        elif not self.categories:
            raise InputError("no game is finished yet: press Enter to go back")
        elif is_numeric(typed[0]):
            category = self._category(number(typed, 0, "level", "1 1") - 1)
            self._replay(self._history.of_category(category)[1], number(typed, 1, "rank", "1 1"))
        elif (name := choose(typed[0], self.options())) == _LEVEL.name:
            self.choose(number(typed, 1, "level", "L 2") - 1)
        elif name == _REVIEW.name:
            self.review(number(typed, 1, "game", "V 1") - 1)
        else:
            self._first_listed += LISTED if name == _OLDER.name else -LISTED

    def _read(self) -> None:
        """Read the history, and stay with the chosen category wherever it has moved to."""
        shown, found = self._shown, self._history.categories()
        wanted = shown.categories[shown.chosen].category if shown.categories else None
        chosen = found.index(wanted) if wanted and wanted in found else 0
        details = self._history.of_category(found[chosen]) if found else (Progress(), [])
        named = [NamedCategory(words.category_name(category), category) for category in found]
        self._shown, self._fetched = _Shown(named, chosen, *details), {}

    def on_return(self) -> None:
        """A game may have been played on from a review."""
        try:
            self._read()
        except ScoresError as error:
            self.app.warn_once(str(error))

    def _category(self, index: int) -> Category:
        return self.categories[check_range("level", index + 1, 1, len(self.categories)) - 1].category

    def _block(self, block: int) -> list[PastGame]:
        if block not in self._fetched:
            try:
                found = self._history.games(self._category(self.chosen), block * _FETCHED, _FETCHED)
            except ScoresError as error:
                found = []
                self.app.warn_once(str(error))
            self._fetched[block] = found
        return self._fetched[block]

    def _replay(self, roster: list[RosterEntry], rank: int) -> None:
        if not roster:
            raise InputError("that level's roster has no entries")
        entry = roster[check_range("rank", rank, 1, len(roster)) - 1]
        self.app.go_to(Pages.REPLAY, _load(entry.journal)._replace(player=entry.name))


def _load(journal: str) -> Recording:
    if not os.path.isfile(path := games.path_of(journal)):
        raise InputError("that game was not saved, or its journal has been deleted")
    return games.load(path)
