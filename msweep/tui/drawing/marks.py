"""This module turns hints and verdicts into marks on the board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msweep.dialog.advice.remarks import Remark
from msweep.engine.cells import Cell
from msweep.tui.drawing.faces import NO_MARK, Face, Light, Mark

if TYPE_CHECKING:
    from msweep.review.grades import GradedMove


def with_remark(marks: dict[Cell, Mark], remark: Remark | None) -> dict[Cell, Mark]:
    if remark is None:
        return marks
    marks = marks | dict.fromkeys(remark.numbers, Mark(Light.PROOF))
    # The first is the one that the sentence names.
    marks |= {cell: Mark(face=Face.SAFE) for cell in remark.safe if cell not in marks}
    marks |= dict.fromkeys(remark.safe[:1], Mark(Light.SAFE, Face.SAFE))
    marks |= dict.fromkeys(remark.mines, Mark(Light.DANGER, Face.DANGER))
    if remark.guess:
        marks[remark.guess] = Mark(Light.PROOF, Face.GUESS)
    return marks


def with_graded_move(marks: dict[Cell, Mark], move: GradedMove) -> dict[Cell, Mark]:
    """Mark the cell that was chosen, and show its risk. For a chord, the riskiest cell shows it."""
    from msweep.solver.odds import percent  # A game's first frame must not load the solver.

    if move.risk:
        marks = marks | {
            move.riskiest: Mark(Light.DANGER, odds="M" if move.risk == 1 else str(percent(move.risk)))
        }
    return with_cursor(marks, move.cell)


def with_cursor(marks: dict[Cell, Mark], cell: Cell) -> dict[Cell, Mark]:
    return marks | {cell: marks.get(cell, NO_MARK)._replace(cursor=True)}
