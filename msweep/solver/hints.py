"""A hint points out a certain cell with its proof, a wrong flag, or the best guess."""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from msweep.solver.guess import best_move
from msweep.solver.masks import around, first, lane_members, mask_at, mask_of, members
from msweep.solver.odds import Odds
from msweep.solver.position import DIGITS, Position
from msweep.solver.reasons import Reason, simplest_reason


class HintKind(Enum):
    SAFE = auto()
    MINE = auto()
    WRONG_FLAG = auto()
    REWIND = auto()
    GUESS = auto()
    ONLY_MINES_LEFT = auto()


class Hint(NamedTuple):
    kind: HintKind
    cell: int | None = None
    proof: tuple[int, ...] = ()  # These numbers are lit.
    reason: Reason | None = None
    overflagged: int | None = None  # A guess may come with a number that has more flags than mines.

    @property
    def is_mine(self) -> bool:
        return self.kind in (HintKind.MINE, HintKind.REWIND)


def hint(odds: Odds, hinted_mines: Collection[int] = ()) -> Hint:
    """Mines from earlier hints count as flagged, so that a player who sets no flags still gets on."""
    position = odds.position
    safe, mines, rewinds = mask_at(odds.safe), mask_at(odds.mines), mask_at(odds.rewinds)
    flags = mask_of(position.lanes("F"))
    noted = flags | mask_at(position.known_mines.union(hinted_mines))
    # A proof may lean on a flag, but only on one that the solver has proved for itself.
    given = mines & noted
    if unnoted := mask_at(position.known_rewinds) & ~noted:
        zeros = around(first(unnoted)) & mask_of(position.lanes("0"))
        return Hint(HintKind.REWIND, first(unnoted), tuple(members(zeros)))
    if safe & flags and not position.first_move_safe:
        return _proved(HintKind.WRONG_FLAG, simplest_reason(position, safe & flags, 0, given))
    if safe | mines & ~noted:
        reason = simplest_reason(position, safe, mines & ~noted, given)
        return _proved(HintKind.MINE if reason.is_mine else HintKind.SAFE, reason)
    best = best_move(odds)
    if best is None:
        return Hint(HintKind.ONLY_MINES_LEFT)
    return Hint(HintKind.GUESS, best, overflagged=_overflagged(position, flags & ~rewinds))


def _proved(kind: HintKind, reason: Reason) -> Hint:
    return Hint(kind, reason.cell, reason.numbers, reason)


def _overflagged(position: Position, flags: int) -> int | None:
    for number in lane_members(position.lanes(DIGITS)):
        if (around(number) & flags).bit_count() > position.number_at(number):
            return number
    return None
