"""The four kinds of line, in their six colours."""

import re
from collections.abc import Iterable

from msweep.dialog.language import Kind, Line
from msweep.text import printable
from msweep.tui.drawing.look import Look
from msweep.tui.terminal.canvas import Canvas

_NUMBER = re.compile(r"((?<![A-Za-z\\])\d+(?:[.x]\d+)?%?(?![\dA-Za-z]))")
_INSIDE_A_CELL = re.compile(r"(?<=\d,) (?=\d)")


def wrapped(look: Look, lines: Iterable[Line], width: int) -> list[Line]:
    """Wrap lines to `width`. Every piece of a long line starts with its kind again."""
    room, out = max(1, width - 2), []
    for line in lines:
        kind, text = line.on_screen or line.kind, printable(line.text)
        while look.measure(text) > room:
            cut = room
            while cut > 1 and look.measure(text[:cut]) > room:
                cut -= 1
            # Break at a space, but not the one inside a cell's (x, y).
            space = _INSIDE_A_CELL.sub("_", text[: cut + 2]).rfind(" ", 1, cut + 1)
            cut = space if space > 0 else cut
            out.append(Line(kind, text[:cut]))
            text = text[cut:].lstrip()
        out.append(Line(kind, text))
    return out


def draw_line(canvas: Canvas, look: Look, y: int, x: int, line: Line) -> None:
    if line.kind is Kind.ERROR:
        canvas.put(y, x, str(line), look.error)
    else:
        inks = {
            Kind.INFO: look.theme.comment,
            Kind.PROMPT: look.theme.prompt,
            Kind.WARNING: look.theme.warning,
        }
        draw_text(canvas, look, y, x, str(line), inks[line.kind], look.theme.ground)


def draw_text(canvas: Canvas, look: Look, y: int, x: int, text: str, ink: int, ground: int) -> int:
    """Draw text with its numbers picked out, and return the column after it."""
    for position, piece in enumerate(_NUMBER.split(text)):
        x = canvas.put(y, x, piece, look.style(look.theme.number if position % 2 else ink, ground))
    return x


def draw_prompt(canvas: Canvas, look: Look, y: int, x: int, question: str, typed: str) -> None:
    """Draw the prompt with the terminal's cursor at its end. Of a long line, only the end is shown."""
    room = canvas.width - x - 1
    lead = (
        f"{Kind.PROMPT.value} {question} "
        if canvas.measure(question) + 12 < room
        else f"{Kind.PROMPT.value} "
    )
    tail = printable(typed[-room:])
    while canvas.measure(lead + tail) > room and tail:
        tail = tail[1:]
    canvas.cursor = y, canvas.put(y, x, lead + tail, look.prompt)


def draw_bar(canvas: Canvas, look: Look, y: int, x: int, length: int, share: float) -> int:
    """Draw a progress bar, and return the column after it."""
    full, empty = look.glyphs.bar[0], look.glyphs.bar[1]
    filled = round(length * share)
    x = canvas.put(y, x, full * filled, look.option)
    return canvas.put(y, x, empty * (length - filled), look.comment)
