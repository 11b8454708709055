"""Hints, verdicts and odds, as marks on the board."""

from msweep.dialog.remarks import Remark
from msweep.engine.cells import NEIGHBOURS, Cell, cell_at
from msweep.review.grades import GradedMove
from msweep.solver.odds import Odds, percent
from msweep.tui.drawing.faces import DIGITS, HEATS, NO_MARK, Face, Light, Mark
from msweep.tui.drawing.layout import BoardLayout

_HEAT_STEPS = (0, 0.15, 0.3, 0.55, 1 - 1e-12)


def odds_marks(odds: Odds, layout: BoardLayout, rows: list[str]) -> dict[Cell, Mark]:
    """`rows` are those in view."""
    marks, rewinds = {}, set(odds.rewinds)
    for index, chance in odds.chances.items():
        x, y = cell_at(index)
        if y not in layout.rows or rows[y - layout.scroll][x] not in (Face.COVERED, Face.QUESTION):
            continue
        # A rewind mine holds no normal one, but must not look safe.
        light = Light.REWIND if index in rewinds else HEATS[sum(chance > step for step in _HEAT_STEPS)]
        # Two digits fill the smallest tile. Far from the numbers all say the same, so every other is enough.
        is_spared = layout.zoom == 1 and (x + y) % 2 and 0 < chance < 1 and not _is_beside_number(odds, index)
        marks[x, y] = Mark(light, odds="" if is_spared else odds.label(index).strip())
    return marks


def _is_beside_number(odds: Odds, index: int) -> bool:
    return any(odds.position.character_at(index + step) in DIGITS for step in NEIGHBOURS)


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
    """The cell that was chosen, and its risk: for a chord, that of the riskiest cell."""
    if move.risk:
        marks = marks | {
            move.riskiest: Mark(Light.DANGER, odds="M" if move.risk == 1 else str(percent(move.risk)))
        }
    return with_cursor(marks, move.cell)


def with_cursor(marks: dict[Cell, Mark], cell: Cell) -> dict[Cell, Mark]:
    return marks | {cell: marks.get(cell, NO_MARK)._replace(cursor=True)}
