"""Counts finished games and keeps the rosters: one row of SQLite for each game."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from msweep.storage import schema, waiting
from msweep.storage.database import Database, NotCurrentError
from msweep.storage.database import ScoresError as ScoresError
from msweep.storage.results import ROSTER_SIZE, Category, Result
from msweep.storage.waiting import Change

if TYPE_CHECKING:
    from sqlite3 import Connection, Cursor

T = TypeVar("T")

FIRST_NAME = "Player"
IN_ROSTER = "rules = :rules AND level = :level AND no_guess = :no_guess"
IN_CATEGORY = f"{IN_ROSTER} AND width IS :width AND height IS :height AND mines IS :mines"
_FASTER = f"SELECT count(*) FROM games WHERE {IN_ROSTER} AND name IS NOT NULL AND time_ms <= :time_ms"
_BEST = f"SELECT min(time_ms) FROM games WHERE {IN_CATEGORY} AND timed AND token IS NOT :token"
_COLUMNS = (
    *Category._fields,
    *("won", "time_ms", "bbbv", "bbbv_solved", "clicks", "assisted", "timed"),
    *("journal", "name", "date", "time_of_day", "token"),
)
_INSERT = f"INSERT INTO games ({', '.join(_COLUMNS)}) VALUES (:{', :'.join(_COLUMNS)})"


class Place(NamedTuple):
    token: str
    rank: int
    name: str


class Standing(NamedTuple):
    place: Place | None  # set if the game has entered a roster
    best_before_ms: int | None


class Entry(NamedTuple):
    name: str
    time_ms: int
    bbbv: int
    date: str
    journal: str


class Tally(NamedTuple):
    played: int
    won: int
    streak: int
    best_streak: int

    @property
    def win_rate(self) -> float:
        return self.won / self.played if self.played else 0.0


class Roster(NamedTuple):
    category: Category  # without a size: custom games of every size are counted together
    tally: Tally
    entries: list[Entry]


class Scores:
    """Every call is one transaction. What cannot be written at once waits for a later call."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._file = Database(warn)
        self._writable = True

    def record(self, result: Result) -> Standing:
        """Count a game. One that is fast enough enters its roster at once, under the last name used."""
        change = waiting.new_result(result, self._file.exists())
        return self._save(change, lambda database: _standing(database, change))

    def rename(self, place: Place, name: str) -> None:
        self._save(waiting.new_name(place.token, name), lambda _: None)

    def best_time_ms(self, category: Category) -> int | None:
        """For a glance: it never waits, warns or writes."""

        def best(database: Connection) -> int | None:
            if schema.version_of(database) == 1:
                query = f"SELECT min(time_ms) FROM games WHERE {IN_ROSTER} AND name IS NOT NULL"
                return _time(database.execute(query, category._asdict()))
            return _time(database.execute(_BEST, category._asdict() | {"token": ""}))

        return self._file.peek(best)

    def rosters(self) -> list[Roster]:
        """One for each kind of game that was played, the most recent first."""
        return self.read(_read_rosters)

    def read(self, work: Callable[[Connection], T]) -> T:
        """`work` sees the current version with all that waited, even if the file cannot be written."""
        changes = self._waiting()
        if not changes:
            with suppress(NotCurrentError):
                return self._file.read(work)
        if self._writable and (changes or not self._file.is_empty()):
            try:
                return self._write(changes, work)
            except ScoresError:
                self._writable = False

        def on_copy(database: Connection) -> T:
            _apply_all(database, changes)
            return work(database)

        return self._file.read_copy(on_copy)

    def _waiting(self) -> list[Change]:
        changes = waiting.oldest_first()
        if self._file.exists():
            return changes
        for change in changes:
            if change.had_file:
                waiting.drop(change)
        return [change for change in changes if not change.had_file]

    def _save(self, change: Change, then: Callable[[Connection], T]) -> T:
        def work(database: Connection) -> T:
            _apply(database, change)
            return then(database)

        earlier = self._waiting()
        kept = waiting.keep(change)  # first, so that not even a kill loses it
        try:
            answer = self._write(earlier, work)
        except ScoresError as error:
            raise ScoresError(f"{error} The result will be added later." if kept else error) from None
        waiting.drop(change)
        return answer

    def _write(self, changes: list[Change], then: Callable[[Connection], T]) -> T:
        applied, answer = self._file.write(lambda database: (_apply_all(database, changes), then(database)))
        for change in applied:
            waiting.drop(change)
        return answer


def _apply_all(database: Connection, changes: list[Change]) -> list[Change]:
    """Returns those that went in. One that the file refuses must not hold up the rest."""
    applied = []
    for change in changes:
        with suppress(database.IntegrityError):
            _apply(database, change)
            applied.append(change)
    return applied


def _apply(database: Connection, change: Change) -> None:
    values = change.values
    if change.is_name:
        database.execute("UPDATE games SET name = :name WHERE token = :token AND name IS NOT NULL", values)
        return
    if database.execute("SELECT 1 FROM games WHERE token = :token", values).fetchone():
        return  # another game has caught up with it
    won, name = values["won"] == "1", None
    if won and values["eligible"] == "1" and database.execute(_FASTER, values).fetchone()[0] < ROSTER_SIZE:
        last = database.execute("SELECT name FROM games WHERE name IS NOT NULL ORDER BY id DESC").fetchone()
        name = last[0] if last else FIRST_NAME
    database.execute(_INSERT, {**values, "name": name, "timed": won and values["assisted"] == "0"})


def _standing(database: Connection, change: Change) -> Standing:
    values = change.values
    row = database.execute("SELECT token, name FROM games WHERE token = :token", values).fetchone()
    place = None
    if row and row[1] is not None:
        place = Place(row[0], database.execute(_FASTER, values).fetchone()[0], row[1])
    return Standing(place, _time(database.execute(_BEST, values)))


def _time(answer: Cursor) -> int | None:
    (time_ms,) = answer.fetchone()
    return time_ms if isinstance(time_ms, int) else None


def read_entries(database: Connection, category: Category) -> list[Entry]:
    query = (
        f"SELECT name, time_ms, bbbv, date, journal FROM games WHERE {IN_ROSTER} AND name IS NOT NULL"
        f" ORDER BY time_ms, id LIMIT {ROSTER_SIZE}"
    )
    return [Entry(*row) for row in database.execute(query, category._asdict())]


def read_tally(database: Connection, where: str, category: Category) -> Tally:
    # One digit a game, as 100,000 rows would take three times as long to fetch.
    query = f"SELECT group_concat(won, '') FROM (SELECT won FROM games WHERE {where} ORDER BY id)"
    results = database.execute(query, category._asdict()).fetchone()[0] or ""
    streaks = list(map(len, results.split("0")))
    return Tally(len(results), sum(streaks), streaks[-1], max(streaks))


def _read_rosters(database: Connection) -> list[Roster]:
    rows = database.execute("SELECT rules, level, no_guess FROM games GROUP BY 1, 2, 3 ORDER BY max(id) DESC")
    categories = [Category(rules, level, bool(no_guess)) for rules, level, no_guess in rows]
    return [
        Roster(category, read_tally(database, IN_ROSTER, category), read_entries(database, category))
        for category in categories
    ]
