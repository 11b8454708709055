"""Read MVF's records, which are states of the mouse. Newer versions scramble their bits by a key."""

from collections.abc import Iterable, Iterator
from functools import cache
from math import cos, sin, sqrt
from operator import itemgetter
from typing import NamedTuple

from msweep.formats.replays.mouse import MouseCode, MouseEvent

LEFT, MIDDLE, RIGHT = 1, 2, 4
_PRESSES = {LEFT: MouseCode.LEFT_DOWN, RIGHT: MouseCode.RIGHT_DOWN, MIDDLE: MouseCode.MIDDLE_DOWN}
_RELEASES = {LEFT: MouseCode.LEFT_UP, RIGHT: MouseCode.RIGHT_UP, MIDDLE: MouseCode.MIDDLE_UP}
# A scrambled record has the buttons the other way round.
_BUTTONS = (0, RIGHT, MIDDLE, MIDDLE | RIGHT, LEFT, LEFT | RIGHT, LEFT | MIDDLE, LEFT | MIDDLE | RIGHT)
SHORT, LONG = 5, 6  # Bytes in a scrambled record.


class MvfRecord(NamedTuple):
    time_ms: int
    buttons: int
    px: int
    py: int


def to_events(records: Iterable[MvfRecord]) -> Iterator[MouseEvent]:
    held = 0
    for time_ms, buttons, px, py in records:
        for kind in _changes(held, buttons):
            yield MouseEvent(time_ms, kind, px, py)
        held = buttons


@cache
def _changes(before: int, after: int) -> list[MouseCode]:
    presses = [kind for bit, kind in _PRESSES.items() if after & ~before & bit]
    releases = [kind for bit, kind in _RELEASES.items() if before & ~after & bit]
    return presses + releases or [MouseCode.MOVE]


def unscramble(data: bytes, size: int, key: int) -> Iterator[MvfRecord]:
    # Binary digits are written from the highest bit down, so bit n is the digit at -1 - n.
    in_plain_order = itemgetter(*(-1 - stored for stored in reversed(bit_order(key, size))))
    unpack = _short_record if size == SHORT else _long_record
    for start in range(0, len(data), size):
        digits = f"{int.from_bytes(data[start : start + size], 'little'):0{8 * size}b}"
        yield unpack(int("".join(in_plain_order(digits)), 2))


def bit_order(key: int, size: int) -> list[int]:
    """List where each bit of a plain record is stored, from the lowest bit up."""
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    values = (cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d))[:size]
    digits = "".join(f"{round(abs(value) * 10**8):08}"[:8] for value in values)
    return sorted(range(len(digits)), key=digits.__getitem__)


def _short_record(plain: int) -> MvfRecord:
    hundredths, seconds = plain >> 21 & 0x7F, plain >> 28 & 0x3FF
    px, py = plain >> 12 & 0x1FF, plain >> 3 & 0x1FF
    return MvfRecord(seconds * 1000 + hundredths * 10, _BUTTONS[plain & 7], px, py)


def _long_record(plain: int) -> MvfRecord:
    px, py = plain >> 14 & 0x7FF, plain >> 3 & 0x7FF
    return MvfRecord(plain >> 25 & 0x3FFFFF, _BUTTONS[plain & 7], px - 32, py - 32)
