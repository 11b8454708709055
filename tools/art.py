"""Draw the pictures of the image tiles, and write them into the package: python -m tools.art

A shape is drawn on a square of 100 by 100 units, in up to three inks. The inks are stored as pure red, green
and blue, and the game replaces them with a theme's colours by rewriting the palette of the PNG.
Every shape is stored at many sizes, because kitty and Konsole scale pictures without smoothing them.
"""

from __future__ import annotations

import base64
import io
import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import pairwise
from math import cos, hypot, pi, sin
from pathlib import Path

from PIL import Image, ImageDraw

from msweep.tui.drawing.faces import BOTTOM, CORNERS, LEFT, RIGHT, TOP, Face
from msweep.tui.drawing.images import FRAMES, SIZES, side_of
from msweep.tui.drawing.sprites import ART

Point = tuple[float, float]
_FINE = 6  # Each pixel is drawn as this many by this many, and then averaged.
_FRAME_SIZE = 96
_PEN = 13.4  # An upright stroke of a digit is this wide, and a level one is a little thinner.
_LETTER_HEIGHT = 62

# Each letter has strokes and filled outlines, as paths in the style of SVG. "O x y a b" is an ellipse.
_LETTERS: dict[str, tuple[list[str], list[str]]] = {
    "0": (["M35 43 C35 18 65 18 65 43 L65 57 C65 82 35 82 35 57 L35 43"], []),
    "1": ([], ["M61 19 L61 81 L47 81 L47 35 L33 39.5 L33 28.5 L59 19"]),
    "2": (
        ["M35.5 39.5 C35.5 31 41 24.5 50 24.5 C59 24.5 63.5 30 63.5 37 C63.5 44 60 48 54 54.5 L35 75.5"],
        ["M30 69.5 L72 69.5 L72 81 L30 81"],
    ),
    "3": (
        [
            "M36 37 C36 29 42 24.5 49.5 24.5 C58 24.5 63 29 63 36.5 C63 44 57 49 48.5 49 L43 49",
            "M49 49 C59 49 64 54 64 62 C64 70 58 75.5 49.5 75.5 C41.5 75.5 35 71 35 63",
        ],
        [],
    ),
    "4": ([], ["M53 19 L66 19 L66 81 L53 81", "M27 57 L73 57 L73 68 L27 68", "M52 19 L61 25 L39 60 L27 57"]),
    "5": (
        ["M37.5 52 C41 48 45 46.5 50.5 46.5 C59.5 46.5 64.5 52 64.5 61 C64.5 80 37 80 36 64"],
        ["M35 19 L68 19 L68 30.5 L35 30.5", "M35 19 L47 19 L44 52 L41 54 L31.5 51"],
    ),
    "6": (["O50.5 61 14.5 14.5", "M36 61 L36 52 C36 35 45 24.5 62 24.5"], []),
    "7": ([], ["M29 19 L71 19 L71 27 L68 30.5 L29 30.5", "M57 27 L71 27 L49 81 L35 81"]),
    "8": (["O50 36.5 12.5 12", "O50 62 14.5 13.5"], []),
    "9": (["O49.5 39 14.5 14.5", "M64 39 L64 48 C64 65 55 75.5 38 75.5"], []),
    "S": (["M65 37 C65 20 35 20 35 36 C35 53 66 46 66 64 C66 80 33 80 33 62"], []),
    "M": (
        ["M28 19 L28 81", "M72 19 L72 81"],
        ["M24 19 L38 19 L50 60 L62 19 L76 19 L55 81 L45 81"],
    ),
    "R": (
        ["M35 19 L35 81", "M35 24.7 L50 24.7 C70 24.7 70 52 50 52 L35 52"],
        ["M46 54 L60 53 L74 81 L59 81"],
    ),
    "?": (["M36 38 C36 20 64 20 64 37 C64 48 50 48 50 62"], ["O50 75 7.5 7"]),
    "!": ([], ["M42 19 L58 19 L55.5 61 L44.5 61", "O50 74 8 7.5"]),
}


