"""This module reads the results of the daily boards, for the menu and for the history's calendar."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta
from typing import TYPE_CHECKING, NamedTuple

from msweep.storage.connection import ScoresError, columns_of, peek

if TYPE_CHECKING:
    from sqlite3 import Connection

_QUICKLY_MIGRATED = 2000  # The menu may migrate a score file of this many games before its first frame.


class DailyResult(NamedTuple):
    """A day's board at one level has one result: its first win, or else its first loss."""

    level: str
    won: bool
    time_ms: int
    first_try: bool
    journal: str


# The keys are the days that have a finished game, as in "2026-12-25", in order. Wins come first in each list.
Days = dict[str, list[DailyResult]]


def read_days(database: Connection) -> Days:
    days: Days = {}
    for row in database.execute("SELECT * FROM games WHERE daily IS NOT NULL ORDER BY daily, won DESC, id"):
        results = days.setdefault(row["daily"], [])
        if isinstance(row["time_ms"], int) and all(result.level != row["level"] for result in results):
            won, first_try = bool(row["won"]), bool(row["counted"])
            results.append(DailyResult(row["level"], won, row["time_ms"], first_try, row["journal"]))
    return days


def glance(warn: Callable[[str], None]) -> Days:
    """Read the days without waiting for a lock or for the file's check."""

    def read_unless_old(database: Connection) -> Days | int:
        if "daily" in columns_of(database):
            return read_days(database)
        return int(database.execute("SELECT ifnull(max(id), 0) FROM games").fetchone()[0])

    days_or_count = peek(read_unless_old)
    if isinstance(days_or_count, dict):
        return days_or_count
    if days_or_count and days_or_count <= _QUICKLY_MIGRATED:
        from msweep.storage.scores import Scores  # The menu needs this only once, for an old score file.

        with suppress(ScoresError):
            return Scores(warn).read(read_days)
    return {}


def run_of_days(days: Days, today: str) -> int:
    """Count the days in a row whose board was won. The run is still alive if only today's is missing."""
    won = {day for day, results in days.items() if any(result.won for result in results)}
    day, run = date.fromisoformat(today) - timedelta(days=today not in won), 0
    while (day - timedelta(days=run)).isoformat() in won:
        run += 1
    return run
