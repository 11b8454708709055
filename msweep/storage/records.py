"""Find a category's records, each held by the best of its unassisted wins."""

from __future__ import annotations

from collections.abc import Mapping
from math import isclose
from typing import TYPE_CHECKING, NamedTuple

from msweep.engine.figures import FIGURES
from msweep.storage.results import IN_CATEGORY
from msweep.text import seconds

if TYPE_CHECKING:
    from sqlite3 import Connection


class RecordKind(NamedTuple):
    name: str  # Its key in JSON.
    label: str
    column: str  # A time is best when it is least, and a figure when it is greatest.
    condition: str = "timed"

    @property
    def is_time(self) -> bool:
        return self.column == "time_ms"


# Each kind has an index in schema.py, so that finding a record takes no longer as games are added.
RECORD_KINDS = (
    RecordKind("time_ms", "best time", "time_ms"),
    RecordKind("flagless_time_ms", "best time without flags", "time_ms", "timed AND flagless"),
    RecordKind("bbbv_per_s", "best 3BV/s", "bbbv_per_s"),
    RecordKind("efficiency", "best efficiency", "efficiency"),
)


class Record(NamedTuple):
    kind: RecordKind
    value: float
    journal: str
    date: str

    @property
    def text(self) -> str:
        figure = next((figure for figure in FIGURES if figure.name == self.kind.column), None)
        return figure.text({figure.name: self.value}) if figure else f"{seconds(int(self.value))} s"


class BrokenRecord(NamedTuple):
    new: Record
    old: Record | None  # The first record of its kind has none before it.


def read_records(database: Connection, category: Mapping[str, object]) -> list[Record]:
    """Return the records that the category has so far."""
    return [record for kind in RECORD_KINDS if (record := _best(database, kind, IN_CATEGORY, category))]


def broken_by(database: Connection, game: Mapping[str, object]) -> list[BrokenRecord]:
    """Return the records that a stored game has broken. `game` has its category and its token."""
    broken = []
    for kind in RECORD_KINDS:
        new = _best(database, kind, "token = :token", game)
        old = best_before(database, kind, game)
        if new and (old is None or _beats(new, old)):
            broken.append(BrokenRecord(new, old))
    return broken


def best_before(database: Connection, kind: RecordKind, game: Mapping[str, object]) -> Record | None:
    return _best(database, kind, f"{IN_CATEGORY} AND token IS NOT :token", game)


def _beats(new: Record, old: Record) -> bool:
    # An old game's figure was worked out by SQLite or passed to it as text, so its last bit may differ.
    is_tie = isclose(new.value, old.value, rel_tol=1e-14)
    return not is_tie and (new.value < old.value) == new.kind.is_time


def _best(database: Connection, kind: RecordKind, where: str, values: Mapping[str, object]) -> Record | None:
    """Find the best game that meets `where`. In a tie it is the earlier one."""
    row = database.execute(
        f"SELECT {kind.column} AS value, journal, date FROM games WHERE {where} AND {kind.condition}"
        f" ORDER BY {kind.column} {'ASC' if kind.is_time else 'DESC'}, id LIMIT 1",
        values,
    ).fetchone()
    return Record(kind, **row) if row and isinstance(row["value"], int | float) else None
