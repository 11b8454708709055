"""A proof is made of steps. This module finds the steps of each kind that some numbers allow.

Here a number stands for its clue: the undecided cells around it, and the mines that it still needs.
"""

from __future__ import annotations

from collections.abc import Iterator
from enum import Enum
from itertools import combinations, product
from typing import NamedTuple

from msweep.engine.cells import STRIDE
from msweep.solver.clashes import clashing
from msweep.solver.counting import Problem, StretchCounts, count_for_any_total
from msweep.solver.logic import Clue, pair_deductions
from msweep.solver.masks import around, mask_at, union
from msweep.solver.tally import Budget

Clues = dict[int, Clue]  # Each clue stands under the index of its number.


class Pattern(Enum):
    """A pattern is the kind of a step. They run from the simplest to the hardest."""

    KNOWN = "known"  # The game itself has shown what the cell is, so no number is needed.
    SINGLE = "single"
    ONE_TWO_ONE = "1-2-1"
    ONE_TWO_TWO_ONE = "1-2-2-1"
    ONE_ONE = "1-1"
    ONE_TWO = "1-2"
    PAIR = "pair"  # Two numbers prove it, in a pattern that has no name.
    CHAIN = "chain"  # Three or more numbers prove it.
    COUNT = "count"  # It takes the mine total.


# Each wall has its row of numbers, and the number that its mines lie opposite.
WALLS = {Pattern.ONE_TWO_ONE: ((1, 2, 1), 1), Pattern.ONE_TWO_TWO_ONE: ((1, 2, 2, 1), 2)}
_NAMED_PAIRS = {(1, 1): Pattern.ONE_ONE, (1, 2): Pattern.ONE_TWO}
NAMED = (*_NAMED_PAIRS.values(), *WALLS)
# Each pair has the step along a row of numbers, and the step from the row to its wall.
_DIRECTIONS = ((1, -STRIDE), (1, STRIDE), (STRIDE, -1), (STRIDE, 1))
_SHORT_CHAIN = 4  # Every chain of up to this many numbers is tried.
_MOST_LONG_CHAINS = 120  # Longer chains are tried while there are at most this many of one length.


class ProofStep(NamedTuple):
    """The clues of a step prove the cells in the masks `safe` and `mines`."""

    pattern: Pattern
    clues: Clues
    safe: int
    mines: int
    known_mines: int = 0  # These were known before the step, and have been taken off its numbers.
    # A count may suppose the opposite. These are the fewest and the most mines that would then be left.
    mines_otherwise: tuple[int, int] | None = None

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


def cells_of(clues: Clues) -> int:
    return union(cells for cells, _ in clues.values())


def need_of(clues: Clues) -> int:
    return sum(need for _, need in clues.values())


def are_apart(clues: Clues) -> bool:
    """Tell whether no two of the clues share a cell, so that their needs add up."""
    return cells_of(clues).bit_count() == sum(cells.bit_count() for cells, _ in clues.values())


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
    """This class finds the steps of three numbers or more. It has a budget, and remembers its counts."""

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


def sides_of(step: ProofStep) -> tuple[Clues, Clues] | None:
    """Split a step into needy numbers and others, as a pair is split, or return None if it cannot be.

    The needy side needs all the mines that the other side allows in the cells that they share. So the rest
    of its cells are mines, and the rest of the other side's are safe.
    """
    for size in range(1, min(len(step.clues), _SHORT_CHAIN)):
        for numbers in combinations(step.clues, size):
            needy = {number: step.clues[number] for number in numbers}
            others = {number: clue for number, clue in step.clues.items() if number not in needy}
            mines, safe = cells_of(needy) & ~cells_of(others), cells_of(others) & ~cells_of(needy)
            is_tight = need_of(needy) - need_of(others) == mines.bit_count()
            if is_tight and (safe, mines) == (step.safe, step.mines) and are_apart(needy) & are_apart(others):
                return needy, others
    return None
