"""The big sign with the name, and the window of light that slides across it."""

from msweep.tui.drawing.layout import Box
from msweep.tui.drawing.look import Look, Window
from msweep.tui.drawing.themes import WHITE, Cover
from msweep.tui.terminal.canvas import BOLD, Canvas

_PIXELS = (
    "#   #  ### #   # #### #### ### ",
    "## ## #    #   # #    #    #  #",
    "# # #  ##  # # # ###  ###  ### ",
    "#   #    # ## ## #    #    #   ",
    "#   # ###  #   # #### #### #   ",
)
_HEIGHT, _WIDTH = len(_PIXELS), len(_PIXELS[0])
SMALL_WIDTH = 2 * _WIDTH
_ROWS_BELOW = 18  # For the main menu, with a gap above it.
_BEAM_PIXELS = 3  # Either side of the light's middle.


def sign_box(window: Window) -> Box:
    """The sign has the same place on every screen, so that it stays put between them."""
    scale = 2 if window.width >= 2 * SMALL_WIDTH + 4 and window.height >= 2 * _HEIGHT + _ROWS_BELOW + 4 else 1
    top = max(0, (window.height - scale * _HEIGHT - _ROWS_BELOW + 1) // 2)
    return Box(top, (window.width - scale * SMALL_WIDTH) // 2, scale * _HEIGHT, scale * SMALL_WIDTH)


def draw_sign(canvas: Canvas, look: Look, box: Box, progress: float) -> None:
    """The light enters at a `progress` of 0 and has left at 1."""
    scale = box.height // _HEIGHT
    middle = progress * (_WIDTH + _HEIGHT + 4 * _BEAM_PIXELS) - 2 * _BEAM_PIXELS
    for y, row in enumerate(_PIXELS):
        for x in (x for x, pixel in enumerate(row) if pixel != " "):
            distance = abs(x + y - middle)
            colour = _colour(look, distance, (x + y) % 2)
            char = look.glyphs.bar[1 if distance < _BEAM_PIXELS and not look.depth else 0]
            for line in range(scale):
                place = box.top + scale * y + line, box.left + 2 * scale * x
                canvas.put(*place, char * 2 * scale, look.style(colour, colour, 0, BOLD))


def _colour(look: Look, distance: float, square: int) -> int:
    theme = look.theme
    if distance < _BEAM_PIXELS / 2:
        return WHITE
    if distance < _BEAM_PIXELS:
        return theme.lit
    return theme.rim[0] if theme.cover is Cover.TEXTURED else theme.covered[square]
