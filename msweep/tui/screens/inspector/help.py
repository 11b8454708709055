"""The inspector's help: the layout in three sentences, the colours, and the keys."""

from typing import Any

from msweep.dialog.commands import Command
from msweep.dialog.inspector.words import PRIMER
from msweep.dialog.language import Kind, Line, info
from msweep.inspector.snapshot import Snapshot
from msweep.tui.drawing.inspector.cards import key_pieces, typeset
from msweep.tui.drawing.layout import TEXT_WIDTH, Box
from msweep.tui.drawing.lines import draw_line, wrapped
from msweep.tui.screens.screen import Screen
from msweep.tui.terminal.canvas import Canvas

_NAMES_COLUMNS = 12
_COLOURS_ROWS = 3
_ROWS = {
    (
        Command.LEFT,
        Command.DOWN,
        Command.UP,
        Command.RIGHT,
    ): "move the cursor, as do the arrows and the mouse",
    (Command.GO_TO,): "go to a cell (3 4), an address (0x84) or a move (move 12)",
    (Command.NEXT_MINE,): "go to the next mine",
    (Command.NEXT,): "go to the next byte that has changed, or has a fault",
    (Command.STEP_BACK, Command.STEP_ON): "step through the moves, as does the slider at the top",
    (Command.FIRST, Command.LAST): "go to the start, or to the end, where a game is live again",
    (Command.PAGE_UP, Command.PAGE_DOWN): "scroll, as does the wheel",
    (Command.SWITCH_VIEW,): "bytes or tiles, where there is no room for both",
    (Command.ZOOM_IN, Command.ZOOM_OUT): "larger or smaller tiles",
}
_KEY_NAMES = {Command.FIRST: "Home", Command.LAST: "End", Command.PAGE_UP: "PgUp", Command.PAGE_DOWN: "PgDn"}


def draw_help(canvas: Canvas, screen: Screen[Any], snapshot: Snapshot) -> None:
    """A low window keeps the keys, and loses the colours and then the sentences."""
    look, width = screen.look, min(TEXT_WIDTH, canvas.width)
    rows = [(commands, about) for commands, about in _ROWS.items() if screen.allows(commands[0])]
    room = canvas.height - 2 - len(rows)
    primer = wrapped(look, [info(typeset(look, " ".join(PRIMER)))], width)
    primer_rows = len(primer) + 1 if len(primer) < room else 0
    colours_rows = _COLOURS_ROWS if primer_rows + _COLOURS_ROWS <= room else 0
    left, top = (canvas.width - width) // 2, 1 + (room - primer_rows - colours_rows) // 2
    for y, line in enumerate(primer[:primer_rows], top):
        draw_line(canvas, look, y, left, line)
    for piece in key_pieces(look, Box(top + primer_rows, left + 1, colours_rows, width - 1), snapshot):
        canvas.put(*piece[:4])
    for y, (commands, about) in enumerate(rows, top + primer_rows + colours_rows):
        names = " ".join(_KEY_NAMES.get(each) or screen.key_label(each) for each in commands)
        canvas.put(y, left + 2, names, look.option)
        canvas.put(y, left + 2 + _NAMES_COLUMNS, about, look.comment)
    draw_line(canvas, look, canvas.height - 1, left, Line(Kind.PROMPT, "Any key goes back."))
