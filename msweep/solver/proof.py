"""Find the simplest proof that a cell is safe or a mine, as a list of small steps.

The search works forwards, as a player does. It takes all the steps that single numbers allow, and turns to
a harder kind of step only when it is stuck. Once a wanted cell is settled, it drops every step that the
cell does not depend on.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from msweep.engine.cells import cell_at
from msweep.solver.counting import Problem
from msweep.solver.groups import forwards
from msweep.solver.masks import (
    around,
    distance,
    lane_members,
    lanes_at,
    mask_at,
    mask_of,
    members,
    spread,
    union,
)
from msweep.solver.odds import Odds
from msweep.solver.position import COVERED, DIGITS, Position
from msweep.solver.steps import (
    WALLS,
    Chains,
    Clues,
    Pattern,
    ProofStep,
    cells_of,
    pairs,
    singles,
    walls,
)
from msweep.solver.tally import Budget, TooHardError
from msweep.solver.totals import count_by_groups, count_by_supposing, settled_by_count

TOPICS = ("single", "1-1", "1-2", "1-2-1", "1-2-2-1", "reduced", "chain", "count")
NEARBY = 3  # A safe cell is near a move if it is at most this much further off than the nearest one.
_WORK = 400_000  # A unit is about one step of a count.
_WORK_PER_CLUE = 20  # Looking for the patterns at one number costs about this much.
_ENDINGS_COMPARED = 24
_ORDER = list(Pattern)
_FINDERS = {Pattern.SINGLE: singles} | dict.fromkeys(WALLS, walls)


class Proof(NamedTuple):
    """Each step may use what the earlier ones settled, and the last one settles `cell`."""

    cell: int
    steps: list[ProofStep]
    # A flag beside a wrong one is no evidence to the player who set both. If `steps` take such a flag on
    # trust, this proof of the same cell does not.
    doubting: Proof | None = None

    @property
    def as_told(self) -> Proof:
        return self.doubting or self

    @property
    def is_mine(self) -> bool:
        return bool(self.steps[-1].mines >> self.cell & 1)

    @property
    def hardest(self) -> ProofStep:
        return max(reversed(self.steps), key=_difficulty)

    @property
    def topic(self) -> str | None:
        """Name the trainer's topic of the hardest step. A pair with no name works like a 1-1 or a 1-2."""
        step = self.hardest
        if step.pattern is Pattern.PAIR:
            return "1-1" if len({need for _, need in step.clues.values()}) == 1 else "1-2"
        topic = "reduced" if step.is_reduced else step.pattern.value
        return topic if topic in TOPICS else None

    def as_json(self) -> list[dict[str, object]]:
        """Return the steps as `solve`, `review` and `train` print them."""
        return [
            {
                "pattern": step.pattern.value,
                "numbers": [list(cell_at(index)) for index in step.clues],
                "safe": [list(cell_at(index)) for index in members(step.safe)],
                "mines": [list(cell_at(index)) for index in members(step.mines)],
            }
            for step in self.steps
        ]


def prove(odds: Odds, cells: Iterable[int], near: int | None = None, noted: Collection[int] = ()) -> Proof:
    """Prove whichever of these certain cells is simplest, or of equally simple ones the nearest to `near`.

    A proof takes a mine as given if it is certain, and is flagged or has gone off. It also takes as given
    the mines of either kind that are in `noted`.
    """
    position, wanted = odds.position, mask_at(cells)
    near = members(wanted)[0] if near is None else near
    shown_safe = wanted if position.first_move_safe else mask_at(position.known_safe | position.known_rewinds)
    shown_mines = mask_at(position.known_mines)
    if shown := wanted & (shown_safe | shown_mines):
        cell = _nearest(shown, near)
        return Proof(cell, [ProofStep(Pattern.KNOWN, {}, shown_safe & 1 << cell, shown_mines & 1 << cell)])

    marked = (mask_of(position.lanes("F")) | mask_at(noted)) & mask_at(odds.mines) & ~wanted
    ruled_out = mask_at(noted) & ~mask_at(odds.mines)
    proof = _search(odds, wanted, near, marked, ruled_out)
    if position.character_at(proof.cell) == "F" and not proof.is_mine:
        disputed = _beside_wrong_flags(odds) & marked & ~shown_mines
        if any(step.reach & disputed for step in proof.steps):
            return proof._replace(
                doubting=_search(odds, 1 << proof.cell, near, marked & ~disputed, ruled_out)
            )
    return proof


def _beside_wrong_flags(odds: Odds) -> int:
    """Return the flags that share a number with a flag on a safe cell."""
    flags = odds.position.lanes("F")
    return mask_of(spread(spread(flags & lanes_at(odds.safe)) & odds.position.lanes(DIGITS)) & flags)


