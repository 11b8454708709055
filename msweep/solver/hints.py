"""Choose a hint: a certain cell with its proof, a wrong flag, or the best guess."""

from collections.abc import Collection
from enum import Enum, auto
from typing import NamedTuple

from msweep.solver.guess import Guess, best_guess
from msweep.solver.masks import around, first, lane_members, mask_at, mask_of, members
from msweep.solver.odds import Odds
from msweep.solver.position import DIGITS, Position
from msweep.solver.proof import Proof, prove, way_on


class HintKind(Enum):
    CERTAIN = auto()
    WRONG_FLAG = auto()
    REWIND = auto()
    GUESS = auto()


class Hint(NamedTuple):
    kind: HintKind
    cell: int | None  # None where only mines are covered.
    proof: Proof | None = None
    guess: Guess | None = None
    overflagged: int | None = None  # A guess may come with a number that has more flags than mines.


def hint(odds: Odds, hinted_mines: Collection[int] = ()) -> Hint:
    """Mines from earlier hints count as flagged, so that a player who sets no flags still gets on."""
    position, flags = odds.position, mask_of(odds.position.lanes("F"))
    if unnoted := mask_at(position.known_rewinds) & ~flags & ~mask_at(hinted_mines):
        return Hint(HintKind.REWIND, first(unnoted))
    # A rewind may have moved a mine since it was hinted at.
    noted = position.known_rewinds | set(odds.mines).intersection(hinted_mines)
    if (wrong := mask_at(odds.safe) & flags) and not position.first_move_safe:
        proof = prove(odds, members(wrong), noted=noted)
        return Hint(HintKind.WRONG_FLAG, proof.cell, proof)
    if found := way_on(odds, noted=noted):
        return Hint(HintKind.CERTAIN, found.cell, found)
    overflagged = _overflagged(position, flags & ~mask_at(odds.rewinds))
    guess = best_guess(odds)
    return Hint(HintKind.GUESS, guess.cell if guess else None, guess=guess, overflagged=overflagged)


def _overflagged(position: Position, flags: int) -> int | None:
    for number in lane_members(position.lanes(DIGITS)):
        if (around(number) & flags).bit_count() > position.number_at(number):
            return number
    return None
