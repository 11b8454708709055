"""This module runs transactions on the score file. They never wait long, and never trust a damaged file."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

from msweep.storage import schema
from msweep.storage.connection import DamagedError, ScoresError, connected
from msweep.storage.files import SCORES, data_path, locked
from msweep.storage.mending import mend
from msweep.text import counted, printable, reason

if TYPE_CHECKING:
    from sqlite3 import Connection

T = TypeVar("T")

WRITE_WAIT_S = 0.25  # What cannot be written by then is written later.
READ_WAIT_S = 2.0
# SQLite's check reads the whole file, so the end of a game skips it for a file that is larger than this.
_SMALL_BYTES = 256 << 10


class NotCurrentError(Exception):
    """The file is empty or of an older version, so it cannot be read as it is."""


class Database:
    """Each object checks the score file once, and mends it if it is damaged."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self.path = data_path(SCORES)
        self._warn = warn
        self._checked = False

    def is_empty(self) -> bool:
        """Tell whether the file has no tables yet, or does not exist."""
        return not os.path.exists(self.path) or (os.path.isfile(self.path) and not os.path.getsize(self.path))

    def write(self, work: Callable[[Connection], T], check: bool) -> T:
        """Make the file or bring it up to date, and run `work`. Without `check`, a large file is trusted."""

        def attempt() -> T:
            os.makedirs(os.path.dirname(self.path), exist_ok=True)
            with connected(self.path, WRITE_WAIT_S) as database:
                database.execute("BEGIN IMMEDIATE")
                if schema.is_old(database) or check or os.path.getsize(self.path) <= _SMALL_BYTES:
                    self._check(database)
                schema.upgrade(database)
                answer = work(database)
                database.execute("COMMIT")
                return answer

        return self._mend_if_damaged(attempt, "save")

    def read(self, work: Callable[[Connection], T]) -> T:
        def attempt() -> T:
            if self.is_empty():
                raise NotCurrentError
            with connected(self.path, READ_WAIT_S) as database:
                database.execute("BEGIN")
                if schema.is_old(database):
                    raise NotCurrentError
                self._check(database)
                return work(database)

        return self._mend_if_damaged(attempt, "read")

    def read_copy(self, work: Callable[[Connection], T]) -> T:
        """Run `work` on an up-to-date copy in memory, which serves where the file cannot be written."""

        def attempt() -> T:
            with connected(":memory:") as copy:
                if not self.is_empty():
                    with connected(self.path, READ_WAIT_S) as database:
                        database.execute("BEGIN")
                        # Reading the version takes the lock, for which `backup` would wait for ever.
                        schema.version_of(database)
                        self._check(database)
                        database.backup(copy)
                copy.execute("BEGIN")
                schema.upgrade(copy)
                return work(copy)

        return self._mend_if_damaged(attempt, "read")

    def _check(self, database: Connection) -> None:
        if not self._checked and database.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
            raise DamagedError("it fails SQLite's check")
        self._checked = True

    def _mend_if_damaged(self, attempt: Callable[[], T], verb: str) -> T:
        """Run `attempt`. If it finds the file damaged, mend the file and run it again."""
        try:
            with suppress(DamagedError):
                return attempt()
            with locked(self.path):
                with suppress(DamagedError):
                    return attempt()  # Another game may just have mended the file.
                copy, games = mend(self.path)
                self._warn(
                    f"The score file was damaged, and was made again with the {counted(games, 'game')} "
                    f"that could be read. The old one is kept as {printable(copy)}"
                )
                return attempt()
        except (OSError, DamagedError) as error:
            why = reason(error) if isinstance(error, OSError) else str(error)
            raise ScoresError(printable(f"Cannot {verb} the scores: {why} ({self.path}).")) from None
