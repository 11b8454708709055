"""This module turns hints and verdicts into marks on the board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from msweep.dialog.advice.remarks import Remark
from msweep.engine.cells import Cell
from msweep.tui.drawing.faces import NO_MARK, Face, Light, Mark

if TYPE_CHECKING:
    from msweep.review.grades import GradedMove


def with_remark(marks: dict[Cell, Mark], remark: Remark | None) -> dict[Cell, Mark]:
    """Light what the remark speaks of. What is already settled keeps its face, but gets no light."""
    if remark is None:
        return marks
    faces = (
        dict.fromkeys(remark.known_rewinds, Face.REWIND)
        | dict.fromkeys(remark.known_safe + remark.safe, Face.SAFE)
        | dict.fromkeys(remark.known_mines + remark.mines, Face.DANGER)
    )
    lights = (
        dict.fromkeys(remark.shaded, Light.AREA)
        | dict.fromkeys(remark.numbers, Light.PROOF)
        | dict.fromkeys(remark.safe, Light.SAFE)
        | dict.fromkeys(remark.mines, Light.DANGER)
    )
    if remark.guess:
        faces[remark.guess], lights[remark.guess] = Face.GUESS, Light.PROOF
    if remark.fatal:
        lights[remark.fatal] = Light.FATAL
    return marks | {cell: Mark(lights.get(cell, Light.NONE), faces.get(cell)) for cell in {*faces, *lights}}


def with_graded_move(marks: dict[Cell, Mark], move: GradedMove) -> dict[Cell, Mark]:
    """Mark the cell that was chosen, and show its risk. For a chord, the riskiest cell shows it."""
    from msweep.solver.odds import percent  # A game's first frame must not load the solver.

    if move.risk:
        marks = marks | {
            move.riskiest: Mark(
                Light.FATAL if move.hit else Light.DANGER,
                odds="M" if move.risk == 1 else str(percent(move.risk)),
            )
        }
    return with_cursor(marks, move.cell)


def with_cursor(marks: dict[Cell, Mark], cell: Cell) -> dict[Cell, Mark]:
    return marks | {cell: marks.get(cell, NO_MARK)._replace(cursor=True)}
