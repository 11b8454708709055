"""The scores count finished games and keep the rosters, in one row of SQLite for each game."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from threading import Lock, Thread
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from msweep.storage import schema, waiting
from msweep.storage.connection import ScoresError as ScoresError
from msweep.storage.connection import is_quick_to_migrate, peek
from msweep.storage.database import Database, NotCurrentError
from msweep.storage.records import RECORD_KINDS, BrokenRecord, best_before, broken_by
from msweep.storage.results import IN_ROSTER, ROSTER_SIZE, Category
from msweep.storage.waiting import WaitingChange

if TYPE_CHECKING:
    from sqlite3 import Connection

T = TypeVar("T")

FIRST_NAME = "Player"
_FASTER = f"SELECT count(*) FROM games WHERE {IN_ROSTER} AND name IS NOT NULL AND time_ms <= :time_ms"
_MIGRATING = Lock()  # This is held while a thread migrates the file.


class Place(NamedTuple):
    token: str
    rank: int
    name: str

    @property
    def is_named(self) -> bool:
        """Tell whether the player has ever given a name, which this entry then has too."""
        return self.name != FIRST_NAME


class Ranking(NamedTuple):
    place: Place | None  # A game has a place if it has entered a roster.
    best_before_ms: int | None
    records: list[BrokenRecord]


class RosterEntry(NamedTuple):
    name: str
    time_ms: int
    bbbv: int
    date: str
    journal: str


class WinCounts(NamedTuple):
    played: int
    won: int
    streak: int
    best_streak: int
    win_rate: float


class Roster(NamedTuple):
    category: Category  # It has no size, as custom games of every size are counted together.
    tally: WinCounts
    entries: list[RosterEntry]


class Scores:
    """Every call is one transaction. What cannot be written at once waits for a later call."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._file = Database(warn)
        self._writable = True
        self._unsaved: list[Callable[[Connection], object]] = []

    def record(self, result: WaitingChange) -> Ranking:
        """Count a game. One that is fast enough enters its roster at once, under the last name used."""
        if _MIGRATING.locked() or (not is_quick_to_migrate() and peek(schema.is_old)):
            if _MIGRATING.acquire(blocking=False):
                Thread(target=self._migrate).start()
            raise ScoresError(
                "Your scores are being converted for this msweep. The result will be added later."
            )
        return self._save(result, lambda database: _ranking(database, result))

    def rename(self, place: Place, name: str) -> None:
        self._save(waiting.keep_name(place.token, name), lambda _: None)

    def amend(self, work: Callable[[Connection], object]) -> None:
        """Store what can be worked out again. If the file refuses it, only this object's reads see it."""
        if self._writable:
            with suppress(ScoresError):
                self._file.write(work, check=True)
                return
        self._unsaved.append(work)

    def rosters(self) -> list[Roster]:
        """Return a roster for each kind of game that was played, the most recent first."""
        return self.read(_read_rosters)

    def read(self, work: Callable[[Connection], T]) -> T:
        """Run `work` on the newest version, with all that waited, even if the file cannot be written."""
        with _MIGRATING:  # A migration that is under way ends first.
            changes = waiting.oldest_first()
        if not changes and not self._unsaved:
            with suppress(NotCurrentError):
                return self._file.read(work)
        if self._writable and not self._unsaved and (changes or not self._file.is_empty()):
            try:
                return self._write(changes, work, check=True)
            except ScoresError:
                self._writable = False

        def on_copy(database: Connection) -> T:
            _apply_all(database, changes)
            for amendment in self._unsaved:
                amendment(database)
            return work(database)

        return self._file.read_copy(on_copy)

    def _migrate(self) -> None:
        """Check and migrate a large file while play goes on, and add the results that waited."""
        try:
            self._write(waiting.oldest_first(), lambda _: None, check=True)
        except ScoresError as error:
            self._warn(str(error))
        finally:
            _MIGRATING.release()

    def _save(self, change: WaitingChange, then: Callable[[Connection], T]) -> T:
        def work(database: Connection) -> T:
            _apply(database, change)
            return then(database)

        earlier = [other for other in waiting.oldest_first() if other.file != change.file]
        try:
            answer = self._write(earlier, work, check=False)
        except ScoresError as error:
            raise ScoresError(f"{error} The result will be added later." if change.file else error) from None
        waiting.drop(change)
        return answer

    def _write(self, changes: list[WaitingChange], then: Callable[[Connection], T], check: bool) -> T:
        applied, answer = self._file.write(lambda file: (_apply_all(file, changes), then(file)), check)
        for change in applied:
            waiting.drop(change)
        return answer


