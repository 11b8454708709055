"""This module turns the odds into marks on the board."""

from msweep.engine.cells import NEIGHBOURS, Cell, cell_at
from msweep.solver.odds import Odds
from msweep.tui.drawing.faces import DIGITS, HEATS, Face, Light, Mark
from msweep.tui.drawing.layout import BoardLayout

_HEAT_STEPS = (0, 0.15, 0.3, 0.55, 1 - 1e-12)


def odds_marks(odds: Odds, layout: BoardLayout, rows: list[str]) -> dict[Cell, Mark]:
    """Mark the covered cells of `rows`, which are the rows in view."""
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
