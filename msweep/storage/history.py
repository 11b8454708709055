"""Reads the player's finished games and progress from the scores."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from msweep.engine.effort import Effort
from msweep.storage.results import Category
from msweep.storage.scores import IN_CATEGORY, Entry, Scores, read_entries, read_tally

if TYPE_CHECKING:
    from sqlite3 import Connection

RECENT_WINS = 100  # over which speed and efficiency are averaged
_CATEGORY = ", ".join(Category._fields)
_EFFORT = ", ".join(Effort._fields)


class PastGame(NamedTuple):
    """None is for what an old record cannot tell."""

    category: Category
    effort: Effort
    date: str
    time_of_day: str | None  # as in 21:04:59, when it ended
    won: bool
    time_ms: int
    assisted: bool | None
    journal: str

    @property
    def speed(self) -> float | None:
        return self.effort.speed(self.time_ms)

    @property
    def efficiency(self) -> float | None:
        return self.effort.efficiency


class Progress(NamedTuple):
    """At one category. The counts are of all games; the rest is of the unassisted wins."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    win_rate: float = 0.0
    times_ms: tuple[int, ...] = ()  # oldest first
    best_ms: int | None = None
    mean_10_ms: int | None = None  # of the last 10, or of all if there are fewer
    mean_100_ms: int | None = None
    speed: float | None = None  # 3BV a second
    efficiency: float | None = None  # 3BV a click, so 1 is 100%


class History:
    def __init__(self, warn: Callable[[str], None]) -> None:
        self._scores = Scores(warn)

    def categories(self) -> list[Category]:
        """The most recently played first."""
        return self._scores.read(_read_categories)

    def of_category(self, category: Category) -> tuple[Progress, list[Entry]]:
        """The progress, and the roster."""
        return self._scores.read(lambda db: (_read_progress(db, category), read_entries(db, category)))

    def all_progress(self) -> dict[Category, Progress]:
        return self._scores.read(lambda db: {each: _read_progress(db, each) for each in _read_categories(db)})

    def games(self, category: Category | None = None, start: int = 0, count: int = -1) -> list[PastGame]:
        """Newest first. With no category, of all; with no count, to the last."""
        query = (
            f"SELECT {_CATEGORY}, {_EFFORT}, date, time_of_day, won, time_ms, assisted, journal FROM games"
            f" WHERE {IN_CATEGORY if category else 1} ORDER BY id DESC LIMIT :count OFFSET :start"
        )
        values = (category._asdict() if category else {}) | {"start": start, "count": count}
        return self._scores.read(lambda db: list(map(_past_game, db.execute(query, values))))


def _category(rules: str, level: str, no_guess: int, *size: int | None) -> Category:
    return Category(rules, level, bool(no_guess), *size)


def _past_game(row: tuple[Any, ...]) -> PastGame:
    date, time_of_day, won, time_ms, assisted, journal = row[9:]
    told = None if assisted is None else bool(assisted)
    return PastGame(
        _category(*row[:6]), Effort(*row[6:9]), date, time_of_day, bool(won), time_ms, told, journal
    )


def _read_categories(database: Connection) -> list[Category]:
    rows = database.execute(f"SELECT {_CATEGORY} FROM games GROUP BY {_CATEGORY} ORDER BY max(id) DESC")
    return [_category(*row) for row in rows]


def _read_progress(database: Connection, category: Category) -> Progress:
    tally = read_tally(database, IN_CATEGORY, category)
    wins, values = f"FROM games WHERE {IN_CATEGORY} AND timed ORDER BY id", category._asdict()
    times = tuple(time_ms for (time_ms,) in database.execute(f"SELECT time_ms {wins}", values))
    rows = database.execute(f"SELECT time_ms, {_EFFORT} {wins} DESC LIMIT {RECENT_WINS}", values)
    recent = [(time_ms, Effort(*effort)) for time_ms, *effort in rows]
    return Progress(
        *tally,
        win_rate=tally.win_rate,
        times_ms=times,
        best_ms=min(times, default=None),
        mean_10_ms=_mean_time(times[-10:]),
        mean_100_ms=_mean_time(times[-100:]),
        speed=_mean(effort.speed(time_ms) for time_ms, effort in recent),
        efficiency=_mean(effort.efficiency for _, effort in recent),
    )


def _mean_time(times_ms: tuple[int, ...]) -> int | None:
    return round(sum(times_ms) / len(times_ms)) if times_ms else None


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return sum(known) / len(known) if known else None
