"""Read Ghidra's and IDA's listings, in which each line has an item's address and type."""

import re

from msweep.formats.dumps.pieces import Allowance, DumpPiece, append

_FLAGS = re.IGNORECASE | re.VERBOSE | re.ASCII

_ADDRESS = r"(?:[\w.]{1,40}:)?(?P<address>[0-9a-f]{16}|[0-9a-f]{8})"
_BYTES = r"(?P<bytes>[0-9a-f]{2}(?:\ [0-9a-f]{2}){0,7}?)(?:\ ?\.\.\.)?"
#   01005360 10              ??         10h
#   01005360 10 40 40 40     undefined8 100F8E4140404010h
_GHIDRA_ITEM = re.compile(
    rf"""{_ADDRESS}\s+{_BYTES}\s+
        (?:(?:\?\?|d[bwdqs]|ddw)\s+(?:[0-9a-f]+h\b|['"])          # Without a value, `db` would be a byte.
          |(?:undefine|u?(?:char|byte|short|int|long)|[dq]?word|bool|addr|db(?=\[)))
    """,
    _FLAGS,
)
#            41 8e 0f 10                 The bytes of a long item go on in the next line.
_GHIDRA_MORE_BYTES = re.compile(rf"{_BYTES}(?:$|\s{{3}})", _FLAGS)
#   01005360 [32]    10h, 40h, 40h, 40h
_GHIDRA_ARRAY_ROW = re.compile(rf"{_ADDRESS}\s+\[\w+\]\s+(?P<values>(?:[0-9a-f]{{1,2}}h\b,?\s*)+)", _FLAGS)

_NUMBER = r"(?:[0-9][0-9a-f]{0,16}h|0x[0-9a-f]{1,16}|[0-9]{1,20})\b"
#   .data:01005340 board   db 0Bh dup(10h), 15h dup(0Fh)  ; DATA XREF: ...
#   .data:0100533C         align 10h
_IDA_ITEM = re.compile(
    rf"""(?:{_ADDRESS}\s+)?(?:(?P<name>[a-z_?$@][\w?$@.]*)\s+)??
        (?:d(?P<type>[bwdq])\s+(?P<values>.+)|align\s+(?P<align>{_NUMBER}))
    """,
    _FLAGS,
)
#   8Fh,   0Bh dup(10h),   'ABA',   ?,   offset board
_IDA_VALUE = re.compile(
    rf"""(?:(?P<count>{_NUMBER})\s+dup\s*\(\s*)?
        (?:(?P<number>-?{_NUMBER})|'(?P<text>[^']*)'|\?|offset\s[^,;)]+)
        (?(count)\s*\))\s*(?:,\s*|;.*|$)
    """,
    _FLAGS,
)
_IDA_SIZES = {"b": 1, "w": 2, "d": 4, "q": 8}
#   byte_1005340 db 10h
_NAMED_FOR_ITS_ADDRESS = re.compile(r"(?:byte|[dq]?word|unk|off|asc)_([0-9a-f]{1,16})", _FLAGS)


class Listing:
    """Collects the bytes of a listing in `pieces`, from the lines that it is offered."""

    def __init__(self) -> None:
        self.pieces: list[DumpPiece] = []
        self._allowance = Allowance("'dup' counts")
        self._next: int | None = 0  # A line without an address goes here. None means that its place is lost.
        self._shown: int | None = None  # The address that IDA's last line showed.
        self._after_ghidra_bytes = False

    def take(self, line: str) -> bool:
        """Read the line if it belongs to a listing, and return whether it did."""
        return self._take_ghidra(line) or self._take_ida(line)

    def break_off(self) -> None:
        """Note that lines are left out here, so that only a new address can place the next bytes."""
        self._next, self._after_ghidra_bytes = None, False

    def _take_ghidra(self, line: str) -> bool:
        may_go_on, self._after_ghidra_bytes = self._after_ghidra_bytes, False
        if item := _GHIDRA_ITEM.match(line):
            self._next, self._after_ghidra_bytes = int(item["address"], 16), True
            self._put(bytes.fromhex(item["bytes"]))
        elif may_go_on and (item := _GHIDRA_MORE_BYTES.match(line)):
            self._after_ghidra_bytes = True
            self._put(bytes.fromhex(item["bytes"]))
        elif item := _GHIDRA_ARRAY_ROW.match(line):
            self._next = int(item["address"], 16)
            self._put(bytes(int(value, 16) for value in re.findall("[0-9a-f]+", item["values"].lower())))
        return item is not None

    def _take_ida(self, line: str) -> bool:
        item = _IDA_ITEM.match(line)
        if item is None or (values := _values(item["values"] or "")) is None:
            return False
        self._move_to(item["address"], item["name"])
        if item["align"] and self._next is not None:
            self._next += -self._next % max(1, _number(item["align"]))
        for value in values:
            self._put_value(value, _IDA_SIZES[item["type"].lower()])
        return True

    def _move_to(self, address: str | None, name: str | None) -> None:
        if not address and name and (named := _NAMED_FOR_ITS_ADDRESS.fullmatch(name)):
            address = named[1]
        #   .data:01005340 board db 10h, 10h     Every line of an array can show the array's own address,
        #   .data:01005340       db 0Fh, 0Fh     so an address that comes again without a name moves nothing.
        if address and (name or int(address, 16) != self._shown):
            self._next = self._shown = int(address, 16)

    def _put_value(self, value: re.Match[str], size: int) -> None:
        count = _number(value["count"] or "1")
        if value["number"]:
            data = (_number(value["number"]) % 256**size).to_bytes(size, "little")
        elif value["text"] is not None:
            text = value["text"].encode("latin-1", "replace")
            data = text if size == 1 else text[::-1].ljust(size, b"\0")[:size]
        else:  # The listing does not give the bytes of a `?` or an `offset`, so they stay missing.
            self._next = None if self._next is None else self._next + count * size
            return
        self._allowance.spend(count * len(data))
        self._put(data * count if data else b"")

    def _put(self, data: bytes) -> None:
        if self._next is not None and data:
            append(self.pieces, self._next, data)
            self._next += len(data)


def _values(text: str) -> list[re.Match[str]] | None:
    """Split a list of IDA's values. Return None for other text, since a hex line can begin with `DB` too."""
    values, end = [], 0
    while end < len(text):
        if (value := _IDA_VALUE.match(text, end)) is None:
            return None
        values.append(value)
        end = value.end()
    return values


def _number(text: str) -> int:
    text = text.lower()
    return int(text.removesuffix("h"), 16 if text.endswith("h") or "x" in text else 10)
