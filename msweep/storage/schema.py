"""The versions of scores.db, and the way from each to the next. See docs/data.md."""

from __future__ import annotations

from bisect import bisect_right, insort
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING

from msweep.engine.effort import Effort
from msweep.engine.errors import MsweepError
from msweep.engine.levels import LEVELS
from msweep.storage import games
from msweep.storage.results import CUSTOM, ROSTER_SIZE

if TYPE_CHECKING:
    from sqlite3 import Connection

VERSION = 2
_JOURNALS_READ = 1000  # version 1 kept those of 100 games and of the rosters
_FIRST_COLUMNS = {
    "id": "INTEGER PRIMARY KEY",
    "rules": "TEXT NOT NULL CHECK (typeof(rules) = 'text')",
    "level": "TEXT NOT NULL CHECK (typeof(level) = 'text')",
    "no_guess": "INTEGER NOT NULL CHECK (no_guess IN (0, 1))",
    "won": "INTEGER NOT NULL CHECK (won IN (0, 1))",
    "time_ms": "INTEGER NOT NULL CHECK (typeof(time_ms) = 'integer')",
    "bbbv": "INTEGER NOT NULL CHECK (typeof(bbbv) = 'integer')",
    "journal": "TEXT NOT NULL CHECK (typeof(journal) = 'text')",
    "name": "TEXT CHECK (typeof(name) IN ('text', 'null'))",  # set if the game entered a roster
    "date": "TEXT NOT NULL DEFAULT (date('now', 'localtime')) CHECK (typeof(date) = 'text')",
}
_ADDED_COLUMNS = {
    **{
        name: f"INTEGER CHECK (typeof({name}) IN ('integer', 'null'))"
        for name in ("width", "height", "mines", "clicks", "bbbv_solved")
    },
    "assisted": "INTEGER CHECK (assisted IN (0, 1))",
    "timed": "INTEGER NOT NULL DEFAULT 0 CHECK (timed IN (0, 1))",  # a win that best and means count
    "time_of_day": "TEXT CHECK (typeof(time_of_day) IN ('text', 'null'))",
    "token": "TEXT",  # so that a result that had to wait is counted once
}
_INDEXES = {
    "by_category": "(rules, level, no_guess, width, height, mines)",
    "by_time": "(rules, level, no_guess, width, height, mines, time_ms) WHERE timed",
    "by_rank": "(rules, level, no_guess, time_ms) WHERE name IS NOT NULL",
    "with_name": "(id) WHERE name IS NOT NULL",
    "by_token": "(token)",
}
# A journal's name says when its game began, in UTC. That gives the end, unless it was on another day.
_ENDED = """printf('%s-%s-%s %s:%s:%s', substr(journal, 1, 4), substr(journal, 5, 2), substr(journal, 7, 2),
    substr(journal, 10, 2), substr(journal, 12, 2), substr(journal, 14, 2)),
    (time_ms / 1000) || ' seconds', 'localtime'"""


class DamagedError(Exception):
    pass


def version_of(database: Connection) -> int:
    """0 for an empty file. The columns decide, as `sqlite3 .dump` leaves `user_version` out."""
    (declared,) = database.execute("PRAGMA user_version").fetchone()
    if declared > VERSION:
        raise OSError(f"the file is version {declared}, which needs a newer msweep")
    columns = {name for _, name, *_ in database.execute("PRAGMA table_info(games)")}
    if columns >= _FIRST_COLUMNS.keys():
        if columns >= _ADDED_COLUMNS.keys():
            return VERSION
        if columns.isdisjoint(_ADDED_COLUMNS):
            return 1
    if declared or database.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise DamagedError("it holds something else")
    return 0


def upgrade(database: Connection) -> None:
    """Within the caller's transaction, so that it is done whole or not at all."""
    version = version_of(database)
    if version == 0:
        columns = ",\n    ".join(map(" ".join, (_FIRST_COLUMNS | _ADDED_COLUMNS).items()))
        database.execute(f"CREATE TABLE games (\n    {columns}\n)")
    elif version == 1:
        for name, kind in _ADDED_COLUMNS.items():
            database.execute(f"ALTER TABLE games ADD COLUMN {name} {kind}")
        _fill_from_rows(database)
        _mark_timed(database, never_left=_fill_from_journals(database))
    if version < VERSION:
        for name, what in _INDEXES.items():
            database.execute(f"CREATE INDEX IF NOT EXISTS games_{name} ON games {what}")
    if database.execute("PRAGMA user_version").fetchone() != (VERSION,):
        database.execute(f"PRAGMA user_version = {VERSION}")


def _fill_from_rows(database: Connection) -> None:
    database.executemany(
        "UPDATE games SET width = ?, height = ?, mines = ? WHERE level = ?",
        [(level.width, level.height, level.mines, name) for name, level in LEVELS.items()],
    )
    database.execute(
        "UPDATE games SET bbbv_solved = CASE WHEN won THEN bbbv END,"
        " assisted = CASE WHEN name IS NOT NULL THEN 0 END,"
        f" time_of_day = CASE WHEN date({_ENDED}) = date THEN time({_ENDED}) END"
    )


def _fill_from_journals(database: Connection) -> set[int]:
    """Returns the rows of the games that were never paused or left, and so never resumed."""
    present, never_left = games.names(), set()
    rows = database.execute("SELECT id, journal FROM games ORDER BY id DESC").fetchall()
    for row, name in islice((each for each in rows if each[1] in present), _JOURNALS_READ):
        with suppress(MsweepError):
            recording = games.load(games.path_of(name))
            effort = Effort.of(recording, recording.run())
            database.execute(
                "UPDATE games SET width = coalesce(width, ?), height = coalesce(height, ?),"
                " mines = coalesce(mines, ?), clicks = ?, bbbv_solved = ?,"
                " assisted = coalesce(assisted, ?) WHERE id = ?",
                (
                    *recording.setup.level[:3],
                    effort.clicks,
                    effort.bbbv_solved,
                    recording.assisted or None,
                    row,
                ),
            )
            if not games.was_left(name):
                never_left.add(row)
    return never_left


def _mark_timed(database: Connection, never_left: set[int]) -> None:
    """Version 1 did not record hints, but a win that its roster passed over had a hint or a resume."""
    rosters: dict[tuple[object, ...], list[int]] = {}
    timed, hinted = [], []
    query = (
        "SELECT id, name, time_ms, assisted, width, rules, level, no_guess FROM games WHERE won ORDER BY id"
    )
    for row, name, time_ms, assisted, width, rules, level, no_guess in database.execute(query).fetchall():
        roster = rosters.setdefault((rules, level, no_guess), [])
        if name is not None:
            insort(roster, time_ms)
        passed_over = name is None and level != CUSTOM and bisect_right(roster, time_ms) < ROSTER_SIZE
        if passed_over and row in never_left:
            hinted.append((row,))
        elif not (passed_over or assisted or width is None):
            timed.append((row,))
    database.executemany("UPDATE games SET timed = 1 WHERE id = ?", timed)
    database.executemany("UPDATE games SET assisted = 1 WHERE id = ?", hinted)
