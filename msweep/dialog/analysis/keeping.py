"""Keep the position for the next run, and say so if that fails."""

from collections.abc import Callable

from msweep.formats.document import SeenPosition
from msweep.solver.position import Position, PositionError
from msweep.storage import analysis
from msweep.storage.files import data_path
from msweep.text import printable, reason


class Keeper:
    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._settled: Position | None = None

    def last(self) -> Position | None:
        try:
            if seen := analysis.load():
                self._settled = Position(seen.rows, seen.mines)
        except (OSError, PositionError) as error:
            why = reason(error) if isinstance(error, OSError) else error
            self._warn(
                f"Cannot read your last position: {why}. It is at {printable(data_path(analysis.NAME))}"
            )
        return self._settled

    def pass_over(self, position: Position) -> None:
        """Do not let this position replace the one that is kept."""
        self._settled = position

    def is_due(self, position: Position) -> bool:
        return position is not self._settled

    def keep(self, position: Position) -> None:
        if self.is_due(position):
            self._settled = position
            try:
                analysis.save(SeenPosition(position.rows, position.mines))
            except OSError as error:
                self._warn(f"The position is not saved: {reason(error)}.")
