"""A sentence about the board, with the cells that it points at."""

from enum import Enum
from typing import NamedTuple

from msweep.engine.cells import Cell


class Bound(Enum):
    EXACTLY = "exactly"
    AT_LEAST = "at least"
    AT_MOST = "at most"


class Group(NamedTuple):
    """Covered cells with a count of their mines, such as "at least one in these two"."""

    cells: tuple[Cell, ...]
    bound: Bound
    mines: int
    letter: str = ""  # Empty where the sentence just says "the shaded cells".


class Remark(NamedTuple):
    text: str  # Names cells by their coordinates, for a reader who sees no marks.
    numbers: tuple[Cell, ...] = ()  # The numbers that prove it, or are worth a look.
    safe: tuple[Cell, ...] = ()
    mines: tuple[Cell, ...] = ()
    guess: Cell | None = None  # A doubtful cell, such as the best one where none is safe.
    chosen: Cell | None = None  # The cell that the player opened or asked about.
    fatal: Cell | None = None  # Where the move hit a mine.
    pointing: str = ""  # The same sentence, pointing at the marks.
    shaded: tuple[Cell, ...] = ()
    groups: tuple[Group, ...] = ()  # No two share a cell.
    reduced: tuple[tuple[Cell, int], ...] = ()  # Numbers, each with its value less its known mines.
    # Settled too, but not what the sentence is about, so marked without a light.
    known_safe: tuple[Cell, ...] = ()
    known_mines: tuple[Cell, ...] = ()
    known_rewinds: tuple[Cell, ...] = ()
    # What would follow from a supposition that the proof goes on to refute.
    supposed_safe: tuple[Cell, ...] = ()
    supposed_mines: tuple[Cell, ...] = ()

    @property
    def caption(self) -> str:
        """The wording for a screen, which shows the marks."""
        return self.pointing or self.text

    @property
    def subject(self) -> Cell | None:
        """The cell to bring into view."""
        return self.chosen or self.guess or next(iter(self.safe + self.mines + self.numbers), None)


def about(cell: Cell, statement: str) -> Remark:
    """Make a sentence with the cell as its subject, in both wordings."""
    return Remark(f"{cell} {statement}", chosen=cell, pointing=f"This cell {statement}")


def numbered(steps: list[Remark]) -> list[Remark]:
    """Start each caption with its step's number, if a proof has several steps."""
    if len(steps) < 2:
        return steps
    return [
        step._replace(pointing=f"Step {number} of {len(steps)}: {step.caption}")
        for number, step in enumerate(steps, 1)
    ]
