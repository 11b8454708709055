"""Open the score file, and take the quick looks at it that a first frame needs."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from msweep.engine.errors import MsweepError
from msweep.storage.files import SCORES, data_path, write_whole
from msweep.storage.results import IN_CATEGORY, IN_ROSTER, Category, plausible

if TYPE_CHECKING:
    from sqlite3 import Connection

T = TypeVar("T")

NEWEST_COLUMN = "opening"  # A file that lacks it has to be migrated.
_RECENT_TIMES = 10
# A database without tables, by https://sqlite.org/fileformat.html: the header, and an empty first page.
_BLANK = (b"SQLite format 3\0\x10\0\1\1\0@  ".ljust(100, b"\0") + b"\r\0\0\0\0\x10").ljust(4096, b"\0")
_QUICKLY_MIGRATED_BYTES = 1 << 20  # An old file of this size has a few thousand games.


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
        is_damaged = type(error) is sqlite3.DatabaseError or any(sign in str(error) for sign in signs)
        is_damaged |= not str(error)  # Python 3.10 drops a message that quotes bytes which are not UTF-8.
        if is_damaged or ("readonly" in str(error) and _has_bad_header(path)):
            raise DamagedError(error) from None
        raise OSError(str(error)) from None


def _has_bad_header(path: str) -> bool:
    """SQLite calls a file read-only, and not damaged, if its write format at byte 18 is over 2."""
    with suppress(OSError), open(path, "rb") as file:
        return file.read(19)[18:] > b"\x02"
    return False


def create_if_missing() -> None:
    """SQLite would begin with 0 bytes, and a file that was emptied could not be told from a new one."""
    if not os.path.lexists(path := data_path(SCORES)):
        os.makedirs(data_path(), exist_ok=True)
        with suppress(FileExistsError):
            write_whole(path, _BLANK, overwrite=False)


def has_game(database: Connection, journal: str) -> bool:
    return bool(database.execute("SELECT 1 FROM games WHERE journal = ?", (journal,)).fetchone())


def columns_of(database: Connection) -> set[str]:
    return {column["name"] for column in database.execute("PRAGMA table_info(games)")}


def peek(work: Callable[[Connection], T]) -> T | None:
    """Read the file as it is, without waiting, warning or writing. Return None if that cannot be done."""
    if os.path.isfile(path := data_path(SCORES)):
        with suppress(OSError, DamagedError, ScoresError), connected(path) as database:
            return work(database)
    return None


def games_finished(at_most: int, rules: str | None = None) -> int:
    """Count the games under these rules, or under any, but stop at `at_most`."""
    query = f"SELECT 1 FROM games WHERE {'rules = :rules' if rules else 1} LIMIT :most"
    return len(peek(lambda db: db.execute(query, {"rules": rules, "most": at_most}).fetchall()) or ())


def is_slow_to_migrate() -> bool:
    with suppress(OSError):
        return os.path.getsize(data_path(SCORES)) > _QUICKLY_MIGRATED_BYTES
    return False


def migrate_if_large(warn: Callable[[str], None]) -> None:
    """Call this before the screen opens, while the notice can be read, so that no game waits for it."""
    if is_slow_to_migrate() and NEWEST_COLUMN not in (peek(columns_of) or {NEWEST_COLUMN}):
        from msweep.storage.scores import Scores

        with suppress(ScoresError):  # Whatever needs the scores will say what is wrong.
            Scores(warn).migrate()


class Bests(NamedTuple):
    """The figures of a category's unassisted wins that a game shows beside its board."""

    best_ms: int | None = None
    best_journal: str = ""
    best_speed: float | None = None
    recent_ms: tuple[int, ...] = ()  # The oldest comes first.


def bests_in(category: Category) -> Bests:
    return peek(lambda database: _read_bests(database, category)) or Bests()


def _read_bests(database: Connection, category: Category) -> Bests:
    """Read a file of any version. It is not checked, so a value may be absurd, or of the wrong type."""
    columns = columns_of(database)
    # Version 1 marks no wins as timed, so its roster stands in for them.
    where = f"{IN_CATEGORY} AND timed" if "timed" in columns else f"{IN_ROSTER} AND name IS NOT NULL"
    where += f" AND {plausible(columns)}"
    # Left to itself, SQLite would look for the last wins among all the losses too.
    is_indexed = "bbbv_per_s" in columns
    speed, wins = (
        ("bbbv_per_s", "games INDEXED BY games_timed") if is_indexed else ("bbbv * 1e3 / time_ms", "games")
    )

    def first(what: str, kind: type[T], order: str, source: str = "games", count: int = 1) -> list[T]:
        query = f"SELECT {what} FROM {source} WHERE {where} ORDER BY {order} LIMIT {count}"
        return [value for (value,) in database.execute(query, category._asdict()) if isinstance(value, kind)]

    return Bests(
        min(first("time_ms", int, "time_ms"), default=None),
        "".join(first("journal", str, "time_ms, id")),
        max(first(speed, float, f"{speed} DESC"), default=None),
        tuple(reversed(first("time_ms", int, "id DESC", wins, _RECENT_TIMES))),
    )
