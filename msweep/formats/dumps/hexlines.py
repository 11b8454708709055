"""One line of a hex dump, as any of the usual debuggers and dump programs print it."""

from __future__ import annotations

import re
from typing import NamedTuple

from msweep.formats.dumps.winmine import IMAGE_BASE

_COLOURS = re.compile(r"\x1b\[[0-9;]*m")
_QUOTING = re.compile(r"[\s>|`]*(?:(?://|[#;])\s*(?=(?:0[xX])?[0-9a-fA-F]{6}))?")  # or a source comment
_ADDRESS = re.compile(
    r"""(?:(?P<module>[\w.]+)\+                                   # Cheat Engine's module,
        |(?:[0-9a-f]{4}|\.\w+):(?=[0-9a-f]{8}))?                  # or a segment
        (?:0x|\$)?(?P<digits>[0-9a-f]{8}`[0-9a-f]{8}|[0-9a-f]{1,16})h?\b
        (?P<mark>\s*<.{0,200}?>(?:\s*:(?!:)|(?=\s+[0-9a-f]{2}\s)) # gdb's and x64dbg's symbols
        |\s*:|\ -\ )?
    """,
    re.VERBOSE,
)
_HIGHLIGHT = re.compile(r" ?(?:[\[(]|\*\*)((?:0x)?[0-9a-f]{2})(?:[\])]|\*\*) ?")
_SEPARATOR = re.compile(r" ?[|,-] ?|\\x|[{}\"'`;]")
_GROUP = re.compile(r"(\s*)(?:0x)?([0-9a-f]+|\?\?)h?(?!\S)")
_OCTAL_DIGITS = {3: 1, 6: 2, 11: 4}  # od's groups: their digits, and their bytes
FULL_LINE = 8  # a line with fewer bytes must look very like a dump, or it is prose


class HexLine(NamedTuple):
    address: str  # its digits, in a base that only the whole dump can tell; empty if there are none
    groups: list[str]
    gaps: list[int]  # the spaces before each group
    base: int = 0  # added to the address

    def group_size(self) -> int:
        digits = len(self.groups[0]) if self.groups else 2
        return _OCTAL_DIGITS.get(digits, digits // 2)

    def size(self) -> int:
        return self.group_size() * len(self.groups)

    def content(self, little_endian: bool) -> tuple[bytes, bytes]:
        """The bytes, and a 0 for each that the debugger could not read."""
        size = self.group_size()
        if self.groups and len(self.groups[0]) in _OCTAL_DIGITS:
            data = b"".join((int(group, 8) % 256**size).to_bytes(size, "little") for group in self.groups)
        elif little_endian and 1 < size <= 8:
            data = b"".join(bytes.fromhex(group)[::-1] for group in self.groups)
        else:
            data = bytes.fromhex("".join(self.groups).replace("?", "0"))
        return data, bytes(group != "??" for group in self.groups) if size == 1 else b"\1" * len(data)


def without_quoting(line: str) -> str:
    line = _COLOURS.sub("", line)
    quoting = _QUOTING.match(line)
    return line[quoting.end() if quoting else 0 :].rstrip().lower()


def parse_line(line: str) -> HexLine | None:
    """None for prose. `line` has been through `without_quoting`."""
    address = _ADDRESS.match(line)
    if address:
        groups, gaps, tidy = _groups(line[address.end() :])
        digits = address["digits"].replace("`", "")
        if address["mark"] or address["module"] or _stands_apart(address["digits"], groups, gaps):
            base = IMAGE_BASE if (address["module"] or "").startswith("winmine") else 0
            return _unless_prose(HexLine(digits, groups, gaps, base), tidy)
    groups, gaps, tidy = _groups(line)
    return _unless_prose(HexLine("", groups, gaps), tidy)


def _unless_prose(line: HexLine, tidy: bool) -> HexLine | None:
    return line if line.groups and (tidy or line.size() >= FULL_LINE) else None


def _stands_apart(first: str, groups: list[str], gaps: list[int]) -> bool:
    """Whether the first number on a line is an address, with no colon to say so."""
    if not groups:
        return False
    if len(first) != len(groups[0]):
        return True
    return (len(gaps) > 1 and gaps[0] > gaps[1]) or (len(first) == 8 and len(groups) in (2, 4, 8))


def _groups(text: str) -> tuple[list[str], list[int], bool]:
    """The leading groups of digits, and whether only a text column can follow them."""
    text = _SEPARATOR.sub(" ", _HIGHLIGHT.sub(r" \1 ", text.replace("][", "] [")))
    groups: list[str] = []
    gaps: list[int] = []
    end = 0
    while match := _GROUP.match(text, end):
        digits = match[2]
        if groups and len(digits) != len(groups[0]):
            break
        if digits.strip("01234567") if len(digits) in _OCTAL_DIGITS else len(digits) % 2:
            break
        groups.append(digits)
        gaps.append(len(match[1]))
        end = match.end()
    if len(groups) > 2 and _ends_in_text(groups, gaps):
        return groups[:-1], gaps[:-1], True
    rest = text[end:]
    return groups, gaps, not rest.strip() or rest.startswith(("  ", " ."))


def _ends_in_text(groups: list[str], gaps: list[int]) -> bool:
    """A text column can read as hex: winmine's open cells are the letters A to H."""
    if gaps[-1] <= gaps[1]:
        return False
    spells_its_line = all(f"{ord(letter):x}" in groups for letter in groups[-1].upper())
    return spells_its_line or gaps[-1] > max(2, gaps[1] + 1)
