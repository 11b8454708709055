"""Each game is saved as a journal, which is locked while it is being played, and is never deleted."""

from __future__ import annotations

import os
import time
from collections.abc import Iterator
from contextlib import ExitStack, suppress
from itertools import islice

from msweep.engine.errors import MsweepError
from msweep.engine.game import Game
from msweep.engine.recording import Recording, Setup, Step, WastedClick
from msweep.formats.decoding import decode
from msweep.formats.errors import MAX_FILE_BYTES, BadFileError
from msweep.formats.replays import journal
from msweep.storage import recent
from msweep.storage.files import (
    JOURNAL_SUFFIX,
    data_path,
    names_in,
    open_regular,
    read_all,
    read_limited,
    try_lock,
)
from msweep.storage.glance import JournalState
from msweep.text import printable, reason

_DAILY_HEADER = "msweep-daily 2"  # A mark of version 1 is an empty file.
_MAX_DAILY_BYTES = 1 << 20


class SavedGame:
    """A game appends to its journal. Each write reaches the system before the move reaches the screen."""

    def __init__(self, name: str, descriptor: int, encoder: journal.Encoder, last_played_at: int) -> None:
        self.name = name
        self._descriptor = descriptor
        self._encoder = encoder
        encoder.played_at = last_played_at + 1

    @classmethod
    def create(cls, recording: Recording) -> SavedGame:
        os.makedirs(data_path("games"), exist_ok=True)
        now, nanoseconds = divmod(time.time_ns(), 10**9)
        begun = time.strftime("%Y%m%d-%H%M%S", time.gmtime(now))
        name = f"{begun}-{nanoseconds:09d}-{os.getpid()}{JOURNAL_SUFFIX}"
        last_played_at = recent.last_played_at()
        with recent.adding(name):
            descriptor = open_regular(path_of(name), os.O_WRONLY | os.O_CREAT | os.O_EXCL)
            saved = cls(name, descriptor, journal.Encoder(), last_played_at)
            try:
                try_lock(descriptor)
                saved._append(saved._dated().opening(recording))
            except OSError:
                os.close(descriptor)
                os.unlink(path_of(name))
                raise
        return saved

    def add(self, step: Step, game: Game) -> None:
        encoder = self._dated()
        self._append(encoder.step(step) + (encoder.close(game) if game.over else b""))
        recent.note_played(self.name)

    def add_wasted(self, click: WastedClick) -> None:
        self._append(self._dated().wasted(click))

    def note(self, note: journal.Note, time_ms: int) -> None:
        self._append(self._dated().note(note, time_ms))
        recent.note_played(self.name)

    def close(self) -> None:
        with suppress(OSError):
            os.close(self._descriptor)

    def _dated(self) -> journal.Encoder:
        # Dates never go back, so that this game is the newest even if the system's clock was set back.
        self._encoder.played_at = max(time.time_ns() // 10**6, self._encoder.played_at or 0)
        return self._encoder

    def _append(self, data: bytes) -> None:
        os.lseek(self._descriptor, 0, os.SEEK_END)
        self._write(data)

    def _write(self, data: bytes | bytearray) -> None:
        while data:
            data = data[os.write(self._descriptor, data) :]

    def _restore(self, intact: bytearray, found: bytes) -> None:
        """Raise the version, cut off a torn record or undo an editor's changes, so that it can go on."""
        if intact != found:
            # The file is written over and only then cut, as an emptied file would be lost on a full disk.
            os.lseek(self._descriptor, 0, os.SEEK_SET)
            self._write(intact)
            os.ftruncate(self._descriptor, len(intact))


def path_of(name: str) -> str:
    return data_path("games", os.path.basename(name))


def names() -> set[str]:
    return set(names_in(data_path("games")))


def newest() -> str | None:
    """Return the path of the journal that was last played, even if it has no move yet."""
    return next(_paths(*JournalState), None)


def _paths(*states: JournalState) -> Iterator[str]:
    return (path_of(game.name) for game in recent.newest_first(states))


def load(path: str) -> Recording:
    try:
        return journal.read(decode(read_limited(path, MAX_FILE_BYTES)))
    except (OSError, MsweepError) as error:
        raise BadFileError(_unreadable(path, error)) from None


def was_left(name: str) -> bool:
    """Tell whether a game was ever paused, left or resumed. If its journal cannot say, assume that it was."""
    with suppress(OSError):
        return journal.Note.CLOCK.value in decode(read_limited(path_of(name), MAX_FILE_BYTES)).lower()
    return True


def last_played() -> Recording | None:
    """Return the newest game that has a move in it."""
    recordings = map(load, _paths(JournalState.UNFINISHED, JournalState.FINISHED))
    return next((recording for recording in recordings if recording.steps), None)


def last_finished() -> Recording | None:
    return next(map(load, _paths(JournalState.FINISHED)), None)


def is_unfinished(name: str) -> bool:
    """Tell whether the journal of this name is there, and holds a game that is not over."""
    with suppress(MsweepError):
        return not load(path_of(name)).run().over
    return False


def has_unfinished() -> bool:
    """Tell whether `take_unfinished` would find a game."""
    for path in _paths(JournalState.UNFINISHED):
        with suppress(OSError, MsweepError), open(open_regular(path), "rb") as file:
            if try_lock(file.fileno()) and _can_go_on(journal.read(decode(read_all(file, MAX_FILE_BYTES)))):
                return True
    return False


def take_unfinished(
    warnings: list[str], daily: Setup | None = None
) -> tuple[Recording, SavedGame | OSError] | None:
    """Take the newest unfinished game that nobody is playing, with its journal or why that cannot grow.

    With `daily`, take only a try at that daily board under its rules, and the first try before a later one.
    """
    for path in _daily_tries(daily) if daily else _paths(JournalState.UNFINISHED):
        try:
            if taken := _take(path, warnings):
                return taken
        except (OSError, MsweepError) as error:
            warnings.append(_unreadable(path, error))
    return None


def _take(path: str, warnings: list[str]) -> tuple[Recording, SavedGame | OSError] | None:
    failure, last_played_at = None, recent.last_played_at()
    try:
        descriptor = open_regular(path, os.O_RDWR)
    except OSError as error:
        descriptor, failure = open_regular(path), error
    with ExitStack() as cleanup:
        cleanup.callback(os.close, descriptor)
        if not try_lock(descriptor):
            warnings.append("A saved game is being played in another terminal.")
            return None
        # Where locks are mandatory, only the descriptor that holds the lock may read.
        with open(descriptor, "rb", closefd=False) as file:
            found = read_all(file, MAX_FILE_BYTES)
        recording, intact, encoder = journal.read_to_continue(decode(found))
        if not _can_go_on(recording):
            return None
        if failure:
            return recording, failure
        saved = SavedGame(os.path.basename(path), descriptor, encoder, last_played_at)
        try:
            saved._restore(intact, found)
        except OSError as error:
            return recording, error
        cleanup.pop_all()
        return recording, saved


def _can_go_on(recording: Recording) -> bool:
    return bool(recording.steps) and not recording.run().over


def daily_was_tried(setup: Setup) -> bool:
    return os.path.lexists(_daily_mark(setup))


def mark_daily_try(setup: Setup, journal_name: str) -> bool:
    """Note that this journal has a move on a daily board, and tell whether it is the first that has."""
    is_first, path = not daily_was_tried(setup), _daily_mark(setup)
    with suppress(OSError):
        os.makedirs(data_path("daily"), exist_ok=True)
        try:
            descriptor = open_regular(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL)
        except FileExistsError:  # A game in another terminal may have made it just now.
            is_first = False
            descriptor = open_regular(path, os.O_WRONLY | os.O_APPEND)
        with open(descriptor, "ab") as file:
            file.write(os.fsencode(f"{_DAILY_HEADER}\n" * is_first + f"{journal_name}\n"))
    return is_first


def _daily_tries(setup: Setup) -> Iterator[str]:
    """Yield the paths of the unfinished tries at a daily board, under the same rules."""
    try:
        lines = os.fsdecode(read_limited(_daily_mark(setup), _MAX_DAILY_BYTES)).splitlines()
    except OSError:
        return
    paths = [path_of(name) for name in lines if name.endswith(JOURNAL_SUFFIX)]
    if lines[:1] != [_DAILY_HEADER]:  # A mark of version 1 does not name its game, so it is looked for.
        paths[:0] = reversed(list(islice(_paths(JournalState.UNFINISHED), recent.KEPT)))
    for path in dict.fromkeys(paths):
        with suppress(MsweepError):
            found = (recording := load(path)).setup
            is_same = (found.daily, found.level, found.rules) == (setup.daily, setup.level, setup.rules)
            if is_same and not (found.played_on or found.ghost) and _can_go_on(recording):
                yield path


def _daily_mark(setup: Setup) -> str:
    """The file at this path shows that the daily board was tried, and names the journals of the tries."""
    return data_path("daily", f"{setup.daily}-{setup.level.width}x{setup.level.height}")


def _unreadable(path: str, error: Exception) -> str:
    why = reason(error) if isinstance(error, OSError) else error
    return f"Cannot read a saved game: {why}. It is kept at {printable(path)}"
