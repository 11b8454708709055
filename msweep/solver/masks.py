"""Sets of cells as integers, placed by their index in the field's buffer.

A *mask* has a bit for each cell. *Lanes* have a byte for each, which leaves room to add.
"""

from collections.abc import Iterable
from functools import reduce
from math import dist
from operator import or_

from msweep.engine.cells import NEIGHBOURS, cell_at, indices_of

_AROUND = sum(1 << 33 + step for step in NEIGHBOURS)
_MANY_CELLS = 20  # Above this, one scan of all the bytes is faster than a step for each cell.
_AS_DIGITS = bytes.maketrans(b"\0\1", b"01")
_AS_BYTES = bytes.maketrans(b"01", b"\0\1")


def around(index: int) -> int:
    return _AROUND << index - 33


def distance(one: int, other: int) -> float:
    return dist(cell_at(one), cell_at(other))


def union(masks: Iterable[int]) -> int:
    return reduce(or_, masks, 0)


def mask_at(indices: Iterable[int]) -> int:
    return sum(1 << index for index in indices)


def lanes_at(indices: Iterable[int]) -> int:
    return lanes_of(mask_at(indices))


def members(mask: int) -> list[int]:
    """List the cells of a mask in reading order."""
    if mask.bit_count() > _MANY_CELLS:
        return lane_members(lanes_of(mask))
    found = []
    while mask:
        found.append(index := mask.bit_length() - 1)
        mask ^= 1 << index
    return found[::-1]


def first(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def lane_bytes(lanes: int) -> bytes:
    return lanes.to_bytes(lanes.bit_length() // 8 + 1, "little")


def lane_members(lanes: int) -> list[int]:
    return indices_of(1, lane_bytes(lanes))


def mask_of(lanes: int) -> int:
    return int(lane_bytes(lanes)[::-1].translate(_AS_DIGITS), 2)


def lanes_of(mask: int) -> int:
    return int.from_bytes(f"{mask:b}".encode().translate(_AS_BYTES), "big")


def spread(lanes: int) -> int:
    """Add the cells' neighbours to them."""
    lanes |= lanes << 8 | lanes >> 8
    return lanes | lanes << 256 | lanes >> 256
