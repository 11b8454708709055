"""The rows under a board: a bar of buttons, messages, and the prompt's row."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from msweep.dialog.language import Kind, Line
from msweep.tui.drawing.layout import Box
from msweep.tui.drawing.lines import draw_line, wrapped
from msweep.tui.drawing.look import Look
from msweep.tui.terminal.canvas import Canvas


class Button(NamedTuple):
    key: str
    label: str
    rank: int = 5  # Where room is short, the button with the lowest rank is left out first.
    clickable: bool = True  # If not, it only says how to type something.

    @property
    def text(self) -> str:
        return f"{self.key} {self.label}".strip()


class Bar(NamedTuple):
    row: Box
    places: dict[Button, Box]


class Footer(NamedTuple):
    box: Box  # The messages stand here.
    lines: list[Line]
    bar: Bar | None
    prompt_row: int | None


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


@lru_cache(maxsize=8)
def lay_out_footer(
    look: Look, box: Box, messages: tuple[Line, ...], buttons: tuple[Button, ...], needs_prompt: bool
) -> Footer:
    """Long messages take the frame's last row, and then the prompt's or the buttons'."""
    room = box.height - 2
    lines = _fitted(look, messages, box.width, room)[: box.bottom]
    bar_row: int | None
    prompt_row: int | None
    if len(lines) <= room:
        has_gap = room > max(3, len(lines))
        top = box.top + (2 if has_gap else 1)
        bar_row, prompt_row = top - 1, box.bottom
    elif len(lines) == room + 1 and needs_prompt:
        top, bar_row, prompt_row = box.top, box.top - 1, box.bottom
    else:
        top = box.bottom - len(lines)
        bar_row, prompt_row = (None, box.bottom) if needs_prompt else (box.bottom, None)
    bar = None if bar_row is None else lay_out_bar(bar_row, box.left, box.width, buttons)
    return Footer(Box(top, box.left, len(lines), box.width), lines, bar, prompt_row)


def _fitted(look: Look, messages: tuple[Line, ...], width: int, room: int) -> list[Line]:
    """Wrap the messages, run together if that saves rows. Leave optional ones out rather than hide a cell."""
    optional = [line for line in messages if line.optional]
    choices = [optional[:count] for count in range(len(optional))] + [optional[-1:], optional]
    for left_out in choices:
        kept = [line for line in messages if line not in left_out]
        lines = wrapped(look, kept, width)
        if len(lines) > room:
            lines = min(lines, wrapped(look, _run_together(kept), width), key=len)
        if len(lines) <= room + 2:
            break
    return lines


def _run_together(messages: Sequence[Line]) -> list[Line]:
    lines: list[Line] = []
    for line in messages:
        kind = line.on_screen or line.kind
        if lines and lines[-1].kind is kind and not line.whole and not lines[-1].whole:
            lines[-1] = Line(kind, f"{lines[-1].text} {line.text}")
        else:
            lines.append(Line(kind, line.text, whole=line.whole))
    return lines


def draw_footer(canvas: Canvas, look: Look, footer: Footer, hovered: Box | None) -> None:
    for y, line in enumerate(footer.lines, footer.box.top):
        canvas.blank(y)  # This may be a row of the board.
        draw_line(canvas, look, y, footer.box.left, line)
    if footer.bar:
        canvas.blank(footer.bar.row.top)
        draw_buttons(canvas, look, footer.bar, hovered)


def draw_buttons(canvas: Canvas, look: Look, bar: Bar, hovered: Box | None) -> None:
    theme = look.theme
    if bar.places:
        canvas.put(bar.row.top, bar.row.left, Kind.INFO.value, look.comment)
    for button, box in bar.places.items():
        key, label = look.option, look.comment
        if button.clickable:
            key, label = (look.on_button(ink, box == hovered) for ink in (theme.option, theme.comment))
        canvas.put(box.top, box.left, button.text.center(box.width), label)
        canvas.put(box.top, box.left + (box.width - len(button.text)) // 2, button.key, key)
