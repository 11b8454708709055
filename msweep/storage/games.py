"""The folder of saved games: one journal each, locked while it is being played."""

from __future__ import annotations

import os
import time
from collections.abc import Collection
from contextlib import suppress

from msweep.engine.errors import MsweepError
from msweep.engine.game import Game
from msweep.engine.recording import Recording, Setup, Step
from msweep.formats.decoding import decode
from msweep.formats.errors import MAX_FILE_BYTES, BadFileError
from msweep.formats.replays import journal
from msweep.storage.files import BINARY, data_path, read_limited, try_lock
from msweep.text import printable, reason

KEPT_FINISHED = 100
_SUFFIX = ".msweep"


class SavedGame:
    """A journal open for appending. Each write reaches the system before the move reaches the screen."""

    def __init__(self, path: str, descriptor: int, encoder: journal.Encoder) -> None:
        self.name = os.path.basename(path)
        self._descriptor = descriptor
        self._encoder = encoder

    @classmethod
    def create(cls, setup: Setup) -> SavedGame:
        os.makedirs(data_path("games"), exist_ok=True)
        stamp, nanoseconds = divmod(time.time_ns(), 10**9)
        path = path_of(
            f"{time.strftime('%Y%m%d-%H%M%S', time.gmtime(stamp))}-{nanoseconds:09d}-{os.getpid()}{_SUFFIX}"
        )
        saved = cls(
            path,
            os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL | os.O_APPEND | BINARY, 0o666),
            journal.Encoder(),
        )
        try:
            try_lock(saved._descriptor)
            saved._append(saved._encoder.start(setup))
        except OSError:
            saved.close()
            os.unlink(path)
            raise
        return saved

    def add(self, step: Step, game: Game) -> None:
        self._append(self._encoder.step(step) + (self._encoder.close(game) if game.over else b""))

    def note_clock(self, game: Game) -> None:
        self._append(self._encoder.close(game))

    def close(self) -> None:
        with suppress(OSError):
            os.close(self._descriptor)

    def _append(self, data: bytes) -> None:
        while data:
            data = data[os.write(self._descriptor, data) :]

    def _restore(self, intact: bytes, found: bytes) -> None:
        """Cut off a torn record, or undo an editor's changes, so that new records follow good ones."""
        same = min(len(intact), len(found)) if found.startswith(intact) or intact.startswith(found) else 0
        if same < len(found):
            os.ftruncate(self._descriptor, same)
        self._append(intact[same:])


def path_of(name: str) -> str:
    return data_path("games", os.path.basename(name))


def newest_first() -> list[str]:
    """The journals' paths, by when each was last played."""
    found = []
    with suppress(OSError), os.scandir(data_path("games")) as entries:
        for entry in entries:
            with suppress(OSError):  # another game may be pruning
                status = os.stat(entry.path)  # on Windows, the entry's own figures lag while a file is open
                if entry.name.endswith(_SUFFIX) and entry.is_file() and status.st_size:
                    found.append((status.st_mtime_ns, entry.path))
    return [path for _, path in sorted(found, reverse=True)]


def load(path: str) -> Recording:
    try:
        return journal.read(decode(read_limited(path, MAX_FILE_BYTES)))
    except (OSError, MsweepError) as error:
        raise BadFileError(_unreadable(path, error)) from None


def last_played() -> Recording | None:
    """The newest game that has a move in it."""
    return next((recording for recording in map(load, newest_first()) if recording.steps), None)


def take_unfinished(warnings: list[str]) -> tuple[Recording, SavedGame | OSError] | None:
    """The newest unfinished game that has a move and no player, with its journal or why it cannot grow."""
    for path in newest_first():
        try:
            if not journal.has_ended(_tail(path)) and (taken := _take(path, warnings)):
                return taken
        except (OSError, MsweepError) as error:
            warnings.append(_unreadable(path, error))
    return None


def _take(path: str, warnings: list[str]) -> tuple[Recording, SavedGame | OSError] | None:
    failure = None
    try:
        descriptor = os.open(path, os.O_RDWR | os.O_APPEND | BINARY)
    except OSError as error:
        descriptor, failure = os.open(path, os.O_RDONLY | BINARY), error
    kept = False
    try:
        if not try_lock(descriptor):
            warnings.append("A saved game is being played in another terminal.")
            return None
        found = read_limited(path, MAX_FILE_BYTES)
        recording, intact, encoder = journal.read_to_continue(decode(found))
        if not recording.steps or recording.run().over:
            return None
        saved = SavedGame(path, descriptor, encoder)
        try:
            saved._restore(intact, found)
        except OSError as error:
            failure = failure or error
        kept = failure is None
        return recording, failure or saved
    finally:
        if not kept:
            os.close(descriptor)


def prune(in_rosters: Collection[str]) -> None:
    """Keep the newest KEPT_FINISHED finished games, those in a roster, and every unfinished one."""
    finished = 0
    for age, path in enumerate(newest_first()):
        with suppress(OSError):
            tail = _tail(path)
            finished += (ended := journal.has_ended(tail))
            if ended and finished > KEPT_FINISHED and os.path.basename(path) not in in_rosters:
                os.unlink(path)
            elif not ended and age >= KEPT_FINISHED:
                _remove_if_untouched(path)


def _remove_if_untouched(path: str) -> None:
    with suppress(MsweepError), open(path, "rb") as file:
        if try_lock(file.fileno()) and not load(path).steps:
            file.close()
            os.unlink(path)


def _tail(path: str) -> bytes:
    with open(path, "rb") as file:
        file.seek(max(0, os.fstat(file.fileno()).st_size - 32))
        return file.read(32)


def _unreadable(path: str, error: Exception) -> str:
    why = reason(error) if isinstance(error, OSError) else error
    return f"Cannot read a saved game: {why}. It is kept at {printable(path)}"
