"""Carry out the lines that are typed at the history, on the screen and in plain mode."""

from datetime import date
from functools import partial

from msweep.dialog.app import App
from msweep.dialog.game.daily import check_day, today
from msweep.dialog.history.choices import Choice, Tab, Verb
from msweep.dialog.history.days import FIRST_DAY
from msweep.dialog.history.selection import Selection
from msweep.dialog.history.words import LISTED
from msweep.dialog.language import InputError, Option, is_numeric, number, pick, words_of
from msweep.engine.errors import check_range
from msweep.storage.scores import RosterEntry
from msweep.text import listed, quoted
from msweep.training.puzzles import TOPICS


class TypedLine:
    def __init__(self, app: App, selection: Selection, line: str) -> None:
        self._selection, self._ledger, self._app = selection, selection.ledger, app
        self._words = words_of(line)

    def carry_out(self) -> None:
        words, categories = self._words, self._ledger.categories
        if not words or words[0] in ("q", "quit"):
            self._app.back()
        elif not categories:
            raise InputError("no game is finished yet: press Enter to go back")
        elif is_numeric(words[0]):
            level = check_range("level", number(words, 0, "level", "1 1"), 1, len(categories))
            self._entry(self._ledger.roster_at(level - 1), 1, "1 1").take(self._app)
        else:
            pick(words[0], self.options()).act()

    def options(self) -> list[Option]:
        """Return the options that apply now."""
        selection, ledger = self._selection, self._ledger
        show, list_games, first = selection.show_tab, selection.list_games, selection.first_listed
        has_older = first + LISTED < ledger.progress.listed
        applies = {
            Option("L", "level", "show another level, as in L 2", self._level): len(ledger.categories) > 1,
            Option("V", "review", "review a game, as in V 1", self._review): True,
            Option("O", "older", "list older games", partial(list_games, 1)): has_older,
            Option("N", "newer", "list newer games", partial(list_games, -1)): first,
            Option("level rank", "", "replay a roster entry, as in 1 1"): ledger.roster,
            Option("B", "best", "replay a record, as in B 1", self._replay): ledger.progress.records,
            Option("G", "race", "race a game, as in G 1, G best 1 or G rank 1", self._race): True,
            Option("P", "progress", "show your progress", partial(show, Tab.PROGRESS)): True,
            Option("W", "why", "show why you lose", partial(show, Tab.LOSSES)): True,
            Option("R", "records", "show the records", partial(show, Tab.RECORDS)): True,
            Option("D", "daily", "show the calendar, or a day, as in D 2026-12-25", self._day): True,
            Option("T", "train", "train a topic, as in T 1-2", self._train): True,
        }
        return [option for option in applies if applies[option] and ledger.categories]

    def _level(self) -> None:
        self._selection.show_level(number(self._words, 1, "level", "L 2"))

    def _review(self) -> None:
        self._game("V 1").take(self._app)

    def _replay(self) -> None:
        self._record(1, "B 1").take(self._app)

    def _race(self) -> None:
        if self._argument in ("b", "best"):
            choice = self._record(2, "G best 1")
        elif self._argument in ("r", "rank"):
            choice = self._entry(self._ledger.roster, 2, "G rank 1")
        else:
            choice = self._game("G 1")
        choice.race.take(self._app)

    def _train(self) -> None:
        if (topic := self._argument) and topic not in TOPICS:
            raise InputError(f"unknown topic {quoted(topic)}: type {listed(list(TOPICS), 'or')}")
        Choice(Verb.TRAIN, topic).take(self._app)

    def _day(self) -> None:
        day = check_day(self._argument or today())
        if not str(FIRST_DAY) <= day <= today():
            raise InputError(f"the calendar runs from {FIRST_DAY} to {today()}")
        self._selection.show_day(date.fromisoformat(day))

    @property
    def _argument(self) -> str:
        return "".join(self._words[1:2])

    def _index(self, position: int, what: str, example: str, count: int) -> int:
        """Read a number that counts from 1, and give it as an index."""
        return check_range(what, number(self._words, position, what, example), 1, count) - 1

    def _game(self, example: str) -> Choice:
        found = self._ledger.games(self._index(1, "game", example, self._ledger.progress.listed), 1)
        return Choice(Verb.REVIEW, found[0].journal if found else "")

    def _record(self, position: int, example: str) -> Choice:
        if not (records := self._ledger.progress.records):
            raise InputError("this level has no records yet")
        return Choice(Verb.REPLAY, records[self._index(position, "record", example, len(records))].journal)

    def _entry(self, roster: list[RosterEntry], position: int, example: str) -> Choice:
        if not roster:
            raise InputError("that level's roster has no entries")
        entry = roster[self._index(position, "rank", example, len(roster))]
        return Choice(Verb.REPLAY, entry.journal, entry.name)
