"""Save each game as a journal, which is locked while it is being played, and is never deleted."""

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
from msweep.storage import connection, recent
from msweep.storage.files import (
    FINAL_SUFFIX,
    JOURNAL_SUFFIX,
    WAITING,
    data_path,
    names_in,
    open_regular,
    read_all,
    read_limited,
    try_lock,
)
from msweep.storage.summaries import JournalState
from msweep.text import printable, reason

_DAILY_HEADER = "msweep-daily 2"  # A mark of version 1 is an empty file.
_MAX_DAILY_BYTES = 1 << 20


class SavedGame:
    """A game's open journal. Each write reaches the system before the move reaches the screen.

    A record joins `_text` in one step, and the file then catches up with that. So neither a signal nor a
    failed write can leave a gap: the next write makes up for it.
    """

    def __init__(self, name: str, descriptor: int, last_played_at: int) -> None:
        self.name = name
        self.refusal: OSError | None = None  # Why the file could only be opened for reading.
        self._descriptor = descriptor
        self._played_at = last_played_at + 1
        self._text = bytearray()
        self._written = 0
        self._is_rewriting = False

    @classmethod
    def create(cls, recording: Recording) -> SavedGame:
        os.makedirs(data_path("games"), exist_ok=True)
        now, nanoseconds = divmod(time.time_ns(), 10**9)
        begun = time.strftime("%Y%m%d-%H%M%S", time.gmtime(now))
        name = f"{begun}-{nanoseconds:09d}-{os.getpid()}{JOURNAL_SUFFIX}"
        last_played_at = recent.last_played_at()
        with recent.adding(name):
            descriptor = open_regular(path_of(name), os.O_WRONLY | os.O_CREAT | os.O_EXCL)
            saved = cls(name, descriptor, last_played_at)
            try:
                try_lock(descriptor)
                saved._append(saved._encoder().opening(recording))
            except OSError:
                os.close(descriptor)
                os.unlink(path_of(name))
                raise
        return saved

    @property
    def is_behind(self) -> bool:
        return self._written < len(self._text)

    def go_on_from(self, intact: bytearray, found: bytes) -> None:
        """If the file is of an old version, torn or edited, the next write replaces it with `intact`."""
        self._text, self._is_rewriting = intact, intact != found
        self._written = 0 if self._is_rewriting else len(intact)

    def add(self, step: Step, game: Game) -> None:
        encoder = self._encoder()
        self._append(encoder.step(step) + (encoder.close(game) if game.over else b""))
        recent.note_played(self.name)

    def add_wasted(self, click: WastedClick) -> None:
        self._append(self._encoder().wasted(click))

    def note(self, note: journal.Note, time_ms: int) -> None:
        self._append(self._encoder().note(note, time_ms))
        recent.note_played(self.name)

    def close(self) -> None:
        with suppress(OSError):
            self._catch_up()
        with suppress(OSError):
            os.close(self._descriptor)

    def _encoder(self) -> journal.Encoder:
        # Dates never go back, so that this game is the newest even if the system's clock was set back.
        self._played_at = max(time.time_ns() // 10**6, self._played_at)
        return journal.Encoder(self._text, self._played_at)

    def _append(self, records: bytes) -> None:
        self._text += records
        self._catch_up()

    def _catch_up(self) -> None:
        if self.refusal:
            raise self.refusal
        while self.is_behind:
            os.lseek(self._descriptor, self._written, os.SEEK_SET)
            self._written += os.write(self._descriptor, bytes(self._text[self._written :]))
        if self._is_rewriting:  # The file is cut last, as an emptied one would be lost on a full disk.
            os.ftruncate(self._descriptor, self._written)
            self._is_rewriting = False


def path_of(name: str) -> str:
    return data_path("games", os.path.basename(name))


def names() -> set[str]:
    return set(names_in(data_path("games")))


def newest() -> str | None:
    """Return the path of the journal that was last played, even if it has no move yet."""
    return next(_paths(*JournalState), None)


def unfinished_paths() -> Iterator[str]:
    """Yield the journals that have a move and no end, the last played first. Some may be damaged."""
    return _paths(JournalState.UNFINISHED)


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


def last_finished() -> Recording | None:
    return next(map(load, _paths(JournalState.FINISHED)), None)


def is_unfinished(name: str) -> bool:
    """Tell whether the journal of this name is there, and holds a game that is not over."""
    with suppress(MsweepError):
        return not load(path_of(name)).run().over
    return False


def has_unfinished() -> bool:
    """Tell whether `take_unfinished` would find a game."""
    for path in unfinished_paths():
        with suppress(OSError, MsweepError), open(open_regular(path), "rb") as file:
            if try_lock(file.fileno()) and can_go_on(
                path, journal.read(decode(read_all(file, MAX_FILE_BYTES)))
            ):
                return True
    return False


def take_unfinished(warnings: list[str], daily: Setup | None = None) -> tuple[Recording, SavedGame] | None:
    """Take the newest unfinished game that nobody is playing.

    With `daily`, take only a try at that daily board under its rules, and the first try before a later one.
    """
    for path in _tries_to_go_on_with(daily) if daily else unfinished_paths():
        try:
            if taken := _take(path, warnings):
                return taken
        except (OSError, MsweepError) as error:
            warnings.append(_unreadable(path, error))
    return None


def _take(path: str, warnings: list[str]) -> tuple[Recording, SavedGame] | None:
    refusal, last_played_at = None, recent.last_played_at()
    try:
        descriptor = open_regular(path, os.O_RDWR)
    except OSError as error:
        descriptor, refusal = open_regular(path), error
    with ExitStack() as cleanup:
        cleanup.callback(os.close, descriptor)
        if not try_lock(descriptor):
            warnings.append("A saved game is being played in another terminal.")
            return None
        # Where locks are mandatory, only the descriptor that holds the lock may read.
        with open(descriptor, "rb", closefd=False) as file:
            found = read_all(file, MAX_FILE_BYTES)
        recording, intact = journal.read_to_continue(decode(found))
        if not can_go_on(path, recording):
            return None
        saved = SavedGame(os.path.basename(path), descriptor, last_played_at)
        saved.refusal = refusal
        saved.go_on_from(intact, found)
        cleanup.pop_all()
        return recording, saved


def can_go_on(path: str, recording: Recording) -> bool:
    """A game that has a result is over, even if its journal lost the last moves."""
    name = os.path.basename(path)
    if (
        not recording.steps
        or recording.run().over
        or os.path.lexists(data_path(WAITING, name + FINAL_SUFFIX))
    ):
        return False
    return not connection.peek(lambda database: connection.has_game(database, name))


def mark_revealed(path: str) -> bool:
    """Note that an unfinished game's board was shown, and tell whether that is news.

    The mark is a file of its own, as the journal may be locked by a game in another terminal.
    """
    with suppress(OSError):
        os.makedirs(data_path("revealed"), exist_ok=True)
        mark = data_path("revealed", os.path.basename(path))
        os.close(open_regular(mark, os.O_WRONLY | os.O_CREAT | os.O_EXCL))
        return True
    return False


def was_revealed(name: str) -> bool:
    return os.path.lexists(data_path("revealed", name))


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


def daily_tries(setup: Setup) -> list[str]:
    """List the paths of the journals that may be tries at a daily board, the first try first."""
    try:
        lines = os.fsdecode(read_limited(_daily_mark(setup), _MAX_DAILY_BYTES)).splitlines()
    except OSError:
        return []
    paths = [path_of(name) for name in lines if name.endswith(JOURNAL_SUFFIX)]
    if lines[:1] != [_DAILY_HEADER]:  # A mark of version 1 does not name its game, so it is looked for.
        paths[:0] = reversed(list(islice(unfinished_paths(), recent.KEPT)))
    return list(dict.fromkeys(paths))


def _tries_to_go_on_with(setup: Setup) -> Iterator[str]:
    for path in daily_tries(setup):
        with suppress(MsweepError):
            found = (recording := load(path)).setup
            is_same = (found.daily, found.level, found.rules) == (setup.daily, setup.level, setup.rules)
            if is_same and not (found.played_on or found.ghost) and can_go_on(path, recording):
                yield path


def _daily_mark(setup: Setup) -> str:
    """The file at this path shows that the daily board was tried, and names the journals of the tries."""
    return data_path("daily", f"{setup.daily}-{setup.level.width}x{setup.level.height}")


def _unreadable(path: str, error: Exception) -> str:
    why = reason(error) if isinstance(error, OSError) else error
    return f"Cannot read a saved game: {why}. It is kept at {printable(path)}"
