"""Follow a source as it changes."""

from collections.abc import Callable

from msweep.engine.errors import MsweepError
from msweep.inspector.sighting import NoGameYetError, Sighting
from msweep.inspector.sources import Source

POLL_SECONDS = 0.1
_PATIENCE = 3  # An editor's save or a new game leaves a short gap, so it takes this many bad polls to warn.


class Watch:
    """A watch never sleeps, so its owner must call `poll` every POLL_SECONDS.

    The constructor takes the first look, and raises if that fails, unless a game has yet to begin: `shown`
    is None until then. Later failures only cause a warning.
    """

    def __init__(self, source: Source, warn: Callable[[str], None]) -> None:
        self._source = source
        self._warn = warn
        self._stamp = source.stamp()
        self._absences = self._failures = 0
        self.shown: Sighting | None = None
        self.before: Sighting | None = None
        self.gone = False
        try:
            self.shown = source.look()
        except NoGameYetError as error:
            self._failures = _PATIENCE
            warn(f"Waiting: {error}")

    def poll(self) -> bool:
        """Look once, and return whether the field looks different. If it does, `before` is the old one."""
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
        old, self.shown = self.shown, seen
        if old and _visible_part(seen) == _visible_part(old):
            return False
        self.before = old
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
    finding = sighting.finding
    return sighting.origin, sighting.state, finding.problems, finding.memory, finding.header
