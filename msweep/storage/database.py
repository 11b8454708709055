"""The score file: transactions that never wait long, and what to do when it is damaged."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from typing import TYPE_CHECKING, TypeVar

from msweep.engine.errors import MsweepError
from msweep.storage import schema
from msweep.storage.files import SCORES, SQLITE_SIDE_FILES, data_path, locked
from msweep.storage.schema import DamagedError
from msweep.text import printable, reason

if TYPE_CHECKING:
    from sqlite3 import Connection

T = TypeVar("T")

WRITE_WAIT = 0.25  # seconds. What cannot be written by then is written later
READ_WAIT = 2.0
_SMALL_BYTES = 128 << 10  # SQLite's check reads the whole file, so a game's end spares a larger one


class ScoresError(MsweepError):
    """The score file cannot be used just now. Nothing in it was lost."""


class NotCurrentError(Exception):
    """The file is absent, empty or of an older version, so it cannot be read as it is."""


class Database:
    def __init__(self, warn: Callable[[str], None]) -> None:
        self.path = data_path(SCORES)
        self._warn = warn
        self._checked = False

    def exists(self) -> bool:
        return os.path.exists(self.path)

    def is_empty(self) -> bool:
        """Or absent."""
        with suppress(OSError):
            return not os.path.getsize(self.path) and os.path.isfile(self.path)
        return True

    def write(self, work: Callable[[Connection], T]) -> T:
        """One transaction, which also makes the file or brings it up to date."""

        def attempt() -> T:
            os.makedirs(os.path.dirname(self.path), exist_ok=True)
            with _connected(self.path, WRITE_WAIT) as database:
                database.execute("BEGIN IMMEDIATE")
                if schema.version_of(database) == 1 or _is_small(database):
                    _check(database)
                schema.upgrade(database)
                answer = work(database)
                database.execute("COMMIT")
                return answer

        return self._despite_damage(attempt, "save")

    def read(self, work: Callable[[Connection], T]) -> T:
        def attempt() -> T:
            if not self.exists():
                raise NotCurrentError
            with _connected(self.path, READ_WAIT) as database:
                database.execute("BEGIN")
                if schema.version_of(database) < schema.VERSION:
                    raise NotCurrentError
                if not self._checked:
                    _check(database)
                    self._checked = True
                return work(database)

        return self._despite_damage(attempt, "read")

    def read_copy(self, work: Callable[[Connection], T]) -> T:
        """For a file that cannot be written: `work` gets a copy in memory, which is up to date."""

        def attempt() -> T:
            with _connected(":memory:", 0) as copy:
                if not self.is_empty():
                    with _connected(self.path, READ_WAIT) as database:
                        database.execute("BEGIN")  # `backup` itself would wait for ever on a lock
                        _check(database)
                        database.backup(copy)
                copy.execute("BEGIN")
                schema.upgrade(copy)
                return work(copy)

        return self._despite_damage(attempt, "read")

    def peek(self, work: Callable[[Connection], T]) -> T | None:
        """Read the file as it is, with no wait and no change. None if that cannot be done."""
        if self.is_empty():
            return None
        with suppress(OSError, DamagedError, ScoresError), _connected(self.path, 0) as database:
            return work(database)
        return None

    def _despite_damage(self, attempt: Callable[[], T], verb: str) -> T:
        try:
            with suppress(DamagedError):
                return attempt()
            with locked(self.path):
                with suppress(DamagedError):
                    return attempt()  # another game may just have replaced the file
                self._move_aside()
                return attempt()
        except (OSError, DamagedError) as error:
            why = reason(error) if isinstance(error, OSError) else str(error)
            raise ScoresError(printable(f"Cannot {verb} the scores: {why} ({self.path}).")) from None

    def _move_aside(self) -> None:
        aside = next(path for n in count(1) if not os.path.lexists(path := f"{self.path}.damaged-{n}"))
        os.rename(self.path, aside)
        for ending in SQLITE_SIDE_FILES:
            with suppress(OSError):
                os.rename(self.path + ending, aside + ending)
        self._warn(f"The score file was damaged, so the rosters start anew. It is kept as {printable(aside)}")


@contextmanager
def _connected(path: str, wait: float) -> Iterator[Connection]:
    """SQLite's errors come out as DamagedError or, if the file itself is sound, as OSError."""
    try:
        import sqlite3  # a Python can be built without it
    except ImportError:
        raise ScoresError("This Python has no sqlite3, which the scores need: use one that has.") from None
    if os.path.exists(path) and not os.path.isfile(path):
        raise OSError("it is not an ordinary file")
    try:
        with closing(sqlite3.connect(path, timeout=wait, isolation_level=None)) as database:
            database.text_factory = _text
            yield database
    except UnicodeDecodeError as error:  # in the schema
        raise DamagedError(error) from None
    except sqlite3.Error as error:
        # A locked, full or read-only file, or a refused row, raises one of DatabaseError's subclasses.
        signs = ("unsupported file format", "malformed", "unknown function")
        if type(error) is sqlite3.DatabaseError or any(sign in str(error) for sign in signs):
            raise DamagedError(error) from None
        raise OSError(str(error)) from None


def _text(data: bytes) -> str:
    return data.decode(errors="replace")


def _is_small(database: Connection) -> bool:
    (size,) = database.execute(
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    ).fetchone()
    return bool(size <= _SMALL_BYTES)


def _check(database: Connection) -> None:
    check = "integrity_check" if _is_small(database) else "quick_check"  # the first compares the indexes too
    if database.execute(f"PRAGMA {check}(1)").fetchone() != ("ok",):
        raise DamagedError("it fails SQLite's check")
