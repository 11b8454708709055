"""Follows a source as it changes."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator

from msweep.engine.errors import MsweepError
from msweep.inspector.sources import Sighting, Source

INTERVAL = 0.1  # seconds
_PATIENCE = 3  # looks; an editor's save or a new game leaves a short gap


def changes(source: Source, warn: Callable[[str], None]) -> Iterator[tuple[Sighting, Sighting | None]]:
    """Each new state with the one before it, until the source goes. Only the first look may fail."""
    stamp = source.stamp()
    shown = source.look()
    yield shown, None
    absences = failures = 0
    while absences < _PATIENCE:
        time.sleep(INTERVAL)
        current = source.stamp()
        absences = absences + 1 if current is None else 0
        if current is None or (current == stamp and not 0 < failures < _PATIENCE):
            continue
        stamp = current
        try:
            seen = source.look()
        except MsweepError as error:
            failures += 1
            if failures == _PATIENCE:
                warn(f"Waiting: {error}")
            continue
        failures = 0
        if (seen.origin, seen.finding.problems, seen.finding.memory) != (
            shown.origin,
            shown.finding.problems,
            shown.finding.memory,
        ):
            yield seen, shown
            shown = seen
    warn("The source has gone, so the watch ends.")
