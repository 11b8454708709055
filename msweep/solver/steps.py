"""Find the steps of a proof that some numbers allow, of each kind.

Here a number stands for its clue: the undecided cells around it, and the mines that it still needs.
"""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum
from itertools import product
from typing import NamedTuple

from msweep.engine.cells import STRIDE
from msweep.solver.clashes import clashing
from msweep.solver.counting import Problem, StretchCounts, count_for_any_total
from msweep.solver.logic import Clue, pair_deductions
from msweep.solver.masks import around, mask_at, union
from msweep.solver.tally import Budget

Clues = dict[int, Clue]  # By the index of the number.


class Pattern(Enum):
    """The kinds of step, from the simplest to the hardest."""

    KNOWN = "known"  # The game itself has shown what the cell is, so no number is needed.
    SINGLE = "single"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    PAIR = "pair"  # Two numbers, in a pattern that has no name.
    CHAIN = "chain"  # Three numbers or more.
    COUNT = "count"  # The mine total.


# Each wall's row of numbers, and the number that its mines lie opposite.
WALLS = {Pattern.ONE_TWO_ONE: ((1, 2, 1), 1), Pattern.ONE_TWO_TWO_ONE: ((1, 2, 2, 1), 2)}
_NAMED_PAIRS = {(1, 1): Pattern.ONE_ONE, (1, 2): Pattern.ONE_TWO}
NAMED = (*_NAMED_PAIRS.values(), *WALLS)
# The offset along a row of numbers, and the offset from the row to its wall.
_DIRECTIONS = ((1, -STRIDE), (1, STRIDE), (STRIDE, -1), (STRIDE, 1))
_SHORT_CHAIN = 4  # Every chain of up to this many numbers is tried.
_MOST_LONG_CHAINS = 120  # Longer chains are tried while there are at most this many of one length.


class ProofStep(NamedTuple):
    """The clues of a step prove the cells in the masks `safe` and `mines`."""

    pattern: Pattern
    clues: Clues
    safe: int
    mines: int
    known_mines: int = 0  # Known before the step, and taken off its numbers.
    total: Clue | None = None  # For a count: all the undecided cells, and the mines that are left.
    # For a count that is no plain sum: the fewest and the most mines that the opposite would leave,
    # and the other cells that the total settles.
    mines_otherwise: tuple[int, int] | None = None
    also_safe: int = 0
    also_mines: int = 0

    @property
    def settled(self) -> int:
        return self.safe | self.mines

    @property
    def reach(self) -> int:
        """Return all the neighbours of the step's numbers."""
        return union(map(around, self.clues))

    @property
    def is_reduced(self) -> bool:
        """Tell whether this is a named pattern that shows only once known mines are taken off."""
        return self.pattern in NAMED and bool(self.known_mines & self.reach)

    @property
    def name(self) -> str:
        return f"{'reduced ' * self.is_reduced}{self.pattern.value}"

    def after(self, earlier: ProofStep) -> ProofStep:
        """Return what is left of this step once the cells that `earlier` settles are known."""
        clues = {number: decided(clue, earlier.safe, earlier.mines) for number, clue in self.clues.items()}
        undecided = ~earlier.settled
        return self._replace(
            clues={number: clue for number, clue in clues.items() if clue[0]},
            safe=self.safe & undecided,
            mines=self.mines & undecided,
            known_mines=self.known_mines | earlier.mines,
            total=self.total and decided(self.total, earlier.safe, earlier.mines),
            also_safe=self.also_safe & undecided,
            also_mines=self.also_mines & undecided,
        )


def cells_of(clues: Clues) -> int:
    return union(cells for cells, _ in clues.values())


def need_of(clues: Clues) -> int:
    return sum(need for _, need in clues.values())


def decided(clue: Clue, safe: int, mines: int) -> Clue:
    """Return what is left of a clue once these cells are known."""
    cells, need = clue
    return cells & ~(safe | mines), need - (cells & mines).bit_count()


def singles(clues: Clues) -> Iterator[ProofStep]:
    """Find each number that has all its mines, or only just room for them."""
    for number, (cells, need) in clues.items():
        if cells and need in (0, cells.bit_count()):
            safe, mines = (0, cells) if need else (cells, 0)
            yield ProofStep(Pattern.SINGLE, {number: (cells, need)}, safe, mines)


def walls(clues: Clues) -> Iterator[ProofStep]:
    """Find each 1-2-1 and 1-2-2-1 whose 2s each have just the three cells that face them on one side."""
    ones = [number for number, (_, need) in clues.items() if need == 1]
    for start, (pattern, (needs, opposite)), (along, across) in product(ones, WALLS.items(), _DIRECTIONS):
        numbers = range(start, start + len(needs) * along, along)
        if tuple(clues.get(number, (0, 0))[1] for number in numbers) != needs:
            continue
        row = {number: clues[number] for number in numbers}
        facing = mask_at(start + across + place * along for place in range(3))
        if all(row[number][0] == facing << number - numbers[1] for number in numbers[1:-1]):
            mines = mask_at(number + across for number, (_, need) in row.items() if need == opposite)
            yield ProofStep(pattern, row, cells_of(row) & ~mines, mines)


def pairs(clues: Clues) -> Iterator[ProofStep]:
    """Find each two numbers that prove a cell together. Only neighbours in a line get a pattern's name."""
    for needy, other, safe, mines in pair_deductions(clues):
        name = _NAMED_PAIRS.get((clues[other][1], clues[needy][1]))
        pattern = name if name and abs(needy - other) in (1, STRIDE) else Pattern.PAIR
        yield ProofStep(pattern, {number: clues[number] for number in sorted((needy, other))}, safe, mines)


class Chains:
    """Finds the steps of three numbers or more within a budget, and remembers its counts."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._counts: StretchCounts = {}

    def joined(self, clues: Clues) -> ProofStep:
        """Return the step that settles all that these clues prove together, which may be nothing."""
        self._budget.spend(4 * len(clues))
        problem = Problem(list(clues.values()), cells_of(clues), 0)
        found = count_for_any_total(problem, self._budget, self._counts)
        assert found is not None  # The position is a possible one.
        return ProofStep(Pattern.CHAIN, clues, found.safe, found.mines)

    def shortest(self, whole: ProofStep, cell: int) -> list[ProofStep]:
        """Return the steps with the fewest numbers that prove any part of `whole`.

        Linked groups are tried by size. If they grow too many, `whole` is cut down to prove `cell`.
        """
        clues = {number: clue for clue, number in {clue: n for n, clue in whole.clues.items()}.items()}
        links = {number: [other for other in clues if clues[other][0] & clues[number][0]] for number in clues}
        groups = {frozenset([number]) for number, (cells, _) in clues.items() if cells & whole.settled}
        for size in range(2, len(clues) + 1):
            self._budget.spend(size * size * len(groups))
            groups = {group | {new} for group in groups for old in group for new in links[old]} - groups
            if size > _SHORT_CHAIN and len(groups) > _MOST_LONG_CHAINS:
                break
            tried = sorted(map(sorted, groups)) if size > 2 else []
            steps = (self.joined({number: clues[number] for number in group}) for group in tried)
            if found := [step for step in steps if step.settled]:
                return found
        supposed_safe, supposed_mine = whole.mines & 1 << cell, whole.safe & 1 << cell
        numbers = clashing(clues, self._budget, supposed_safe, supposed_mine, near=cell)
        return [self.joined({number: clues[number] for number in numbers})]
