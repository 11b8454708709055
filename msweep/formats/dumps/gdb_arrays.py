"""Arrays as gdb's `p/x` prints them: in braces, wrapped, nested, and with counts for repeats."""

import re
from typing import NamedTuple

from msweep.formats.dumps.listings import MAX_EXPANDED
from msweep.formats.dumps.pieces import Allowance

LIMIT_NOTE = "gdb stopped at '...': type 'set print elements unlimited' there, and print it again."

# As `print` and `display` begin. `output` has only the brace, like C source, so a repeat must tell it.
_START = re.compile(
    r"""(?:\$\d{1,9}|:\ /x\ [^=\n]{1,200})\ ?=[^{\n=]{0,80}(?=\{)
        |^(?=\{[{\s]{0,40}(?:0x[0-9a-f]{1,16},\s{1,40}){0,64}0x[0-9a-f]{1,16}\s<repeats)
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
_END = re.compile(r"[{}]|\(gdb\)|\$\d{1,9} ?=")
_MEMBER = re.compile(r"\w ?= ?(?=\{)|\w ?= ?\w+")
_TOKEN = re.compile(
    r"""(?P<values>(?:0x[0-9a-f]{1,16},\s{0,40}){0,1000}0x[0-9a-f]{1,16})(?=[\s,}.])
        |<repeats[\s>]+(?P<repeats>\d{1,18})[\s>]+times>|\[\w+\]|[{}]|\.\.\.
    """,
    re.VERBOSE,
)
# By the digits that a smaller one cannot have. An index in brackets is no value.
_WORD_SIZES = [(size, re.compile(rf"(?<!\[)0x[0-9a-f]{{{size + 1}}}")) for size in (8, 4, 2)]


class Array(NamedTuple):
    data: bytearray
    is_whole: bool  # false if gdb stopped at its limit of elements


def resembles(text: str) -> bool:
    """Looking for a ring's byte first spares a long dump the slower search."""
    return ("0x10" in text or "0X10" in text) and bool(_START.search(text))


def take_arrays(text: str) -> tuple[list[Array], str]:
    """The arrays, and the text without them."""
    if not resembles(text):
        return [], text
    arrays, rest, end = [], [], 0
    allowance = Allowance("'repeats' counts", MAX_EXPANDED)
    while start := _START.search(text, end):
        rest.append(text[end : start.start()])
        end = _end_of_value(text, start.end())
        # In a structure, the sizes of the other members are not known, so each array stands alone.
        for member in _MEMBER.split(text[start.end() : end].lower()):
            if (array := _read_array(member, allowance)).data:
                arrays.append(array)
    return arrays, "\n".join([*rest, text[end:]])


def _end_of_value(text: str, start: int) -> int:
    depth = 0
    for mark in _END.finditer(text, start):
        if mark[0] not in "{}":
            return mark.start()
        depth += 1 if mark[0] == "{" else -1
        if not depth:
            return mark.end()
    return len(text)


def _read_array(text: str, allowance: Allowance) -> Array:
    """The largest value tells the size of an element: a ring fills any word."""
    size = next((size for size, value in _WORD_SIZES if value.search(text)), 1)
    data = bytearray()
    starts: list[int] = []  # of the arrays that are open
    last = 0  # the start of the element that a count would repeat
    for token in _TOKEN.finditer(text):
        if token["values"]:
            data += b"".join(int(value, 16).to_bytes(size, "little") for value in token["values"].split(","))
            last = len(data) - size
        elif token["repeats"] and last < len(data):
            copies = max(0, int(token["repeats"]) - 1)
            allowance.spend(max(1, copies) * (len(data) - last))
            data += data[last:] * copies
            last = len(data)
        elif token[0] == "{":
            starts.append(len(data))
        elif token[0] == "}" and starts:
            last = starts.pop()
        elif token[0] == "...":
            return Array(data, is_whole=False)
    return Array(data, is_whole=True)
