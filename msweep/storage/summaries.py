"""Summarise a journal from its name and its text, without playing it through."""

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
_WIDEST_CHARACTER_BYTES = 4
_LATEST_DATE = 10**15  # A later date is no real one, and must not set the date of the games after it.
_LAST_RECORD = r"(?:\s(end|clock))?(?:\s+@([0-9]{1,40}))?\s+#[0-9a-f]{8}\s*\Z"
_MOVE = r"[\r\n]\s*[0-9]+\s+(?:open|chord|flag|question|give-up)"
_NAME = "([0-9]{4})([0-9]{2})([0-9]{2})-([0-9]{2})([0-9]{2})([0-9]{2})(?:-([0-9]{3}))?"


class JournalState(Enum):
    UNTOUCHED = "untouched"
    UNFINISHED = "unfinished"  # A damaged journal looks unfinished too, until it is read whole.
    FINISHED = "finished"


class JournalSummary(NamedTuple):
    played_at: int  # In milliseconds since 1970.
    name: str
    state: JournalState


class JournalFacts(NamedTuple):
    """What the scores of earlier releases do not say about a game."""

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


def summarise(folder: str, name: str) -> JournalSummary | None:
    """Return None for what is no game at all, as it is gone, empty, or not a file."""
    path = os.path.join(folder, name)
    try:
        text, is_whole = _last_lines(path)
    except OSError:
        return (
            JournalSummary(_begun_at(name), name, JournalState.UNFINISHED) if os.path.isfile(path) else None
        )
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
    return JournalSummary(int(stamp) if stamp and int(stamp) < _LATEST_DATE else _begun_at(name), name, state)


def _last_lines(path: str) -> tuple[str, bool]:
    """Return the last lines in lower case, and whether they are the whole file."""
    with open(open_regular(path), "rb", buffering=0) as file:
        head = file.read(_WIDEST_CHARACTER_BYTES)  # `decode` goes by a file's first bytes.
        skipped = max(0, file.seek(0, os.SEEK_END) - _TAIL_BYTES) // _WIDEST_CHARACTER_BYTES
        file.seek(len(head) + skipped * _WIDEST_CHARACTER_BYTES)
        return decode(head + file.read(_TAIL_BYTES)).lower(), not skipped


def _begun_at(name: str) -> int:
    """A journal of version 1 records no date, but its name has one, in UTC. Any other name is oldest."""
    if found := re.match(_NAME, name):
        from calendar import timegm  # Only old journals need it, and a first frame should not load it.

        *moment, milliseconds = map(int, found.groups("0"))
        with suppress(ValueError):
            return max(0, timegm(tuple(moment)) * 1000 + milliseconds)
    return 0
