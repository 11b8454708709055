"""This module tells what it can of a journal from its name and its text, without playing it through."""

import os
import re
from contextlib import suppress
from enum import Enum
from typing import NamedTuple

from msweep.formats.decoding import decode
from msweep.formats.errors import MAX_FILE_BYTES
from msweep.formats.replays.journal import DAY, resembles
from msweep.storage.files import open_regular, read_limited
from msweep.storage.results import PLAYED_ON, RETRY

_TAIL_BYTES = 4096  # Most journals are shorter than this.
_LATEST_DATE = 10**15  # A later date is no real one, and must not set the date of the games after it.
_LAST_RECORD = r"(?:\s(end|clock))?(?:\s+@([0-9]{1,40}))?\s+#[0-9a-f]{8}\s*\Z"
_MOVE = r"[\r\n]\s*[0-9]+\s+(?:open|chord|flag|question|give-up)"
_NAME = "([0-9]{4})([0-9]{2})([0-9]{2})-([0-9]{2})([0-9]{2})([0-9]{2})(?:-([0-9]{3}))?"


class JournalState(Enum):
    UNTOUCHED = "untouched"
    UNFINISHED = "unfinished"  # A damaged journal looks unfinished too, until it is read whole.
    FINISHED = "finished"


class Glance(NamedTuple):
    played_at: int  # This counts milliseconds since 1970.
    name: str
    state: JournalState


class JournalFacts(NamedTuple):
    """The scores of earlier releases lack these facts about a game."""

    daily: str | None
    repeat: str | None
    flagless: bool


def facts_of(path: str) -> JournalFacts | None:
    """Search a journal's text, which is many times as fast as playing it. Return None if it is no journal."""
    try:
        text = decode(read_limited(path, MAX_FILE_BYTES)).lower()
    except (OSError, ValueError):
        return None
    if not resembles(text):
        return None
    daily = re.search(f"daily=({DAY})", text)
    # No other word of a journal has "retry", "played-on" or "flag" in it.
    repeat = PLAYED_ON if "played-on" in text else RETRY if "retry" in text else None
    return JournalFacts(daily and daily[1], repeat, "flag" not in text)


def glance_at(folder: str, name: str) -> Glance | None:
    """Return None for what is no game at all, as it is gone, empty, or not a file."""
    path = os.path.join(folder, name)
    try:
        text, is_whole = _last_lines(path)
    except OSError:
        return Glance(_begun_at(name), name, JournalState.UNFINISHED) if os.path.isfile(path) else None
    if not text:
        return None
    whole_records = text[: max(text.rfind("\n"), text.rfind("\r")) + 1].rstrip()
    last = re.search(_LAST_RECORD, text.rstrip()[-72:]) or re.search(_LAST_RECORD, whole_records[-72:])
    note, stamp = last.groups() if last else (None, None)
    if note == "end":
        state = JournalState.FINISHED
    elif last and not note and is_whole and not re.search(_MOVE, text):
        state = JournalState.UNTOUCHED
    else:
        state = JournalState.UNFINISHED
    return Glance(int(stamp) if stamp and int(stamp) < _LATEST_DATE else _begun_at(name), name, state)


def _last_lines(path: str) -> tuple[str, bool]:
    """Return the last lines in lower case, and whether they are the whole file."""
    descriptor = open_regular(path)
    try:
        size = os.lseek(descriptor, 0, os.SEEK_END)
        start = os.lseek(descriptor, max(0, size - _TAIL_BYTES), os.SEEK_SET)
        data = os.read(descriptor, _TAIL_BYTES)
        if start and b"\0" in data and size <= MAX_FILE_BYTES:  # Only its first bytes identify UTF-16.
            start = os.lseek(descriptor, 0, os.SEEK_SET)
            data = os.read(descriptor, size)
    finally:
        os.close(descriptor)
    return (decode(data) if b"\0" in data else data.decode("latin-1")).lower(), start == 0


def _begun_at(name: str) -> int:
    """A journal of version 1 records no date, but its name has one, in UTC. Any other name is oldest."""
    if found := re.match(_NAME, name):
        from calendar import timegm  # Only old journals need it, and a first frame should not load it.

        *moment, milliseconds = map(int, found.groups("0"))
        with suppress(ValueError):
            return max(0, timegm(tuple(moment)) * 1000 + milliseconds)
    return 0
