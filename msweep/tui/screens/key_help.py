"""The page of all keys."""

from msweep.dialog.language import INFO, PROMPT
from msweep.storage.settings import KEYS, Settings
from msweep.tui.drawing.look import Look
from msweep.tui.terminal.canvas import Canvas

# What to do, then how: by a key, by typing, and by mouse.
_TABLE = (
    ("", "keys", "typed", "mouse"),
    ("open, or chord", "{open}, Enter", "x y", "left click"),
    ("chord only", "", "", "middle click"),
    ("flag", "{flag}", "x y F", "right, Ctrl/Alt+click"),
    ("question mark", "{question}", "x y ?", ""),
    ("move", "arrows, {left}{down}{up}{right}", "", ""),
    ("ends of the row", "Home, End", "", ""),
    ("scroll", "PgUp, PgDn", "", "wheel"),
    ("hint", "{hint}", "H", ""),
    ("odds on or off", "{odds}", "O", ""),
    ("pause", "{pause}", "P", ""),
    ("undo a hit", "{undo}", "Z", ""),
    ("give up", "{give-up}", "D", ""),
    ("start over", "{restart}", "R", ""),
    ("save and leave", "{quit}", "Q", ""),
    ("this page", "{help}", "?", ""),
    ("take the focus", "an arrow", "Tab : 0-9", "a click"),
)
_COLUMNS = (2, 19, 34, 46)
_WIDTH = 68


def key_label(settings: Settings, command: str) -> str:
    return settings[f"key.{command}"].replace("space", "Space")


def draw_key_help(canvas: Canvas, look: Look, settings: Settings) -> None:
    keys = {command: key_label(settings, command) for command in KEYS}
    rows = _TABLE[: canvas.height - 2]
    top, left = (canvas.height - len(rows) - 2) // 2, max(0, (canvas.width - _WIDTH) // 2)
    for y, row in enumerate(rows, top):
        canvas.put(y, left, INFO, look.comment)
        for column, text in zip(_COLUMNS, row, strict=True):
            style = look.prompt if y == top else look.comment if column == _COLUMNS[0] else look.option
            canvas.put(y, left + column, text.format_map(keys), style)
    canvas.put(top + len(rows) + 1, left, f"{PROMPT} Any key goes back to the game.", look.prompt)
