"""What a player does to a screen and sees on it, whether or not a terminal is in between."""

import re

from msweep.tui.drawing import sprites

UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
F2 = "\x1bOQ"
LEFT_BUTTON, MIDDLE_BUTTON, RIGHT_BUTTON, WHEEL_UP, WHEEL_DOWN = 0, 1, 2, 64, 65

_NO_FACE = " █▔▁▏▕"


def _text_of(face, zoom):
    return "".join(
        piece.char.strip(_NO_FACE) for piece in sprites.pieces(sprites.sheet("blocks", zoom)[face])
    )


# A drawn face reads as the emoji that stands for it on the smallest tiles.
_EMOJI = dict(zip("F*R@r%", "🚩💣🌑💥🌀🌼", strict=True))
_DRAWN = {_text_of(face, zoom): emoji for zoom in (2, 3, 4) for face, emoji in _EMOJI.items()}


class Player:
    """A subclass has `send`, `until`, `lines`, and `spot(row, column)` with pyte's `data`, `fg` and `bg`."""

    @property
    def text(self):
        return "\n".join(self.lines)

    def expect(self, pattern):
        return self.until(lambda: re.search(pattern, self.text))

    def type(self, line):
        self.send(line + "\r")

    def press(self, row, column, button=LEFT_BUTTON):
        self.send(f"\x1b[<{button};{column + 1};{row + 1}M")

    def release(self, row, column, button=LEFT_BUTTON):
        self.send(f"\x1b[<{button};{column + 1};{row + 1}m")

    def hover(self, row, column):
        self.press(row, column, 35)

    def drag(self, row, column):
        self.press(row, column, 32)

    def click(self, row, column, button=LEFT_BUTTON):
        self.send(f"\x1b[<{button};{column + 1};{row + 1}M\x1b[<{button};{column + 1};{row + 1}m")

    def place_of_text(self, text):
        self.expect(re.escape(text))
        row, line = next((y, line) for y, line in enumerate(self.lines) if text in line)
        before = ""
        for column in range(10**6):  # a wide character is one of the line's, but two columns
            if len(before) == line.index(text) and self.spot(row, column).data:
                return row, column
            before += self.spot(row, column).data
        raise AssertionError(text)

    def click_text(self, text):
        self.click(*self.place_of_text(text))

    def _frame(self):
        found = (re.search(r"[╭┌+][-─▲^]{2,3} +0", line) for line in self.lines)
        return next(((row, match) for row, match in enumerate(found) if match), None)

    @property
    def zoom(self):
        return max(1, len(self.until(self._frame)[1][0]) - 5)

    def place_of(self, x, y):
        """The screen's first row and column of a cell, in a board that is not scrolled."""
        row, match = self.until(self._frame)
        zoom = self.zoom
        return row + 1 + zoom * y, match.start() + (3 if zoom == 1 else 4) + 2 * zoom * x

    def tile(self, x, y):
        """A cell's rows of text."""
        (top, left), zoom = self.place_of(x, y), self.zoom
        columns = range(left, left + 2 * zoom)
        return ["".join(self.spot(row, column).data for column in columns) for row in range(top, top + zoom)]

    def cell(self, x, y):
        """A cell's text without its trimmings, with the colours of its last column that has any."""
        (top, left), zoom = self.place_of(x, y), self.zoom
        spots = [self.spot(top + row, left + column) for row in range(zoom) for column in range(2 * zoom)]
        written = [spot for spot in spots if spot.data.strip(_NO_FACE)]
        text = "".join(spot.data for spot in written)
        return (written or spots)[-1]._replace(data=_DRAWN.get(text, text))
