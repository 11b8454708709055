"""The page of all keys, made from the table of commands."""

from itertools import groupby

from msweep.dialog.commands import Command
from msweep.dialog.language import Kind
from msweep.storage.settings import Keys
from msweep.tui.drawing.look import Look
from msweep.tui.screens.game_words import key_label
from msweep.tui.terminal.canvas import Canvas

_HEADINGS = ("", "keys", "typed", "mouse")
# What works whatever the bindings are.
_FIXED_KEYS = {Command.OPEN: "Enter", Command.LEFT: "arrows", Command.RESTART: "F2"}
_OTHER_ROWS = [
    ("chord only", "", "", "both buttons, or the middle"),
    ("far moves", "Home End PgUp PgDn", "", "the wheel scrolls"),
    ("take the focus", "an arrow, Esc", "Tab : 0-9", "a click"),
]
_COLUMNS = (2, 23, 42, 52)
_WIDTH = 79


def _rows(keys: Keys) -> list[tuple[str, str, str, str]]:
    rows = []
    for about, group in groupby(Command, key=lambda command: command.row.about):
        first, *others = group
        labels = [key_label(keys, command) for command in (first, *others)]
        labels += [first.row.other_key if not others else "", _FIXED_KEYS.get(first, "")]
        rows.append((about, " ".join(filter(None, labels)), first.row.typed, first.row.mouse))
    return [_HEADINGS, *rows, *_OTHER_ROWS]


def draw_key_help(canvas: Canvas, look: Look, keys: Keys) -> None:
    rows = _rows(keys)[: canvas.height - 1]
    top, left = (canvas.height - len(rows) - 1) // 2, max(0, (canvas.width - _WIDTH) // 2)
    for y, row in enumerate(rows, top):
        canvas.put(y, left, Kind.INFO.value, look.comment)
        for column, text in zip(_COLUMNS, row, strict=True):
            style = look.prompt if y == top else look.comment if column == _COLUMNS[0] else look.option
            canvas.put(y, left + column, text, style)
    canvas.put(top + len(rows), left, f"{Kind.PROMPT.value} Any key goes back to the game.", look.prompt)
