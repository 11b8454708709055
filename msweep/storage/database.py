"""Run transactions on the score file, which never wait long, and never trust a damaged file."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

from msweep.storage import schema
from msweep.storage.connection import (
    DamagedError,
    ScoresError,
    columns_of,
    connected,
    create_if_missing,
    is_slow_to_migrate,
)
from msweep.storage.files import SCORES, data_path, locked
from msweep.storage.recovery import recover
from msweep.storage.results import plausible
from msweep.text import counted, printable, reason

if TYPE_CHECKING:
    from sqlite3 import Connection

T = TypeVar("T")

WRITE_WAIT_SECONDS = 0.25  # What cannot be written by then is written later.
READ_WAIT_SECONDS = 2.0
# SQLite's check reads the whole file, so the end of a game skips it for a file that is larger than this.
_SMALL_BYTES = 256 << 10


class NotCurrentError(Exception):
    """The file is empty or of an older version, so it cannot be read as it is."""


class Database:
    """Each object checks the score file once, and recovers it if it is damaged."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self.path = data_path(SCORES)
        self._warn = warn
        self._checked = False

    def is_empty(self) -> bool:
        return not os.path.exists(self.path) or self.is_cut_off()

    def is_cut_off(self) -> bool:
        """Tell whether the file is there, but so short that SQLite would take it for a new one."""
        return os.path.isfile(self.path) and os.path.getsize(self.path) <= 1

    def write(self, work: Callable[[Connection], T], check: bool) -> T:
        """Make the file or bring it up to date, and run `work`. Without `check`, a large file is trusted."""

        def attempt() -> T:
            create_if_missing()
            with connected(self.path, WRITE_WAIT_SECONDS) as database:
                database.execute("BEGIN IMMEDIATE")
                if (is_old := schema.is_old(database)) and is_slow_to_migrate():
                    self._warn("Converting your scores for this release of msweep. That is needed only once.")
                if is_old or check or os.path.getsize(self.path) <= _SMALL_BYTES:
                    self._check(database)
                schema.upgrade(database)
                answer = work(database)
                database.execute("COMMIT")
                return answer

        return self._recover_if_damaged(attempt, "save")

    def read(self, work: Callable[[Connection], T]) -> T:
        def attempt() -> T:
            if self.is_empty():
                raise NotCurrentError
            with connected(self.path, READ_WAIT_SECONDS) as database:
                database.execute("BEGIN")
                if schema.is_old(database):
                    raise NotCurrentError
                self._check(database)
                return work(database)

        return self._recover_if_damaged(attempt, "read")

    def read_copy(self, work: Callable[[Connection], T]) -> T:
        """Run `work` on an up-to-date copy in memory, which serves where the file cannot be written."""

        def attempt() -> T:
            with connected(":memory:") as copy:
                if not self.is_empty():
                    with connected(self.path, READ_WAIT_SECONDS) as database:
                        database.execute("BEGIN")
                        # Reading the version takes the lock, for which `backup` would wait for ever.
                        schema.version_of(database)
                        self._check(database)
                        database.backup(copy)
                copy.execute("BEGIN")
                schema.upgrade(copy)
                return work(copy)

        return self._recover_if_damaged(attempt, "read")

    def _check(self, database: Connection) -> None:
        if self._checked:
            return
        if database.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
            raise DamagedError("it fails SQLite's check")
        if schema.version_of(database):
            absurd = f"SELECT 1 FROM games WHERE NOT ({plausible(columns_of(database))})"
            if database.execute(absurd).fetchone():
                raise DamagedError("it holds a figure that no game can have")
        self._checked = True

    def _recover_if_damaged(self, attempt: Callable[[], T], verb: str) -> T:
        """Run `attempt`. If it finds the file damaged, recover the file and run it again."""
        try:
            with suppress(DamagedError):
                return attempt()
            with locked(self.path):
                with suppress(DamagedError):
                    return attempt()  # Another game may just have recovered the file.
                copy, games = recover(self.path)
                self._warn(
                    f"The score file was damaged, and was made again with the {counted(games, 'game')} "
                    f"that could be read. The old one is kept as {printable(copy)}"
                )
                return attempt()
        except (OSError, DamagedError) as error:
            why = reason(error) if isinstance(error, OSError) else str(error)
            raise ScoresError(printable(f"Cannot {verb} the scores: {why} ({self.path}).")) from None
