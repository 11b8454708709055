"""The trainer's blocks: the card that goes with a puzzle, and the round's progress."""

from collections.abc import Sequence
from typing import NamedTuple

from msweep.dialog.language import info
from msweep.dialog.training.slides import Tone
from msweep.tui.drawing.blocks import draw_heading
from msweep.tui.drawing.layout import Box
from msweep.tui.drawing.lines import wrapped
from msweep.tui.drawing.look import Look
from msweep.tui.drawing.notes import ESSENTIAL
from msweep.tui.drawing.themes import BLACK
from msweep.tui.terminal.abilities import Repertoire
from msweep.tui.terminal.canvas import BOLD, REVERSE, Canvas, Style

WIDE = 60  # From this width on, a card's heading and the round's progress share a row.
_WIDE_CARD_ROWS = 6
_PROGRESS_WIDTH = 40
_PITCH = 4  # A puzzle takes at most this many columns in the progress, with its gap.


class RoundProgress(NamedTuple):
    answers: tuple[bool, ...]
    size: int
    current: int | None = None  # The place of the puzzle that is on the board.

    def draw(self, canvas: Canvas, look: Look, box: Box) -> None:
        """Draw a box for each puzzle. Of a long round, draw those up to the current one."""
        theme = look.theme
        signs = "✗✓" if look.glyphs.blocks is Repertoire.FULL else "x+"
        pitch = max(2, min(_PITCH, (box.width + 1) // self.size))
        shown = min(self.size, (box.width + 1) // pitch)
        first = max(0, (self.size if self.current is None else self.current + 1) - shown)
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
    """The round's progress, a heading on a band in the slide's colour, and the caption."""

    tone: Tone
    heading: str
    caption: str
    progress: RoundProgress
    rank: int = ESSENTIAL

    def heights(self, look: Look, width: int) -> Sequence[int]:
        """In a panel, the progress and two gaps take three more rows, and then the band grows by two."""
        least = 1 + len(self._lines(look, width))
        return (
            range(least, max(least, _WIDE_CARD_ROWS) + 1) if width >= WIDE else [least, least + 3, least + 5]
        )

    def draw(self, canvas: Canvas, look: Look, box: Box, ground: int) -> None:
        theme, lines = look.theme, self._lines(look, box.width)
        spare = box.height - 1 - len(lines)
        if box.width >= WIDE:  # The band and the progress share a row, above the caption on its own ground.
            progress_width = min(_PROGRESS_WIDTH, _PITCH * self.progress.size)
            band = Box(box.top + (spare > 1), box.left, 1, box.width - progress_width)
            self.progress.draw(canvas, look, Box(band.top, band.right + 1, 1, progress_width - 1))
            page = Box(band.bottom + 1, box.left, box.bottom - band.bottom, box.width)
            fill_box(canvas, page, lines, look.style(theme.bright, theme.panel))
        else:
            band = box._replace(top=box.top + 2, height=spare - 2) if spare else box._replace(height=1)
            if spare:
                self.progress.draw(canvas, look, box)
            for y, line in enumerate(lines, box.bottom + 1 - len(lines)):
                canvas.put(y, box.left, line, look.style(theme.bright, ground))
        fill_box(canvas, band, [self.heading], band_style(look, self.tone))

    def _lines(self, look: Look, width: int) -> list[str]:
        """A wide card centres its lines, so it wraps them as evenly as it can."""
        if width < WIDE:
            return caption_lines(look, self.caption, width)
        fewest = len(caption_lines(look, self.caption, width - 2))
        choices = (
            caption_lines(look, self.caption, room)
            for room in range(len(self.caption) // fewest, width - 2, 4)
        )
        return next(
            (lines for lines in choices if len(lines) == fewest), caption_lines(look, self.caption, width - 2)
        )


class Reminder(NamedTuple):
    """Where the panel has room, the topic's idea stays in view in dim letters."""

    text: str
    rank: int = 2

    def heights(self, look: Look, width: int) -> Sequence[int]:
        return [1 + len(caption_lines(look, self.text, width))]

    def draw(self, canvas: Canvas, look: Look, box: Box, ground: int) -> None:
        draw_heading(canvas, look, box, "the idea", ground)
        for y, line in enumerate(caption_lines(look, self.text, box.width), box.top + 1):
            canvas.put(y, box.left, line, look.style(look.theme.dim, ground))


def caption_lines(look: Look, text: str, width: int) -> list[str]:
    """Wrap the text as a message, but with no room for the sign of its kind."""
    return [line.text for line in wrapped(look, [info(text)], width + 2)]


def band_style(look: Look, tone: Tone) -> Style:
    theme = look.theme
    colours = {Tone.QUESTION: theme.face, Tone.LESSON: theme.safe, Tone.RIGHT: theme.good}
    return _band(look, colours.get(tone, theme.bad))


def draw_bar(canvas: Canvas, look: Look, box: Box, share: float, inks: tuple[int, int], ground: int) -> None:
    """Draw `share` of the box's first row in one ink, and the rest in the other."""
    full = round(box.width * share)
    marks = (look.glyphs.track,) * 2 if look.depth and look.glyphs.blocks else look.glyphs.bar
    x = canvas.put(box.top, box.left, marks[0] * full, look.style(inks[0], ground))
    canvas.put(box.top, x, marks[1] * (box.width - full), look.style(inks[1], ground))


def _band(look: Look, colour: int) -> Style:
    return look.style(BLACK, colour, BOLD, REVERSE | BOLD)


def fill_box(canvas: Canvas, box: Box, rows: list[str], style: Style) -> None:
    """Paint the box, with the rows in its middle."""
    rows = [""] * ((box.height - len(rows)) // 2) + rows + [""] * box.height
    for y, row in zip(range(box.top, box.bottom + 1), rows, strict=False):
        canvas.put(y, box.left, row.center(box.width)[: box.width], style)
