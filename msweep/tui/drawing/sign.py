"""The big sign, with a window of light that slides across it."""

from msweep.tui.drawing.look import Look
from msweep.tui.terminal.canvas import BOLD, Canvas

_PIXELS = (
    "#   #  ### #   # #### #### ### ",
    "## ## #    #   # #    #    #  #",
    "# # #  ##  # # # ###  ###  ### ",
    "#   #    # ## ## #    #    #   ",
    "#   # ###  #   # #### #### #   ",
)
HEIGHT = len(_PIXELS)
WIDTH = 2 * len(_PIXELS[0])
_BEAM = 3  # pixels either side of its middle


def draw_sign(canvas: Canvas, look: Look, top: int, progress: float) -> None:
    """The light enters at a `progress` of 0 and has left at 1."""
    theme, (full, _) = look.theme, look.glyphs.bar
    middle = progress * (len(_PIXELS[0]) + HEIGHT + 4 * _BEAM) - 2 * _BEAM
    left = (canvas.width - WIDTH) // 2
    for y, row in enumerate(_PIXELS):
        for x, pixel in enumerate(row):
            if pixel != " ":
                distance = abs(x + y - middle)
                colour = (
                    0xFFFFFF
                    if distance < _BEAM / 2
                    else theme.lit
                    if distance < _BEAM
                    else theme.covered[(x + y) % 2]
                )
                char = look.glyphs.bar[1] if distance < _BEAM and not look.depth else full
                canvas.put(top + y, left + 2 * x, char * 2, look.style(colour, colour, 0, BOLD))
