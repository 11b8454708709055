"""Find the steps of a proof that take the mine total."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from msweep.solver.counting import Problem, count, mine_range
from msweep.solver.steps import Clues, Pattern, ProofStep, cells_of, need_of
from msweep.solver.tally import Budget, TooHardError

_GROUPS_TRIED = 2000


def settled_by_count(problem: Problem, budget: Budget) -> int:
    """Return the cells that the numbers and the total settle together, or none if that is too hard."""
    with suppress(TooHardError):
        if found := count(problem, budget):
            return found.safe | found.mines
    return 0


def count_by_groups(clues: Clues, problem: Problem, wanted: int) -> ProofStep | None:
    """Count as players do: add up numbers that share no cell, and see what that leaves for the rest."""
    for group in islice(_groups_apart({}, clues), _GROUPS_TRIED):
        rest, spare = problem.unknown & ~cells_of(group), problem.mines - need_of(group)
        if rest & wanted and spare in (0, rest.bit_count()):
            return ProofStep(Pattern.COUNT, group, 0 if spare else rest, rest if spare else 0)
    return None


def _groups_apart(group: Clues, free: Clues) -> Iterator[Clues]:
    """Yield the group, and each way to add free clues to it so that no two share a cell."""
    yield group
    for number, clue in free.items():
        apart = {later: other for later, other in free.items() if later > number and not other[0] & clue[0]}
        yield from _groups_apart(group | {number: clue}, apart)


def count_by_supposing(clues: Clues, problem: Problem, safe: int, mines: int, budget: Budget) -> ProofStep:
    """Prove one certain cell by how many mines the board would hold if the opposite were true."""
    fewest, most = 0, problem.unknown.bit_count()
    with suppress(TooHardError):
        if (opposite := problem.decide(mines, safe)) and (found := mine_range(opposite[0], budget)):
            fewest, most = (each + opposite[1].bit_count() for each in found)
    return ProofStep(Pattern.COUNT, clues, safe, mines, mines_otherwise=(fewest, most))