def _points(path: str) -> list[Point]:
    points: list[Point] = []
    for command, arguments in re.findall(r"([MLCO])([^MLCO]*)", path):
        numbers = [float(word) for word in arguments.split()]
        given = list(zip(numbers[::2], numbers[1::2], strict=True))
        if command == "O":
            (x, y), (across, down) = given
            points += [
                (x + across * cos(step * pi / 40), y + down * sin(step * pi / 40)) for step in range(82)
            ]
        elif command == "C":
            points += [_on_curve([points[-1], *given], step / 32) for step in range(1, 33)]
        else:
            points += given
    return points


def _on_curve(controls: list[Point], share: float) -> Point:
    while len(controls) > 1:
        controls = [(x + (u - x) * share, y + (v - y) * share) for (x, y), (u, v) in pairwise(controls)]
    return controls[0]


class Sheet:
    """A sheet takes one picture. It has `side` pixels, and the square of 100 units about `size` of them."""

    def __init__(self, side: int, size: int, unit: float) -> None:
        self.size = size
        self._side = side
        self._image = Image.new("RGBA", (side * _FINE, side * _FINE))
        self._draw = ImageDraw.Draw(self._image)
        self._inks = ""
        self.scale = unit, unit
        self.shift = 0.0

    def fill(self, outline: str | list[Point], ink: str = "#", light: float = 1, opacity: float = 1) -> None:
        """Fill an outline. `ink` is a letter of the sprites, and `light` below 1 shades it."""
        self._inks += "" if ink in self._inks else ink
        colour = [round(255 * light) * (self._inks.index(ink) == channel) for channel in range(3)]
        middle, (across, down) = self._side / 2, self.scale
        corners = [
            (
                (middle + self.shift + (x - 50) * across) * _FINE - 0.5,
                (middle + (y - 50) * down) * _FINE - 0.5,
            )
            for x, y in (_points(outline) if isinstance(outline, str) else outline)
        ]
        self._draw.polygon(corners, (*colour, round(255 * opacity)))

    def stroke(self, path: str, width: float = _PEN, ink: str = "#") -> None:
        """Draw a line with flat ends."""
        edges = []
        for (x, y), (u, v) in pairwise(_points(path)):
            half = width / 2 / hypot(u - x, v - y)
            dx, dy = (y - v) * half, (u - x) * half * 0.86
            edges += [((x + dx, y + dy), (x - dx, y - dy)), ((u + dx, v + dy), (u - dx, v - dy))]
        for (left, right), (next_left, next_right) in pairwise(edges):
            self.fill([left, next_left, next_right, right], ink)

    def line(self, path: str, width: float, ink: str = "#") -> None:
        """Draw a line with round ends and corners."""
        for (x, y), (u, v) in pairwise(_points(path)):
            steps = 1 + int(hypot(u - x, v - y))
            for step in range(steps + 1):
                self.disc(x + (u - x) * step / steps, y + (v - y) * step / steps, width / 2, ink)

    def disc(self, x: float, y: float, radius: float, ink: str = "#", light: float = 1) -> None:
        self.fill(f"O{x} {y} {radius} {radius}", ink, light)

    def box(self, left: float, top: float, right: float, bottom: float, ink: str, opacity: float = 1) -> None:
        self.fill([(left, top), (right, top), (right, bottom), (left, bottom)], ink, 1, opacity)

    def record(self) -> str:
        """Return the letters of the inks, and the picture as a PNG with a palette, in base64."""
        steps = [51, 51, 51, 17]  # Rounding each channel to these steps keeps the palette small.
        rounded = [round(level / step) * step for step in steps for level in range(256)]
        data = self._image.reduce(_FINE).point(rounded).tobytes()
        pixels = [data[at : at + 4] if data[at + 3] else bytes(4) for at in range(0, len(data), 4)]
        palette = {colour: index for index, colour in enumerate(sorted(set(pixels)))}
        picture = Image.frombytes("P", (self._side, self._side), bytes(map(palette.__getitem__, pixels)))
        picture.putpalette(b"".join(palette), "RGBA")
        picture.save(png := io.BytesIO(), "PNG", optimize=True)
        return f"{self._inks} {base64.b64encode(png.getvalue()).decode()}"


