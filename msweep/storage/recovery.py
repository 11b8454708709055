"""Make a damaged score file again, from every row that can still be read."""

from __future__ import annotations

import os
import shutil
from collections import Counter
from contextlib import suppress
from itertools import count
from math import isclose
from typing import TYPE_CHECKING, Any

from msweep.engine.levels import LEVELS
from msweep.engine.rules import RULES
from msweep.storage import schema
from msweep.storage.connection import DamagedError, connected
from msweep.storage.files import SQLITE_SIDE_FILES
from msweep.storage.results import CUSTOM

if TYPE_CHECKING:
    from sqlite3 import Connection

_DEFAULT_PAGE_BYTES = 4096
_SHORTEST_ROW_BYTES = 40
_OPTIONAL_FIGURES = ("clicks", "bbbv_solved", "bbbv_per_s", "efficiency")

Row = dict[str, Any]


def recover(path: str) -> tuple[str, int]:
    """Keep a copy of the file, and replace it in one step. Return the copy's path and the count of games."""
    copy = next(name for n in count(1) if not os.path.lexists(name := f"{path}.damaged-{n}"))
    temporary = f"{path}.recovering"
    # One index repeats every column, so most rows are found twice. The first copy that fits is kept.
    rows = max(_read_under_new_schema(path, temporary), _read_table(path), key=len) + _read_index(path)
    rows = _likeliest_first([row for row in rows if _is_known(row)])
    os.unlink(temporary)
    with connected(temporary) as database:
        database.execute("BEGIN")
        # The rows go into a table of their own version, so that the later migrations fill them in.
        columns = schema.create(database, _version_of(rows))
        if "token" in columns:  # The two copies of a row must not both go in, even if one has a damaged id.
            database.execute("CREATE UNIQUE INDEX once ON games (token)")
        insert = f"INSERT OR IGNORE INTO games VALUES ({', '.join('?' * len(columns))})"
        sound = _without_absurdities(database, rows)
        kept = database.executemany(insert, ([*map(row.get, columns)] for row in sound)).rowcount
        database.execute("DROP INDEX IF EXISTS once")
        schema.upgrade(database)
        database.execute("COMMIT")
    shutil.copy(path, copy)
    shutil.copymode(path, temporary)
    for ending in SQLITE_SIDE_FILES:
        with suppress(OSError):
            os.rename(path + ending, copy + ending)
    os.replace(temporary, path)
    return copy, max(0, kept)


def _without_absurdities(database: Connection, rows: list[Row]) -> list[Row]:
    """List the plausible rows, and after them the others that are so without their optional figures."""
    sound, stripped = [], []
    for row in rows:
        if schema.is_plausible(database, row):
            sound.append(row)
        elif schema.is_plausible(database, bare := row | dict.fromkeys(_OPTIONAL_FIGURES)):
            stripped.append(bare)
    return sound + stripped


def _likeliest_first(rows: list[Row]) -> list[Row]:
    """A damaged id may be another game's. That game comes first, as both of its copies agree."""
    copies = Counter((row["id"], row.get("token")) for row in rows)
    return sorted(rows, key=lambda row: (_contradicts_itself(row), -copies[row["id"], row.get("token")]))


def _is_known(row: Row) -> bool:
    """Test the names, which the table's constraints do not."""
    has_names = row.get("rules") in RULES and row.get("level") in (*LEVELS, CUSTOM)
    return has_names and isinstance(row.get("id"), int)


def _contradicts_itself(row: Row) -> bool:
    """Tell whether the size disagrees with the level, or the speed with the time."""
    size = row.get("width"), row.get("height"), row.get("mines")
    if row["level"] in LEVELS and any(size) and size != LEVELS[row["level"]][:3]:
        return True
    with suppress(KeyError, TypeError):  # An old game has no speed.
        return not isclose(row["bbbv_per_s"] * row["time_ms"], row["bbbv_solved"] * 1000)
    return False


def _version_of(rows: list[Row]) -> int:
    """Find the last migration whose columns are in use. One stray row among many may be damage."""
    for version, migration in reversed(list(enumerate(schema.MIGRATIONS, 1))):
        in_use = sum(any(row.get(name) is not None for name in migration.columns) for row in rows)
        if in_use >= min(2, len(rows) / 2):
            return version
    return 1


def _read_under_new_schema(path: str, temporary: str) -> list[Row]:
    """Read a copy whose first page is new.

    That page holds the header and the schema, and SQLite reads nothing if they are damaged. The table of
    games begins on the second page of every score file, so the first page of a new file leads to it too.
    """
    with suppress(FileNotFoundError):
        os.unlink(temporary)
    with connected(temporary) as database:
        # The columns have no defaults, so those that an older file lacks are read as null.
        # Without their type, whole numbers in a REAL column would be read as integers.
        _, *columns = (f"{name} REAL" if kind is float else name for name, kind in schema.COLUMNS.items())
        database.execute(f"CREATE TABLE games (id INTEGER PRIMARY KEY, {', '.join(columns)})")
    with open(temporary, "r+b") as patched, open(path, "rb") as damaged:
        patched.seek(28)
        patched.write(bytes(4))  # With no count of pages in its header, SQLite goes by the file's size.
        patched.seek(damaged.seek(_DEFAULT_PAGE_BYTES))
        shutil.copyfileobj(damaged, patched)
    return _read_table(temporary)


def _read_table(path: str) -> list[Row]:
    """Read the rows in order. A damaged page ends the scan, so each later row is then asked for by its id."""
    rows: list[Any] = []
    with suppress(DamagedError, OSError), connected(path) as database:
        try:
            rows.extend(database.execute("SELECT * FROM games NOT INDEXED"))
        except database.Error:
            for number in range(len(rows) + 1, os.path.getsize(path) // _SHORTEST_ROW_BYTES):
                with suppress(database.Error):
                    rows.extend(database.execute("SELECT * FROM games WHERE rowid = ?", (number,)))
    return [dict(row) for row in rows]


def _read_index(path: str) -> list[Row]:
    rows: list[Row] = []
    with suppress(DamagedError, OSError), connected(path) as database:
        # Before 3.33, SQLite refuses an index that the query has no use for.
        query = "SELECT * FROM games INDEXED BY games_by_category ORDER BY rules"
        rows.extend(map(dict, database.execute(query)))
    return rows
