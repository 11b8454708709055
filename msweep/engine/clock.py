"""The game clock."""

import time
from collections.abc import Callable


class Clock:
    """A stopwatch on the monotonic timer, which a change of the system's date does not touch."""

    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._banked = 0.0
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def milliseconds(self) -> int:
        return round(1000 * (self._banked + (0 if self._since is None else self._now() - self._since)))

    def start(self) -> None:
        if self._since is None:
            self._since = self._now()

    def stop(self) -> None:
        if self._since is not None:
            self._banked += self._now() - self._since
            self._since = None

    def set(self, milliseconds: int) -> None:
        self._banked = milliseconds / 1000
        if self._since is not None:
            self._since = self._now()
