"""Keep a terminal's images the same as a canvas's, by the kitty graphics protocol.

Every command carries `q=2`, which tells the terminal not to answer.
"""

from binascii import b2a_base64
from collections import defaultdict
from functools import lru_cache
from itertools import count

from msweep.tui.terminal.canvas import Image, ImageRow, PlacedImage

_CHUNK_CHARACTERS = 4096  # The most that the protocol allows in one command.
_REMOVE_PLACEMENTS = "\x1b_Ga=d,d=a,q=2\x1b\\"
# End any command that a signal has cut short, and then free the pictures.
CLEAN_UP = b"\x1b\\\x1b_Ga=d,d=A,q=2\x1b\\"


class ImageCache:
    """Which pictures the terminal holds, and where it shows them."""

    def __init__(self) -> None:
        self.ids: dict[bytes, int] = {}  # Of the pictures that the terminal holds.
        self._rows: list[ImageRow] = []
        self._placements: dict[PlacedImage, int] = {}
        # iTerm2 knows a placement by its number alone, so no number serves two pictures.
        self._new_numbers = count(1)
        self._free_numbers: defaultdict[int, list[int]] = defaultdict(list)

    def take_down(self) -> str:
        """Return the codes that remove every image from the screen. The terminal keeps the pictures."""
        self._rows, self._new_numbers = [], count(1)
        self._placements.clear()
        self._free_numbers.clear()
        return _REMOVE_PLACEMENTS

    def advance_to(self, rows: list[ImageRow]) -> str:
        """Return the codes that bring the terminal from the last frame's images to these."""
        if rows == self._rows:
            return ""
        old, new = {row.images for row in self._rows}, {row.images for row in rows}
        before, after = _together(old - new), _together(new - old)
        self._rows = rows
        # Placing a picture under a number that it already has moves it, which saves a command to remove it.
        leaving: defaultdict[int, list[int]] = defaultdict(list)
        for placed in before - after:
            leaving[self.ids[placed[2].png]].append(self._placements.pop(placed))
        codes = [self._place(placed, leaving) for placed in after - before]
        for picture, numbers in leaving.items():
            codes += [f"\x1b_Ga=d,d=i,i={picture},p={number},q=2\x1b\\" for number in numbers]
            self._free_numbers[picture] += numbers
        return "".join(codes)

    def _place(self, placed: PlacedImage, leaving: defaultdict[int, list[int]]) -> str:
        y, x, image = placed
        upload = ""
        if (picture := self.ids.get(image.png)) is None:
            picture = self.ids[image.png] = len(self.ids) + 1
            upload = _upload(picture, image.png)
        spare = leaving[picture] or self._free_numbers[picture]
        number = self._placements[placed] = spare.pop() if spare else next(self._new_numbers)
        return (
            f"{upload}\x1b[{y + 1};{x + 1}H\x1b_Ga=p,i={picture},p={number},{_geometry(image)},C=1,q=2\x1b\\"
        )


def _together(rows: set[frozenset[PlacedImage]]) -> frozenset[PlacedImage]:
    return frozenset().union(*rows)


@lru_cache(maxsize=1024)
def _geometry(image: Image) -> str:
    crop = ",x={},y={},w={},h={}".format(*image.crop) if image.crop else ""
    return f"c={image.columns},r={image.rows}{crop}{f',z={image.layer}' if image.layer else ''}"


def _upload(picture: int, png: bytes) -> str:
    data, codes = b2a_base64(png, newline=False).decode(), []
    for start in range(0, len(data), _CHUNK_CHARACTERS):
        keys = "" if start else f"a=t,f=100,i={picture},"
        end = start + _CHUNK_CHARACTERS
        codes.append(f"\x1b_G{keys}q=2,m={int(end < len(data))};{data[start:end]}\x1b\\")
    return "".join(codes)
