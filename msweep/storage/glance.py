"""What can be told of a journal from its name and its last lines, without playing it through."""

import os
import re
from enum import Enum
from typing import NamedTuple

from msweep.formats.decoding import decode
from msweep.formats.errors import MAX_FILE_BYTES
from msweep.storage.files import open_regular

_TAIL_BYTES = 4096  # the whole of most journals
_LAST_RECORD = r"(?:\s(end|clock))?(?:\s+@([0-9]{1,18}))?\s+#[0-9a-f]{8}\s*\Z"
_MOVE = r"[\r\n]\s*[0-9]+\s+(?:open|chord|flag|question|give-up)"
_NAME = "([0-9]{4})([0-9]{2})([0-9]{2})-([0-9]{2})([0-9]{2})([0-9]{2})(?:-([0-9]{3}))?"


class Stage(Enum):
    UNTOUCHED = "untouched"
    UNFINISHED = "unfinished"  # or damaged: only reading it all can tell
    FINISHED = "finished"


class Glance(NamedTuple):
    played_at: int  # milliseconds since 1970
    name: str
    stage: Stage


def glance_at(folder: str, name: str) -> Glance | None:
    """None for what is no game at all: gone, empty, or not a file."""
    path = os.path.join(folder, name)
    try:
        text, is_whole = _last_lines(path)
    except OSError:
        return Glance(_begun_at(name), name, Stage.UNFINISHED) if os.path.isfile(path) else None
    if not text:
        return None
    whole_records = text[: max(text.rfind("\n"), text.rfind("\r")) + 1].rstrip()
    last = re.search(_LAST_RECORD, text.rstrip()[-48:]) or re.search(_LAST_RECORD, whole_records[-48:])
    note, stamp = last.groups() if last else (None, None)
    if note == "end":
        stage = Stage.FINISHED
    elif last and not note and is_whole and not re.search(_MOVE, text):
        stage = Stage.UNTOUCHED
    else:
        stage = Stage.UNFINISHED
    return Glance(int(stamp) if stamp else _begun_at(name), name, stage)


def _last_lines(path: str) -> tuple[str, bool]:
    """In lower case, and whether they are the whole file."""
    descriptor = open_regular(path)
    try:
        size = os.lseek(descriptor, 0, os.SEEK_END)
        start = os.lseek(descriptor, max(0, size - _TAIL_BYTES), os.SEEK_SET)
        data = os.read(descriptor, _TAIL_BYTES)
        if start and b"\0" in data and size <= MAX_FILE_BYTES:  # UTF-16 is told by its first bytes
            start = os.lseek(descriptor, 0, os.SEEK_SET)
            data = os.read(descriptor, size)
    finally:
        os.close(descriptor)
    return (decode(data) if b"\0" in data else data.decode("latin-1")).lower(), start == 0


def _begun_at(name: str) -> int:
    """A journal of version 1 records no date, but its name has one, in UTC. Any other name is oldest."""
    if not (found := re.match(_NAME, name)):
        return 0
    year, month, day, hours, minutes, seconds, milliseconds = map(int, found.groups("0"))
    # As calendar.timegm, which takes several milliseconds to import. The year begins in March.
    year, month = divmod(year * 12 + month - 3, 12)
    days = year * 365 + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5 + day - 719_469
    return max(0, (days * 86_400 + hours * 3600 + minutes * 60 + seconds) * 1000 + milliseconds)
