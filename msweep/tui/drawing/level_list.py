"""The list that drops down from the level's name."""

from msweep.engine.levels import LEVELS
from msweep.tui.drawing.layout import Box
from msweep.tui.drawing.look import Look
from msweep.tui.terminal.canvas import BOLD, Canvas

_WIDTH = 27


def lay_out_levels(under: Box) -> dict[Box, str]:
    return {Box(y, under.left, 1, _WIDTH): name for y, name in enumerate(LEVELS, under.bottom + 1)}


def draw_levels(canvas: Canvas, look: Look, places: dict[Box, str], chosen: int) -> None:
    plain = look.style(look.theme.header_text, look.theme.header_button[0], BOLD)
    for position, (box, name) in enumerate(places.items()):
        level = LEVELS[name]
        text = f" {name:13}{level.width:>3}x{level.height:<3}{level.mines:>4}"
        canvas.put(box.top, box.left, text.ljust(box.width), look.lit if position == chosen else plain)
