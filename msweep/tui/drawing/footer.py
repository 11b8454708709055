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
    rank: int = 5  # where the bar is short of room, the lowest goes first
    clickable: bool = True  # if not, it only says how to type something

    @property
    def text(self) -> str:
        return f"{self.key} {self.label}".strip()


class Bar(NamedTuple):
    row: Box
    places: dict[Button, Box]


class Footer(NamedTuple):
    box: Box  # of the messages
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
    """Long messages run together. Then they take the frame's last row, one other, and the board's rows."""
    room = box.height - 2
    lines = wrapped(look, messages, box.width)
    if len(lines) > room:
        lines = min(lines, wrapped(look, _run_together(messages), box.width), key=len)
    has_gap = len(lines) < room and room > 3
    has_prompt = needs_prompt or len(lines) <= room
    has_bar = not needs_prompt or len(lines) <= room + 1
    end = box.bottom if has_prompt else box.bottom + 1
    lines = lines[: max(0, end - has_bar)]
    top = min(box.top + has_gap + has_bar, end - len(lines))
    bar = lay_out_bar(top - 1, box.left, box.width, buttons) if has_bar else None
    return Footer(Box(top, box.left, len(lines), box.width), lines, bar, box.bottom if has_prompt else None)


def _run_together(messages: Sequence[Line]) -> list[Line]:
    lines: list[Line] = []
    for line in messages:
        kind = line.on_screen or line.kind
        if lines and lines[-1].kind is kind:
            lines[-1] = Line(kind, f"{lines[-1].text} {line.text}")
        else:
            lines.append(Line(kind, line.text))
    return lines


def draw_footer(canvas: Canvas, look: Look, footer: Footer, hovered: Box | None) -> None:
    for y, line in enumerate(footer.lines, footer.box.top):
        canvas.strips[y].clear()  # it may be a row of the board
        draw_line(canvas, look, y, footer.box.left, line)
    if footer.bar:
        canvas.strips[footer.bar.row.top].clear()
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
