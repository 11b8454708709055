"""Run a search of the solver's a slice at a time, so that keys are answered between the slices.

The search has a thread only so that it can stop in the middle, at the solver's next checkpoint.
"""

from collections.abc import Callable
from concurrent.futures import CancelledError, Future, wait
from threading import Event, Thread
from typing import Generic, TypeVar

from msweep.solver.tally import CHECKPOINT

T = TypeVar("T")


class Job(Generic[T]):
    """`done` changes only in `run_for`, so that a frame never sees a job finish while it is drawn."""

    def __init__(self, search: Callable[[], T]) -> None:
        self.done = False
        self._search = search
        self._future: Future[T] = Future()
        self._may_run = Event()
        self._cancelled = False
        self._thread = Thread(target=self._run, daemon=True)

    @property
    def result(self) -> T:
        """Wait for the search to end, and return what it returned or raise what it raised."""
        self.run_for(None)
        return self._future.result()

    def run_for(self, seconds: float | None) -> None:
        if not self.done:
            self._may_run.set()
            if self._thread.ident is None:
                self._thread.start()
            self.done = bool(wait([self._future], seconds).done)
            self._may_run.clear()

    def cancel(self) -> None:
        self._cancelled = True
        self._may_run.set()

    def _run(self) -> None:
        CHECKPOINT.set(self._checkpoint)
        try:
            self._future.set_result(self._search())
        except Exception as error:
            self._future.set_exception(error)

    def _checkpoint(self) -> None:
        if not self._may_run.is_set():
            self._may_run.wait()
        if self._cancelled:
            raise CancelledError
