"""Results and names on their way into the score file: one small file each, until they are in."""

import os
import re
import time
from contextlib import suppress
from typing import NamedTuple

from msweep.storage.files import WAITING, data_path, read_limited, write_whole
from msweep.storage.results import Result

_HEADER = "msweep-result 1"
_MAX_BYTES = 4096
_FLAG, _COUNT, _TEXT = "[01]", "[0-9]{1,18}", ".*"
_COMMON = {"token": _TEXT, "had_file": _FLAG}
_NAME = _COMMON | {"name": _TEXT}
_RESULT = (
    _COMMON
    | dict.fromkeys(("rules", "level", "journal", "date", "time_of_day"), _TEXT)
    | dict.fromkeys(("no_guess", "won", "eligible", "assisted"), _FLAG)
    | dict.fromkeys(("time_ms", "bbbv"), _COUNT)
    | dict.fromkeys(("width", "height", "mines", "clicks", "bbbv_solved"), f"({_COUNT})?")
)


class Change(NamedTuple):
    """A game to add, or a name to put to one."""

    file: str
    values: dict[str, str | None]  # as text, which SQLite's columns turn back into numbers

    @property
    def is_name(self) -> bool:
        return "name" in self.values

    @property
    def had_file(self) -> bool:
        """Whether there was a score file then. If there is none any more, the player wanted a reset."""
        return self.values["had_file"] == "1"


def new_result(result: Result, had_file: bool) -> Change:
    token, now = f"{time.time_ns():020d}-{os.urandom(4).hex()}", time.localtime()
    values = result._asdict()
    values |= values.pop("category")._asdict() | values.pop("effort")._asdict()
    values |= {"date": time.strftime("%Y-%m-%d", now), "time_of_day": time.strftime("%H:%M:%S", now)}
    return _change(token, values | {"token": token, "had_file": had_file})


def new_name(token: str, name: str) -> Change:
    return _change(f"{token}-name", {"token": token, "had_file": True, "name": name})


def _change(file: str, values: dict[str, object]) -> Change:
    def as_text(value: object) -> str | None:
        return None if value is None else str(int(value) if isinstance(value, bool) else value)

    return Change(file, {key: as_text(value) for key, value in values.items()})


def keep(change: Change) -> bool:
    """False if the disk does not take it."""
    lines = [_HEADER, *(f"{key}={value or ''}" for key, value in change.values.items()), ""]
    try:
        os.makedirs(data_path(WAITING), exist_ok=True)
        write_whole(data_path(WAITING, change.file), "\n".join(lines).encode(errors="replace"))
    except OSError:
        return False
    return True


def drop(change: Change) -> None:
    with suppress(OSError):
        os.unlink(data_path(WAITING, change.file))


def oldest_first() -> list[Change]:
    """A file that is damaged, or of a newer version, is passed over and left."""
    try:
        files = sorted(os.listdir(data_path(WAITING)))
    except OSError:
        return []
    return [change for file in files if not file.startswith(".") and (change := _read(file))]


def _read(file: str) -> Change | None:
    try:
        header, *lines = read_limited(data_path(WAITING, file), _MAX_BYTES).decode().split("\n")
    except (OSError, UnicodeDecodeError):
        return None
    values = {key: value for key, _, value in (line.partition("=") for line in lines[:-1])}
    form = _NAME if "name" in values else _RESULT
    if header != _HEADER or values.keys() != form.keys():
        return None
    if not all(re.fullmatch(pattern, values[key]) for key, pattern in form.items()):
        return None
    return Change(
        file, {key: value if value or form[key] == _TEXT else None for key, value in values.items()}
    )
