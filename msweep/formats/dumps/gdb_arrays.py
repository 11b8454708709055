"""Read arrays as gdb's `p/x` prints them, even nested, wrapped or inside a structure.

$1 = {0x10 <repeats 11 times>, 0xf <repeats 21 times>, 0x10, 0xf, 0x8f...}
"""

import re
from collections.abc import Iterator

from msweep.formats.dumps.memory import Finding, Memory
from msweep.formats.dumps.pieces import Allowance
from msweep.formats.dumps.ring import best_of, find_fields

_LIMIT_NOTE = "gdb stopped at '...': type 'set print elements unlimited' there, and print it again."

#   $1 = {0x10, ...                  From `print`.
#   1: /x board = {0x10, ...         From `display`.
#   {0x10 <repeats 11 times>, ...    `output` looks like C source, so it counts only if it has a repeat.
_START = re.compile(
    r"""(?:\$\d{1,9}|:\ /x\ [^=\n]{1,200})\ ?=[^{\n=]{0,80}(?=\{)
        |^(?=\{[{\s]{0,40}(?:0x[0-9a-f]{1,16},\s{1,40}){0,64}0x[0-9a-f]{1,16}\s<repeats)
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
_END = re.compile(r"[{}]|\(gdb\)|\$\d{1,9} ?=")
#   {mines = 0xa, board = {0x10, ...
_MEMBER = re.compile(r"\w ?= ?(?=\{)|\w ?= ?\w+")
_TOKEN = re.compile(
    r"""(?P<values>(?:0x[0-9a-f]{1,16},\s{0,40}){0,1000}0x[0-9a-f]{1,16})(?=[\s,}.])
        |<repeats[\s>]+(?P<repeats>\d{1,18})[\s>]+times>|\[\w+\]|[{}]|\.\.\.
    """,
    re.VERBOSE,
)
# Each pattern finds a value that is too long for the next smaller size. An index in brackets is no value.
_WORD_SIZES = [(size, re.compile(rf"(?<!\[)0x[0-9a-f]{{{size + 1}}}")) for size in (8, 4, 2)]


def resembles(text: str) -> bool:
    # The quick test for a ring's byte spares most long dumps the slower search.
    return ("0x10" in text or "0X10" in text) and bool(_START.search(text))


def take_arrays(text: str) -> tuple[list[str], str]:
    """Return the text of each array, and the text that is left without them."""
    if not resembles(text):
        return [], text
    arrays, rest, end = [], [], 0
    while start := _START.search(text, end):
        rest.append(text[end : start.start()])
        end = _end_of_value(text, start.end())
        # The sizes of a structure's other members are unknown, so each array in it stands alone.
        arrays += _MEMBER.split(text[start.end() : end].lower())
    return arrays, "\n".join([*rest, text[end:]])


def fields(arrays: list[str]) -> Iterator[Finding]:
    allowance = Allowance("'repeats' counts")
    for text in arrays:
        if data := _bytes_of(text, allowance):
            for finding in best_of(find_fields(Memory(data))):
                yield finding.with_note(_LIMIT_NOTE) if "..." in text and not finding.complete else finding


def _end_of_value(text: str, start: int) -> int:
    """Find the brace that closes a value. If that is lost, the next prompt or value ends it."""
    depth = 0
    for mark in _END.finditer(text, start):
        if mark[0] not in "{}":
            return mark.start()
        depth += 1 if mark[0] == "{" else -1
        if not depth:
            return mark.end()
    return len(text)


#   {0x10, 0xf <repeats 9 times>}          A count repeats the value before it,
#   {{0x10, 0xf} <repeats 3 times>}        or the whole array before it.
#   {0x10101010, 0xf0f1010}                The longest value gives the size, since a ring fills any word.
def _bytes_of(text: str, allowance: Allowance) -> bytearray:
    size = next((size for size, value in _WORD_SIZES if value.search(text)), 1)
    data = bytearray()
    open_arrays: list[int] = []  # The offsets at which they began.
    last = 0  # A count would repeat the bytes from this offset on.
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
            open_arrays.append(len(data))
        elif token[0] == "}" and open_arrays:
            last = open_arrays.pop()
        elif token[0] == "...":
            break
    return data
