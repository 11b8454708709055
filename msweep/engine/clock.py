"""A game's clock."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import Any

# The longest recorded game: about 31 years.
MAX_TIME_MS = 10**12 - 1


class Clock:
    """A stopwatch on the monotonic timer, which a change of the system's date does not touch.

    A copy or a pickle goes on from the reading that it was made at.
    """

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._banked = 0.0
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def milliseconds(self) -> int:
        return round(1000 * self._seconds())

    def start(self) -> None:
        if self._since is None:
            self._since = self._now()

    def stop(self) -> None:
        self._banked, self._since = self._seconds(), None

    def set(self, milliseconds: int) -> None:
        self._restart(self._now, milliseconds / 1000, self.running)

    def use_timer(self, now: Callable[[], float]) -> None:
        """Take the time from `now`, in seconds, and go on from the present reading."""
        self._restart(now, self._seconds(), self.running)

    def _seconds(self) -> float:
        return self._banked if self._since is None else self._banked + (self._now() - self._since)

    def _restart(self, now: Callable[[], float], seconds: float, running: bool) -> None:
        self._now, self._banked = now, seconds
        self._since = now() if running else None

    def __deepcopy__(self, memo: object) -> Clock:
        twin = Clock()
        twin._restart(self._now, self._seconds(), self.running)
        return twin

    def __getstate__(self) -> dict[str, Any]:
        # A timer's readings mean nothing in another process, so `_since` only tells whether the clock ran.
        return {"_banked": self._seconds(), "_since": self._since}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._restart(time.monotonic, state["_banked"], state["_since"] is not None)
