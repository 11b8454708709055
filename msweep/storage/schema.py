"""The versions of scores.db, and the migrations that walk a file through them."""

from __future__ import annotations

from bisect import bisect_right, insort
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from msweep.engine.errors import MsweepError
from msweep.engine.figures import measure
from msweep.engine.levels import LEVELS
from msweep.storage import games
from msweep.storage.connection import DamagedError, columns_of
from msweep.storage.results import CUSTOM, PLAYED_ON, RACE, ROSTER_SIZE, plausible
from msweep.storage.summaries import facts_of

if TYPE_CHECKING:
    from sqlite3 import Connection

_JOURNALS_READ = 1000  # Version 1 kept only the journals of 100 games and of the rosters.
_FAR_OFF_VERSION = 16  # From here on, a flipped bit is more likely than a newer release.
_JOURNALS_SEARCHED = 10_000  # About a second of work.
# A journal's name says when its game began, in UTC. That gives the end, unless it was on another day.
_ENDED = """printf('%s-%s-%s %s:%s:%s', substr(journal, 1, 4), substr(journal, 5, 2), substr(journal, 7, 2),
    substr(journal, 10, 2), substr(journal, 12, 2), substr(journal, 14, 2)),
    (time_ms / 1000) || ' seconds', 'localtime'"""


class Migration(NamedTuple):
    """New columns for the table of games, and how to fill them in for the older games."""

    columns: dict[str, str]
    fill: Callable[[Connection], object] = lambda _: None


def optional(kind: str, *names: str) -> dict[str, str]:
    """Define columns that hold a value of this kind, or null."""
    return {name: f"{kind} CHECK (typeof({name}) IN ('{kind.lower()}', 'null'))" for name in names}


def _required(kind: str, *names: str) -> dict[str, str]:
    return {name: f"{kind} NOT NULL CHECK (typeof({name}) = '{kind.lower()}')" for name in names}


def _switch(name: str, rule: str = "NOT NULL") -> dict[str, str]:
    return {name: f"INTEGER {rule} CHECK ({name} IN (0, 1))"}


def _fill_version_2(database: Connection) -> None:
    database.executemany(
        "UPDATE games SET width = ?, height = ?, mines = ? WHERE level = ?",
        [(level.width, level.height, level.mines, name) for name, level in LEVELS.items()],
    )
    database.execute(
        "UPDATE games SET bbbv_solved = CASE WHEN won THEN bbbv END,"
        " assisted = CASE WHEN name IS NOT NULL THEN 0 END,"
        f" time_of_day = CASE WHEN date({_ENDED}) = date THEN time({_ENDED}) END"
    )
    _mark_timed(database, never_left=_fill_from_journals(database))


def _fill_version_3(database: Connection) -> None:
    database.execute(
        "UPDATE games SET bbbv_per_s = bbbv_solved * 1000.0 / time_ms,"
        " efficiency = bbbv_solved * 1.0 / clicks WHERE bbbv_per_s IS NULL AND efficiency IS NULL"
    )
    # The rosters' games come first, however old they are, as they may hold the best time without flags.
    unread = "SELECT id, journal FROM games WHERE flagless IS NULL ORDER BY name IS NULL, id DESC LIMIT ?"
    for row in database.execute(unread, (_JOURNALS_SEARCHED,)).fetchall():
        if facts := facts_of(games.path_of(row["journal"])):
            database.execute(
                "UPDATE games SET daily = :daily, repeat = :repeat, flagless = :flagless WHERE id = :id",
                facts._asdict() | {"id": row["id"]},
            )


def _fill_version_4(database: Connection) -> None:
    """Move races on replays to their level. The rewind rules stay, as the count of such mines is unknown."""
    database.executemany(
        f"UPDATE games SET level = ? WHERE level = '{CUSTOM}' AND width = ? AND height = ? AND mines = ?"
        f" AND repeat IN ('{RACE}', '{PLAYED_ON}') AND rules != 'rewind'",
        [(name, level.width, level.height, level.mines) for name, level in LEVELS.items()],
    )


# A file of version N has been through the first N of these. A released migration never changes.
MIGRATIONS = [
    Migration(
        {"id": "INTEGER PRIMARY KEY"}
        | _required("TEXT", "rules", "level")
        | _switch("no_guess")
        | _switch("won")
        | _required("INTEGER", "time_ms", "bbbv")
        | _required("TEXT", "journal")
        | optional("TEXT", "name")
        | {"date": "TEXT NOT NULL DEFAULT (date('now', 'localtime')) CHECK (typeof(date) = 'text')"}
    ),
    Migration(
        optional("INTEGER", "width", "height", "mines", "clicks", "bbbv_solved")
        | _switch("assisted", "")
        | _switch("timed", "NOT NULL DEFAULT 0")
        | optional("TEXT", "time_of_day", "token"),
        _fill_version_2,
    ),
    Migration(
        optional("REAL", "bbbv_per_s", "efficiency")
        | _switch("flagless", "")
        | optional("TEXT", "repeat", "daily", "cause", "pattern"),
        _fill_version_3,
    ),
    Migration(_switch("opening", ""), _fill_version_4),
]
VERSION = len(MIGRATIONS)
_TYPES: dict[str, Callable[[str], object]] = {"INTEGER": int, "REAL": float, "TEXT": str}
# Each column's name, and the type of its values.
COLUMNS = {name: _TYPES[kind.split()[0]] for each in MIGRATIONS for name, kind in each.columns.items()}
_IS_PLAUSIBLE = f"SELECT {plausible()} FROM (SELECT ? AS {', ? AS '.join(COLUMNS)})"
_CATEGORY = "rules, level, no_guess, width, height, mines"
_INDEXES = {
    # Repeats every column, so that SQLite's check notices a changed bit anywhere in a row.
    "by_category": f"({', '.join(dict.fromkeys([*_CATEGORY.split(', '), *COLUMNS]))})",
    "by_time": f"({_CATEGORY}, time_ms) WHERE timed",
    "by_flagless_time": f"({_CATEGORY}, time_ms) WHERE timed AND flagless",
    "by_speed": f"({_CATEGORY}, bbbv_per_s DESC) WHERE timed",
    "by_efficiency": f"({_CATEGORY}, efficiency DESC) WHERE timed",
    "timed": f"({_CATEGORY}) WHERE timed",
    "by_day": "(daily) WHERE daily IS NOT NULL",
    "by_rank": "(rules, level, no_guess, time_ms) WHERE name IS NOT NULL",
    "with_name": "(id) WHERE name IS NOT NULL",
    "by_token": "(token)",
    "by_journal": "(journal)",
}


