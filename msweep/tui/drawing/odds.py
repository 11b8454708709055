"""The odds as marks on the board."""

from msweep.dialog.advice.odds_words import own_figures
from msweep.engine.cells import Cell, cell_at
from msweep.solver.odds import Odds
from msweep.tui.drawing.faces import HEATS, Face, Light, Mark
from msweep.tui.drawing.layout import BoardLayout

_HEAT_STEPS = (0, 0.15, 0.3, 0.55, 1 - 1e-12)


def odds_marks(odds: Odds, layout: BoardLayout, rows: list[str]) -> dict[Cell, Mark]:
    """Mark the cells that show their own odds. `rows` are the rows in view. The rest stay plain lawn."""
    marks = {}
    for index, label in own_figures(odds)[0].items():
        x, y = cell_at(index)
        if y in layout.rows and rows[y - layout.scroll][x] in (Face.COVERED, Face.QUESTION):
            heat = HEATS[sum(odds.chances[index] > step for step in _HEAT_STEPS)]
            # A rewind mine holds no normal one, but must not look safe.
            marks[x, y] = Mark(Light.REWIND if index in odds.rewinds else heat, odds=label)
    return marks