def _around(radius: float, turns: float, x: float = 50, y: float = 50) -> Point:
    return x + radius * sin(2 * pi * turns), y - radius * cos(2 * pi * turns)


def _letter(letter: str, sheet: Sheet) -> None:
    strokes, outlines = _LETTERS[letter]
    for path in strokes:
        sheet.stroke(path)
    for path in outlines:
        sheet.fill(path)


def _figure(letter: str, place: int, sheet: Sheet) -> None:
    """Draw a small letter of the odds: left of the middle, in it or right of it, as `place` is -1, 0 or 1."""
    unit = sheet.scale[0]
    sheet.scale, sheet.shift = (unit * (0.6 if place else 0.7), unit * 0.7), place * 15.5 * unit
    _letter(letter, sheet)


def _chip(sheet: Sheet) -> None:
    sheet.scale = (sheet.size / 100,) * 2  # It is not enlarged on small tiles, so that lawn shows around it.
    sheet.fill("M24 9 L76 9 C86 9 91 14 91 24 L91 76 C91 86 86 91 76 91 L24 91", "h")
    sheet.fill("M24 91 C14 91 9 86 9 76 L9 24 C9 14 14 9 24 9 L50 50", "h")


def _flag(sheet: Sheet) -> None:
    sheet.fill("M35 17 L79 35.5 L35 54")
    sheet.line("M33 20 L33 76", 8.5, "p")
    sheet.fill("M21 83 C21 70 45 70 45 83", "p")


def _mine(sheet: Sheet, radius: float = 24, ink: str = "#") -> None:
    for spike in range(8):
        x, y = _around(radius * (1.25 if spike % 2 else 1.33), spike / 8)
        sheet.line(f"M50 50 L{x} {y}", radius / 3, ink)
    sheet.disc(50, 50, radius, ink)
    sheet.disc(50 - radius / 3, 50 - radius / 3, radius / 4.2, "w")


def _explosion(sheet: Sheet) -> None:
    sheet.fill([_around(30 if point % 2 else 46, (point + 1) / 24) for point in range(24)], "y")
    _mine(sheet, 19, "k")


def _arrows_back(sheet: Sheet, ink: str) -> None:
    for tip in (27, 47):
        sheet.fill(f"M{tip} 50 L{tip + 21} 35 L{tip + 21} 65", ink)


def _rewind(sheet: Sheet) -> None:
    sheet.disc(50, 50, 34)
    _arrows_back(sheet, "w")


def _spent(sheet: Sheet) -> None:
    sheet.line("O50 50 32 32", 5)
    _arrows_back(sheet, "#")


def _cross(sheet: Sheet) -> None:
    sheet.line("M29 29 L71 71", 14)
    sheet.line("M71 29 L29 71", 14)


def _ripples(sheet: Sheet) -> None:
    sheet.line("M18 40 C26 30 32 30 39 38 C46 46 52 46 60 37", 5)
    sheet.line("M42 66 C50 56 56 56 63 64 C70 72 76 72 83 63", 5)


def _sprout(sheet: Sheet) -> None:
    sheet.line("M50 80 L50 58", 6, "g")
    sheet.fill("M50 62 C34 64 26 54 26 44 C40 42 50 48 50 62", "g")
    sheet.fill("M50 60 C50 42 62 36 76 38 C76 52 66 62 50 60", "g")


def _flower(sheet: Sheet) -> None:
    for leaf in (0.3, 0.7):
        sheet.disc(*_around(24, leaf, 50, 58), 14, "g")
    sheet.fill("M20 60 L80 60 C80 92 20 92 20 60", "g")
    for light, drop in ((0.8, 2.5), (1, 0)):
        for petal in range(6):
            sheet.disc(*_around(19, petal / 6, 50, 45 + drop), 11.5, "#", light)
    sheet.disc(50, 45, 11, "y")


