"""Run a search of the solver's a slice at a time, so that keys are answered between the slices.

The search has a thread only so that it can stop in the middle, at the solver's next checkpoint.
"""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future, wait
from math import inf
from threading import Event, Thread
from time import monotonic
from typing import Generic, TypeVar

from msweep.solver.tally import CHECKPOINT

T = TypeVar("T")


class Job(Generic[T]):
    """`done` changes only in `run_until`, so that a frame never sees a job finish while it is drawn."""

    def __init__(self, search: Callable[[], T]) -> None:
        self.done = False
        self._search = search
        self._future: Future[T] = Future()
        self._slice_ends = 0.0
        self._woken = Event()
        self._cancelled = False
        self._thread = Thread(target=self._run, daemon=True)

    @property
    def result(self) -> T:
        """What the finished search returned. What it raised is raised again."""
        return self._future.result()

    def run_until(self, deadline: float) -> None:
        """Let the search go on until it ends, or until `monotonic` gives `deadline`, which may be `inf`."""
        if not self.done:
            self._slice_ends = deadline
            self._woken.set()
            if self._thread.ident is None:
                self._thread.start()
            seconds = None if deadline == inf else max(0, deadline - monotonic())
            self.done = bool(wait([self._future], seconds).done)

    def cancel(self) -> None:
        self._cancelled = True
        self._woken.set()

    def _run(self) -> None:
        CHECKPOINT.set(self._checkpoint)
        try:
            self._future.set_result(self._search())
        except CancelledError:  # Its traceback would keep all of the search's memory alive.
            self._future.cancel()
        except Exception as error:
            self._future.set_exception(error)

    def _checkpoint(self) -> None:
        while monotonic() >= self._slice_ends and not self._cancelled:
            self._woken.wait()
            self._woken.clear()
        if self._cancelled:
            raise CancelledError
