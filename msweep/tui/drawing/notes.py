"""The notes are all that goes with a board: figures, messages, buttons and the prompt.

In a wide window they fill a panel beside the board, and in a narrow one the rows under it.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, Protocol

from msweep.dialog.language import Line
from msweep.tui.drawing.buttons import Bar, Button, draw_buttons, lay_out_bar, lay_out_grid
from msweep.tui.drawing.layout import BoardLayout, Box
from msweep.tui.drawing.lines import draw_line, wrapped
from msweep.tui.drawing.look import Look
from msweep.tui.terminal.canvas import Canvas

ESSENTIAL = 9  # A block of this rank is shown under the board even if the prompt must make way for it.
OVER_FRAME = 10  # A block of this rank may also cover the frame's last row, to get its second height.
_PROMPT_ROWS, _MESSAGE_ROWS = 2, 7
_ROOMY_WIDTH = 36


class Block(Protocol):
    """Some rows that draw themselves, such as a table of figures."""

    @property
    def rank(self) -> int:
        """Where room is short, the block with the lowest rank shrinks or is left out first."""

    def heights(self, look: Look, width: int) -> Sequence[int]:
        """List the heights that it can be drawn in, from the least to the greatest."""

    def draw(self, canvas: Canvas, look: Look, box: Box, ground: int) -> None: ...

    def __hash__(self) -> int: ...


class Notes(NamedTuple):
    messages: tuple[Line, ...] = ()
    buttons: tuple[Button, ...] = ()
    beside: tuple[Block, ...] = ()  # At the top of the panel.
    below: tuple[Block, ...] = ()  # Where there is no panel, these stand above the messages if they fit.
    needs_prompt: bool = True  # If not, a long message under the board may take the prompt's row.


class NotesLayout(NamedTuple):
    panel: Box | None
    blocks: dict[Block, Box]
    box: Box  # The messages stand here.
    lines: list[Line]
    bar: Bar | None
    prompt: Box | None

    def ground(self, look: Look) -> int:
        return look.theme.panel if self.panel else look.theme.ground


@lru_cache(maxsize=8)
def lay_out_notes(look: Look, board: BoardLayout, notes: Notes) -> NotesLayout:
    return _beside(look, board.notes, notes) if board.has_panel else lay_out_below(look, board.notes, notes)


def _beside(look: Look, panel: Box, notes: Notes) -> NotesLayout:
    """The prompt and the buttons keep to the bottom, so that they stay put while the messages change."""
    margin = 2 if panel.width >= _ROOMY_WIDTH else 1
    inside = Box(panel.top + 1, panel.left + margin, panel.height - 1, panel.width - 2 * margin)
    prompt = inside._replace(top=inside.bottom + 1 - _PROMPT_ROWS, height=_PROMPT_ROWS)
    # The buttons get gaps between them only if the blocks can still have most of their rows.
    wanted = sum(block.heights(look, inside.width)[-1] + 1 for block in notes.beside)
    grid_rows = max(inside.height // 5, inside.height - _PROMPT_ROWS - _MESSAGE_ROWS - wanted)
    bar = lay_out_grid(inside._replace(top=prompt.top - 1 - grid_rows, height=grid_rows), notes.buttons)
    room = bar.row.top - 1 - inside.top
    lines = wrapped(look, [line for line in notes.messages if not line.optional], inside.width)[:room]
    box = inside._replace(top=inside.top + room - len(lines), height=len(lines))
    blocks = _stack(look, inside._replace(height=room - len(lines) + (not lines)), notes.beside, gap=1)
    return NotesLayout(panel, blocks, box, lines, bar, prompt)


def lay_out_below(look: Look, box: Box, notes: Notes) -> NotesLayout:
    """Long messages take the prompt's row or the buttons', then the frame's last row, and only then cells."""
    room = box.height - 2
    spare = room + (not notes.needs_prompt) - len(_fitted(look, notes.messages, box.width, 0))
    shown = [block for block in notes.below if block.rank >= ESSENTIAL]
    essential = sum(_height_below(block, block.heights(look, box.width), spare) for block in shown)
    lines = _fitted(look, notes.messages, box.width, room - essential)[: max(0, box.bottom - essential)]
    over = len(lines) + essential - room
    has_prompt = notes.needs_prompt or over <= 0
    has_bar = not notes.needs_prompt or over <= 1
    last = box.bottom - has_prompt - has_bar
    top = min(box.top, last + 1 - len(lines) - essential)
    return NotesLayout(
        None,
        _stack(look, box._replace(top=top, height=last + 1 - top - len(lines)), notes.below, gap=0),
        box._replace(top=last + 1 - len(lines), height=len(lines)),
        lines,
        lay_out_bar(last + 1, box.left, box.width, notes.buttons) if has_bar else None,
        box._replace(top=box.bottom, height=1) if has_prompt else None,
    )


