"""Follows a source as it changes."""

from __future__ import annotations

from collections.abc import Callable

from msweep.engine.errors import MsweepError
from msweep.inspector.sources import Sighting, Source

INTERVAL = 0.1  # seconds from one poll to the next
_PATIENCE = 3  # polls; an editor's save or a new game leaves a short gap


class Watch:
    """Never sleeps: the caller polls every INTERVAL. Only the first look, which is made here, may fail."""

    def __init__(self, source: Source, warn: Callable[[str], None]) -> None:
        self._source = source
        self._warn = warn
        self._stamp = source.stamp()
        self._absences = self._failures = 0
        self.shown: Sighting = source.look()
        self.before: Sighting | None = None
        self.gone = False

    def poll(self) -> bool:
        """Look once. True if `shown` changed, and then `before` is what it was."""
        if self.gone or not self._is_worth_a_look():
            return False
        try:
            seen = self._source.look()
        except MsweepError as error:
            self._failures += 1
            if self._failures == _PATIENCE:
                self._warn(f"Waiting: {error}")
            return False
        self._failures = 0
        if _essence(seen) == _essence(self.shown):
            return False
        self.before, self.shown = self.shown, seen
        return True

    def _is_worth_a_look(self) -> bool:
        stamp = self._source.stamp()
        if stamp is None:
            self._absences += 1
            if self._absences == _PATIENCE:
                self.gone = True
                self._warn("The source has gone, so the watch ends.")
            return False
        has_changed = stamp != self._stamp
        self._stamp, self._absences = stamp, 0
        return has_changed or 0 < self._failures < _PATIENCE


def _essence(sighting: Sighting) -> object:
    return sighting.origin, sighting.finding.problems, sighting.finding.memory
