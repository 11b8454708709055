"""Set flags and question marks, and check the counts of a chord. Nothing here opens a cell."""

from msweep.engine.cells import FLAG, MARKS, MINE, OPEN, SPENT, cell_at
from msweep.engine.errors import RefusedMoveError
from msweep.engine.field import Field
from msweep.engine.moves import Effect, Outcome
from msweep.text import counted


def toggle_mark(field: Field, index: int, mark: int) -> Outcome:
    byte = field.cells[index]
    if byte & OPEN:
        raise RefusedMoveError(f"{cell_at(index)} is open: only a covered cell can be marked")
    if byte & mark:
        field.cells[index] = byte & ~MARKS
        return Outcome(Effect.UNMARKED, cell_at(index))
    field.cells[index] = byte & ~MARKS | mark
    return Outcome(Effect.MARKED, cell_at(index))


def chord_flag(field: Field, index: int) -> Outcome:
    """Flag all covered neighbours of a number, or unflag them if all have flags."""
    cells = field.cells
    number, covered = _number_for_chord(field, index), field.covered_around(index)
    if number != len(covered):
        raise RefusedMoveError(
            f"{cell_at(index)} shows {number} but has {counted(len(covered), 'covered neighbour')}: "
            "a chord-flag needs the two to match"
        )
    unflagged = sum(not cells[near] & FLAG for near in covered)
    for near in covered:
        cells[near] = cells[near] & ~MARKS | (FLAG if unflagged else 0)
    return Outcome(Effect.MARKED if unflagged else Effect.UNMARKED, cell_at(index), unflagged or number)


def chord_targets(field: Field, index: int) -> list[int]:
    """List the cells that a chord on this number opens, or refuse it if the flags do not match."""
    number, flags = _number_for_chord(field, index), len(field.around(index, FLAG))
    if number != flags:
        raise RefusedMoveError(
            f"{cell_at(index)} shows {number} but has {counted(flags, 'flag')} around it: "
            "a chord needs the two to match"
        )
    return [near for near in field.covered_around(index) if not field.cells[near] & FLAG]


def _number_for_chord(field: Field, index: int) -> int:
    if field.cells[index] == SPENT:
        raise RefusedMoveError(f"{cell_at(index)} is a spent rewind mine, which cannot be chorded")
    if field.cells[index] != OPEN:
        raise RefusedMoveError(f"{cell_at(index)} is covered: only an open number can be chorded")
    return len(field.around(index, MINE))
