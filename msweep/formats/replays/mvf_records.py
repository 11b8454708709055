"""An MVF record is a state of the mouse. Newer versions scramble its bits in an order that a key fixes."""

from collections.abc import Iterable, Iterator
from functools import cache
from math import cos, sin, sqrt
from typing import NamedTuple

from msweep.formats.replays.mouse import MouseCode, MouseEvent

LEFT, MIDDLE, RIGHT = 1, 2, 4
_PRESSES = {LEFT: MouseCode.LEFT_DOWN, RIGHT: MouseCode.RIGHT_DOWN, MIDDLE: MouseCode.MIDDLE_DOWN}
_RELEASES = {LEFT: MouseCode.LEFT_UP, RIGHT: MouseCode.RIGHT_UP, MIDDLE: MouseCode.MIDDLE_UP}
# A scrambled record has the buttons the other way round.
_BUTTONS = (0, RIGHT, MIDDLE, MIDDLE | RIGHT, LEFT, LEFT | RIGHT, LEFT | MIDDLE, LEFT | MIDDLE | RIGHT)
SHORT, LONG = 5, 6  # A scrambled record has this many bytes.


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
    tables = _byte_tables(bit_order(key, size))
    unpack = _short_record if size == SHORT else _long_record
    for start in range(0, len(data), size):
        yield unpack(sum(map(list.__getitem__, tables, data[start : start + size])))


def bit_order(key: int, size: int) -> list[int]:
    """List where each bit of a plain record is stored, from the lowest bit up."""
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    values = (cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d))[:size]
    digits = "".join(f"{round(abs(value) * 10**8):08}"[:8] for value in values)
    return sorted(range(len(digits)), key=digits.__getitem__)


def _byte_tables(order: list[int]) -> list[list[int]]:
    """Build a table for each byte of a stored record, from its value to the plain bits that it means."""
    tables = [[0] for _ in order[::8]]
    for stored in range(len(order)):
        table, plain = tables[stored // 8], 1 << order.index(stored)
        table += [bits | plain for bits in table]
    return tables


def _short_record(plain: int) -> MvfRecord:
    hundredths, seconds = plain >> 21 & 0x7F, plain >> 28 & 0x3FF
    px, py = plain >> 12 & 0x1FF, plain >> 3 & 0x1FF
    return MvfRecord(seconds * 1000 + hundredths * 10, _BUTTONS[plain & 7], px, py)


def _long_record(plain: int) -> MvfRecord:
    px, py = plain >> 14 & 0x7FF, plain >> 3 & 0x7FF
    return MvfRecord(plain >> 25 & 0x3FFFFF, _BUTTONS[plain & 7], px - 32, py - 32)
