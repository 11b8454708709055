"""What stands in for a screen that the window cannot hold."""

from msweep.tui.drawing.layout import Size
from msweep.tui.drawing.look import Look
from msweep.tui.terminal.canvas import Canvas


def draw_too_small(canvas: Canvas, look: Look, least: Size) -> None:
    needs, has = f"{least.width}x{least.height}", f"{canvas.width}x{canvas.height}"
    choices = (
        [f"~ The window is too small: it is {has}, and needs {needs}."],
        ["~ Window too small:", f"~ it needs {needs}"],
        [f"~ needs {needs}"],
        [needs],
    )
    fitting = (
        lines for lines in choices if len(lines) <= canvas.height and max(map(len, lines)) <= canvas.width
    )
    lines = next(fitting, ["~"])
    for y, line in enumerate(lines, (canvas.height - len(lines)) // 2):
        canvas.centre(y, line, look.warning)
