"""Count finished games and keep the rosters, in one row of SQLite for each game."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from msweep.storage import recent, schema, waiting
from msweep.storage.connection import ScoresError as ScoresError
from msweep.storage.connection import has_game
from msweep.storage.database import Database, NotCurrentError
from msweep.storage.records import RECORD_KINDS, BrokenRecord, best_before, broken_by
from msweep.storage.results import IN_ROSTER, ROSTER_SIZE, Category
from msweep.storage.summaries import JournalState
from msweep.storage.waiting import WaitingChange
from msweep.text import printable

if TYPE_CHECKING:
    from sqlite3 import Connection, Row

T = TypeVar("T")

FIRST_NAME = "Player"
_FASTER = f"SELECT count(*) FROM games WHERE {IN_ROSTER} AND name IS NOT NULL AND time_ms <= :time_ms"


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
    category: Category  # Without a size, as custom games of every size are counted together.
    tally: WinCounts
    entries: list[RosterEntry]


class Scores:
    """Every call is one transaction. What cannot be written at once waits for a later call."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = cache(warn)  # A fault is met by every transaction, but is told once.
        self._file = Database(warn)
        self._writable = True
        self._unsaved: list[Callable[[Connection], object]] = []

    def record(self, result: WaitingChange) -> Ranking:
        """Count a game. One that is fast enough enters its roster at once, under the last name used."""
        if ranking := self._save(result, lambda database: _ranking(database, result)):
            return ranking
        raise ScoresError("This game has a result already, so this one is not counted.")

    def migrate(self) -> None:
        self._file.write(lambda _: None, check=True)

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
        changes = self._due_changes()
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

    def _due_changes(self) -> list[WaitingChange]:
        changes = waiting.oldest_first(self._warn)
        if self._file.is_cut_off() and not _are_all_games_so_far(changes):
            self._warn(
                "The score file has been emptied, so your history starts afresh. Your games' journals are"
                f" still there. If you have a backup of the file, put it at {printable(self._file.path)}"
            )
        return changes

    def _save(self, change: WaitingChange, then: Callable[[Connection], T]) -> T:
        def work(database: Connection) -> T:
            _apply(database, change)
            return then(database)

        earlier = [other for other in self._due_changes() if other.file != change.file]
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


def _are_all_games_so_far(changes: list[WaitingChange]) -> bool:
    """Earlier releases left the file at 0 bytes until a result went in, which on an old SQLite none did."""
    finished = islice(recent.newest_first([JournalState.FINISHED]), len(changes) + 1)
    return any(change.is_of_version_1 for change in changes) and len(list(finished)) <= len(changes)


def _apply_all(database: Connection, changes: list[WaitingChange]) -> list[WaitingChange]:
    """Return the changes that went in. One that the file refuses must not hold up the rest."""
    applied = []
    for change in changes:
        with suppress(database.IntegrityError, OverflowError):
            _apply(database, change)
            applied.append(change)
    if old := [change for change in applied if change.is_of_version_1 and not change.is_name]:
        for migration in schema.MIGRATIONS:
            if any(change.values.keys().isdisjoint(migration.columns) for change in old):
                migration.fill(database)
    return applied


def _apply(database: Connection, change: WaitingChange) -> None:
    values = change.values
    if change.is_name:
        database.execute("UPDATE games SET name = :name WHERE token = :token AND name IS NOT NULL", values)
        return
    journal = values.get("journal") or ""
    if _row_of(database, change) or (journal and has_game(database, journal)):
        return  # Another terminal has added it, or an earlier end of the same game.
    if not schema.is_plausible(database, values):
        raise database.IntegrityError("the result has a figure that no game can have")
    name = None
    is_eligible = values["won"] and values.get("eligible")
    if is_eligible and database.execute(_FASTER, values).fetchone()[0] < ROSTER_SIZE:
        last = database.execute("SELECT name FROM games WHERE name IS NOT NULL ORDER BY id DESC").fetchone()
        name = last["name"] if last else FIRST_NAME
    timed = values["won"] and values.get("assisted") == 0
    row = {**values, "journal": journal, "name": name, "timed": timed}
    columns = [column for column in schema.COLUMNS if column in row]
    database.execute(f"INSERT INTO games ({', '.join(columns)}) VALUES (:{', :'.join(columns)})", row)


def _row_of(database: Connection, result: WaitingChange) -> Row | None:
    query = "SELECT token, name FROM games WHERE token = :token"
    return next(database.execute(query, result.values), None)


def _ranking(database: Connection, result: WaitingChange) -> Ranking | None:
    if (row := _row_of(database, result)) is None:
        return None
    values, place = result.values, None
    if row["name"] is not None:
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