def _tick(sheet: Sheet) -> None:
    sheet.line("M26 53 L43 70 L75 32", 13)


def _start(sheet: Sheet) -> None:
    sheet.line("O50 50 27 27", 8)
    sheet.disc(50, 50, 12)


def _rim(sides: int, sheet: Sheet) -> None:
    """Draw the dark edge that the lawn leaves on a dug tile, along its sides and in its corners."""
    for bits in (TOP, BOTTOM, LEFT, RIGHT, *CORNERS):
        if sides & bits:
            at = CORNERS.get(bits, bits)
            left, top = (90 if at & side else 0 for side in (RIGHT, BOTTOM))
            right, bottom = (10 if at & side else 100 for side in (LEFT, TOP))
            sheet.box(left, top, right, bottom, "d")


def _bevel(sheet: Sheet) -> None:
    sheet.fill("M0 0 L100 0 L89 11 L11 11 L11 89 L0 100", "l")
    sheet.fill("M100 100 L0 100 L11 89 L89 89 L89 11 L100 0", "d")


def _grid(sheet: Sheet) -> None:
    sheet.box(0, 0, 100, 4.2, "d")
    sheet.box(0, 0, 4.2, 100, "d")


def _cursor(sheet: Sheet) -> None:
    sheet.box(0, 0, 100, 100, "c")
    sheet.box(7, 7, 93, 93, "w")
    sheet.box(12, 12, 88, 88, "w", 0.27)


Drawing = Callable[[Sheet], None]
_SHAPES: dict[str, Drawing] = {
    **{letter: partial(_letter, letter) for letter in "12345678?!"},
    Face.GUESS.value: partial(_letter, "?"),
    Face.FLAG.value: _flag,
    Face.MINE.value: _mine,
    Face.EXPLODED.value: _explosion,
    Face.REWIND.value: _rewind,
    Face.SPENT.value: _spent,
    Face.WRONG_FLAG.value: _cross,
    Face.WATER.value: _ripples,
    Face.SPROUT.value: _sprout,
    Face.FLOWER.value: _flower,
    Face.SAFE.value: _tick,
    Face.START.value: _start,
    "chip": _chip,
    **{f"lone-{letter}": partial(_figure, letter, 0) for letter in "123456789SMR"},
    **{f"tens-{digit}": partial(_figure, digit, -1) for digit in "123456789"},
    **{f"units-{digit}": partial(_figure, digit, 1) for digit in "0123456789"},
}


def _frames() -> Iterator[tuple[str, Drawing]]:
    yield from {"bevel": _bevel, "grid": _grid, "cursor": _cursor}.items()
    for sides in range(1, 256):
        if not any(sides & corner and sides & beside for corner, beside in CORNERS.items()):
            yield f"rim-{sides}", partial(_rim, sides)


def _unit(size: int) -> float:
    """Small tiles get larger shapes. A letter's top and bottom fall between pixels, which keeps it sharp."""
    share = 0.72 if size < 24 else 0.62
    return 2 * round(size * share / 2 - 0.1) / _LETTER_HEIGHT


def files() -> Iterator[tuple[str, str]]:
    """Yield the name and the text of each file. A line holds a picture's name, its inks and its PNG."""
    for size in SIZES:
        yield f"images-{size}.txt", _lines(_SHAPES.items(), side_of(size), size, _unit(size))
    yield f"images-{FRAMES}.txt", _lines(_frames(), _FRAME_SIZE, _FRAME_SIZE, _FRAME_SIZE / 100)


def _lines(drawings: Iterable[tuple[str, Drawing]], side: int, size: int, unit: float) -> str:
    lines = []
    for name, draw in drawings:
        draw(sheet := Sheet(side, size, unit))
        lines.append(f"{name} {sheet.record()}\n")
    return "".join(lines)


if __name__ == "__main__":
    for name, text in files():
        Path(ART, name).write_text(text)
