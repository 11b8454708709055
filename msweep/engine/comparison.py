"""The figures that players compare, beyond those that the scores keep. They agree with ms-toollib's."""

from collections.abc import Sequence
from typing import NamedTuple

from msweep.engine.bbbv import bbbv_progress, openings_and_islands
from msweep.engine.game import Game
from msweep.engine.moves import State
from msweep.engine.recording import ClickCounts, Recording
from msweep.text import seconds


class Comparison(NamedTuple):
    estimated_ms: int | None  # The time for the whole board at this pace, or None if no 3BV was done.
    clicks: ClickCounts
    clicks_per_s: float | None
    openings: int
    islands: int

    def rows(self, is_won: bool) -> list[tuple[str, str]]:
        """Return a label and a value for each figure that can be told. A win needs no estimated time."""
        rows = []
        if self.estimated_ms is not None and not is_won:
            rows.append(("estimated time", f"{seconds(self.estimated_ms)} s"))
        rows.append(("left/right/chord", "/".join(map(str, self.clicks))))
        if self.clicks_per_s is not None:
            rows.append(("clicks/s", f"{self.clicks_per_s:.2f}"))
        if self.openings or self.islands:
            rows += [("openings", str(self.openings)), ("islands", str(self.islands))]
        return rows


def compare(recording: Recording, game: Game) -> Comparison:
    """`game` is the recording, played to its end."""
    done, whole = bbbv_progress(game.field) if game.placed else (0, 0)
    time_ms, clicks = recording.time_ms, recording.count_clicks()
    return Comparison(
        round(time_ms * whole / done) if done else None,
        clicks,
        clicks.total * 1000 / time_ms if time_ms else None,
        *(openings_and_islands(game.field) if game.placed else (0, 0)),
    )


def as_sentence(rows: Sequence[tuple[str, str]]) -> str:
    return f"{', '.join(map(' '.join, rows)).capitalize()}." if rows else ""


def comparison_rows(recording: Recording, game: Game) -> list[tuple[str, str]]:
    return compare(recording, game).rows(game.state is State.WON)
