"""The trainer's list of topics, under a round's score or a title."""

from collections.abc import Sequence
from typing import NamedTuple

from msweep.tui.drawing.card import has_large_text, large_text
from msweep.tui.drawing.layout import TEXT_WIDTH, Box
from msweep.tui.drawing.look import Look, Window
from msweep.tui.drawing.training import RoundProgress, draw_bar, fill_box
from msweep.tui.terminal.canvas import BOLD, Canvas

_TITLE_HEIGHTS, _SCORE_HEIGHTS = (1, 3), (1, 3, 7, 9)
_FOOTER_ROWS = 4
_BAR_WIDTH = 8
_WIDE = 72  # A narrower row has no room for the player's record.


class TopicsLayout(NamedTuple):
    top: Box  # For the score or the title.
    rows: dict[str, Box]
    footer: Box


def lay_out_topics(window: Window, names: Sequence[str], chosen: str, has_score: bool) -> TopicsLayout:
    """In a low window the score shrinks first, and then the list scrolls to show the chosen topic."""
    width, room = min(TEXT_WIDTH, window.width), window.height - _FOOTER_ROWS - 1
    left = (window.width - width) // 2
    heights = _SCORE_HEIGHTS if has_score else _TITLE_HEIGHTS
    top_rows = max((height for height in heights if height + len(names) <= room), default=1)
    room -= top_rows
    pitch = 2 if room >= 2 * len(names) else 1
    shown = max(1, min(len(names), room))
    first = max(0, names.index(chosen) + 1 - shown)
    top = Box(max(0, room - shown * pitch) // 2, left, top_rows, width)
    places = enumerate(names[first : first + shown])
    rows = {name: Box(top.bottom + 2 + pitch * place, left, 1, width) for place, name in places}
    return TopicsLayout(top, rows, Box(top.bottom + 2 + pitch * shown, left, _FOOTER_ROWS, width))


def draw_score(canvas: Canvas, look: Look, box: Box, line: str, progress: RoundProgress) -> None:
    """Draw the score as large as `box` allows, with the round's answers in its last row."""
    right, band = sum(progress.answers), box._replace(height=max(1, box.height - 2))
    rows = [line]
    if band.height > 4 and has_large_text(look):
        rows = [*large_text(f"{right}/{progress.size}"), "", *rows]
    fill_box(canvas, band, rows, look.header)
    if box.height > 1:
        progress.draw(canvas, look, box._replace(top=box.bottom))


class TopicRow(NamedTuple):
    name: str
    summary: str
    record: str
    share_right: float | None

    def draw(self, canvas: Canvas, look: Look, box: Box, is_chosen: bool, is_hovered: bool) -> None:
        theme = look.theme
        ground = theme.button[is_hovered] if is_chosen or is_hovered else theme.panel
        canvas.put(box.top, box.left, " " * box.width, look.style(theme.dim, ground))
        sign = look.glyphs.sideways[1] if is_chosen else " "
        x = canvas.put(box.top, box.left, f" {sign} {self.name:10}", look.style(theme.option, ground, BOLD))
        canvas.put(box.top, x, self.summary[: box.right - x], look.style(theme.comment, ground))
        bar = box.right - _BAR_WIDTH - 2
        if box.width < _WIDE:
            return
        ink = theme.dim if self.share_right is None else theme.bright
        canvas.put(box.top, bar - len(self.record) - 2, self.record, look.style(ink, ground))
        if self.share_right is not None:
            bar_box = box._replace(left=bar, width=_BAR_WIDTH)
            draw_bar(canvas, look, bar_box, self.share_right, (theme.good, theme.bad), ground)
