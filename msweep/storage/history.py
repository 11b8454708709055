"""The history reads the player's finished games and progress from the scores."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

from msweep.engine.figures import COMPARED, FIGURES, FigureValues
from msweep.storage.results import IN_CATEGORY, Category
from msweep.storage.scores import RosterEntry, Scores, count_wins, read_entries

if TYPE_CHECKING:
    from sqlite3 import Connection, Row

RECENT_WINS = 100  # A figure's mean is taken over this many.
_NO_MEANS = dict.fromkeys(figure.name for figure in COMPARED)
_CATEGORY = ", ".join(Category._fields)


class PastGame(NamedTuple):
    """A value is None where an old record cannot tell it."""

    category: Category
    figures: FigureValues
    date: str
    time_of_day: str | None  # The game ended at this time, as in 21:04:59.
    won: bool
    time_ms: int
    assisted: bool | None
    journal: str


class Progress(NamedTuple):
    """The counts are of all games in one category. The times and the means are of its unassisted wins."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    win_rate: float = 0.0
    times_ms: tuple[int, ...] = ()  # The oldest comes first.
    best_ms: int | None = None
    mean_10_ms: int | None = None  # With fewer than 10 wins, this is the mean of them all.
    mean_100_ms: int | None = None
    means: FigureValues = _NO_MEANS


class History:
    def __init__(self, warn: Callable[[str], None]) -> None:
        self._scores = Scores(warn)

    def categories(self) -> list[Category]:
        """List the categories, the most recently played first."""
        return self._scores.read(_read_categories)

    def of_category(self, category: Category) -> tuple[Progress, list[RosterEntry]]:
        return self._scores.read(lambda db: (_read_progress(db, category), read_entries(db, category)))

    def all_progress(self) -> dict[Category, Progress]:
        return self._scores.read(lambda db: {each: _read_progress(db, each) for each in _read_categories(db)})

    def games(self, category: Category | None = None, start: int = 0, count: int = -1) -> list[PastGame]:
        """List games, the newest first. By default the list has every game of every category."""
        where = IN_CATEGORY if category else 1
        query = f"SELECT * FROM games WHERE {where} ORDER BY id DESC LIMIT :count OFFSET :start"
        values = (category._asdict() if category else {}) | {"start": start, "count": count}
        return self._scores.read(lambda db: list(map(_past_game, db.execute(query, values))))


def _category(row: Row) -> Category:
    return Category(
        row["rules"], row["level"], bool(row["no_guess"]), row["width"], row["height"], row["mines"]
    )


def _past_game(row: Row) -> PastGame:
    return PastGame(
        _category(row),
        {figure.name: row[figure.name] for figure in FIGURES},
        row["date"],
        row["time_of_day"],
        bool(row["won"]),
        row["time_ms"],
        None if row["assisted"] is None else bool(row["assisted"]),
        row["journal"],
    )


def _read_categories(database: Connection) -> list[Category]:
    rows = database.execute(f"SELECT {_CATEGORY} FROM games GROUP BY {_CATEGORY} ORDER BY max(id) DESC")
    return list(map(_category, rows))


def _read_progress(database: Connection, category: Category) -> Progress:
    wins, values = f"FROM games WHERE {IN_CATEGORY} AND timed ORDER BY id", category._asdict()
    times = tuple(row["time_ms"] for row in database.execute(f"SELECT time_ms {wins}", values))
    recent = database.execute(f"SELECT * {wins} DESC LIMIT {RECENT_WINS}", values).fetchall()
    return Progress(
        **count_wins(database, IN_CATEGORY, category)._asdict(),
        times_ms=times,
        best_ms=min(times, default=None),
        mean_10_ms=_mean_time(times[-10:]),
        mean_100_ms=_mean_time(times[-100:]),
        means={figure.name: _mean(row[figure.name] for row in recent) for figure in COMPARED},
    )


def _mean_time(times_ms: tuple[int, ...]) -> int | None:
    return round(sum(times_ms) / len(times_ms)) if times_ms else None


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return sum(known) / len(known) if known else None
