"""A frame, drawn in memory. Nothing drawn off its edge is an error."""

from functools import cached_property, lru_cache
from itertools import compress, count, pairwise
from operator import ne
from typing import NamedTuple
from unicodedata import east_asian_width

from msweep.text import columns, printable

BOLD, REVERSE, UNDERLINE = 1, 2, 4
Style = tuple[int, int, int]  # ink and ground as the terminal numbers them (-1: its own), and attributes
Spot = tuple[str, Style]  # the second column of a wide character has no text
_INVISIBLE = "\u200d\ufe0e\ufe0f"  # they change the width of their neighbours, differently in each terminal
_MOST_ACCENTS = 3


class Strip(tuple[Spot, ...]):
    """Some columns of one row."""

    @cached_property
    def runs(self) -> list[tuple[int, int, str, Style]]:
        """Its stretches of one style: the first column, the column after, the text and the style."""
        texts, styles = zip(*self, strict=True)
        cuts = [0, *compress(count(1), map(ne, styles, styles[1:])), len(self)]
        return [(start, stop, "".join(texts[start:stop]), styles[start]) for start, stop in pairwise(cuts)]


Placed = tuple[int, Strip]  # with its first column


class Charset(NamedTuple):
    highest: str = "\U0010ffff"  # the last character that can be shown
    wide_ambiguous: bool = False

    def width(self, char: str) -> int:
        width = columns(char)
        return 2 if width == 1 and self.wide_ambiguous and east_asian_width(char) == "A" else width


@lru_cache(maxsize=2048)
def spots(text: str, style: Style, charset: Charset) -> Strip:
    """`text` column by column. All text passes through here, so none reaches the terminal as a code."""
    out: list[Spot] = []
    base = -1  # where the last character with a width is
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
    """Keeps what was put on each row. Rows that were given the same strips as last time cost nothing more."""

    def __init__(self, height: int, width: int, ground: Style, charset: Charset) -> None:
        self.height = height
        self.width = width
        self.ground = ground
        self.charset = charset
        self.strips: list[list[Placed]] = [[] for _ in range(height)]
        self.cursor: tuple[int, int] | None = None

    def measure(self, text: str) -> int:
        return measure(text, self.charset)

    def put(self, y: int, x: int, text: str, style: Style) -> int:
        """Returns the column after the text."""
        return self.put_strip(y, x, spots(text, style, self.charset))

    def centre(self, y: int, text: str, style: Style) -> None:
        self.put(y, max(0, (self.width - self.measure(text)) // 2), text, style)

    def put_strip(self, y: int, x: int, strip: Strip) -> int:
        if 0 <= y < self.height and 0 <= x < self.width and strip:
            self.strips[y].append((x, strip))
        return x + len(strip)

    def row(self, y: int) -> list[Spot]:
        """Column by column, with later strips over earlier ones."""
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
