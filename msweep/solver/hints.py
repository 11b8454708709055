"""What to point out next: a certain cell with its proof, a wrong flag, or the best guess."""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from msweep.solver.guess import best_move
from msweep.solver.masks import around, first, lane_members, mask_at, mask_of, members
from msweep.solver.odds import Odds, analyse
from msweep.solver.position import DIGITS, Position
from msweep.solver.reasons import Reason, simplest_reason


class HintKind(Enum):
    SAFE = auto()
    MINE = auto()
    WRONG_FLAG = auto()  # on a cell that holds no normal mine
    REWIND = auto()
    GUESS = auto()
    ONLY_MINES = auto()  # are covered


class Hint(NamedTuple):
    kind: HintKind
    cell: int | None = None
    proof: tuple[int, ...] = ()  # the numbers to light up
    reason: Reason | None = None  # for a safe cell, a mine or a wrong flag
    overflagged: int | None = None  # beside a guess: a number with more flags than mines

    @property
    def is_mine(self) -> bool:
        return self.kind in (HintKind.MINE, HintKind.REWIND)


def hint(position: Position, told: Collection[int] = (), odds: Odds | None = None) -> Hint:
    """Mines that earlier hints `told` of count as flagged, so a player who sets no flags still gets on.

    `odds` are those of `position`, if the caller has them.
    """
    odds = odds or analyse(position)
    safe, mines, rewinds = mask_at(odds.safe), mask_at(odds.mines), mask_at(odds.rewinds)
    flags = mask_of(position.lanes("F"))
    noted = flags | mask_at(position.known_mines.union(told))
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
        return Hint(HintKind.ONLY_MINES)
    return Hint(HintKind.GUESS, best, overflagged=_overflagged(position, flags & ~rewinds))


def _proved(kind: HintKind, reason: Reason) -> Hint:
    return Hint(kind, reason.cell, reason.numbers, reason)


def _overflagged(position: Position, flags: int) -> int | None:
    for number in lane_members(position.lanes(DIGITS)):
        if (around(number) & flags).bit_count() > position.number_at(number):
            return number
    return None
