"""One frame in memory. Whatever is drawn off its edge is cut off."""

from functools import cached_property, lru_cache
from itertools import compress, count, pairwise
from operator import ne
from typing import NamedTuple
from unicodedata import east_asian_width

from msweep.text import columns, printable

BOLD, REVERSE, UNDERLINE, DIM = 1, 2, 4, 8
Style = tuple[int, int, int]  # Ink, ground and attributes. Colour -1 is the terminal's own.
Spot = tuple[str, Style]  # A spot is one column. The second column of a wide character has no text.
_INVISIBLE = "\u200d\ufe0e\ufe0f"  # They change their neighbours' width, differently in each terminal.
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


class Image(NamedTuple):
    """An image is a picture that is stretched over some characters. Their ground shows through it."""

    png: bytes
    rows: int
    columns: int
    layer: int = 0  # A higher layer lies over a lower one.
    crop: tuple[int, int, int, int] | None = None  # The left, top, width and height give the pixels to show.


PlacedImage = tuple[int, int, Image]  # The numbers are the image's first row and column.


class ImageRow(NamedTuple):
    """Images that lie side by side on the same rows, from column `left` to the one before `right`."""

    rows: range
    left: int
    right: int
    images: frozenset[PlacedImage]

    def without(self, left: int, right: int) -> "ImageRow":
        kept = ((y, x, image) for y, x, image in self.images if x >= right or x + image.columns <= left)
        return self._replace(images=frozenset(kept))


class Charset(NamedTuple):
    highest: str = "\U0010ffff"  # The last character that can be shown.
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
            char = " " if char.isspace() else "?"
        if width := 1 if char < "\x7f" else charset.width(char):
            base = len(out)
            out += [(char, style), ("", style)][:width]
        elif out and char not in _INVISIBLE and len(out[base][0]) <= _MOST_ACCENTS:
            out[base] = out[base][0] + char, style
    return Strip(out)


def measure(text: str, charset: Charset) -> int:
    return len(text) if text.isascii() and text.isprintable() else len(spots(text, (-1, -1, 0), charset))


class Canvas:
    """It keeps the strips that were put on each row, so that an unchanged row is quick to recognise.

    A terminal would show an image over any text, so the canvas drops each image that later text touches.
    """

    def __init__(self, height: int, width: int, ground: Style, charset: Charset) -> None:
        self.height = height
        self.width = width
        self.ground = ground
        self.charset = charset
        self.strips: list[list[Placed]] = [[] for _ in range(height)]
        self.images: list[ImageRow] = []
        self.cursor: tuple[int, int] | None = None
        # Where there is no cursor to show, a hidden one rests here for screen readers to follow.
        self.selection: tuple[int, int] | None = None
        self.clipboard: str | None = None  # For the terminal to copy when the frame is shown.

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
            self._drop_images(y, x, x + len(strip))
        return x + len(strip)

    def put_strips(self, y: int, strips: list[Placed]) -> None:
        """Put strips that lie side by side, from left to right, and begin on the canvas."""
        self.strips[y] += strips
        self._drop_images(y, strips[0][0], strips[-1][0] + len(strips[-1][1]))

    def blank(self, y: int) -> None:
        """Take away all that was drawn on a row."""
        self.strips[y].clear()
        self._drop_images(y, 0, self.width)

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

    def _drop_images(self, y: int, left: int, right: int) -> None:
        for at, row in enumerate(self.images):
            if y in row.rows and left < row.right and right > row.left:
                self.images[at] = row.without(left, right)