def version_of(database: Connection) -> int:
    """Tell the version from the columns, as `sqlite3 .dump` drops `user_version`. An empty file has 0."""
    (declared,) = database.execute("PRAGMA user_version").fetchone()
    found, version = columns_of(database).intersection(COLUMNS), 0
    for number in range(1, VERSION + 1):
        if found == {name for migration in MIGRATIONS[:number] for name in migration.columns}:
            version = number
    if declared >= _FAR_OFF_VERSION and (declared ^ version).bit_count() == 1:
        raise DamagedError("a bit of its version has changed")
    if declared > VERSION:
        raise OSError(f"the file is version {declared}, which needs a newer msweep")
    if not version and (declared or database.execute("SELECT 1 FROM sqlite_master").fetchone()):
        raise DamagedError("it holds something else")
    return version


def is_old(database: Connection) -> bool:
    return version_of(database) < VERSION


def is_plausible(database: Connection, row: Mapping[str, object]) -> bool:
    """Tell whether a row that is not in the file yet would pass the file's check."""
    return bool(database.execute(_IS_PLAUSIBLE, [*map(row.get, COLUMNS)]).fetchone()[0])


def create(database: Connection, version: int) -> list[str]:
    """Make the table of games as that version had it, and return the names of its columns."""
    columns = {name: kind for migration in MIGRATIONS[:version] for name, kind in migration.columns.items()}
    database.execute("CREATE TABLE games (\n    {}\n)".format(",\n    ".join(map(" ".join, columns.items()))))
    return list(columns)


def upgrade(database: Connection) -> None:
    """Bring the file to the newest version. The caller's transaction makes that whole or nothing."""
    version = version_of(database)
    (declared,) = database.execute("PRAGMA user_version").fetchone()
    indexes = {index["name"].removeprefix("games_") for index in database.execute("PRAGMA index_list(games)")}
    if version == declared == VERSION and indexes >= _INDEXES.keys():
        return
    for name in _INDEXES:
        database.execute(f"DROP INDEX IF EXISTS games_{name}")
    if version == 0:
        create(database, VERSION)
    for migration in MIGRATIONS[version or VERSION :]:
        for name, kind in migration.columns.items():
            database.execute(f"ALTER TABLE games ADD COLUMN {name} {kind}")
        migration.fill(database)
    for name, what in _INDEXES.items():
        database.execute(f"CREATE INDEX games_{name} ON games {what}")
    database.execute(f"PRAGMA user_version = {VERSION}")


def _fill_from_journals(database: Connection) -> set[int]:
    """Fill in what the newest journals tell. Return the ids of the games that were never paused or left."""
    present, never_left = games.names(), set()
    rows = database.execute("SELECT id, journal FROM games ORDER BY id DESC").fetchall()
    for row in islice((each for each in rows if each["journal"] in present), _JOURNALS_READ):
        with suppress(MsweepError):
            recording = games.load(games.path_of(row["journal"]))
            database.execute(
                "UPDATE games SET width = coalesce(width, :width), height = coalesce(height, :height),"
                " mines = coalesce(mines, :mines), clicks = :clicks, bbbv_solved = :bbbv_solved,"
                " assisted = coalesce(assisted, :assisted) WHERE id = :id",
                {**recording.setup.level._asdict(), **measure(recording, recording.run())}
                | {"assisted": recording.assisted or None, "id": row["id"]},
            )
            if not games.was_left(row["journal"]):
                never_left.add(row["id"])
    return never_left


def _mark_timed(database: Connection, never_left: set[int]) -> None:
    """Version 1 did not record hints, but a win that its roster passed over had a hint or a resume."""
    rosters: dict[tuple[object, ...], list[int]] = {}
    for win in database.execute("SELECT * FROM games WHERE won ORDER BY id").fetchall():
        roster = rosters.setdefault((win["rules"], win["level"], win["no_guess"]), [])
        if entered := win["name"] is not None:
            insort(roster, win["time_ms"])
        passed_over = (
            not entered and win["level"] != CUSTOM and bisect_right(roster, win["time_ms"]) < ROSTER_SIZE
        )
        if passed_over and win["id"] in never_left:
            database.execute("UPDATE games SET assisted = 1 WHERE id = ?", (win["id"],))
        elif not (passed_over or win["assisted"] or win["width"] is None):
            database.execute("UPDATE games SET timed = 1 WHERE id = ?", (win["id"],))
