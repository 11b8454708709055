"""A sentence about the board, with the cells that it points at."""

from typing import NamedTuple

from msweep.engine.cells import Cell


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
