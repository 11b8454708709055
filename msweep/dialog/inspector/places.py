"""Read a typed cell or address."""

import re

from msweep.dialog.language import InputError, number
from msweep.inspector.snapshot import Snapshot
from msweep.text import quoted

_HEX = re.compile(r"(?:0x)?([0-9a-f]{1,16})h?:?")


def offset_named(snapshot: Snapshot, words: list[str]) -> int:
    """Two words are a column and a row. One word is in hex: an address, or else an offset from the ring."""
    if len(words) > 1:
        return snapshot.field.index(number(words, 0, "column", "3 4"), number(words, 1, "row", "3 4"))
    start, offsets = snapshot.memory.address, snapshot.offsets
    if not (match := _HEX.fullmatch(words[0])):
        example = f"0x{start + 0x21:X}"
        raise InputError(f"{quoted(words[0])} is no cell or address: type it as in '3 4' or '{example}'")
    value = int(match[1], 16)
    for offset in (value - start, value):
        if offset in offsets:
            return offset
    span = f"0x{start + offsets[0]:X} to 0x{start + offsets[-1]:X}"
    raise InputError(f"address 0x{value:X} is out of range: use {span}")