def _height_below(block: Block, choices: Sequence[int], spare: int) -> int:
    fitting = [size for size in choices if size <= spare]
    if block.rank >= OVER_FRAME:
        fitting += [size for size in choices[:2] if size <= spare + 1]
    return max(fitting, default=choices[0])


def _stack(look: Look, box: Box, blocks: Sequence[Block], gap: int) -> dict[Block, Box]:
    """By rank, give the blocks their least heights, and then let them grow into the rows that are left.

    The essential blocks do both before the others get any rows.
    """
    heights: dict[Block, int] = {}
    left = box.height
    by_rank = sorted(blocks, key=lambda block: -block.rank)
    for _, group in groupby(by_rank, key=lambda block: block.rank >= ESSENTIAL):
        placed = {}
        for block in group:
            choices = block.heights(look, box.width)
            if choices[0] + gap <= left:
                placed[block] = choices
                left -= choices[0] + gap
        for block, choices in placed.items():
            heights[block] = max(height for height in choices if height <= choices[0] + left)
            left -= heights[block] - choices[0]
    places, top = {}, box.top
    for block in filter(heights.__contains__, blocks):
        places[block] = box._replace(top=top, height=heights[block])
        top += heights[block] + gap
    return places


def _fitted(look: Look, messages: tuple[Line, ...], width: int, room: int) -> list[Line]:
    """Wrap the messages. To make them fit, leave optional ones out, last first, and run the rest together."""
    kept = [line for line in messages if not line.optional or look.measure(str(line)) <= width]
    for line in reversed(kept.copy()):
        if line.optional and len(wrapped(look, kept, width)) > room:
            kept.remove(line)
    lines = wrapped(look, kept, width)
    return lines if len(lines) <= room else wrapped(look, _run_together(kept), width)


def _run_together(messages: Sequence[Line]) -> list[Line]:
    lines: list[Line] = []
    for line in messages:
        kind = line.on_screen or line.kind
        if lines and lines[-1].kind is kind:
            lines[-1] = Line(kind, f"{lines[-1].text} {line.text}")
        else:
            lines.append(Line(kind, line.text))
    return lines


def draw_notes(canvas: Canvas, look: Look, layout: NotesLayout, hovered: Box | None) -> None:
    ground = layout.ground(look)
    if panel := layout.panel:
        for y in range(panel.top, panel.bottom + 1):
            canvas.put(y, panel.left, " " * panel.width, look.style(ground, ground))
    else:
        for y in range(min(box.top for box in (layout.box, *layout.blocks.values())), layout.box.bottom + 1):
            canvas.blank(y)  # A long message may have taken a row of the board.
    for block, box in layout.blocks.items():
        block.draw(canvas, look, box, ground)
    for y, line in enumerate(layout.lines, layout.box.top):
        draw_line(canvas, look, y, layout.box.left, line, ground)
    if layout.bar:
        draw_buttons(canvas, look, layout.bar, hovered)
