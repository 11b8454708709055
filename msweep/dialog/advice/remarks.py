"""A remark is a sentence about the board, with the cells that it points at."""

from typing import NamedTuple

from msweep.engine.cells import Cell


class Remark(NamedTuple):
    text: str  # This wording names cells by their coordinates, for a reader who sees no marks.
    numbers: tuple[Cell, ...] = ()  # These prove it, or are worth a look.
    safe: tuple[Cell, ...] = ()
    mines: tuple[Cell, ...] = ()
    guess: Cell | None = None  # This is the best cell where none is safe.
    chosen: Cell | None = None  # In a verdict, the player opened this cell.
    fatal: Cell | None = None  # The move hit a mine here.
    pointing: str = ""  # This wording points at the marks instead.
    shaded: tuple[Cell, ...] = ()
    # These are settled too, but the sentence is not about them. They are marked without a light.
    known_safe: tuple[Cell, ...] = ()
    known_mines: tuple[Cell, ...] = ()
    known_rewinds: tuple[Cell, ...] = ()
    # These would be so if a supposition held, which the proof goes on to refute.
    supposed_safe: tuple[Cell, ...] = ()
    supposed_mines: tuple[Cell, ...] = ()

    @property
    def caption(self) -> str:
        """Return the wording for a screen, which shows the marks."""
        return self.pointing or self.text

    @property
    def subject(self) -> Cell | None:
        """Return the cell to bring into view."""
        return self.chosen or self.guess or next(iter(self.safe + self.mines + self.numbers), None)


def numbered(steps: list[Remark]) -> list[Remark]:
    """Start each caption with its step's number, if a proof has several steps."""
    if len(steps) < 2:
        return steps
    return [
        step._replace(pointing=f"Step {number} of {len(steps)}: {step.caption}")
        for number, step in enumerate(steps, 1)
    ]
