"""A place in a proof, or in any row of steps that are shown one at a time."""

from collections.abc import Iterable
from typing import Generic, TypeVar

Step = TypeVar("Step")


class Stepper(Generic[Step]):
    """Going forward from the last step leaves none to show. The stepper is then false, as an empty one is."""

    def __init__(self, steps: Iterable[Step] = ()) -> None:
        self.steps = list(steps)
        self.place = 0

    def __bool__(self) -> bool:
        return self.place < len(self.steps)

    @property
    def current(self) -> Step | None:
        return self.steps[self.place] if self else None

    @property
    def has_next(self) -> bool:
        return self.place + 1 < len(self.steps)

    def forward(self) -> None:
        self.place = min(self.place + 1, len(self.steps))

    def back(self) -> None:
        self.place = max(self.place - 1, 0)

    def restart(self) -> None:
        self.place = 0
