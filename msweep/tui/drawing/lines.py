"""Wrap and draw the four kinds of line, in their six colours."""

import re
from collections.abc import Iterable

from msweep.dialog.language import Kind, Line
from msweep.text import printable
from msweep.tui.drawing.layout import Box
from msweep.tui.drawing.look import Look
from msweep.tui.terminal.canvas import BOLD, Canvas

_NUMBER = re.compile(r"((?<![A-Za-z\\])\d+(?:[.x]\d+)?%?(?![\dA-Za-z]))")
_UNBREAKABLE = re.compile(r"(?<=\d,) (?=\d)|(?<=\d) (?=s\b)")
_COLUMNS_TO_TYPE_IN = 6


def wrapped(look: Look, lines: Iterable[Line], width: int) -> list[Line]:
    """Wrap lines to `width`. Every piece of a long line starts with its kind again."""
    room, out = max(1, width - 2), []
    for line in lines:
        kind, text = line.on_screen or line.kind, printable(line.text)
        while look.measure(text) > room:
            cut = room
            while cut > 1 and look.measure(text[:cut]) > room:
                cut -= 1
            # Break at a space, but not the one inside a cell's (x, y), nor before the s of a time.
            space = _UNBREAKABLE.sub("_", text[: cut + 3]).rfind(" ", 1, cut + 1)
            cut = space if space > 0 else cut
            out.append(Line(kind, text[:cut]))
            text = text[cut:].lstrip()
        out.append(Line(kind, text))
    return out


def draw_line(canvas: Canvas, look: Look, y: int, x: int, line: Line, ground: int | None = None) -> None:
    theme = look.theme
    ground = theme.ground if ground is None else ground
    if line.kind is Kind.ERROR:
        canvas.put(y, x, str(line), look.style(theme.error, ground, 0, BOLD))
    elif line.kind is Kind.PROMPT:
        canvas.put(y, x, str(line), look.style(theme.prompt, ground))
    else:
        draw_text(
            canvas, look, y, x, str(line), theme.comment if line.kind is Kind.INFO else theme.warning, ground
        )


def draw_text(canvas: Canvas, look: Look, y: int, x: int, text: str, ink: int, ground: int) -> int:
    """Draw text with its numbers picked out, and return the column after it."""
    for position, piece in enumerate(_NUMBER.split(text)):
        x = canvas.put(y, x, piece, look.style(look.theme.number if position % 2 else ink, ground))
    return x


def draw_prompt(
    canvas: Canvas, look: Look, box: Box, question: str, typed: str | None, ground: int | None = None
) -> None:
    """Draw the prompt with the terminal's cursor at its end. Of a long line, only the end is shown.

    Where nothing can be typed, `typed` is None, and the question is a tip that has no cursor.
    """
    room = box.width - (0 if typed is None else _COLUMNS_TO_TYPE_IN)
    pieces = wrapped(look, [Line(Kind.PROMPT, question)], room)
    *above, last = (
        pieces[: box.height] if typed is None or len(pieces) <= box.height else [Line(Kind.PROMPT, "")]
    )
    for y, line in enumerate(above, box.top):
        draw_line(canvas, look, y, box.left, line, ground)
    lead, tail = f"{last} ", printable((typed or "")[-box.width :])
    while canvas.measure(lead + tail) >= box.width and tail:
        tail = tail[1:]
    y, style = (
        box.top + len(above),
        look.style(look.theme.prompt, look.theme.ground if ground is None else ground),
    )
    end = canvas.put(y, box.left, (lead + tail)[: box.width], style)
    if typed is not None:
        canvas.cursor = y, end


def draw_bar(canvas: Canvas, look: Look, y: int, x: int, length: int, share: float) -> int:
    """Draw a progress bar, and return the column after it."""
    full, empty = look.glyphs.bar[0], look.glyphs.bar[1]
    filled = round(length * share)
    x = canvas.put(y, x, full * filled, look.option)
    return canvas.put(y, x, empty * (length - filled), look.comment)
