"""What only many lines of a hex dump can tell: its usual line, and what its addresses are."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise

from msweep.formats.dumps.hexlines import FULL_LINE, HexLine

_MAX_GROUPS = 256
_MAX_JOINED = 1024  # lines
_NO_MATCH = re.compile("(?!)")


class Style:
    def __init__(self, sample: list[HexLine]) -> None:
        full = [line for line in sample if line.size() >= FULL_LINE]
        shapes = Counter((len(line.groups), len(line.groups[0])) for line in full)
        self._groups, self._digits = shapes.most_common(1)[0][0] if shapes else (0, 0)
        addressed = [self.tidied(line) for line in sample if line.address]
        self._radix = max((16, 8, 10), key=lambda radix: _agreement(addressed, radix))
        in_order = max(_agreement(addressed, self._radix), len(addressed) // 2)
        self.has_line_numbers = _agreement(addressed, 10, step=1) > in_order
        usual = [
            line for line in full if (len(line.groups), len(line.groups[0])) == (self._groups, self._digits)
        ]
        self._size = usual[0].size() if usual else 0
        self._pattern = _pattern_of(usual[len(usual) // 2]) if usual else _NO_MATCH

    def join_usual(self, lines: Iterable[str]) -> Iterator[HexLine | str]:
        """Runs of the dump's usual line, read many times faster than one by one, and the other lines."""
        run: list[re.Match[str]] = []
        end = None
        for line in lines:
            match = self._pattern.fullmatch(line)
            address = _number(match[1], self._radix) if match and match[1] else None
            if run and (not match or address != end or len(run) == _MAX_JOINED):
                yield _joined(run)
                run = []
            if match:
                run.append(match)
                end = None if address is None else address + self._size
            else:
                yield line
        if run:
            yield _joined(run)

    def tidied(self, line: HexLine) -> HexLine:
        """Held against the usual line, a text column such as `AB` or a broken last group shows up."""
        if line.lines > 1:
            return line
        usual = self._groups
        if (
            usual > 1
            and 0 < len(line.groups) - usual <= usual // 4
            and (line.address or line.gaps[usual] > 1)
        ):
            return line._replace(groups=line.groups[:usual])
        if 0 < line.size() < FULL_LINE and len(line.groups[0]) != self._digits:
            return line._replace(groups=[])
        return line

    def address(self, line: HexLine) -> int | None:
        return _address(line, self._radix)


def _pattern_of(line: HexLine) -> re.Pattern[str]:
    if len(line.groups) > _MAX_GROUPS:
        return _NO_MATCH
    address = r"()"
    if line.address:
        symbol = r"(?: <[^\t]{1,200}>:| \w+\+0x\w+:|:)?"
        address = rf"(?:0x)?([0-9a-fA-F]{{{len(line.address)},16}}){symbol}[ \t]+"
    group = rf"(?:0x)?{'[0-7]' if line.is_octal() else '[0-9a-fA-F]'}{{{len(line.groups[0])}}}"
    # Anything longer than a text column may be more bytes.
    text = rf",?(?:  .{{0,{line.size() + 2}}})? *"
    return re.compile(rf"[ \t>]*{address}({group}(?:[ \t,-]{{1,4}}{group}){{{len(line.groups) - 1}}}){text}")


def _joined(run: list[re.Match[str]]) -> HexLine:
    text = " ".join(match[2] for match in run)
    groups = text.replace("0x", "").replace(",", " ").replace("-", " ").split()
    return HexLine(run[0][1], groups, [], lines=len(run))


def _number(digits: str, radix: int) -> int | None:
    try:
        return int(digits, radix)
    except ValueError:
        return None


def _address(line: HexLine, radix: int) -> int | None:
    number = _number(line.address, radix)
    return None if number is None else line.base + number


def _agreement(lines: list[HexLine], radix: int, step: int = 0) -> int:
    """How many lines begin where the one before ends, if addresses are in this base."""
    places = [(_address(line, radix), step or line.size()) for line in lines]
    return sum(start is not None and start + size == after for (start, size), (after, _) in pairwise(places))