def _search(odds: Odds, wanted: int, near: int, marked: int, ruled_out: int) -> Proof:
    """The cells in `marked` are taken as mines, and those in `ruled_out` as holding none."""
    position = odds.position
    shown_safe = mask_at(position.known_safe | position.known_rewinds)
    mines = marked | mask_at(position.known_mines) | mask_of(position.lanes("@"))
    notes = _Notes(position, mask_of(position.lanes(COVERED)) & ~mines & ~ruled_out, mines)
    if proof := _Search(odds, notes, wanted, near).run(unused=shown_safe & notes.unknown):
        return proof
    # The numbers need the help of a marked start, or of a rewind mine whose zero has been covered again.
    given = ProofStep(Pattern.KNOWN, {}, shown_safe & notes.unknown, 0)
    proof = _Search(odds, notes.after([given]), wanted, near).run(unused=0)
    assert proof is not None  # With every fact in use, the count proves any certain cell.
    return Proof(proof.cell, [given, *proof.steps])


def proof_at(odds: Odds, cell: int) -> Proof | None:
    """Prove one cell, or return None if it is not certainly safe or a mine."""
    return prove(odds, [cell]) if cell in odds.safe or cell in odds.mines else None


def safe_near(odds: Odds, move: int) -> Proof | None:
    """Prove the simplest safe cell near a move. A marked start is chosen only where nothing else is safe."""
    safe = [cell for cell in odds.safe if cell not in odds.position.known_safe] or odds.safe
    if not safe:
        return None
    furthest = min(distance(move, cell) for cell in safe) + NEARBY
    proof = prove(odds, (cell for cell in safe if distance(move, cell) <= furthest), move)
    # A cell that the numbers alone prove teaches more, even if it is further off.
    return prove(odds, safe, move) if proof.steps[0].pattern is Pattern.KNOWN else proof


def way_on(odds: Odds, near: int | None = None, noted: Collection[int] = ()) -> Proof | None:
    """Prove the simplest safe cell or unflagged mine, or return None if nothing more is certain."""
    position = odds.position
    seen = position.known_mines.union(noted, lane_members(position.lanes("F")))
    cells = [*odds.safe, *(mine for mine in odds.mines if mine not in seen)]
    return prove(odds, cells, near, noted) if cells else None


def _nearest(cells: int, near: int) -> int:
    return min(members(cells), key=partial(distance, near))


def _difficulty(step: ProofStep) -> tuple[int, int, bool]:
    """Rank a step. The two walls are equally hard, and so are the 1-1 and the 1-2."""
    alike = {Pattern.ONE_TWO_TWO_ONE: Pattern.ONE_TWO_ONE, Pattern.ONE_TWO: Pattern.ONE_ONE}
    rank = _ORDER.index(alike.get(step.pattern, step.pattern))
    if step.pattern is Pattern.CHAIN:
        return rank, len(step.clues), not forwards(step, step.settled)
    return rank, 0, step.is_reduced


class _Notes(NamedTuple):
    """The undecided cells and the known mines, part of the way through a proof."""

    position: Position
    unknown: int
    mines: int

    def after(self, steps: list[ProofStep]) -> _Notes:
        settled, mines = union(step.settled for step in steps), union(step.mines for step in steps)
        return _Notes(self.position, self.unknown & ~settled, self.mines | mines)

    def clues(self, numbers: Iterable[int]) -> Clues:
        """Return the clues of those numbers that still have an undecided neighbour."""
        return {
            number: (cells, self.position.number_at(number) - (around(number) & self.mines).bit_count())
            for number in numbers
            if (cells := around(number) & self.unknown)
        }


