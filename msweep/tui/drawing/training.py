"""The trainer's blocks: the card beside a puzzle, the round's progress and score, and the list of topics."""

from collections.abc import Sequence
from typing import NamedTuple

from msweep.dialog.language import info
from msweep.dialog.training.slides import Tone
from msweep.tui.drawing.blocks import draw_heading
from msweep.tui.drawing.card import large_text
from msweep.tui.drawing.layout import Box
from msweep.tui.drawing.lines import wrapped
from msweep.tui.drawing.look import Look
from msweep.tui.drawing.notes import ESSENTIAL
from msweep.tui.drawing.themes import BLACK
from msweep.tui.terminal.abilities import Repertoire
from msweep.tui.terminal.canvas import BOLD, REVERSE, Canvas, Style

_WIDE = 60  # From this width on, a card's heading and the round's progress share a row.
_WIDE_CARD_ROWS = 5
_PROGRESS_WIDTH = 40
_BAR_WIDTH = 12


class RoundProgress(NamedTuple):
    answers: tuple[bool, ...]
    size: int
    current: int | None  # The puzzle at this place is on the board.

    def draw(self, canvas: Canvas, look: Look, box: Box) -> None:
        """Draw a box for each puzzle. Of a long round, draw those up to the current one."""
        theme = look.theme
        signs = "✗✓" if look.glyphs.blocks is Repertoire.FULL else "x+"
        pitch = max(2, min(4, (box.width + 1) // self.size))
        shown = min(self.size, (box.width + 1) // pitch)
        first = max(0, min(len(self.answers) + 1, self.size) - shown)
        left = box.left + (box.width + 1 - shown * pitch) // 2
        for place in range(first, first + shown):
            if place < len(self.answers):
                is_right = self.answers[place]
                sign, style = signs[is_right], _band(look, theme.good if is_right else theme.bad)
            elif place == self.current:
                sign, style = "?", _band(look, theme.face)
            else:
                sign, style = " " if look.depth >= 256 else ".", look.style(theme.dim, theme.button[0])
            canvas.put(box.top, left + (place - first) * pitch, sign.center(pitch - 1), style)


class SlideCard(NamedTuple):
    """The card has the round's progress, a heading on a band in the slide's colour, and the caption."""

    tone: Tone
    heading: str
    caption: str
    progress: RoundProgress
    rank: int = ESSENTIAL

    def heights(self, look: Look, width: int) -> Sequence[int]:
        lines = len(self._lines(look, width))
        return (
            range(1 + lines, max(1 + lines, _WIDE_CARD_ROWS) + 1)
            if width >= _WIDE
            else [1 + lines, 4 + lines, 6 + lines]
        )

    def draw(self, canvas: Canvas, look: Look, box: Box, ground: int) -> None:
        theme, lines = look.theme, self._lines(look, box.width)
        spare = box.height - 1 - len(lines)
        if box.width >= _WIDE:  # The band and the progress share a row, above the caption on its own ground.
            band = Box(
                box.top + (box.height >= _WIDE_CARD_ROWS - 1 and spare > 0),
                box.left,
                1,
                box.width - _PROGRESS_WIDTH,
            )
            self.progress.draw(canvas, look, Box(band.top, band.right + 1, 1, _PROGRESS_WIDTH - 1))
            page = Box(band.bottom + 1, box.left, box.bottom - band.bottom, box.width)
            _fill(canvas, page, lines, look.style(theme.bright, theme.panel))
        else:
            band = box._replace(top=box.top + 2, height=spare - 2) if spare else box._replace(height=1)
            if spare:
                self.progress.draw(canvas, look, box)
            for y, line in enumerate(lines, box.bottom + 1 - len(lines)):
                canvas.put(y, box.left, line, look.style(theme.bright, ground))
        colours = {Tone.QUESTION: theme.face, Tone.LESSON: theme.safe, Tone.RIGHT: theme.good}
        _fill(canvas, band, [self.heading], _band(look, colours.get(self.tone, theme.bad)))

    def _lines(self, look: Look, width: int) -> list[str]:
        return _lines(look, self.caption, width - 2 if width >= _WIDE else width)


class Reminder(NamedTuple):
    """Where the panel has room, the topic's idea stays in view in dim letters."""

    text: str
    rank: int = 2

    def heights(self, look: Look, width: int) -> Sequence[int]:
        return [1 + len(_lines(look, self.text, width))]

    def draw(self, canvas: Canvas, look: Look, box: Box, ground: int) -> None:
        draw_heading(canvas, look, box, "the idea", ground)
        for y, line in enumerate(_lines(look, self.text, box.width), box.top + 1):
            canvas.put(y, box.left, line, look.style(look.theme.dim, ground))


def draw_score(canvas: Canvas, look: Look, box: Box, cheer: str, progress: RoundProgress) -> None:
    """Draw the score as large as `box` allows, with the round's answers in its last row."""
    right, band = sum(progress.answers), box._replace(height=max(1, box.height - 2))
    rows = [f"{cheer}  Score: {right} of {progress.size}"]
    if band.height > 4 and look.depth and look.glyphs.blocks is not Repertoire.ASCII:
        rows = [*large_text(f"{right}/{progress.size}"), "", *rows]
    _fill(canvas, band, rows, look.header)
    if box.height > 1:
        progress.draw(canvas, look, box._replace(top=box.bottom))


def draw_title(canvas: Canvas, look: Look, box: Box, title: str) -> None:
    _fill(canvas, box, [title], look.header)


class TopicRow(NamedTuple):
    name: str
    summary: str
    record: str
    share_right: float | None

    def draw(self, canvas: Canvas, look: Look, box: Box, is_chosen: bool) -> None:
        theme = look.theme
        ground = theme.button[1] if is_chosen else theme.panel
        canvas.put(box.top, box.left, " " * box.width, look.style(theme.dim, ground))
        sign = look.glyphs.sideways[1] if is_chosen else " "
        x = canvas.put(box.top, box.left, f" {sign} {self.name:10}", look.style(theme.option, ground, BOLD))
        canvas.put(box.top, x, self.summary[: box.right - x], look.style(theme.comment, ground))
        bar = box.right - _BAR_WIDTH - 2
        if box.width < _WIDE + _BAR_WIDTH:
            return
        ink = theme.dim if self.share_right is None else theme.bright
        canvas.put(box.top, bar - len(self.record) - 2, self.record, look.style(ink, ground))
        if self.share_right is not None:
            right = round(_BAR_WIDTH * self.share_right)
            marks = (look.glyphs.track,) * 2 if look.depth and look.glyphs.blocks else look.glyphs.bar
            x = canvas.put(box.top, bar, marks[0] * right, look.style(theme.good, ground))
            canvas.put(box.top, x, marks[1] * (_BAR_WIDTH - right), look.style(theme.bad, ground))


def _lines(look: Look, text: str, width: int) -> list[str]:
    return [
        line.text for line in wrapped(look, [info(text)], width + 2)
    ]  # The sign of its kind is not shown.


def _band(look: Look, colour: int) -> Style:
    return look.style(BLACK, colour, BOLD, REVERSE | BOLD)


def _fill(canvas: Canvas, box: Box, rows: list[str], style: Style) -> None:
    """Paint the box, with the rows in its middle."""
    rows = [""] * ((box.height - len(rows)) // 2) + rows + [""] * box.height
    for y, row in zip(range(box.top, box.bottom + 1), rows, strict=False):
        canvas.put(y, box.left, row.center(box.width)[: box.width], style)
