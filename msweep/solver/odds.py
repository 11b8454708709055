"""Find the safe cells, the certain mines and the odds of a position."""

from math import nextafter
from typing import NamedTuple

from msweep.engine.cells import index_of
from msweep.solver.clashes import clashes_in, clues_of
from msweep.solver.counting import Count, Problem, StretchCounts, count, count_for_any_total
from msweep.solver.estimate import estimate
from msweep.solver.logic import Knowledge
from msweep.solver.masks import lane_members, lanes_at, mask_of, members
from msweep.solver.position import COVERED, Position, PositionError
from msweep.solver.tally import Budget, TooHardError
from msweep.text import counted, listed

WORK_LIMIT = 2_500_000  # A unit is about one step of the count.
_MOST_NAMED = 12
# The chance of a doubtful cell stays between these two, so that rounding never makes it certain.
_NEARLY_SAFE, _NEARLY_CERTAIN = nextafter(0, 1), nextafter(1, 0)


def percent(chance: float) -> int:
    """Round a chance to a whole percentage. Only a certainty gives 0 or 100."""
    return min(99, max(1, round(chance * 100))) if 0 < chance < 1 else round(chance * 100)


def label_of(chance: float) -> str:
    return "S" if chance == 0 else "M" if chance == 1 else str(percent(chance))


class Odds(NamedTuple):
    position: Position
    safe: list[int]
    mines: list[int]
    rewinds: list[int]  # Known rewind mines hold no normal mine, but are never called safe.
    chances: dict[int, float]  # Every covered cell's chance of a normal mine.
    problem: Problem  # What single numbers leave undecided.
    counted: Count | None  # None if the problem was too hard to count.
    tallies: StretchCounts

    @property
    def too_hard(self) -> bool:
        return self.counted is None

    @property
    def exact(self) -> bool:
        return not self.too_hard and self.position.mines is not None

    def label(self, index: int) -> str:
        """Return two characters: S for safe, M for a mine, R for a rewind mine, or a percentage."""
        return " R" if index in self.rewinds else label_of(self.chances[index]).rjust(2)

    def grid(self, rows: list[str]) -> list[list[str]]:
        indices = ([index_of(x, y) for x in range(len(row))] for y, row in enumerate(rows))
        return [[self.label(index) if index in self.chances else " -" for index in row] for row in indices]


def analyse(position: Position) -> Odds:
    knowledge = Knowledge.of(position)
    knowledge.settle_single_numbers()
    problem = _problem(position, knowledge)
    tallies: StretchCounts = {}
    counter = count_for_any_total if position.mines is None else count
    try:
        counted_up = counter(problem, Budget(WORK_LIMIT), tallies)
    except TooHardError:
        counted_up = None
        problem = _settle_without_counting(position, knowledge)
        doubtful, certain = estimate(problem, position.mines is not None), 0
    else:
        if counted_up is None:
            raise _impossible(position, fits_the_numbers=None not in tallies.values())
        doubtful, certain = counted_up.chances, counted_up.mines

    covered = position.lanes(COVERED)
    mines = lane_members(knowledge.mines & covered) + members(certain)
    safe = lane_members(covered & ~(knowledge.unknown | knowledge.mines))
    safe += members(counted_up.safe) if counted_up else []
    if position.first_move_safe:
        safe, mines, doubtful = lane_members(covered), [], []
    chances = dict.fromkeys(safe, 0.0) | dict.fromkeys(mines, 1.0)
    for chance, cells in doubtful:
        for index in members(cells):
            chances[index] = min(max(chance, _NEARLY_SAFE), _NEARLY_CERTAIN)
    rewinds = set(safe) if _only_mines_are_covered(position) else position.known_rewinds
    return Odds(
        position,
        sorted(set(safe) - rewinds),
        sorted(mines),
        sorted(rewinds),
        chances,
        problem,
        counted_up,
        tallies,
    )


class LatestOdds:
    """A cache that counts again only when more than the player's marks has changed."""

    def __init__(self) -> None:
        self._odds: Odds | None = None

    def of(self, position: Position) -> Odds:
        if self._odds is None or self._odds.position.facts() != position.facts():
            self._odds = analyse(position)
        return self._odds._replace(position=position)


def plainly_safe(position: Position, cells: list[int]) -> bool:
    """Tell whether single numbers prove them all safe, which is far quicker to find than the odds."""
    if position.known_rewinds.intersection(cells):
        return False
    knowledge = Knowledge.of(position)
    knowledge.settle_single_numbers()
    return not (knowledge.unknown | knowledge.mines) & lanes_at(cells)


def _only_mines_are_covered(position: Position) -> bool:
    """Tell whether every covered cell that holds no normal mine must hold a rewind mine."""
    if position.mines is None or not position.hidden_rewinds:
        return False
    return position.lanes(COVERED + "@").bit_count() == position.mines + position.hidden_rewinds


def _settle_without_counting(position: Position, knowledge: Knowledge) -> Problem:
    while not knowledge.is_broken() and any(found := knowledge.from_pairs()):
        knowledge.settle(*found)
        knowledge.settle_single_numbers()
    problem = _problem(position, knowledge)
    if position.mines is None or 0 < problem.mines < problem.unknown.bit_count():
        return problem
    if problem.clues:  # Each of these still needs both a mine and a safe cell.
        raise _impossible(position, fits_the_numbers=True)
    mines = knowledge.unknown if problem.mines else 0
    knowledge.settle(knowledge.unknown ^ mines, mines)
    return _problem(position, knowledge)


def _problem(position: Position, knowledge: Knowledge) -> Problem:
    """Return what is left to decide. Where the total is unknown, its count of mines is 0 and unused."""
    if knowledge.is_broken():
        raise _impossible(position, fits_the_numbers=False)
    left = 0 if position.mines is None else position.mines - knowledge.mines.bit_count()
    if not 0 <= left <= knowledge.unknown.bit_count():
        raise _impossible(position, fits_the_numbers=True)
    return Problem(list(knowledge.clues().values()), mask_of(knowledge.unknown), left)


def _impossible(position: Position, fits_the_numbers: bool) -> PositionError:
    if fits_the_numbers and position.mines is not None:
        clashes = []
        why = f"no placing of {counted(position.mines, 'mine')} fits its numbers; check the total"
    else:
        clashes = clashes_in(position)
        why = _why_they_clash(clashes[0], position)
    error = PositionError(f"this position is impossible: {why}")
    error.clashes = clashes
    return error


def _why_they_clash(numbers: list[int], position: Position) -> str:
    names = listed(list(map(position.name_of, numbers))) if len(numbers) <= _MOST_NAMED else "its numbers"
    if len(numbers) > 1:
        return f"{names} cannot all be right"
    _, need = clues_of(position)[numbers[0]]
    return f"{names} has too {'many mines around it' if need < 0 else 'few covered neighbours'}"
