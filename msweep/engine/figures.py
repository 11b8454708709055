"""The one definition of each figure that the scores keep.

The end of a game, the review, the history and their JSON all loop over FIGURES. The scores keep each
figure in the column of its name, so a new figure also needs a migration in storage/schema.py.
"""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from msweep.engine.bbbv import bbbv_progress
from msweep.engine.game import Game
from msweep.engine.moves import WITHOUT_CELL
from msweep.engine.recording import Recording

# By name. A value is None where it cannot be told.
FigureValues = Mapping[str, float | None]


class PlayedGame(NamedTuple):
    """What a figure is worked out from."""

    recording: Recording
    game: Game  # At its end.
    bbbv_solved: int
    bbbv: int


class Figure(NamedTuple):
    name: str  # Its column in the scores, and its key in JSON.
    label: str  # A figure without a label is not shown to the player.
    format: str
    value: Callable[[PlayedGame], float | None]
    out_of: str = ""  # A figure that is a part of another one names it, and is shown as in "3/4".

    def text(self, values: FigureValues) -> str:
        value, whole = values[self.name], values.get(self.out_of)
        if value is None:
            return "-"
        return f"{value:{self.format}}" + ("" if whole in (None, value) else f"/{whole}")


def _moves_on_cells(played: PlayedGame) -> int:
    return sum(step.move.action not in WITHOUT_CELL for step in played.recording.steps)


def _speed(played: PlayedGame) -> float | None:
    return played.bbbv_solved * 1000 / time_ms if (time_ms := played.recording.time_ms) else None


def _efficiency(played: PlayedGame) -> float | None:
    """Divide by every click, wasted ones too. Players know this figure as IOE."""
    return played.bbbv_solved / clicks if (clicks := played.recording.count_clicks().total) else None


FIGURES = [
    Figure("bbbv", "", "d", lambda played: played.bbbv),
    Figure("bbbv_solved", "3BV", "d", lambda played: played.bbbv_solved, out_of="bbbv"),
    Figure("clicks", "", "d", _moves_on_cells),  # As released, without the wasted clicks.
    Figure("bbbv_per_s", "3BV/s", ".2f", _speed),
    Figure("efficiency", "efficiency", ".0%", _efficiency),
]
LABELLED = [figure for figure in FIGURES if figure.label]
# The history lists and averages these. A part of a whole says more about the board than about the player.
COMPARED = [figure for figure in LABELLED if not figure.out_of]


def measure(recording: Recording, game: Game) -> FigureValues:
    """Work out every figure. `game` is the recording, played to its end."""
    played = PlayedGame(recording, game, *(bbbv_progress(game.field) if game.placed else (0, 0)))
    return {figure.name: figure.value(played) for figure in FIGURES}


def shown(values: FigureValues) -> list[tuple[str, str]]:
    """Return the label and the text of each figure in `values` that the player is shown."""
    return [(figure.label, figure.text(values)) for figure in LABELLED if figure.name in values]


def phrase(values: FigureValues) -> str:
    """List the figures as in "3BV 3/4, 3BV/s 0.30, efficiency 33%"."""
    return ", ".join(map(" ".join, shown(values)))
