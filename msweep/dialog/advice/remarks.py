"""A remark is a sentence about the board, with the cells that it points at."""

from collections.abc import Iterable
from typing import NamedTuple

from msweep.engine.cells import Cell

LONGEST_TEXT = 142  # This fits two lines of 76 columns, wherever they break.


class Remark(NamedTuple):
    text: str
    numbers: tuple[Cell, ...] = ()  # These prove it, or are worth a look.
    safe: tuple[Cell, ...] = ()
    mines: tuple[Cell, ...] = ()
    guess: Cell | None = None  # This is the best cell where none is safe.
    chosen: Cell | None = None  # In a verdict, the player opened this cell.

    @property
    def subject(self) -> Cell | None:
        """Return the cell to bring into view."""
        return self.chosen or self.guess or next(iter(self.safe + self.mines + self.numbers), None)


def first_that_fits(wordings: Iterable[str]) -> str:
    """Return the first wording that fits a message, or else the last."""
    text = ""
    for text in wordings:
        if len(text) <= LONGEST_TEXT:
            break
    return text
