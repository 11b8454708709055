"""What a chord on each number of a board needs, and what it opens."""

from collections import defaultdict

from msweep.engine.cells import BORDER, MINE, NEIGHBOURS, index_of
from msweep.engine.field import Field


class ChordBoard:
    """Cells are named by their index in the field, and listed column by column.

    A target is one unit of 3BV: either an opening, which is named by its first zero, or a number that
    no opening reaches. A board is won once all its targets are open.
    """

    def __init__(self, field: Field) -> None:
        cells = field.cells
        places = (index_of(x, y) for x in range(field.width) for y in range(field.height))
        mines = {cell: field.around(cell, MINE) for cell in places if not cells[cell] & MINE}
        self.mines_around = {cell: around for cell, around in mines.items() if around}
        self.numbers = list(self.mines_around)
        self.safe_around = {
            cell: [cell + step for step in NEIGHBOURS if not cells[cell + step] & (MINE | BORDER)]
            for cell in mines
        }
        self.target_at = self._targets_by_cell()
        self.targets = [cell for cell in mines if self.target_at.get(cell) == cell]
        self.targets_around = {number: self._targets_around(number) for number in self.numbers}

        # The numbers beside each mine, and the numbers whose chord would open each target.
        self.numbers_around: dict[int, list[int]] = defaultdict(list)
        for number in self.numbers:
            for cell in self.mines_around[number] + self.targets_around[number]:
                self.numbers_around[cell].append(number)

    def is_opening(self, target: int) -> bool:
        return target not in self.mines_around

    def _targets_by_cell(self) -> dict[int, int]:
        """Map each zero to its opening, and each number that no opening reaches to itself."""
        zeros = self.safe_around.keys() - self.mines_around.keys()
        target_at: dict[int, int] = {}
        for cell, around in self.safe_around.items():
            if cell not in zeros and zeros.isdisjoint(around):
                target_at[cell] = cell
            stack = [cell] if cell in zeros else []
            while stack:
                if (zero := stack.pop()) not in target_at:
                    target_at[zero] = cell
                    stack += zeros.intersection(self.safe_around[zero])
        return target_at

    def _targets_around(self, number: int) -> list[int]:
        cells = [number, *self.safe_around[number]]
        return sorted({self.target_at[cell] for cell in cells if cell in self.target_at})
