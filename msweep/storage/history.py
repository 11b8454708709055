"""Read the player's finished games and progress from the scores."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from msweep.engine.figures import COMPARED, FIGURES, FigureValues
from msweep.storage import dailies
from msweep.storage.records import Record, read_records
from msweep.storage.results import IN_CATEGORY, Category
from msweep.storage.scores import RosterEntry, Scores, count_wins, read_entries

if TYPE_CHECKING:
    from sqlite3 import Connection, Row

RECENT_WINS = 100  # For a figure's mean.
GRADED_LOSSES = 1000  # An older loss is graded only if an earlier release had graded it.
GAVE_UP = "gave-up"
OPENING = "opening"  # Counted in place of the grade of an opening gamble.
_RESTART_SHARE = 0.1  # A game that is given up with less cleared is only a restart.
_UNTOLD = ""  # The `cause` of a loss that was looked at in vain.
_NO_MEANS = dict.fromkeys(figure.name for figure in COMPARED)
_CATEGORY = ", ".join(Category._fields)


class PastGame(NamedTuple):
    """A value is None where an old record cannot tell it."""

    category: Category
    figures: FigureValues
    date: str
    time_of_day: str | None  # When it ended, as in 21:04:59.
    won: bool
    time_ms: int
    assisted: bool | None
    journal: str
    repeat: str | None  # A game that is a retry, a race or played on counts in no win rate or streak.
    daily: str | None
    cause: str | None  # The grade of a graded loss's last hit, or GAVE_UP.
    pattern: str | None  # The trainer's topic that the player missed with that hit.
    opening: bool  # That hit was an opening gamble.

    @property
    def share_done(self) -> float | None:
        """Tell how far the game got, as the share of its 3BV that was cleared."""
        solved, needed = self.figures["bbbv_solved"], self.figures["bbbv"]
        return solved / needed if solved is not None and needed else None

    @property
    def counted_cause(self) -> str | None:
        """Name the key under which `Losses` counts it."""
        return OPENING if self.opening else self.cause

    @property
    def is_restart(self) -> bool:
        return self.cause == GAVE_UP and self.share_done is not None and self.share_done < _RESTART_SHARE


class Cause(NamedTuple):
    """What grading a loss finds. The fields are those of PastGame."""

    cause: str | None = None
    pattern: str | None = None
    opening: bool = False


class Losses(NamedTuple):
    """Counts of the losses whose cause is known, the commonest first."""

    by_cause: dict[str, int]
    by_pattern: dict[str, int]
    restarts: int = 0  # Games given up at once, which `by_cause` leaves out.


class Progress(NamedTuple):
    """The counts are of a category's counted games. The times, means and records are of unassisted wins."""

    played: int = 0
    won: int = 0
    streak: int = 0
    best_streak: int = 0
    win_rate: float = 0.0
    times_ms: tuple[int, ...] = ()  # The oldest comes first.
    best_ms: int | None = None
    mean_10_ms: int | None = None  # With fewer than 10 wins, the mean of them all.
    mean_100_ms: int | None = None
    means: FigureValues = _NO_MEANS
    records: tuple[Record, ...] = ()
    listed: int = 0  # The length of `History.games`, which also lists the games that do not count.


class History:
    def __init__(self, warn: Callable[[str], None]) -> None:
        self._scores = Scores(warn)

    def categories(self) -> list[Category]:
        """List the categories, the most recently played first."""
        return self._scores.read(_read_categories)

    def has_won(self) -> bool:
        return self._scores.read(lambda db: bool(db.execute("SELECT 1 FROM games WHERE won").fetchone()))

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

    def daily_results(self) -> dailies.Days:
        return self._scores.read(dailies.read_days)

    def losses(self, category: Category | None = None) -> Losses:
        """Count the causes in one category, or by default in all. Only graded losses have one."""

        where = f"{IN_CATEGORY if category else 1} AND repeat IS NULL AND cause > '{_UNTOLD}'"
        is_restart = f"cause = '{GAVE_UP}' AND bbbv_solved * 1.0 / bbbv < {_RESTART_SHARE}"
        cause = f"CASE WHEN {is_restart} THEN NULL WHEN opening THEN '{OPENING}' ELSE cause END"

        def read(database: Connection) -> Losses:
            by_cause, by_pattern = (
                dict(
                    database.execute(
                        f"SELECT {key}, count(*) FROM games WHERE {where} GROUP BY 1 ORDER BY 2 DESC, 1",
                        category._asdict() if category else {},
                    )
                )
                for key in (cause, "pattern")
            )
            by_pattern.pop(None, 0)
            return Losses(by_cause, by_pattern, restarts=by_cause.pop(None, 0))

        return self._scores.read(read)

    def ungraded_losses(self) -> dict[int, str]:
        """Return the id and the journal of each loss that is due to be graded, the newest first.

        `opening` is null until today's rules have graded a loss.
        """
        recent = f"SELECT id FROM games WHERE NOT won ORDER BY id DESC LIMIT {GRADED_LOSSES}"
        due = f"opening IS NULL AND (cause > '{_UNTOLD}' OR id IN ({recent}))"
        query = f"SELECT id, journal FROM games WHERE {due} ORDER BY id DESC"
        return self._scores.read(lambda db: dict(db.execute(query)))

    def store_causes(self, causes: Mapping[int, Cause]) -> None:
        """A loss whose journal no longer tells anything keeps the cause that it had."""
        query = (
            f"UPDATE games SET cause = coalesce(:cause, cause, '{_UNTOLD}'), opening = :opening,"
            " pattern = CASE WHEN :cause IS NULL THEN pattern ELSE :pattern END WHERE id = :id"
        )
        rows = [cause._asdict() | {"id": number} for number, cause in causes.items()]
        self._scores.amend(lambda db: db.executemany(query, rows))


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
        row["repeat"],
        row["daily"],
        row["cause"] or None,
        row["pattern"],
        bool(row["opening"]),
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
        records=tuple(read_records(database, values)),
        listed=database.execute(f"SELECT count(*) FROM games WHERE {IN_CATEGORY}", values).fetchone()[0],
    )


def _mean_time(times_ms: tuple[int, ...]) -> int | None:
    return round(sum(times_ms) / len(times_ms)) if times_ms else None


def _mean(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return sum(known) / len(known) if known else None
