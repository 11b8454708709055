"""Put the journals in order of play, at a cost that does not grow with their number.

A small folder is read afresh each time. For a large one, the index names the newest few games in each
state. It is only a cache: those journals are still read, and the index is made again if its checksum is
wrong, or if the folder's own stamp shows that anyone else has added to it or taken from it.
"""

import os
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from typing import NamedTuple

from msweep.storage.files import (
    JOURNAL_SUFFIX,
    data_path,
    has_right_checksum,
    names_in,
    open_regular,
    read_limited,
    with_checksum,
    write_whole,
)
from msweep.storage.summaries import JournalState, JournalSummary, summarise

SMALL_FOLDER = 64  # A folder of this many files needs no index.
KEPT = 12  # The index names this many games in each state.
_QUICKLY_READ = 500  # A new game may read this many files before its first frame.
_HEADER = "msweep-index 2"
_FIRST_HEADER = "msweep-index 1"
_INDEX = "games.index"
_MAX_BYTES = 1 << 20


class _Index(NamedTuple):
    stamp: str  # The folder had this stamp when the index last described it.
    horizons: dict[JournalState, int]  # The newest game that the index leaves out was played then.
    names: set[str]
    text: str


def newest_first(states: Collection[JournalState]) -> Iterator[JournalSummary]:
    """Yield the games in these states, the last played first. Going past the first few reads them all."""
    yielded = set()
    index = _usable_index()
    if index and index.stamp == _folder_stamp():
        horizon = max(index.horizons.get(state, -1) for state in states)
        for game in _summaries(index.names):
            if game.state in states and game.played_at >= horizon:
                yielded.add(game.name)
                yield game
        if horizon < 0:
            return
    yield from (game for game in _read_folder() if game.state in states and game.name not in yielded)


def last_played_at() -> int:
    """Tell when the newest game was played, or return 0 if that would hold up the start of a game."""
    if index := _usable_index():
        games = _summaries(index.names)
    else:
        games = [] if _has_more_than(_QUICKLY_READ) else _read_folder()
    return games[0].played_at if games else 0


@contextmanager
def adding(name: str) -> Iterator[None]:
    """Wrap the making of a journal, so that the index stays in step with the folder."""
    index = _read_index()
    was_current = index is not None and index.stamp == _folder_stamp()
    yield
    if index is None:
        note_played(name)  # Another game may just have made an index.
        return
    stamp = _folder_stamp() if was_current else index.stamp
    if len(index.names) < 4 * KEPT:
        _append(index, f"game {name}\nfolder {stamp}\n")
    else:
        _write_index(stamp, index.horizons, _summaries({*index.names, name}))


def note_played(name: str) -> None:
    """Put a game back in the index, from which it may have dropped while others were played."""
    if (index := _read_index()) and name not in index.names:
        _append(index, f"game {name}\n")


def _usable_index() -> _Index | None:
    return _read_index() if _has_more_than(SMALL_FOLDER) else None


def _has_more_than(files: int) -> bool:
    with suppress(OSError), os.scandir(data_path("games")) as entries:
        return next(islice(entries, files, None), None) is not None
    return False


def _folder_stamp() -> str:
    with suppress(OSError):
        status = os.stat(data_path("games"))
        return f"{status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"
    return ""


def _summaries(names: Iterable[str]) -> list[JournalSummary]:
    folder = data_path("games")
    return sorted(filter(None, (summarise(folder, name) for name in names)), reverse=True)


def _read_folder() -> list[JournalSummary]:
    stamp = _folder_stamp()  # Taken first, so that a game that begins meanwhile shows as a change.
    names = names_in(data_path("games"))
    games = _summaries(name for name in names if name.endswith(JOURNAL_SUFFIX))
    if len(names) > SMALL_FOLDER:
        _write_index(stamp, {}, games)
    return games


def _read_index() -> _Index | None:
    try:
        text = os.fsdecode(read_limited(data_path(_INDEX), _MAX_BYTES))
        if text.startswith(f"{_FIRST_HEADER}\n"):
            text = _migrated(text)
        if not text.startswith(f"{_HEADER}\n") or not has_right_checksum(text):
            return None
        stamp, horizons, names = "", {}, set()
        for key, _, value in (line.partition(" ") for line in text.split("\n")[1:-1]):
            if key == "game":
                names.add(os.path.basename(value))
            elif key == "folder":
                stamp = value
            elif key != "check":
                horizons[JournalState(key)] = int(value)
    except (OSError, ValueError):
        return None
    return _Index(stamp, horizons, names, text)


def _migrated(text: str) -> str:
    """Version 1 has no checksum. It is used if its games exist, but never as proof that no others do."""
    lines = text.split("\n")[1:-1]
    names = [line.removeprefix("game ") for line in lines if line.startswith("game ")]
    if len(_summaries(set(names))) == len(names):
        horizons = [f"{state.value} 0" for state in JournalState]
        text = with_checksum("\n".join([_HEADER, *horizons, *lines, ""]))
        with suppress(OSError):
            write_whole(data_path(_INDEX), os.fsencode(text))
    return text


def _write_index(stamp: str, horizons: dict[JournalState, int], games: list[JournalSummary]) -> None:
    lines = [_HEADER]
    for state in JournalState:
        newest = list(islice((game for game in games if game.state is state), KEPT + 1))
        lines += [f"game {game.name}" for game in newest[:KEPT]]
        horizon = max([horizons.get(state, -1), *(game.played_at for game in newest[KEPT:])])
        if horizon >= 0:
            lines.append(f"{state.value} {horizon}")
    path = data_path(_INDEX)
    if os.path.isfile(path) or not os.path.lexists(path):
        with suppress(OSError):
            write_whole(path, os.fsencode(with_checksum("\n".join([*lines, f"folder {stamp}", ""]))))


def _append(index: _Index, lines: str) -> None:
    """Add to the index. If another game has done so since it was read, the checksum fails, as it should."""
    with suppress(OSError), open(open_regular(data_path(_INDEX), os.O_WRONLY | os.O_APPEND), "ab") as file:
        file.write(os.fsencode(with_checksum(index.text + lines).removeprefix(index.text)))
