"""Buttons, in a row under a board or in a grid beside it."""

from collections.abc import Sequence
from typing import NamedTuple

from msweep.dialog.language import Kind
from msweep.tui.drawing.layout import Box
from msweep.tui.drawing.look import Look
from msweep.tui.drawing.themes import BLACK
from msweep.tui.terminal.canvas import BOLD, REVERSE, Canvas


class Button(NamedTuple):
    key: str
    label: str
    rank: int = 5  # Where room is short, the button with the lowest rank is left out first.
    clickable: bool = True  # If not, it only says how to type something.

    @property
    def text(self) -> str:
        return f"{self.key} {self.label}".strip()


class Bar(NamedTuple):
    row: Box  # A grid has several rows here.
    places: dict[Button, Box]
    is_grid: bool = False


def lay_out_bar(y: int, left: int, width: int, buttons: Sequence[Button]) -> Bar:
    shown = list(buttons)

    def fits(spacing: int) -> bool:
        return sum(len(button.text) + spacing for button in shown) <= width + 2 - spacing

    while len(shown) > 1 and not fits(2):
        shown.remove(min(reversed(shown), key=lambda button: button.rank))
    padding = 1 if fits(3) else 0
    places, x = {}, left + 2
    for button in shown:
        places[button] = Box(y, x, 1, len(button.text) + 2 * padding)
        x += len(button.text) + 2 + padding
    return Bar(Box(y, left, 1, width), places)


def lay_out_grid(room: Box, buttons: Sequence[Button]) -> Bar:
    """Set the buttons in two columns at the bottom of `room`, with a gap between rows if that fits."""
    shown = [button for button in buttons if button.clickable]
    while len(shown) > 2 * room.height:
        shown.remove(min(reversed(shown), key=lambda button: button.rank))
    rows, width = -(-len(shown) // 2), (room.width - 1) // 2
    pitch = 2 if 2 * rows - 1 <= room.height else 1
    height = max(0, pitch * (rows - 1) + 1)
    top, lefts = room.bottom + 1 - height, (room.left, room.right - width)
    places = {each: Box(top + pitch * (n // 2), lefts[n % 2], 1, width) for n, each in enumerate(shown)}
    return Bar(Box(top, room.left, height, room.width), places, is_grid=True)


def draw_buttons(canvas: Canvas, look: Look, bar: Bar, hovered: Box | None) -> None:
    theme = look.theme
    ground = theme.panel if bar.is_grid else theme.ground
    if bar.places and not bar.is_grid:
        canvas.put(bar.row.top, bar.row.left, Kind.INFO.value, look.comment)
    is_tight = bar.is_grid and 1 < bar.row.height == len({box.top for box in bar.places.values()})
    for button, box in bar.places.items():
        # Without gaps between them, the buttons' grounds would run together.
        has_ground = box == hovered or (button.clickable and not is_tight)
        key, label = (
            look.on_button(ink, box == hovered) if has_ground else look.style(ink, ground)
            for ink in (theme.option, theme.comment)
        )
        indent = max(0, min(1, box.width - len(button.text)))
        canvas.put(box.top, box.left, f"{' ' * indent}{button.text}".ljust(box.width)[: box.width], label)
        canvas.put(box.top, box.left + indent, button.key, key)


def draw_switch(canvas: Canvas, look: Look, y: int, x: int, is_on: bool) -> int:
    """Draw a switch that says in a word whether it is on, and return the column after it."""
    theme = look.theme
    style = (
        look.style(BLACK, theme.good, BOLD, REVERSE)
        if is_on
        else look.style(theme.dim, theme.button[0], BOLD)
    )
    return canvas.put(y, x, " on  " if is_on else " off ", style)
