"""A terminal that answers as kitty does, and keeps images by the rules of kitty's graphics protocol."""

import base64
import io
import re
import struct
import termios
from fcntl import ioctl
from typing import NamedTuple

from PIL import Image

from tests.support.terminal import Terminal

NAME_QUERY = b"\x1b[>0q"
# kitty forgets its pictures when the screen is cleared, and so does this model when the screen is switched.
_CODE = re.compile(rb"\x1b_G([^\x1b]*)\x1b\\|\x1b\[>0?q|\x1b\[2J|\x1b\[\?1049[hl]")
_UNFINISHED = re.compile(rb"\x1b(?:_[^\x1b]*\x1b?|\[[0-?]*)?\Z")


class Placement(NamedTuple):
    row: int
    column: int
    rows: int
    columns: int
    layer: int
    png: bytes
    crop: tuple

    def picture(self):
        whole = Image.open(io.BytesIO(self.png)).convert("RGBA")
        left, top, width, height = self.crop
        assert left + width <= whole.width and top + height <= whole.height
        return whole.crop((left, top, left + width, top + height)) if width else whole


class Kitty(Terminal):
    def __init__(self, command, name="kitty(0.26.5)", answer="OK", character=(8, 17), **options):
        self.name, self.answer, self.character = name, answer, character
        self.pictures, self.placements, self.uploads = {}, {}, []
        self.left_behind = []  # Images that were still on the screen when the game gave it back.
        self._unread, self._upload = b"", None
        super().__init__(command, **{"COLORTERM": "truecolor"} | options)
        self.resize(self.screen.lines, self.screen.columns)
        self.answer_queries()

    def resize(self, rows, columns):
        self.screen.resize(rows, columns)
        pixels = columns * self.character[0], rows * self.character[1]
        ioctl(self.child.child_fd, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, *pixels))

    def feed(self, data):
        data, self._unread, position = self._unread + data, b"", 0
        for code in _CODE.finditer(data):
            super().feed(data[position : code.start()])
            position = code.end()
            if code[1]:
                self._command(*code[1].decode().partition(";")[::2])
            elif code[0].endswith(b"q"):
                self.send(f"\x1bP>|{self.name}\x1b\\" if self.name else "")
            else:
                self.left_behind += self.placements.values() if code[0].endswith(b"l") else []
                self.pictures, self.placements = {}, {}
                super().feed(code[0])
        if unfinished := _UNFINISHED.search(data, position):
            data, self._unread = data[: unfinished.start()], unfinished[0]
        super().feed(data[position:])

    def images_at(self, row, column):
        """Return the images that cover a character, from the lowest layer up."""
        over = (
            each
            for each in self.placements.values()
            if 0 <= row - each.row < each.rows and 0 <= column - each.column < each.columns
        )
        return sorted(over, key=lambda each: each.layer)

    def _command(self, control, payload):
        keys = dict(pair.split("=") for pair in control.split(","))
        if keys.get("a") == "q":
            self.send(f"\x1b_Gi={keys['i']};{self.answer}\x1b\\" if self.answer else "")
            return
        assert keys["q"] == "2", "the terminal would answer"
        if keys.get("a", "t") == "t":
            self._receive(keys, payload)
        elif keys["a"] == "p":
            assert keys["C"] == "1" and keys["i"] in self.pictures, f"no such picture: {control}"
            place = self.screen.cursor.y, self.screen.cursor.x, *(int(keys.get(key, 0)) for key in "rcz")
            crop = tuple(int(keys.get(key, 0)) for key in "xywh")
            self.placements[keys["i"], keys["p"]] = Placement(*place, self.pictures[keys["i"]], crop)
        elif keys["d"] == "i":
            del self.placements[keys["i"], keys["p"]]
        else:
            self.pictures, self.placements = {"a": self.pictures, "A": {}}[keys["d"]], {}

    def _receive(self, keys, payload):
        assert len(payload) <= 4096
        number, data = self._upload or (keys["i"], "")
        self._upload = number, data + payload
        if keys["m"] == "0":
            png, self._upload = base64.b64decode(data + payload, validate=True), None
            Image.open(io.BytesIO(png)).verify()
            self.pictures[number] = png
            self.uploads.append(png)