def _apply_all(database: Connection, changes: list[WaitingChange]) -> list[WaitingChange]:
    """Return the changes that went in. One that the file refuses must not hold up the rest."""
    applied = []
    for change in changes:
        with suppress(database.IntegrityError):
            _apply(database, change)
            applied.append(change)
    return applied


def _apply(database: Connection, change: WaitingChange) -> None:
    values = change.values
    if change.is_name:
        database.execute("UPDATE games SET name = :name WHERE token = :token AND name IS NOT NULL", values)
        return
    if database.execute("SELECT 1 FROM games WHERE token = :token", values).fetchone():
        return  # Another game has added it already.
    won, name = values["won"] == "1", None
    is_eligible = won and values.get("eligible") == "1"
    if is_eligible and database.execute(_FASTER, values).fetchone()[0] < ROSTER_SIZE:
        last = database.execute("SELECT name FROM games WHERE name IS NOT NULL ORDER BY id DESC").fetchone()
        name = last["name"] if last else FIRST_NAME
    timed = won and values.get("assisted") == "0"
    row = {**values, "journal": values.get("journal") or "", "name": name, "timed": timed}
    columns = [column for column in schema.COLUMNS if column in row]
    database.execute(f"INSERT INTO games ({', '.join(columns)}) VALUES (:{', :'.join(columns)})", row)
    for migration in schema.MIGRATIONS:
        if row.keys().isdisjoint(migration.columns):  # An earlier release wrote this result.
            migration.fill(database)


def _ranking(database: Connection, result: WaitingChange) -> Ranking:
    values = result.values
    row = database.execute("SELECT token, name FROM games WHERE token = :token", values).fetchone()
    place = None
    if row and row["name"] is not None:
        place = Place(row["token"], database.execute(_FASTER, values).fetchone()[0], row["name"])
    best = best_before(database, RECORD_KINDS[0], values)
    return Ranking(place, int(best.value) if best else None, broken_by(database, values))


def read_entries(database: Connection, category: Category) -> list[RosterEntry]:
    query = (
        f"SELECT {', '.join(RosterEntry._fields)} FROM games WHERE {IN_ROSTER} AND name IS NOT NULL"
        f" ORDER BY time_ms, id LIMIT {ROSTER_SIZE}"
    )
    return [RosterEntry(**row) for row in database.execute(query, category._asdict())]


def count_wins(database: Connection, where: str, category: Category) -> WinCounts:
    # Each game is fetched as one digit, since 100,000 rows would take three times as long.
    counted = f"SELECT won FROM games WHERE {where} AND repeat IS NULL ORDER BY id"
    query = f"SELECT group_concat(won, '') FROM ({counted})"
    results = database.execute(query, category._asdict()).fetchone()[0] or ""
    streaks = list(map(len, results.split("0")))
    return WinCounts(
        len(results), sum(streaks), streaks[-1], max(streaks), sum(streaks) / (len(results) or 1)
    )


def _read_rosters(database: Connection) -> list[Roster]:
    rows = database.execute("SELECT rules, level, no_guess FROM games GROUP BY 1, 2, 3 ORDER BY max(id) DESC")
    categories = [Category(row["rules"], row["level"], bool(row["no_guess"])) for row in rows]
    return [
        Roster(category, count_wins(database, IN_ROSTER, category), read_entries(database, category))
        for category in categories
    ]
