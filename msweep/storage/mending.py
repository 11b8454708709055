"""This module makes a damaged score file again, from every row that can still be read."""

import os
import shutil
from contextlib import suppress
from itertools import count
from math import isclose
from typing import Any

from msweep.engine.levels import LEVELS
from msweep.engine.rules import RULES
from msweep.storage import schema
from msweep.storage.connection import DamagedError, connected
from msweep.storage.files import SQLITE_SIDE_FILES
from msweep.storage.results import CUSTOM

_PAGE_BYTES = 4096  # This is SQLite's default.
_SHORTEST_ROW_BYTES = 40

Row = dict[str, Any]


def mend(path: str) -> tuple[str, int]:
    """Keep a copy of the file, and replace it in one step. Return the copy's path and the count of games."""
    copy = next(name for n in count(1) if not os.path.lexists(name := f"{path}.damaged-{n}"))
    draft = f"{path}.mending"
    # One index repeats every column, so most rows are found twice. The first copy that fits is kept.
    rows = max(_read_under_new_schema(path, draft), _read_table(path), key=len) + _read_index(path)
    rows = sorted(filter(_is_plausible, rows), key=_contradicts_itself)
    os.unlink(draft)
    with connected(draft) as database:
        database.execute("BEGIN")
        # The rows go into a table of their own version, so that the later migrations fill them in.
        columns = schema.create(database, _version_of(rows))
        if "token" in columns:  # The two copies of a row must not both go in, even if one has a damaged id.
            database.execute("CREATE UNIQUE INDEX once ON games (token)")
        insert = f"INSERT OR IGNORE INTO games VALUES ({', '.join('?' * len(columns))})"
        kept = database.executemany(insert, ([*map(row.get, columns)] for row in rows)).rowcount
        database.execute("DROP INDEX IF EXISTS once")
        schema.upgrade(database)
        database.execute("COMMIT")
    shutil.copy(path, copy)
    shutil.copymode(path, draft)
    for ending in SQLITE_SIDE_FILES:
        with suppress(OSError):
            os.rename(path + ending, copy + ending)
    os.replace(draft, path)
    return copy, max(0, kept)


def _is_plausible(row: Row) -> bool:
    """Test what the table's constraints do not."""
    is_known = row.get("rules") in RULES and row.get("level") in (*LEVELS, CUSTOM)
    return is_known and isinstance(row.get("id"), int)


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


def _read_under_new_schema(path: str, draft: str) -> list[Row]:
    """Read a copy whose first page is new.

    That page holds the header and the schema, and SQLite reads nothing if they are damaged. The table of
    games begins on the second page of every score file, so the first page of a new file leads to it too.
    """
    with suppress(FileNotFoundError):
        os.unlink(draft)
    with connected(draft) as database:
        # The columns have no defaults, so those that an older file lacks are read as null.
        database.execute(f"CREATE TABLE games (id INTEGER PRIMARY KEY, {', '.join(schema.COLUMNS[1:])})")
    with open(draft, "r+b") as patched, open(path, "rb") as damaged:
        patched.seek(28)
        patched.write(bytes(4))  # With no count of pages in its header, SQLite goes by the file's size.
        patched.seek(damaged.seek(_PAGE_BYTES))
        shutil.copyfileobj(damaged, patched)
    return _read_table(draft)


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
        rows.extend(map(dict, database.execute("SELECT * FROM games INDEXED BY games_by_category")))
    return rows
