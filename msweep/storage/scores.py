"""Rosters and statistics, in SQLite: one row for each finished game."""

from __future__ import annotations

import os
import sqlite3
from collections.abc import Callable
from contextlib import closing
from itertools import count, groupby
from typing import NamedTuple, TypeVar

from msweep.engine.errors import MsweepError
from msweep.storage.files import data_path
from msweep.text import printable, reason

T = TypeVar("T")

VERSION = 1
ROSTER_SIZE = 10
FIRST_NAME = "Player"
_SCHEMA = """
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    rules TEXT NOT NULL CHECK (typeof(rules) = 'text'),
    level TEXT NOT NULL CHECK (typeof(level) = 'text'),
    no_guess INTEGER NOT NULL CHECK (no_guess IN (0, 1)),
    won INTEGER NOT NULL CHECK (won IN (0, 1)),
    time_ms INTEGER NOT NULL CHECK (typeof(time_ms) = 'integer'),
    bbbv INTEGER NOT NULL CHECK (typeof(bbbv) = 'integer'),
    journal TEXT NOT NULL CHECK (typeof(journal) = 'text'),
    name TEXT CHECK (typeof(name) IN ('text', 'null')),  -- set if the game entered a roster
    date TEXT NOT NULL DEFAULT (date('now', 'localtime')) CHECK (typeof(date) = 'text')
)
"""


class Category(NamedTuple):
    rules: str
    level: str  # a named level, or "custom"
    no_guess: bool


class Result(NamedTuple):
    category: Category
    won: bool
    time_ms: int
    bbbv: int
    journal: str
    eligible: bool  # for a roster


class Place(NamedTuple):
    row: int
    rank: int
    name: str


class Entry(NamedTuple):
    name: str
    time_ms: int
    bbbv: int
    date: str
    journal: str


class Roster(NamedTuple):
    category: Category
    played: int
    won: int
    streak: int
    best_streak: int
    entries: list[Entry]


class ScoresError(MsweepError):
    """The score file cannot be used just now. Nothing in it was lost."""


class _DamagedError(Exception):
    pass


class Scores:
    """Every call is one transaction, so games that finish at once take turns."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self.path = data_path("scores.db")
        self._warn = warn

    def record(self, result: Result) -> Place | None:
        """Count a game. One that is fast enough enters its roster at once, under the last name used."""

        def insert(database: sqlite3.Connection) -> Place | None:
            (faster,) = database.execute(
                "SELECT count(*) FROM games WHERE rules = ? AND level = ? AND no_guess = ?"
                " AND name IS NOT NULL AND time_ms <= ?",
                (*result.category, result.time_ms),
            ).fetchone()
            last = database.execute(
                "SELECT name FROM games WHERE name IS NOT NULL ORDER BY id DESC"
            ).fetchone()
            enters = result.won and result.eligible and faster < ROSTER_SIZE
            name = (last[0] if last else FIRST_NAME) if enters else None
            row = database.execute(
                "INSERT INTO games (rules, level, no_guess, won, time_ms, bbbv, journal, name)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                (*result.category, result.won, result.time_ms, result.bbbv, result.journal, name),
            ).lastrowid
            return None if name is None else Place(row or 0, faster + 1, name)

        return self._transact(insert, writes=True)

    def rename(self, place: Place, name: str) -> None:
        query = "UPDATE games SET name = ? WHERE id = ? AND name IS NOT NULL"
        self._transact(lambda database: database.execute(query, (name, place.row)).rowcount, writes=True)

    def rosters(self) -> list[Roster]:
        """One for each kind of game that was played, the most recent first."""
        return self._transact(_read_rosters, writes=False) if os.path.lexists(self.path) else []

    def _transact(self, work: Callable[[sqlite3.Connection], T], writes: bool) -> T:
        try:
            try:
                return self._attempt(work, writes)
            except _DamagedError:
                aside = next(path for n in count(1) if not os.path.exists(path := f"{self.path}.damaged-{n}"))
                os.rename(self.path, aside)
                self._warn(
                    f"The score file was damaged, so the rosters start anew. It is kept as {printable(aside)}"
                )
                return self._attempt(work, writes)
        except (OSError, sqlite3.Error, _DamagedError) as error:
            why = reason(error) if isinstance(error, OSError) else printable(str(error))
            raise ScoresError(
                f"Cannot {'save' if writes else 'read'} the scores: {why} ({printable(self.path)})."
            ) from None

    def _attempt(self, work: Callable[[sqlite3.Connection], T], writes: bool) -> T:
        os.makedirs(os.path.dirname(self.path), exist_ok=True)
        try:
            with closing(sqlite3.connect(self.path, timeout=10, isolation_level=None)) as database:
                database.text_factory = lambda data: data.decode(errors="replace")
                database.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
                _prepare(database, writes)
                answer = work(database)
                database.execute("COMMIT")
                return answer
        except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
            # A locked, full or read-only file is an OperationalError too, and is not damaged.
            broken = ("no such", "has no column", "already exists", "unsupported file format", "malformed")
            if not isinstance(error, sqlite3.OperationalError) or any(sign in str(error) for sign in broken):
                raise _DamagedError(error) from None
            raise


def _prepare(database: sqlite3.Connection, writes: bool) -> None:
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > VERSION:
        raise OSError(f"the file is version {version}, which needs a newer msweep")
    if version == VERSION:
        if database.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise _DamagedError("it fails SQLite's check")
    elif database.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise _DamagedError("it holds something else")
    elif writes:
        database.execute(_SCHEMA)
        database.execute(f"PRAGMA user_version = {VERSION}")
    else:
        database.execute(_SCHEMA.replace("TABLE", "TEMP TABLE", 1))  # a reader leaves an empty file empty


def _read_rosters(database: sqlite3.Connection) -> list[Roster]:
    games: dict[Category, list[tuple[bool, Entry]]] = {}
    query = (
        "SELECT rules, level, no_guess, won, name, time_ms, bbbv, date, journal FROM games ORDER BY id DESC"
    )
    for rules, level, no_guess, won, *entry in database.execute(query):
        if not (isinstance(rules, str) and isinstance(level, str)) or [
            type(value) for value in entry[1:]
        ] != [int, int, str, str]:
            raise _DamagedError("a row has values of the wrong type")
        games.setdefault(Category(rules, level, bool(no_guess)), []).append((bool(won), Entry(*entry)))
    return [_roster(category, newest_first) for category, newest_first in games.items()]


def _roster(category: Category, newest_first: list[tuple[bool, Entry]]) -> Roster:
    runs = [sum(run) for _, run in groupby(won for won, _ in newest_first)]
    named = [entry for _, entry in reversed(newest_first) if isinstance(entry.name, str)]
    entries = sorted(named, key=lambda entry: entry.time_ms)[:ROSTER_SIZE]
    return Roster(category, len(newest_first), sum(runs), runs[0], max(runs), entries)
