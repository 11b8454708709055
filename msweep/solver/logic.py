"""The deductions that people make, from one number and from two."""

from __future__ import annotations

from collections.abc import Iterator

from msweep.engine.cells import STRIDE, neighbour_sums
from msweep.solver.masks import around, lane_bytes, lane_members, lanes_at, lanes_of, mask_of, spread
from msweep.solver.position import COVERED, DIGITS, Position

# The mask of the undecided cells around a number, and how many mines they hold.
Clue = tuple[int, int]

_WITHIN_TWO = [dy * STRIDE + dx for dy in range(3) for dx in range(-2, 3) if (dy, dx) > (0, 0)]


class Knowledge:
    """What is settled so far, in lanes, so that one addition counts around all numbers at once."""

    def __init__(self, numbered: int, values: int, unknown: int, mines: int) -> None:
        self.numbered = numbered
        self.values = values
        self.unknown = unknown
        self.mines = mines

    @classmethod
    def of(cls, position: Position) -> Knowledge:
        """Flags are the player's opinion, so they count as covered and no more."""
        mines = lanes_at(position.known_mines)
        unknown = position.lanes(COVERED) & ~mines & ~lanes_at(position.known_rewinds | position.known_safe)
        return cls(position.lanes(DIGITS), position.values(), unknown, position.lanes("@") | mines)

    def from_single_numbers(self) -> tuple[int, int]:
        """Return the lanes of safe cells and of mines that one number proves by itself."""
        found = neighbour_sums(self.mines)
        possible = found + neighbour_sums(self.unknown)
        return spread(self._showing(found)) & self.unknown, spread(self._showing(possible)) & self.unknown

    def settle(self, safe: int, mines: int) -> None:
        self.unknown ^= safe | mines
        self.mines |= mines

    def settle_single_numbers(self) -> None:
        while any(found := self.from_single_numbers()):
            self.settle(*found)

    def from_pairs(self) -> tuple[int, int]:
        safe = mines = 0
        for _, _, more_safe, more_mines in pair_deductions(self.clues()):
            safe |= more_safe
            mines |= more_mines
        return lanes_of(safe), lanes_of(mines)

    def is_broken(self) -> bool:
        """Tell whether some number has too many mines around it, or too few places for them."""
        guards, numbers = self.numbered << 4, self.numbered * 0xF
        found = neighbour_sums(self.mines) & numbers
        possible = found + (neighbour_sums(self.unknown) & numbers)
        return (guards + self.values - found) & (guards + possible - self.values) & guards != guards

    def clues(self) -> dict[int, Clue]:
        """Map the index of each number that still has undecided neighbours to its clue."""
        unknown = mask_of(self.unknown)
        # Each byte is 16 + the mines still to find, so that a negative count borrows from no neighbour.
        needs = lane_bytes(
            (self.numbered << 4) + self.values - (neighbour_sums(self.mines) & self.numbered * 0xF)
        )
        return {
            index: (around(index) & unknown, needs[index] - 16)
            for index in lane_members(spread(self.unknown) & self.numbered)
        }

    def _showing(self, counts: int) -> int:
        """Return the numbers that equal their count. Adding 15 to any difference carries into bit 4."""
        numbers = self.numbered * 0xF
        return ((counts & numbers ^ self.values) + numbers) >> 4 & self.numbered ^ self.numbered


def pair_deductions(clues: dict[int, Clue]) -> Iterator[tuple[int, int, int, int]]:
    """Find each number that needs as many mines as another allows in the cells that the two share.

    Yield the needy number, the other, the other's own cells (all safe) and the needy one's (all mines).
    """
    for one, (cells, need) in clues.items():
        for step in _WITHIN_TWO:
            other_cells, other_need = clues.get(one + step, (0, 0))
            if (shared := cells & other_cells) and cells != other_cells:
                own, others = cells ^ shared, other_cells ^ shared
                if need - other_need == own.bit_count():
                    yield one, one + step, others, own
                elif other_need - need == others.bit_count():
                    yield one + step, one, own, others
