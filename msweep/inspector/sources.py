"""Where to look for a field: in a file, in a process, or in the newest game."""

import os
from typing import NamedTuple, Protocol

from msweep.formats import opening
from msweep.inspector.live import LiveBoard
from msweep.inspector.sighting import NoGameYetError, Sighting
from msweep.storage import games


class Source(Protocol):
    """A place that holds a field, and can be read again and again."""

    def look(self) -> Sighting: ...

    def stamp(self) -> object:
        """Return a cheap value that changes whenever the field may have, or None if the source has gone."""


def choose(path: str | None, pid: int | None, number: int | None, legend: str | None = None) -> Source:
    if pid is not None:
        return LiveBoard(pid, number)
    return _NewestGame() if path is None else _NamedFile(path, number, legend)


def _file_stamp(path: str) -> object:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return path, status.st_ino, status.st_size, status.st_mtime_ns


class _NamedFile(NamedTuple):
    path: str
    number: int | None
    legend: str | None

    def look(self) -> Sighting:
        document, number = opening.select(opening.read(self.path, legend=self.legend), self.number)
        return Sighting(document.kind, opening.choose(document, number), document.recording)

    def stamp(self) -> object:
        return _file_stamp(self.path)


class _NewestGame:
    def look(self) -> Sighting:
        if (path := games.newest()) is None:
            raise NoGameYetError(
                "there is no game to inspect yet: start one with 'msweep play', or name a file"
            )
        return Sighting.of_game("newest game", games.load(path))

    def stamp(self) -> object:
        return _file_stamp(path) if (path := games.newest()) else "no game yet"
