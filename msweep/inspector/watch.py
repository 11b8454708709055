"""This module follows a source as it changes."""

from collections.abc import Callable

from msweep.engine.errors import MsweepError
from msweep.inspector.report import Sighting
from msweep.inspector.sources import Source

INTERVAL = 0.1  # This many seconds pass from one poll to the next.
_PATIENCE = 3  # An editor's save or a new game leaves a short gap, so it takes this many bad polls to warn.


class Watch:
    """A watch never sleeps, so its owner must call `poll` every INTERVAL.

    The constructor takes the first look, and raises if that fails. Later failures only cause a warning.
    """

    def __init__(self, source: Source, warn: Callable[[str], None]) -> None:
        self._source = source
        self._warn = warn
        self._stamp = source.stamp()
        self._absences = self._failures = 0
        self.shown: Sighting = source.look()
        self.before: Sighting | None = None
        self.gone = False

    def poll(self) -> bool:
        """Look once, and return whether `shown` has changed. If it has, `before` holds its old value."""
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
        if _visible_part(seen) == _visible_part(self.shown):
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


def _visible_part(sighting: Sighting) -> object:
    return sighting.origin, sighting.finding.problems, sighting.finding.memory
