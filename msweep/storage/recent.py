"""Puts the journals in order of play, at a cost that does not grow with their number.

A small folder is read afresh each time. For a large one, the index names the newest few games at each
stage. It is only a cache: those journals are still read, and if anyone else has added to the folder or
taken from it, as the folder's own stamp shows, the index is made again.
"""

import os
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from typing import NamedTuple

from msweep.storage.files import JOURNAL_SUFFIX, data_path, open_regular, read_limited, write_whole
from msweep.storage.glance import Glance, Stage, glance_at

SMALL_FOLDER = 64  # files
KEPT = 12  # games at each stage
_QUICKLY_READ = 500  # files
_HEADER = "msweep-index 1"
_INDEX = "games.index"
_MAX_BYTES = 1 << 20


class _Index(NamedTuple):
    stamp: str  # of the folder that it describes
    horizons: dict[Stage, int]  # when the newest game left out was played, for each stage that has one
    names: set[str]


def newest_first(stages: Collection[Stage]) -> Iterator[Glance]:
    """The games at these stages, the last played first. Going past the first few reads every journal."""
    told = set()
    index = _usable_index()
    if index and index.stamp == _folder_stamp():
        horizon = max(index.horizons.get(stage, -1) for stage in stages)
        for game in _glances(index.names):
            if game.stage in stages and game.played_at >= horizon:
                told.add(game.name)
                yield game
        if horizon < 0:
            return
    yield from (game for game in _read_folder() if game.stage in stages and game.name not in told)


def last_played_at() -> int:
    """As far as can be told without holding up the start of a game; 0 if not at all."""
    if index := _usable_index():
        games = _glances(index.names)
    else:
        games = [] if _has_more_than(_QUICKLY_READ) else _read_folder()
    return games[0].played_at if games else 0


@contextmanager
def adding(name: str) -> Iterator[None]:
    """Around the making of a journal, so that the index stays in step with the folder."""
    index = _read_index()
    was_current = index is not None and index.stamp == _folder_stamp()
    yield
    if index is None:
        note_played(name)  # in case another game has just made one
        return
    stamp = _folder_stamp() if was_current else index.stamp
    if len(index.names) < 4 * KEPT:
        _append(f"game {name}\nfolder {stamp}\n")
    else:
        _write_index(stamp, index.horizons, _glances({*index.names, name}))


def note_played(name: str) -> None:
    """For a game that may have dropped out of the index while others were played."""
    if (index := _read_index()) and name not in index.names:
        _append(f"game {name}\n")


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


def _glances(names: Iterable[str]) -> list[Glance]:
    folder = data_path("games")
    return sorted(filter(None, (glance_at(folder, name) for name in names)), reverse=True)


def _read_folder() -> list[Glance]:
    stamp = _folder_stamp()  # first, so that a game that begins meanwhile shows as a change
    try:
        names = os.listdir(data_path("games"))
    except OSError:
        return []
    games = _glances(name for name in names if name.endswith(JOURNAL_SUFFIX))
    if len(names) > SMALL_FOLDER:
        _write_index(stamp, {}, games)
    return games


def _read_index() -> _Index | None:
    try:
        header, *lines, torn = os.fsdecode(read_limited(data_path(_INDEX), _MAX_BYTES)).split("\n")
        stamp, horizons, names = "", {}, set()
        for key, _, value in (line.partition(" ") for line in lines):
            if key == "game":
                names.add(os.path.basename(value))
            elif key == "folder":
                stamp = value
            else:
                horizons[Stage(key)] = int(value)
    except (OSError, ValueError):
        return None
    is_sound = header == _HEADER and not torn and "\0" not in "".join(names)
    return _Index(stamp, horizons, names) if is_sound else None


def _write_index(stamp: str, horizons: dict[Stage, int], games: list[Glance]) -> None:
    lines = [_HEADER]
    for stage in Stage:
        newest = list(islice((game for game in games if game.stage is stage), KEPT + 1))
        lines += [f"game {game.name}" for game in newest[:KEPT]]
        horizon = max([horizons.get(stage, -1), *(game.played_at for game in newest[KEPT:])])
        if horizon >= 0:
            lines.append(f"{stage.value} {horizon}")
    path = data_path(_INDEX)
    if os.path.isfile(path) or not os.path.lexists(path):
        with suppress(OSError):
            write_whole(path, os.fsencode("\n".join([*lines, f"folder {stamp}", ""])))


def _append(text: str) -> None:
    with suppress(OSError), open(open_regular(data_path(_INDEX), os.O_WRONLY | os.O_APPEND), "ab") as file:
        file.write(os.fsencode(text))
