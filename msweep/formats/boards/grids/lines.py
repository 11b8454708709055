"""Sorts the lines of a text into rows, prose and the rest. Comments cost next to nothing."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from msweep.engine.cells import MAX_HEIGHT, MAX_WIDTH
from msweep.formats.boards.grids.spellings import CELL_CHARACTERS, SPELLINGS
from msweep.formats.errors import BadFileError

MAX_LINES = 2 * MAX_HEIGHT  # that are neither blank nor comments
MAX_LINE = 1000  # characters that are looked at; no row is as long
_MOST_CELLS = 200  # in a line; a row over the limit of the width may be in a grid that is not chosen
SEPARATORS = "|,;\t"

SIZE_LINE = r"\s*(\d{1,6})(?:\s*[xX×]\s*|\s+)(\d{1,6})(?:(?:\s*[xX×/]\s*|\s+)(\d{1,7}))?\s*"

_WITHOUT_SEPARATORS = str.maketrans("", "", SEPARATORS + '"')
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\f", "\v", "\x85", "\u2028", "\u2029")
# What editors, chat programs and box drawing make of plain characters.
_PLAIN = {
    **dict.fromkeys(map(ord, "\ufeff\ufe0f\ufe0e\u20e3\u200b"), ""),
    **dict.fromkeys(map(ord, "\xa0\u2002\u2003\u2007\u2009\u202f\u3000"), " "),
    **dict.fromkeys(map(ord, "│┃║"), "|"),
    **dict.fromkeys(map(ord, "“”"), '"'),
    **dict.fromkeys(map(ord, "‘’"), "'"),
    **dict.fromkeys(map(ord, "–−"), "-"),
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # full-width forms
    ord("…"): "...",
}
_COLOUR = r"\x1b\[[0-9;]*m"
_NOT_COMMENT = r"\n[^\S\n]*[^\s#][^\n]*"
_QUOTING = r"[ \t]*(?:> ?)+"
_RULE = r"[-+=~|:\s\u2500-\u257f]*"
_MARKDOWN_RULE = r"\s*\|?(?:\s*:?-+:?\s*\|)+\s*:?-+:?\s*\|?\s*"
_WORD = r"[^\W\d_]{2,}"
# The letters that can stand side by side in a row.
_LETTER_SETS = [{char.lower() for char in each.meanings if char.isalpha()} for each in SPELLINGS]


class Kind(Enum):
    ROW = auto()  # or a damaged row, or a title that only the rows beside it can tell from one
    ROW_OR_COMMENT = auto()  # it starts with # and holds only cell characters
    RULE = auto()
    PROSE = auto()


class Entry(NamedTuple):
    kind: Kind
    number: int
    text: str
    start: int  # the offset of the line end before it
    end: int  # the offset of its own


def tidied(text: str) -> str:
    """With plain line ends, one of which comes before the first line, and without colour codes."""
    text = text.strip("\ufeff\x1a")
    for end in _LINE_ENDS:
        text = text.replace(end, "\n")
    return "\n" + (re.sub(_COLOUR, "", text) if "\x1b" in text else text)


def first_row_at(text: str, start: int = 0) -> int:
    """Where the next line that is neither blank nor starts with # begins, if there is one."""
    if not start and not text.lstrip().startswith("#"):
        return len(text) - len(text.lstrip())
    found = re.compile(_NOT_COMMENT).search(text, start)
    return found.start() if found else start


def plain(line: str) -> str:
    return line if line.isascii() else line.translate(_PLAIN)


def cells_of(line: str) -> str:
    """Without what stands between them."""
    return "".join(line.translate(_WITHOUT_SEPARATORS).split())


def width_of(line: str) -> int:
    """In cells, if spaces are none."""
    for separator in ",;|":
        if line.count(separator) > (2 if separator == "|" else 0):
            return line.count(separator) + 1
    return len(cells_of(line))


