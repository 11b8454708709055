"""Read the results of the daily boards, for the menu and for the history's calendar."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta
from typing import TYPE_CHECKING, NamedTuple

from msweep.storage.connection import ScoresError, columns_of, peek
from msweep.storage.results import plausible

if TYPE_CHECKING:
    from sqlite3 import Connection


class DailyResult(NamedTuple):
    """The first win on a day's board at one level, or else the first loss."""

    level: str
    won: bool
    time_ms: int
    first_try: bool
    journal: str


# The keys are the days that have a finished game, as in "2026-12-25", in order. Wins come first in each list.
Days = dict[str, list[DailyResult]]


def read_days(database: Connection) -> Days:
    days: Days = {}
    query = f"SELECT * FROM games WHERE daily IS NOT NULL AND {plausible()} ORDER BY daily, won DESC, id"
    for row in database.execute(query):
        results = days.setdefault(row["daily"], [])
        if isinstance(row["time_ms"], int) and all(result.level != row["level"] for result in results):
            won, first_try = bool(row["won"]), row["repeat"] is None
            results.append(DailyResult(row["level"], won, row["time_ms"], first_try, row["journal"]))
    return days


def peek_days(warn: Callable[[str], None]) -> Days:
    """Read the days without waiting for a lock, or for the check of the file."""
    if (days := peek(read_days)) is not None:
        return days
    columns = peek(columns_of)
    if columns and "daily" not in columns:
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
