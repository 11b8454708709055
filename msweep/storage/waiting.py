"""Results and names wait in a small file each until they are in the score file, so that no kill loses one."""

import os
import time
from contextlib import suppress
from typing import NamedTuple

from msweep.storage import games
from msweep.storage.files import (
    SCORES,
    WAITING,
    data_path,
    open_regular,
    read_limited,
    sweep_drafts,
    write_whole,
)
from msweep.storage.results import Result

_HEADER = "msweep-result 1"  # A new key needs no new version: a reader takes the keys that it knows.
_MAX_BYTES = 4096
_NEEDED_BY_RESULT = ("rules", "level", "no_guess", "won", "time_ms")


class WaitingChange(NamedTuple):
    """A change adds a game to the scores, or puts a name to one."""

    file: str  # This is empty if the disk did not take the change.
    values: dict[str, str | None]  # SQLite's columns turn the text back into numbers.

    @property
    def is_name(self) -> bool:
        return "name" in self.values


def keep_result(result: Result) -> WaitingChange:
    """Call this before the journal gets the last move. The result counts from the moment that it has."""
    if not os.path.lexists(data_path(SCORES)):
        oldest_first()  # This forgets what waited for a deleted file.
        with suppress(OSError):  # From here on, a missing file can only mean that the player deleted it.
            os.makedirs(data_path(), exist_ok=True)
            os.close(open_regular(data_path(SCORES), os.O_WRONLY | os.O_CREAT))
    token, now = f"{time.time_ns():020d}-{os.urandom(4).hex()}", time.localtime()
    values = result._asdict()
    values |= values.pop("category")._asdict() | values.pop("figures")
    values |= {"date": time.strftime("%Y-%m-%d", now), "time_of_day": time.strftime("%H:%M:%S", now)}
    # The file is named after the journal, so that it replaces the result of a last move that a kill undid.
    return _keep(f"{result.journal}.result" if result.journal else token, values | {"token": token})


def keep_name(token: str, name: str) -> WaitingChange:
    return _keep(f"{token}-name", {"token": token, "name": name})


def _keep(file: str, values: dict[str, object]) -> WaitingChange:
    lines = [_HEADER]
    for key, value in (values | {"had_file": os.path.exists(data_path(SCORES))}).items():
        lines.append(f"{key}={'' if value is None else int(value) if isinstance(value, bool) else value}")
    try:
        os.makedirs(data_path(WAITING), exist_ok=True)
        write_whole(data_path(WAITING, file), "\n".join([*lines, ""]).encode(errors="replace"))
    except OSError:
        file = ""
    return WaitingChange(file, _values_in(lines[1:]))


def drop(change: WaitingChange) -> None:
    with suppress(OSError):
        os.unlink(data_path(WAITING, change.file))


def oldest_first() -> list[WaitingChange]:
    """Return the changes that are due. A file that is damaged, or of a newer version, is left as it is."""
    sweep_drafts(data_path())
    changes = list(filter(None, map(_read, sweep_drafts(data_path(WAITING)))))
    if not os.path.exists(data_path(SCORES)):  # The player deletes the score file to reset the scores.
        for change in [change for change in changes if change.values.get("had_file") == "1"]:
            drop(change)
            changes.remove(change)
    due = (change for change in changes if not games.is_unfinished(change.values.get("journal") or ""))
    return sorted(due, key=lambda change: (change.values["token"], change.is_name))


def _read(file: str) -> WaitingChange | None:
    try:
        header, *lines, _ = read_limited(data_path(WAITING, file), _MAX_BYTES).decode().split("\n")
    except (OSError, ValueError):
        return None
    change = WaitingChange(file, _values_in(lines))
    needed = ("token", *(("name",) if change.is_name else _NEEDED_BY_RESULT))
    return change if header == _HEADER and all(map(change.values.get, needed)) else None


def _values_in(lines: list[str]) -> dict[str, str | None]:
    return {key: value or None for key, _, value in (line.partition("=") for line in lines)}
