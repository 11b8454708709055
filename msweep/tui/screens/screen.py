"""What every screen is."""

from __future__ import annotations

from msweep.dialog.app import App
from msweep.tui.drawing.look import Look
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Event

FRAME_TIME = 1 / 30


class Screen:
    def __init__(self, app: App) -> None:
        self.app = app

    @property
    def animated(self) -> bool:
        return self.app.settings["animations"] == "on"

    def least_size(self) -> tuple[int, int]:
        """Rows and columns."""
        return 8, 40

    def draw(self, canvas: Canvas, look: Look, now: float) -> float | None:
        """Returns the seconds until it must be drawn again, or None if only input can change it."""
        raise NotImplementedError

    def handle(self, event: Event, shown: Canvas) -> None:
        raise NotImplementedError


def draw_too_small(canvas: Canvas, look: Look, rows: int, columns: int) -> None:
    needs, has = f"{columns}x{rows}", f"{canvas.width}x{canvas.height}"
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
