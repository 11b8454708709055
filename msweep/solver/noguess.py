"""Deal boards that single numbers, pairs of numbers and the mine total can finish."""

from __future__ import annotations

from msweep.engine.cells import neighbour_sums
from msweep.engine.dealer import Dice, places_for_mines
from msweep.engine.errors import RefusedMoveError
from msweep.engine.levels import Level
from msweep.engine.moves import Layout
from msweep.solver.logic import Knowledge
from msweep.solver.masks import lane_members, lanes_at, lanes_of, spread
from msweep.solver.tally import Budget, TooHardError

# Dealing again gives every solvable board the same chance, so it comes first where it can succeed.
FRESH_DEALS = 25
FRESH_DEAL_DENSITY = 0.22
REPAIR_PASSES = 30  # After this many passes over one board, another is dealt.
WORK_LIMIT = 8_000_000  # A unit is one row in one round of deduction.


def deal(level: Level, seed: int, first: int | None) -> Layout:
    assert first is not None  # A no-guess board is dealt for its first click.
    dice, budget = Dice(seed, "no guess"), Budget(WORK_LIMIT)
    places = places_for_mines(level, first)
    board = _Board(level, first, lanes_at(places), dice, budget)
    fresh_deals = FRESH_DEALS if level.mines <= FRESH_DEAL_DENSITY * level.area else 0
    try:
        while True:
            board.mines = lanes_at(dice.pick(places, level.mines))
            fresh_deals -= 1
            repair = fresh_deals < 0
            if any(board.solves(repair) for _ in range(REPAIR_PASSES if repair else 1)):
                return Layout(tuple(lane_members(board.mines)))
    except TooHardError:
        raise RefusedMoveError(
            f"no board without guesses was found for {level.describe()} from this cell: use fewer mines"
        ) from None


class _Board:
    """Knows the mines, and shows `Knowledge` only the numbers that it has proved safe to open."""

    def __init__(self, level: Level, first: int, allowed: int, dice: Dice, budget: Budget) -> None:
        self.mines = 0
        self._level = level
        self._first = 1 << 8 * first
        self._allowed = allowed
        self._all = lanes_at(places_for_mines(level, None))
        self._dice = dice
        self._budget = budget

    def solves(self, repair: bool) -> bool:
        """Play from the first click. With `repair`, move mines wherever logic sticks, and play on.

        A move can undo earlier reasoning, so only a pass that needed none counts.
        """
        seen = Knowledge(self._first, 0, self._all ^ self._first, 0)
        numbers = neighbour_sums(self.mines)
        untouched = True
        # Once the undecided cells are all safe or all mines, the mine total settles them.
        while seen.unknown & self.mines not in (0, seen.unknown):
            self._budget.spend(self._level.height + 8)
            seen.values = numbers & seen.numbered * 0xF
            safe, mines = seen.from_single_numbers()
            if not safe | mines:
                self._budget.spend(
                    6 * (spread(seen.unknown) & seen.numbered).bit_count() + 4 * self._level.height
                )
                safe, mines = seen.from_pairs()
            if not safe | mines:
                if not (repair and self._repair(seen)):
                    return False
                numbers, untouched = neighbour_sums(self.mines), False
            seen.settle(safe, mines)
            seen.numbered |= safe
        return untouched

    def _repair(self, seen: Knowledge) -> bool:
        """Fill or empty the cells around one number. Return False if that changed what was already solved."""
        self._budget.spend(20 * self._level.height)
        clues = list(seen.clues().values())
        if not clues:  # Mines wall the rest off, so move one of them behind the wall.
            wall = spread(seen.unknown) & spread(seen.numbered) & seen.mines
            self._swap(self._some(wall or seen.mines, 1), seen.unknown & ~self.mines)
            return False
        cells = lanes_of(clues[self._dice.below(len(clues))][0])
        changes = sorted((cells & self.mines, cells & ~self.mines), key=int.bit_count)
        inland = seen.unknown & ~spread(seen.numbered)
        for reach in (inland, seen.unknown & ~cells, self._allowed & ~cells):
            for change in changes:
                if self._swap(change, reach & (~self.mines if change & self.mines else self.mines)):
                    return not reach & ~seen.unknown
        return False

    def _swap(self, cells: int, partners: int) -> bool:
        """Turn `cells` into their opposite, and as many of `partners`, so that the total holds."""
        if partners.bit_count() < cells.bit_count():
            return False
        self.mines ^= cells | self._some(partners, cells.bit_count())
        return True

    def _some(self, lanes: int, count: int) -> int:
        return lanes_at(self._dice.pick(lane_members(lanes), count))
