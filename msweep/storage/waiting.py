"""Keep each result or name in a small file until it is in the score file, so that no kill loses one."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from msweep.engine.bbbv import bbbv
from msweep.engine.errors import MsweepError
from msweep.engine.moves import State
from msweep.storage import games
from msweep.storage.connection import create_if_missing
from msweep.storage.files import (
    FINAL_SUFFIX,
    SCORES,
    WAITING,
    data_path,
    has_right_checksum,
    read_limited,
    sweep_temporaries,
    with_checksum,
    write_whole,
)
from msweep.storage.results import Result
from msweep.storage.schema import COLUMNS
from msweep.text import printable

_HEADER = "msweep-result 2"  # A new key needs no new version: a reader takes the keys that it knows.
_FIRST_HEADER = "msweep-result 1"
_MAX_BYTES = 4096
_NEEDED_BY_RESULT = ("rules", "level", "no_guess", "won", "time_ms", "bbbv")
_TYPES = COLUMNS | {"eligible": int, "had_file": int}


class WaitingChange(NamedTuple):
    """A game to add to the scores, or a name to put to one."""

    file: str  # Empty if the disk did not take the change.
    values: dict[str, Any]
    is_of_version_1: bool = False

    @property
    def is_name(self) -> bool:
        return "name" in self.values


def keep_result(result: Result) -> WaitingChange:
    """Call this before the journal gets the last move. The result counts from the moment that it has."""
    if not os.path.lexists(data_path(SCORES)):
        oldest_first(lambda _: None)  # Forgets what waited for a deleted file.
        with suppress(OSError):  # From here on, a missing file can only mean that the player deleted it.
            create_if_missing()
    token, now = f"{time.time_ns():020d}-{os.urandom(4).hex()}", time.localtime()
    values = result._asdict()
    values |= values.pop("category")._asdict() | values.pop("figures")
    values |= {"date": time.strftime("%Y-%m-%d", now), "time_of_day": time.strftime("%H:%M:%S", now)}
    # The file is named after the journal, so that it replaces the result of a last move that a kill undid.
    return _keep(f"{result.journal}.result" if result.journal else token, values | {"token": token})


def make_final(result: WaitingChange) -> WaitingChange:
    """Let a result count although its journal could not take the last move."""
    if result.file:
        with suppress(OSError):
            final = result.values["journal"] + FINAL_SUFFIX
            os.replace(data_path(WAITING, result.file), data_path(WAITING, final))
            return result._replace(file=final)
    return result


def keep_name(token: str, name: str) -> WaitingChange:
    return _keep(f"{token}-name", {"token": token, "name": name})


def _keep(file: str, values: dict[str, object]) -> WaitingChange:
    lines = [
        f"{key}={'' if value is None else int(value) if isinstance(value, bool) else value}"
        for key, value in (values | {"had_file": os.path.exists(data_path(SCORES))}).items()
    ]
    text = with_checksum("\n".join([_HEADER, *lines, ""]))
    try:
        os.makedirs(data_path(WAITING), exist_ok=True)
        write_whole(data_path(WAITING, file), text.encode(errors="replace"))
    except OSError:
        file = ""
    return WaitingChange(file, _values_in(lines))


def drop(change: WaitingChange) -> None:
    with suppress(OSError):
        os.unlink(data_path(WAITING, change.file))


def oldest_first(warn: Callable[[str], None]) -> list[WaitingChange]:
    """Return the changes that are due. A file that cannot be believed is left as it is, with a warning."""
    sweep_temporaries(data_path())
    changes = []
    for file in sweep_temporaries(data_path(WAITING)):
        try:
            change = _read(file)
        except FileNotFoundError:  # Another game has just added it.
            continue
        except (OSError, ValueError):
            path = printable(data_path(WAITING, file))
            warn(f"A result is damaged, or from a newer msweep, and is not counted. It is kept at {path}")
            continue
        if change.values.get("had_file") and not os.path.exists(data_path(SCORES)):
            drop(change)  # The player deletes the score file to reset the scores.
        elif file.endswith(FINAL_SUFFIX) or not games.is_unfinished(change.values.get("journal") or ""):
            changes.append(change)
    return sorted(changes, key=lambda change: (change.values["token"], change.is_name))


def _read(file: str) -> WaitingChange:
    text = read_limited(data_path(WAITING, file), _MAX_BYTES).decode()
    header, *lines, _ = text.split("\n")
    change = WaitingChange(file, _values_in(lines), is_of_version_1=header == _FIRST_HEADER)
    needed = ("token", *(("name",) if change.is_name else _NEEDED_BY_RESULT))
    if change.is_of_version_1:
        is_sound = _agrees_with_journal(change.values)
    else:
        is_sound = header == _HEADER and has_right_checksum(text)
    if not is_sound or None in map(change.values.get, needed):
        raise ValueError
    return change


def _agrees_with_journal(values: dict[str, Any]) -> bool:
    """Version 1 has no checksum, so the journal of its game, if it is there and whole, must bear it out."""
    try:
        recording = games.load(games.path_of(values.get("journal") or ""))
    except MsweepError:
        return True
    setup, game = recording.setup, recording.run()
    facts = {
        "won": game.state is State.WON,
        "time_ms": recording.time_ms,
        "bbbv": bbbv(game.field) if game.placed else 0,
        "rules": setup.rules.name,
        "no_guess": setup.no_guess,
        "assisted": recording.assisted,
        **setup.level._asdict(),
    }
    return not game.over or all(values.get(key, fact) == fact for key, fact in facts.items())


def _values_in(lines: list[str]) -> dict[str, Any]:
    """Give each value its column's type, as SQLite before 3.32 tests a constraint before it converts."""
    pairs = (line.partition("=") for line in lines)
    return {key: _TYPES[key](text) if text else None for key, _, text in pairs if key in _TYPES}