class Sorter:
    """Reads a `tidied` text. `extra` holds the characters that the user's legend adds."""

    def __init__(self, text: str, extra: Iterable[str] = ()) -> None:
        self.text = text
        self.extra = frozenset(extra)
        self.known = CELL_CHARACTERS | self.extra
        self.notes: list[str] = []
        self._not_cells = str.maketrans("", "", "".join(self.known))

    def entries(self) -> Iterator[Entry]:
        """Every line that is neither blank nor certain to be a comment."""
        hashed = rf"\n[^\S\n]*#[{re.escape(''.join(sorted(self.known)) + SEPARATORS)}]*(?![^\n])"
        pattern = f"{_NOT_COMMENT}|{hashed}"
        if next(islice(re.finditer(hashed, self.text), MAX_HEIGHT, None), None):
            self.notes.append("The lines that start with # are too many to be rows, so they are comments.")
            pattern = _NOT_COMMENT
        return self._entries(pattern)

    def first_entries(self, count: int) -> list[Entry]:
        """Of the lines that do not start with #."""
        return list(islice(self._entries(_NOT_COMMENT), count))

    def is_cells(self, line: str) -> bool:
        return not cells_of(line).translate(self._not_cells) and not self.words(line)

    def _entries(self, pattern: str) -> Iterator[Entry]:
        number = counted_to = 0
        for count, match in enumerate(re.finditer(pattern, self.text)):
            start, end = match.span()
            number += self.text.count("\n", counted_to, start + 1)
            counted_to = start + 1
            if count >= MAX_LINES:
                raise BadFileError(f"line {number}: the height is over the limit of {MAX_HEIGHT}")
            whole = self.text[start + 1 : end]
            if len(whole) > MAX_LINE:
                whole = whole.strip()
            line = self._unwrapped(plain(whole[:MAX_LINE]))
            kind = self._kind(line)
            if len(line) > _MOST_CELLS and (len(line) == MAX_LINE or len(cells_of(line)) > _MOST_CELLS):
                if kind is Kind.ROW and line.strip("-_ "):
                    raise BadFileError(f"line {number}: the width is far over the limit of {MAX_WIDTH}")
                kind = Kind.PROSE if kind is Kind.PROSE else None
            if kind:
                yield Entry(kind, number, line, start, end)

    def _unwrapped(self, line: str) -> str:
        """Without a quotation's marks, a code span's, or a comment at its end."""
        if ">" in line and ">" not in self.extra and (quoting := re.match(_QUOTING, line)):
            line = line[quoting.end() :]
        if line.count("`") == 2 and line.strip().startswith("`") and line.strip().endswith("`"):
            line = line.strip()[1:-1]
        if "#" in line and not line.lstrip().startswith("#") and not self.is_cells(line):
            starts = [run.start() for run in islice(re.finditer("#+", line), 40)]
            for start in reversed(starts):
                is_apart = line[start - 1].isspace() and line[start + 1 : start + 2] in (" ", "")
                remark = line[start:]
                is_remark = self.words(remark) or (is_apart and not self.is_cells(remark))
                if is_remark and self.is_cells(line[:start]):
                    return line[:start].rstrip()
        return line

    def _kind(self, line: str) -> Kind | None:
        bare = line.strip()
        if not bare:
            return None
        if bare.startswith("#"):
            return Kind.ROW_OR_COMMENT if self.is_cells(line) else None
        is_fence = bare.startswith(("```", "~~~")) and bare[0] not in self.extra
        if is_fence or self._is_prose(bare):
            return Kind.PROSE
        return Kind.RULE if self._is_rule(bare) else Kind.ROW

    def _is_rule(self, line: str) -> bool:
        if not re.fullmatch(_RULE, line) or not self.extra.isdisjoint(line.replace("-", "").replace(" ", "")):
            return False
        is_drawn = not self.known.issuperset(cells_of(line))
        return is_drawn or ("--" in line and bool(re.fullmatch(_MARKDOWN_RULE, line)))

    def _is_prose(self, line: str) -> bool:
        words = self.words(line)
        if not words:
            return False
        if max(map(len, words)) > 3:
            return True
        return sum(map(len, words)) * 2 > len(cells_of(line)) and "." not in line[:-1]

    def words(self, line: str) -> list[str]:
        """The runs of letters that no row would have."""
        words = []
        for run in re.findall(_WORD, line):
            letters = set(run.lower()).difference(map(str.lower, self.extra))
            enough = 3 if run.isascii() else 2
            if len(letters) >= enough and not any(letters <= each for each in _LETTER_SETS):
                words.append(run)
        return words
