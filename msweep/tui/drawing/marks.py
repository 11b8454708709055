"""This module turns hints and verdicts into marks on the board."""

from msweep.dialog.advice.remarks import Remark
from msweep.engine.cells import Cell
from msweep.tui.drawing.faces import NO_MARK, Face, Light, Mark


def with_remark(marks: dict[Cell, Mark], remark: Remark | None) -> dict[Cell, Mark]:
    """Light what the remark speaks of. What is already settled keeps its face, but gets no light."""
    if remark is None:
        return marks
    faces = (
        dict.fromkeys(remark.known_rewinds, Face.REWIND)
        | dict.fromkeys(remark.known_safe + remark.supposed_safe + remark.safe, Face.SAFE)
        | dict.fromkeys(remark.known_mines + remark.supposed_mines + remark.mines, Face.DANGER)
    )
    lights = (
        dict.fromkeys(remark.shaded + remark.supposed_safe + remark.supposed_mines, Light.AREA)
        | dict.fromkeys(remark.numbers, Light.PROOF)
        | dict.fromkeys(remark.safe, Light.SAFE)
        | dict.fromkeys(remark.mines, Light.DANGER)
    )
    if remark.guess:
        faces[remark.guess], lights[remark.guess] = Face.GUESS, Light.PROOF
    if remark.fatal and lights.get(remark.fatal) is not Light.AREA:  # The sentence counts the shaded cells.
        lights[remark.fatal] = Light.FATAL
    return marks | {cell: Mark(lights.get(cell, Light.NONE), faces.get(cell)) for cell in {*faces, *lights}}


def with_cursor(marks: dict[Cell, Mark], cell: Cell) -> dict[Cell, Mark]:
    return marks | {cell: marks.get(cell, NO_MARK)._replace(cursor=True)}
