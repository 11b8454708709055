"""The trainer's blocks: a banner with the round's progress, a paragraph, a score and the list of topics."""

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

_WIDE = 60  # From this width on, a banner and the round's progress share a row.
_BAR_WIDTH = 12


class RoundProgress(NamedTuple):
    answers: tuple[bool, ...]
    size: int
    current: int | None  # The puzzle at this place is on the board.

    def draw(self, canvas: Canvas, look: Look, box: Box, ground: int) -> None:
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


class Banner(NamedTuple):
    """A band of colour says what the slide is: a question, a lesson, a right answer or a wrong one."""

    tone: Tone
    heading: str
    progress: RoundProgress
    rank: int = ESSENTIAL

    def heights(self, look: Look, width: int) -> Sequence[int]:
        return [1] if width >= _WIDE else [1, 3, 5]

    def draw(self, canvas: Canvas, look: Look, box: Box, ground: int) -> None:
        theme = look.theme
        colours = {Tone.QUESTION: theme.face, Tone.LESSON: theme.safe, Tone.RIGHT: theme.good}
        band = box._replace(height=max(1, box.height - 2))
        if box.width >= _WIDE:
            band = band._replace(width=box.width - min(40, box.width // 2))
            self.progress.draw(
                canvas, look, Box(box.top, band.right + 1, 1, box.right - band.right - 1), ground
            )
        elif box.height > 1:
            self.progress.draw(canvas, look, box, ground)
            band = band._replace(top=box.top + 2)
        _fill(canvas, band, [self.heading], _band(look, colours.get(self.tone, theme.bad)))


class Paragraph(NamedTuple):
    """A few sentences stand in the panel, in bright letters, or in dim ones under a title."""

    text: str
    title: str = ""
    rank: int = 8

    def heights(self, look: Look, width: int) -> Sequence[int]:
        return [bool(self.title) + len(self._lines(look, width))]

    def draw(self, canvas: Canvas, look: Look, box: Box, ground: int) -> None:
        draw_heading(canvas, look, box, self.title, ground)
        style = look.style(look.theme.dim if self.title else look.theme.bright, ground)
        for y, line in enumerate(self._lines(look, box.width), box.top + bool(self.title)):
            canvas.put(y, box.left, line, style)

    def _lines(self, look: Look, width: int) -> list[str]:
        return [line.text for line in wrapped(look, [info(self.text)], width + 2)]


def draw_score(canvas: Canvas, look: Look, box: Box, cheer: str, progress: RoundProgress) -> None:
    """Draw the score as large as `box` allows, with the round's answers in its last row."""
    right, band = sum(progress.answers), box._replace(height=max(1, box.height - 2))
    rows = [f"{cheer}  Score: {right} of {progress.size}"]
    if band.height > 3 and look.depth and look.glyphs.blocks is not Repertoire.ASCII:
        rows = [*large_text(f"{right}/{progress.size}"), *rows]
    _fill(canvas, band, rows, look.header)
    if box.height > 1:
        progress.draw(canvas, look, box._replace(top=box.bottom), look.theme.ground)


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
        if self.share_right is not None and box.width >= _WIDE:
            canvas.put(box.top, bar - len(self.record) - 2, self.record, look.style(theme.bright, ground))
            right = round(_BAR_WIDTH * self.share_right)
            marks = (look.glyphs.track,) * 2 if look.depth and look.glyphs.blocks else look.glyphs.bar
            x = canvas.put(box.top, bar, marks[0] * right, look.style(theme.good, ground))
            canvas.put(box.top, x, marks[1] * (_BAR_WIDTH - right), look.style(theme.bad, ground))


def _band(look: Look, colour: int) -> Style:
    return look.style(BLACK, colour, BOLD, REVERSE | BOLD)


def _fill(canvas: Canvas, box: Box, rows: list[str], style: Style) -> None:
    """Paint the box, with the rows in its middle."""
    rows = [""] * ((box.height - len(rows)) // 2) + rows + [""] * box.height
    for y, row in zip(range(box.top, box.bottom + 1), rows, strict=False):
        canvas.put(y, box.left, row.center(box.width)[: box.width], style)