class _Search:
    def __init__(self, odds: Odds, start: _Notes, wanted: int, near: int) -> None:
        self._odds = odds
        self._start = self._notes = start
        self._wanted = wanted
        self._near = near
        self._budget = Budget(_WORK)
        self._chains = Chains(self._budget)
        self._rounds: list[list[ProofStep]] = []  # No step depends on another of its own round.
        position = odds.position
        self._numbers = lane_members(spread(position.lanes(COVERED)) & position.lanes(DIGITS))
        self._clues = start.clues(self._numbers)

    def run(self, unused: int) -> Proof | None:
        """Return the proof, or None if it would need to know that the cells in `unused` are safe."""
        with suppress(TooHardError):
            while steps := self._simplest_steps():
                if endings := [step for step in steps if step.settled & self._wanted]:
                    endings.sort(key=lambda step: self._cost(self._ending_in(step)))
                    return min(map(self._pruned, endings[:_ENDINGS_COMPARED]), key=self._cost)
                if steps[0].pattern is not Pattern.SINGLE:
                    # One hard step may be enough to let single numbers go on.
                    steps = [min(steps, key=self._distance_to_go)]
                self._rounds.append(steps)
                self._take(steps)
        if self._notes.position.mines is None:
            return None if unused else self._by_all_numbers()
        return self._by_count(unused)  # A count is true of any certain cell, also when the work has run out.

    def _take(self, steps: list[ProofStep]) -> None:
        self._notes = self._notes.after(steps)
        self._clues = self._notes.clues(self._clues)

    def _simplest_steps(self) -> list[ProofStep]:
        if steps := list(singles(self._clues)):
            return steps
        clues = _linked_to(self._wanted, self._clues)
        self._budget.spend(_WORK_PER_CLUE * len(clues))
        if steps := list(walls(clues)) or list(pairs(clues)):
            return steps
        whole = self._chains.joined(clues)
        provable = whole.settled & self._wanted
        return self._chains.shortest(whole, _nearest(provable, self._near)) if provable else []

    def _distance_to_go(self, step: ProofStep) -> float:
        cell = _nearest(step.settled, self._near)
        return distance(cell, _nearest(self._wanted, cell))

    def _ending_in(self, step: ProofStep) -> Proof:
        """Return the proof of this step alone. It ends in a safe cell if it can, since that opens more."""
        cell = _nearest(step.safe & self._wanted or step.mines & self._wanted, self._near)
        return Proof(cell, [step._replace(known_mines=self._notes.mines)])

    def _cost(self, proof: Proof) -> tuple[object, ...]:
        return _difficulty(proof.hardest), len(proof.steps), proof.is_mine, distance(proof.cell, self._near)

    def _pruned(self, ending: ProofStep) -> Proof:
        """Return the proof that ends in this step, with no step that it can do without."""
        cell = self._ending_in(ending).cell
        steps = self._replayed(self._leading_to(ending), cell)
        for place in reversed(range(len(steps) - 1)):
            steps = self._replayed(steps[:place] + steps[place + 1 :], cell) or steps
        return Proof(cell, steps)

    def _leading_to(self, ending: ProofStep) -> list[ProofStep]:
        """Go back through the rounds, and keep the steps that settled what a kept step may rely on."""
        kept, needed = [ending], self._premises(ending)
        for steps in reversed(self._rounds):
            while steps := [step for step in steps if step.settled & needed]:
                kept.append(step := max(steps, key=partial(_overlap, needed)))
                needed = needed & ~step.settled | self._premises(step)
        return kept[::-1]

    def _premises(self, step: ProofStep) -> int:
        """A number that is full relies only on its mines, and one with no room only on its safe cells."""
        decided = step.reach & ~cells_of(step.clues)
        if step.pattern is not Pattern.SINGLE:
            return decided
        return decided & (self._notes.mines if step.safe else ~self._notes.mines)

    def _replayed(self, plan: list[ProofStep], cell: int) -> list[ProofStep]:
        """Work the steps out afresh from their numbers. Return none if they no longer settle the cell."""
        notes, steps = self._start, []
        for planned in plan:
            clues = notes.clues(planned.clues)
            if planned.pattern is Pattern.CHAIN:
                step: ProofStep | None = self._chains.joined(clues)
            else:
                step = next(_FINDERS.get(planned.pattern, pairs)(clues), None)
            if step and step.settled:
                steps.append(step._replace(known_mines=notes.mines))
                if step.settled >> cell & 1:
                    return steps
                notes = notes.after([step])
        return []

    def _by_count(self, unused: int) -> Proof | None:
        """Prove a cell from the mine total, in one step that takes all that the numbers prove as known."""
        wanted = self._wanted
        with suppress(TooHardError):
            whole = self._chains.joined(self._clues)
            self._take([whole._replace(safe=whole.safe & ~wanted, mines=whole.mines & ~wanted)])
        left = (self._notes.position.mines or 0) - self._notes.mines.bit_count()
        problem = Problem(list(self._clues.values()), self._notes.unknown, left)
        if unused & problem.unknown and not (wanted := wanted & settled_by_count(problem, self._budget)):
            return None
        if not (step := count_by_groups(self._clues, problem, wanted)):
            step = count_by_supposing(self._clues, problem, *self._one_of(wanted), self._budget)
            safe, mines = (mask_at(cells) & problem.unknown for cells in (self._odds.safe, self._odds.mines))
            step = step._replace(also_safe=safe, also_mines=mines)
        return self._ending_in(step._replace(total=(problem.unknown, left)))

    def _by_all_numbers(self) -> Proof:
        """Where the work has run out and there is no total, name every number that can bear on the cell."""
        safe, mines = self._one_of(self._wanted)
        clues = _linked_to(safe | mines, self._start.clues(self._numbers))
        self._notes = self._start
        return self._ending_in(ProofStep(Pattern.CHAIN, clues, safe, mines))

    def _one_of(self, cells: int) -> tuple[int, int]:
        """Choose the nearest safe cell, or else the nearest mine. Return a mask of each kind, one empty."""
        mines = cells & mask_at(self._odds.mines)
        cell = 1 << _nearest(cells & ~mines or mines, self._near)
        return cell & ~mines, cell & mines


def _overlap(cells: int, step: ProofStep) -> int:
    return (step.settled & cells).bit_count()


def _linked_to(cells: int, clues: Clues) -> Clues:
    """Return the clues that touch these cells, or that a row of shared cells links to one that does."""
    linked: Clues = {}
    while more := {
        number: clue for number, clue in clues.items() if clue[0] & cells and number not in linked
    }:
        linked |= more
        cells = cells_of(more)
    return dict(sorted(linked.items()))
