"""This module opens the score file, and reads the best time, which a game's first frame shows."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from typing import TYPE_CHECKING

from msweep.engine.errors import MsweepError
from msweep.storage.files import SCORES, data_path
from msweep.storage.results import IN_CATEGORY, IN_ROSTER, Category

if TYPE_CHECKING:
    from sqlite3 import Connection


class ScoresError(MsweepError):
    """The score file cannot be used just now. Nothing in it was lost."""


class DamagedError(Exception):
    """The score file is not as msweep or SQLite wrote it."""


@contextmanager
def connected(path: str, wait: float = 0) -> Iterator[Connection]:
    """Open a database. SQLite's errors come out as DamagedError or, if the file is sound, as OSError."""
    try:
        import sqlite3  # A Python can be built without it.
    except ImportError:
        raise ScoresError("This Python has no sqlite3, which the scores need: use one that has.") from None
    if os.path.exists(path) and not os.path.isfile(path):
        raise OSError("it is not an ordinary file")
    try:
        with closing(sqlite3.connect(path, timeout=wait, isolation_level=None)) as database:
            database.text_factory = lambda data: data.decode(errors="replace")
            database.row_factory = sqlite3.Row
            yield database
    except UnicodeDecodeError as error:  # The names in the schema do not pass through `text_factory`.
        raise DamagedError(error) from None
    except sqlite3.Error as error:
        # A locked, full or read-only file, or a refused row, raises one of DatabaseError's subclasses.
        signs = ("unsupported file format", "malformed", "unknown function")
        if type(error) is sqlite3.DatabaseError or any(sign in str(error) for sign in signs):
            raise DamagedError(error) from None
        raise OSError(str(error)) from None


def columns_of(database: Connection) -> set[str]:
    return {column["name"] for column in database.execute("PRAGMA table_info(games)")}


def best_time_ms(category: Category) -> int | None:
    """Read the file as it is, without waiting, warning or writing. Return None if that cannot be done."""
    path = data_path(SCORES)
    if os.path.isfile(path):
        with suppress(OSError, DamagedError, ScoresError), connected(path) as database:
            # Version 1 has no column `timed`, so its roster gives the best time.
            wins = (
                f"{IN_CATEGORY} AND timed"
                if "timed" in columns_of(database)
                else f"{IN_ROSTER} AND name NOTNULL"
            )
            (best,) = database.execute(
                f"SELECT min(time_ms) FROM games WHERE {wins}", category._asdict()
            ).fetchone()
            return best if isinstance(best, int) else None
    return None
