"""The four kinds of line, in their six colours, and the prompt that is typed into."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from msweep.dialog.language import ERROR, INFO, MAX_LINE, PROMPT, WARNING, Line, Option
from msweep.text import printable
from msweep.tui.drawing.look import Look
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Key

TEXT_WIDTH = 78
_NUMBER = re.compile(r"((?<![A-Za-z\\])\d+(?:[.x]\d+)?%?(?![\dA-Za-z]))")


class TextArea(NamedTuple):
    left: int
    width: int
    top: int
    bottom: int  # the prompt's row


class Prompt:
    """The line being typed."""

    def __init__(self) -> None:
        self.text = ""

    def edit(self, key: Key) -> str | None:
        """Returns the line when Enter ends it. Raises EOFError for Ctrl-D on an empty line."""
        name = " " if key.name == "tab" else key.name
        if len(name) == 1:
            self.text += name * (len(self.text) <= MAX_LINE)  # one over is enough to be refused
        elif name == "enter":
            line, self.text = self.text, ""
            return line
        elif name == "backspace":
            self.text = self.text[:-1]
        elif name in ("ctrl-u", "escape"):
            self.text = ""
        elif name == "ctrl-w":
            self.text = self.text.rstrip()[: -len("".join(self.text.split()[-1:])) or None]
        elif name == "ctrl-d" and not self.text:
            raise EOFError
        return None

    def draw(self, canvas: Canvas, look: Look, y: int, x: int, question: str) -> None:
        room = canvas.width - x - 1
        lead = f"{PROMPT} {question} " if canvas.measure(question) + 12 < room else f"{PROMPT} "
        tail = printable(self.text[-room:])
        while canvas.measure(lead + tail) > room and tail:
            tail = tail[1:]
        canvas.cursor = y, canvas.put(y, x, lead + tail, look.prompt)


def wrapped(canvas: Canvas, lines: Iterable[Line], width: int) -> list[Line]:
    """Every piece of a long line starts with its kind again."""
    out = []
    for kind, whole in lines:
        text = printable(whole)
        while canvas.measure(text) > width - 2:
            cut = max(1, width - 2)
            while cut > 1 and canvas.measure(text[:cut]) > width - 2:
                cut -= 1
            # Break at a space, but not the one inside a cell's (x, y).
            space = re.sub(r"(?<=\d,) (?=\d)", "_", text[: cut + 2]).rfind(" ", 1, cut + 1)
            cut = space if space > 0 else cut
            out.append(Line(kind, text[:cut]))
            text = text[cut:].lstrip()
        out.append(Line(kind, text))
    return out


def draw_line(canvas: Canvas, look: Look, y: int, x: int, line: Line, marked: bool = True) -> None:
    style = {INFO: look.comment, PROMPT: look.prompt, WARNING: look.warning, ERROR: look.error}[line.kind]
    text = str(line) if marked else line.text
    for position, piece in enumerate([text] if line.kind == ERROR else _NUMBER.split(text)):
        x = canvas.put(y, x, piece, look.number if position % 2 else style)


def draw_bar(canvas: Canvas, look: Look, y: int, x: int, length: int, share: float) -> int:
    """Returns the column after the bar."""
    (full, empty), filled = look.glyphs.bar, round(length * share)
    x = canvas.put(y, x, full * filled, look.option)
    return canvas.put(y, x, empty * (length - filled), look.comment)


def draw_messages(canvas: Canvas, look: Look, area: TextArea, messages: list[Line]) -> bool:
    """Above the prompt. Long ones grow upwards; returns whether the row for actions is still free."""
    lines = wrapped(canvas, messages, area.width)[: area.bottom]
    top = min(area.top + 1, area.bottom - len(lines))
    for y, line in enumerate(lines, top):
        if y < area.top:
            canvas.put(y, 0, " " * canvas.width, look.comment)
        draw_line(canvas, look, y, area.left, line)
    return top > area.top


def draw_actions(canvas: Canvas, look: Look, area: TextArea, actions: list[Option]) -> None:
    """One line of keys and what they do. Those with a name can be clicked."""
    x, width, y, _ = area
    shown = list(actions)
    for spare in (
        "mark",
        "odds",
        "give up",
        "restart",
        "pause",
        "hint",
        "flag",
        "open",
        "faster",
        "slower",
        "back",
    ):
        if sum(len(action.key) + len(action.summary) + 3 for action in shown) > width + 1:
            shown = [action for action in shown if action.summary != spare]
    x = canvas.put(y, x, f"{INFO} " * bool(shown), look.comment)
    for key, name, summary in shown:
        end = canvas.put(y, canvas.put(y, x, key, look.option), f" {summary}", look.comment)
        if name:
            canvas.add_button(y, x, end, name)
        x = end + 2
