"""Compare many lines of a hex dump, to learn its usual line and what its addresses mean."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from msweep.formats.dumps.hexlines import FULL_LINE, HexLine, number_in

_MAX_GROUPS = 256  # A line with more groups gets no pattern, and is parsed the slow way.
_MAX_JOINED_LINES = 1024


class DumpStyle:
    """The style of a dump, learned from a sample of its lines."""

    def __init__(self, sample: list[HexLine]) -> None:
        self._usual = _usual_line(sample)
        addressed = [self.tidied(line) for line in sample if line.address]
        #   0000020 10 0f ...     These lines hold 16 bytes each,
        #   0000040 10 8f ...     so their addresses are octal.
        self.radix = max((16, 8, 10), key=lambda radix: _count_in_step(addressed, radix))
        #   11  10 0f ...         These numbers rise by one,
        #   12  10 8f ...         so they count lines and are no addresses.
        as_addresses = max(_count_in_step(addressed, self.radix), len(addressed) // 2)
        self.has_line_numbers = _count_in_step(addressed, 10, step=1) > as_addresses

    def join_usual(self, lines: Iterable[str]) -> Iterator[HexLine | str]:
        """Join consecutive lines of the usual form into one HexLine, and pass the other lines on as text.

        This reads a long dump many times faster than parsing each line would.
        """
        pattern, size = _pattern_of(self._usual), self._usual.size()
        run: list[re.Match[str]] = []
        expected = None
        for line in lines:
            match = pattern.fullmatch(line)
            address = number_in(match[1], self.radix) if match and match[1] else None
            if run and (not match or address != expected or len(run) == _MAX_JOINED_LINES):
                yield _joined(run)
                run = []
            if match:
                run.append(match)
                expected = None if address is None else address + size
            else:
                yield line
        if run:
            yield _joined(run)

    #   01005360  10 40 40 40 41 8E 0F 10     The usual line.
    #   01005368  41 42 0F 0F 0F 0F 0F 0F AB  The extra group is the text column, so it is dropped.
    #   01005370  0F0F                        A short line with groups of another length is dropped whole.
    def tidied(self, line: HexLine) -> HexLine:
        usual = len(self._usual.groups)
        has_extra = line.lines == 1 and 0 < len(line.groups) - usual <= usual // 4
        if has_extra and (line.address or line.gaps[usual] > 1):
            return line._replace(groups=line.groups[:usual])
        if 0 < line.size() < FULL_LINE and len(line.groups[0]) != len(self._usual.groups[0]):
            return line._replace(groups=[])
        return line


def _usual_line(sample: list[HexLine]) -> HexLine:
    """Return a full line with the commonest number and length of groups, or else a line with no bytes."""
    by_form: dict[tuple[int, int], list[HexLine]] = {}
    for line in sample:
        if line.size() >= FULL_LINE:
            by_form.setdefault((len(line.groups), len(line.groups[0])), []).append(line)
    alike = max(by_form.values(), key=len, default=[HexLine("", [""], [])])
    return alike[len(alike) // 2]


#   0x1005360 <board+32>:  0x10 0x40 0x40 0x40 0x41 0x8e 0x0f 0x10  .@@@A...
def _pattern_of(line: HexLine) -> re.Pattern[str]:
    """Make a pattern for lines like this one. It captures the address, and then all the groups as one."""
    if not line.size() or len(line.groups) > _MAX_GROUPS:
        return re.compile("(?!)")  # Never matches.
    symbol = r"(?: <[^\t]{1,200}>:| \w+\+0x\w+:|:)?"
    address = rf"(?:0x)?([0-9a-fA-F]{{{len(line.address)},16}}){symbol}[ \t]+" if line.address else "()"
    group = rf"(?:0x)?{'[0-7]' if line.is_octal() else '[0-9a-fA-F]'}{{{len(line.groups[0])}}}"
    text = rf",?(?:  .{{0,{line.size() + 2}}})? *"  # Anything longer than a text column may be more bytes.
    return re.compile(rf"[ \t>]*{address}({group}(?:[ \t,-]{{1,4}}{group}){{{len(line.groups) - 1}}}){text}")


def _joined(run: list[re.Match[str]]) -> HexLine:
    text = " ".join(match[2] for match in run)
    groups = text.replace("0x", "").replace(",", " ").replace("-", " ").split()
    return HexLine(run[0][1], groups, [], lines=len(run))


def _count_in_step(lines: list[HexLine], radix: int, step: int = 0) -> int:
    """Count the lines whose address is the one before it plus `step`, or plus the size of that line."""
    places = [(line.address_in(radix), step or line.size()) for line in lines]
    return sum(start is not None and start + size == after for (start, size), (after, _) in pairwise(places))
