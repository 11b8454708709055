"""The three places to look for a field: a file, a process, or the newest game."""

import os
from typing import NamedTuple, Protocol

from msweep.formats import opening
from msweep.formats.dumps.memory import Finding
from msweep.formats.errors import BadFileError
from msweep.inspector.live import LiveBoard
from msweep.storage import games


class Sighting(NamedTuple):
    origin: str  # where it was found, in words
    finding: Finding


class Source(Protocol):
    def look(self) -> Sighting: ...

    def stamp(self) -> object:
        """Something cheap that differs whenever `look` might; None once the source has gone."""


def choose(path: str | None, pid: int | None, number: int | None, legend: str | None = None) -> Source:
    if pid is not None:
        return _Process(pid, number)
    return _NewestGame() if path is None else _File(path, number, legend)


def _file_stamp(path: str) -> object:
    try:
        status = os.stat(path)
    except OSError:
        return None
    return path, status.st_ino, status.st_size, status.st_mtime_ns


class _File(NamedTuple):
    path: str
    number: int | None
    legend: str | None

    def look(self) -> Sighting:
        document, number = opening.select(opening.read(self.path, legend=self.legend), self.number)
        return Sighting(document.kind, opening.choose(document, number))

    def stamp(self) -> object:
        return _file_stamp(self.path)


class _NewestGame:
    def look(self) -> Sighting:
        if (path := games.newest()) is None:
            raise BadFileError(
                "there is no game to inspect yet: start one with 'msweep play', or name a file"
            )
        game = games.load(path).run()
        return Sighting(f"newest game ({game.state.value})", Finding(game.field, placed=game.placed))

    def stamp(self) -> object:
        return _file_stamp(path) if (path := games.newest()) else None


class _Process:
    def __init__(self, pid: int, number: int | None) -> None:
        self._pid = pid
        self._board = LiveBoard(pid, number)

    def look(self) -> Sighting:
        return Sighting(f"process {self._pid}", self._board.find())

    def stamp(self) -> object:
        return object() if self._board.process.is_running() else None  # memory has no time of change
