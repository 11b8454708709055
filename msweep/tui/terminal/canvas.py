"""A canvas holds one frame in memory. Whatever is drawn off its edge is cut off."""

from functools import cached_property, lru_cache
from itertools import compress, count, pairwise
from operator import ne
from typing import NamedTuple
from unicodedata import east_asian_width

from msweep.text import columns, printable

BOLD, REVERSE, UNDERLINE = 1, 2, 4
Style = tuple[int, int, int]  # It holds ink, ground and attributes. Colour -1 is the terminal's own.
Spot = tuple[str, Style]  # A spot is one column. The second column of a wide character has no text.
_INVISIBLE = "\u200d\ufe0e\ufe0f"  # These change their neighbours' width, differently in each terminal.
_MOST_ACCENTS = 3


class Strip(tuple[Spot, ...]):
    """A strip is some neighbouring columns of one row."""

    @cached_property
    def runs(self) -> list[tuple[int, int, str, Style]]:
        """Return each stretch of one style as its first column, the column after, its text and its style."""
        texts, styles = zip(*self, strict=True)
        cuts = [0, *compress(count(1), map(ne, styles, styles[1:])), len(self)]
        return [(start, stop, "".join(texts[start:stop]), styles[start]) for start, stop in pairwise(cuts)]


Placed = tuple[int, Strip]  # The number is the strip's first column.


class Charset(NamedTuple):
    highest: str = "\U0010ffff"  # No character after this one can be shown.
    wide_ambiguous: bool = False

    def width(self, char: str) -> int:
        width = columns(char)
        return 2 if width == 1 and self.wide_ambiguous and east_asian_width(char) == "A" else width


@lru_cache(maxsize=2048)
def spots(text: str, style: Style, charset: Charset) -> Strip:
    """Split `text` into columns. All text passes through here, so none reaches the terminal as a code."""
    out: list[Spot] = []
    base = -1  # An accent joins the character at this place.
    for char in printable(text):
        if char > charset.highest:
            char = "?"
        if width := 1 if char < "\x7f" else charset.width(char):
            base = len(out)
            out += [(char, style), ("", style)][:width]
        elif out and char not in _INVISIBLE and len(out[base][0]) <= _MOST_ACCENTS:
            out[base] = out[base][0] + char, style
    return Strip(out)


def measure(text: str, charset: Charset) -> int:
    return len(text) if text.isascii() and text.isprintable() else len(spots(text, (-1, -1, 0), charset))


class Canvas:
    """It keeps the strips that were put on each row, so that an unchanged row is quick to recognise."""

    def __init__(self, height: int, width: int, ground: Style, charset: Charset) -> None:
        self.height = height
        self.width = width
        self.ground = ground
        self.charset = charset
        self.strips: list[list[Placed]] = [[] for _ in range(height)]
        self.cursor: tuple[int, int] | None = None
        self.clipboard: str | None = None  # The terminal copies this text when the frame is shown.

    def measure(self, text: str) -> int:
        return measure(text, self.charset)

    def put(self, y: int, x: int, text: str, style: Style) -> int:
        """Write `text`, and return the column after it."""
        return self.put_strip(y, x, spots(text, style, self.charset))

    def centre(self, y: int, text: str, style: Style) -> None:
        self.put(y, max(0, (self.width - self.measure(text)) // 2), text, style)

    def put_strip(self, y: int, x: int, strip: Strip) -> int:
        if 0 <= y < self.height and 0 <= x < self.width and strip:
            self.strips[y].append((x, strip))
        return x + len(strip)

    def blank(self, y: int) -> None:
        """Take away all that was drawn on a row."""
        self.strips[y].clear()

    def row(self, y: int) -> list[Spot]:
        """Return the spots of a row, with later strips over earlier ones."""
        row: list[Spot] = [(" ", self.ground)] * self.width
        for x, strip in self.strips[y]:
            end = min(x + len(strip), self.width)
            # Half of a wide character cannot be shown, whether it was there or is coming.
            if not row[x][0]:
                row[x - 1] = " ", row[x][1]
            if end < self.width and not row[end][0]:
                row[end] = " ", row[end][1]
            row[x:end] = strip[: end - x]
            if end - x < len(strip) and not strip[end - x][0]:
                row[end - 1] = " ", row[end - 1][1]
        return row
