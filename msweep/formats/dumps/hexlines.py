"""Parse one line of a hex dump, as any of the usual debuggers and dump programs print it.

A line has an optional address, then groups of digits, and then an optional text column:

    01005360  10 40 40 40 41 8E 0F 10  .@@@A...
"""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from msweep.formats.decoding import with_line_feeds
from msweep.formats.dumps.winmine import IMAGE_BASE
from msweep.formats.errors import BadFileError


class Elision(Enum):
    """A line that stands for lines that the dump leaves out."""

    REPEAT = auto()  # Copies of the line above.
    OMISSION = auto()  # Anything at all.


ELISIONS = {"*": Elision.REPEAT} | dict.fromkeys(["...", "..", "…", "[...]", "(...)"], Elision.OMISSION)
FULL_LINE = 8  # A line with fewer bytes is taken for prose, unless it looks just like a dump.

_MAX_LINE = 1 << 20
_COLOURS = re.compile(r"\x1b\[[0-9;]*m")
#   > > 01005360  10 40 ...      A line can be quoted in a message,
#   // 01005360  10 40 ...       or stand in a comment of some source code.
_QUOTING = re.compile(r"[\s>|`]*(?:(?://|[#;])\s*(?=(?:0[xX])?[0-9a-fA-F]{6}))?")
# Only the start of a line is looked at, so that prose and comments cost next to nothing.
_LIKELY = re.compile(
    rf"""\n(?!\#(?![^\S\n]*(?:0x)?[0-9a-f]{{6}}))  # A comment without an address fails at once.
           ((?:[^\w\n\#/]{{0,999}}(?:(?://|\#)[^\S\n]*(?=(?:0x)?[0-9a-f]{{6}}))?  # Quoting is passed over.
             (?:(?:0?x)?[0-9a-f]+h?\b|\?\?|\$\ ?==>|\w[\w.]*[+:][0-9a-f]  # An address or a byte comes first,
               |(?:\w+[ \t]+)?(?:d[bwdq]|align)[ \t])                     # or one of IDA's directives.
            |(?:[^\S\n]|[>|`]){{0,80}}(?:{"|".join(map(re.escape, ELISIONS))})[^\S\n]*$).*)
    """,
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
#   $ ==>    10 10 ...           x64dbg and OllyDbg can count from a chosen place.
#   $+20     10 40 ...
_RELATIVE = re.compile(r"\$(?:\s*==>|\s?(?P<digits>[+-][0-9a-f]{1,16})\b)[\s|>]*(?:<.{0,200}?>)?\s*")
_ADDRESS = re.compile(
    r"""(?:(?P<module>[\w.]+)\+                                    # winmine.exe+5360
        |(?:[0-9a-f]{4}|\.\w+):(?=[0-9a-f]{8}))?                   # 0023:01005360 or .data:01005360
        (?:0x|\$)?(?P<digits>[0-9a-f]{8}`[0-9a-f]{8}|[0-9a-f]{1,16})h?\b  # 00000000`01005360 or 0x1005360
        (?P<mark>\s*<.{0,200}?>(?:\s*:(?!:)|(?=\s+[0-9a-f]{2}\s))  # 0x1005360 <board+32>:
        |\ (?=[a-z_?])(?![0-9a-f?]+h?(?!\S))
           \S{1,200}(?:\ \S{1,200}){0,3}?:(?=\s+[0-9a-f]{2})       # 0x01005360 in winmine (+0x5360):
        |\s*:|\ -\ )?                                              # 01005360: or 01005360 -
    """,
    re.VERBOSE,
)
#   0F[8F 8F]0F (8F) **8F**      People mark the bytes that they are talking about.
#   [10 10 10]                   A row of a NumPy array: a marked run follows a byte at once.
_MARKED_RUN = r"(?<=[0-9a-f]\[)[0-9a-f]{2}(?: [0-9a-f]{2}){1,31}"
_HIGHLIGHT = re.compile(rf" ?(?:[\[(]|\*\*)((?:0x)?[0-9a-f]{{2}}|{_MARKED_RUN})(?:[\])]|\*\*) ?")
#   10 40-40 40 | 41   {0x10, 0x40}   "\x10\x40"
_SEPARATOR = re.compile(r" ?[|,-] ?|\\x|[{}\"'`;]")
_GROUP = re.compile(r"(\s*)(?:0x)?([0-9a-f]+|\?\?|[0-9a-f?]{64})h?(?!\S)")
_OCTAL_DIGITS = {3: 1, 6: 2, 11: 4}  # od prints 1, 2 or 4 bytes as a group of 3, 6 or 11 octal digits.


class HexLine(NamedTuple):
    """A parsed line of a dump, or several lines of one length that follow each other."""

    address: str  # Only the whole dump can show the radix of these digits. They may be absent.
    groups: list[str]
    gaps: list[int]  # The spaces before each group.
    base: int = 0  # The address counts from here.
    lines: int = 1

    def address_in(self, radix: int) -> int | None:
        number = number_in(self.address, radix)
        return None if number is None else self.base + number

    def group_size(self) -> int:
        digits = len(self.groups[0]) if self.groups else 2
        return _OCTAL_DIGITS.get(digits, digits // 2)

    def size(self) -> int:
        return self.group_size() * len(self.groups)

    def is_octal(self) -> bool:
        return bool(self.groups) and len(self.groups[0]) in _OCTAL_DIGITS

    def content(self) -> tuple[bytes, bytes, int]:
        """Return the bytes, which of them are known (nothing if all are), and the size of a word."""
        size, digits = self.group_size(), "".join(self.groups)
        if self.is_octal():
            words = [(int(group, 8) % 256**size).to_bytes(size, "little") for group in self.groups]
            return b"".join(words), b"", 1
        if "?" in digits:
            known = bytes("?" not in digits[at : at + 2] for at in range(0, len(digits), 2))
            return bytes.fromhex(digits.replace("?", "0")), known, 1
        return bytes.fromhex(digits), b"", size if size <= 8 else 1


def number_in(digits: str, radix: int) -> int | None:
    try:
        return int(digits, radix)
    except ValueError:
        return None


def likely_lines(text: str) -> Iterator[str]:
    """Yield the lines that may be part of a dump or a listing, without their colours."""
    text = "\n" + with_line_feeds(_COLOURS.sub("", text) if "\x1b" in text else text)
    for match in _LIKELY.finditer(text):
        if len(line := match[1]) > _MAX_LINE:
            raise BadFileError(f"it has a line of {len(line)} characters, over the limit of {_MAX_LINE}")
        yield line


def without_quoting(line: str) -> str:
    return _QUOTING.sub("", line, count=1).rstrip()


def parse_line(line: str, is_after_star: bool) -> HexLine | None:
    """Parse a line that is in lower case and has lost its quoting. Return None if it is prose."""
    #   *
    #   0000400     After a star, a line can be just the address at which the copies stop.
    if is_after_star and re.fullmatch("[0-9a-z]{6,16}", line):
        return HexLine(line, [], [])
    if not (relative := _RELATIVE.match(line)):
        return _parse_absolute(line)
    #   $+20  01005360  10 40 ...     The real address follows the relative one, and is used.
    #   $+20  0100  10 40 ...         A narrow column has cut it short, so the relative one is used.
    parsed = _parse_absolute(line[relative.end() :])
    if parsed and len(parsed.address) not in (8, 16):
        return parsed._replace(address=relative["digits"] or "0")
    return parsed


def _parse_absolute(line: str) -> HexLine | None:
    if address := _ADDRESS.match(line):
        rest = _parse_groups(line[address.end() :])
        if address["mark"] or address["module"] or (rest and _is_address(address["digits"], rest)):
            base = IMAGE_BASE if (address["module"] or "").startswith("winmine") else 0
            return rest and rest._replace(address=address["digits"].replace("`", ""), base=base)
    return _parse_groups(line)


#   01005360 10 40 40 40           The first number differs in length from the groups.
#   0020  1040 4040 418e           A wider gap follows it.
#   01005360 40404010 100f8e41     It has eight digits, and a usual number of words follows it.
def _is_address(first: str, rest: HexLine) -> bool:
    """Judge whether the first number on a line is an address, where no colon says so."""
    is_set_off = len(rest.gaps) > 1 and rest.gaps[0] > rest.gaps[1]
    leads_words = len(first) == 8 and len(rest.groups) in (2, 4, 8)
    return len(first) != len(rest.groups[0]) or is_set_off or leads_words


#   10 40 40  .@@     A few groups count if nothing follows them but a text column.
#   10 mines          They do not count if a word follows.
def _parse_groups(text: str) -> HexLine | None:
    """Parse the groups of digits that begin `text`. They must all have one length."""
    text = _SEPARATOR.sub(" ", _HIGHLIGHT.sub(r" \1 ", text.replace("][", "] [")))
    groups: list[str] = []
    gaps: list[int] = []
    end = 0
    while (match := _GROUP.match(text, end)) and _is_group(match[2], groups):
        groups.append(match[2])
        gaps.append(len(match[1]))
        end = match.end()
    if len(groups) > 2 and _ends_in_text(groups, gaps):
        return HexLine("", groups[:-1], gaps[:-1])
    line, rest = HexLine("", groups, gaps), text[end:]
    is_tidy = not rest.strip() or rest.startswith(("  ", " ."))
    return line if groups and (is_tidy or line.size() >= FULL_LINE) else None


def _is_group(digits: str, earlier: list[str]) -> bool:
    spells_bytes = not digits.strip("01234567") if len(digits) in _OCTAL_DIGITS else len(digits) % 2 == 0
    return spells_bytes and (not earlier or len(digits) == len(earlier[0]))


#   0F 0F 41 42  AB       The last group is set off, and spells the line's own bytes.
#   0F 0F 0F 0F    AB     The last group is set far off.
def _ends_in_text(groups: list[str], gaps: list[int]) -> bool:
    """Judge whether the last group is really a text column, in which winmine's open cells are A to H."""
    if gaps[-1] <= gaps[1]:
        return False
    spells_its_line = all(f"{ord(letter):x}" in groups for letter in groups[-1].upper())
    return spells_its_line or gaps[-1] > max(2, gaps[1] + 1)
