"""A sentence about the board, with the cells that it points at."""

from collections.abc import Iterable
from typing import NamedTuple

from msweep.engine.cells import Cell

LONGEST_TEXT = 142  # sure to fit two lines of 76 columns, wherever they break


class Remark(NamedTuple):
    text: str
    numbers: tuple[Cell, ...] = ()  # those that prove it, or that are worth a look
    safe: tuple[Cell, ...] = ()
    mines: tuple[Cell, ...] = ()
    guess: Cell | None = None  # the best cell, where none is safe
    chosen: Cell | None = None  # in a verdict, the cell that the player opened

    @property
    def subject(self) -> Cell | None:
        """The cell to bring into view."""
        return self.chosen or self.guess or next(iter(self.safe + self.mines + self.numbers), None)


def first_that_fits(wordings: Iterable[str]) -> str:
    """Of wordings that run from the fullest to the shortest. The last, if none fits a message."""
    text = ""
    for text in wordings:
        if len(text) <= LONGEST_TEXT:
            break
    return text
