"""One line of a hex dump, as any of the usual debuggers and dump programs print it."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from msweep.formats.dumps.winmine import IMAGE_BASE
from msweep.formats.errors import BadFileError

_MAX_LINE = 1 << 20
_COLOURS = re.compile(r"\x1b\[[0-9;]*m")
_QUOTING = re.compile(r"[\s>|`]*(?:(?://|[#;])\s*(?=(?:0[xX])?[0-9a-fA-F]{6}))?")  # or a source comment
_ELISION = r"\.\.\.?|…|\[\.\.\.\]|\(\.\.\.\)|\*"
# A quick look at how a line begins, so that prose and comments cost next to nothing.
_LIKELY = re.compile(
    rf"""\n((?:[^\w\n\#/]{{0,999}}(?:(?://|\#)[^\S\n]*(?=(?:0x)?[0-9a-f]{{6}}))?
             (?:(?:0?x)?[0-9a-f]+h?\b|\?\?|\$\ ?==>|\w[\w.]*[+:][0-9a-f]  # a number, perhaps after a module
               |(?:\w+[ \t]+)?(?:d[bwdq]|align)[ \t])              # IDA's data, with no address
            |(?:[^\S\n]|[>|`]){{0,80}}(?:{_ELISION})[^\S\n]*$).*)
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
_RELATIVE = re.compile(r"\$(?:\s*==>|\s?(?P<digits>[+-][0-9a-f]{1,16})\b)[\s|>]*(?:<.{0,200}?>)?\s*")
_ADDRESS = re.compile(
    r"""(?:(?P<module>[\w.]+)\+                                   # Cheat Engine's module,
        |(?:[0-9a-f]{4}|\.\w+):(?=[0-9a-f]{8}))?                  # or a segment
        (?:0x|\$)?(?P<digits>[0-9a-f]{8}`[0-9a-f]{8}|[0-9a-f]{1,16})h?\b
        (?P<mark>\s*<.{0,200}?>(?:\s*:(?!:)|(?=\s+[0-9a-f]{2}\s)) # gdb's and x64dbg's symbols
        |\ (?=[a-z_?])(?![0-9a-f?]+h?(?!\S))\S{1,200}(?:\ \S{1,200}){0,3}?:(?=\s+[0-9a-f]{2}) # winedbg's
        |\s*:|\ -\ )?
    """,
    re.VERBOSE,
)
_HIGHLIGHT = re.compile(r" ?(?:[\[(]|\*\*)((?:0x)?[0-9a-f]{2})(?:[\])]|\*\*) ?")
_SEPARATOR = re.compile(r" ?[|,-] ?|\\x|[{}\"'`;]")
_GROUP = re.compile(r"(\s*)(?:0x)?([0-9a-f]+|\?\?)h?(?!\S)")
_OCTAL_DIGITS = {3: 1, 6: 2, 11: 4}  # od's groups: their digits, and their bytes
FULL_LINE = 8  # a line with fewer bytes must look very like a dump, or it is prose


class Elision(Enum):
    REPEAT = auto()  # `*`: copies of the line above
    OTHER = auto()


class HexLine(NamedTuple):
    address: str  # its digits, in a base that only the whole dump can tell; empty if there are none
    groups: list[str]
    gaps: list[int]  # the spaces before each group
    base: int = 0  # added to the address
    lines: int = 1  # more for lines of one length that follow each other

    def group_size(self) -> int:
        digits = len(self.groups[0]) if self.groups else 2
        return _OCTAL_DIGITS.get(digits, digits // 2)

    def size(self) -> int:
        return self.group_size() * len(self.groups)

    def is_octal(self) -> bool:
        return bool(self.groups) and len(self.groups[0]) in _OCTAL_DIGITS

    def content(self) -> tuple[bytes, bytes, int]:
        """The bytes; a 0 for each that the debugger could not read, if any; and the size of a word."""
        size, digits = self.group_size(), "".join(self.groups)
        if self.is_octal():
            words = [(int(group, 8) % 256**size).to_bytes(size, "little") for group in self.groups]
            return b"".join(words), b"", 1
        if "?" in digits:
            return bytes.fromhex(digits.replace("?", "0")), bytes(each != "??" for each in self.groups), 1
        return bytes.fromhex(digits), b"", size if size <= 8 else 1


def likely_lines(text: str) -> Iterator[str]:
    """The lines that may be part of a dump or a listing, without their colours."""
    text = "\n" + (_COLOURS.sub("", text) if "\x1b" in text else text).replace("\r", "\n")
    for match in _LIKELY.finditer(text):
        if len(line := match[1]) > _MAX_LINE:
            raise BadFileError(f"it has a line of {len(line)} characters, over the limit of {_MAX_LINE}")
        yield line


def without_quoting(line: str) -> str:
    quoting = _QUOTING.match(line)
    return line[quoting.end() if quoting else 0 :].rstrip()


def parse_elision(line: str) -> Elision | None:
    if len(line) > len("[...]") or not re.fullmatch(_ELISION, line):
        return None
    return Elision.REPEAT if line == "*" else Elision.OTHER


def parse_after_repeat(line: str) -> HexLine | None:
    """Here a line can be just the address at which the repeats stop."""
    if line.isascii() and line.isalnum() and 6 <= len(line) <= 16:
        return HexLine(line.lower(), [], [])
    return parse_line(line)


def parse_line(line: str) -> HexLine | None:
    """None for prose. `line` has been through `without_quoting`."""
    line = line.lower()
    if not (relative := _RELATIVE.match(line)):
        return _parse_absolute(line)
    # x64dbg shows the real address after the relative one, or as much of it as the column holds.
    parsed = _parse_absolute(line[relative.end() :])
    if parsed and len(parsed.address) not in (8, 16):
        return parsed._replace(address=relative["digits"] or "0")
    return parsed


def _parse_absolute(line: str) -> HexLine | None:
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
