"""Tell the lines of a text that may be rows from prose, comments and drawn borders.

Comments are skipped by a regular expression, so that a million of them take little time and no memory.
"""

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from msweep.engine.cells import MAX_HEIGHT, MAX_WIDTH
from msweep.formats.boards.grids.spellings import CELL_CHARACTERS, SPELLINGS
from msweep.formats.decoding import UNREADABLE
from msweep.formats.errors import BadFileError

MAX_LINES = 2 * MAX_HEIGHT  # Blank lines and comments do not count.
MAX_LINE_LENGTH = 1000  # No row is as long, so the rest of a line is not looked at.
_MOST_CELLS = 200  # Far above MAX_WIDTH, because a grid that is too wide may not be the chosen one.
_SEPARATORS = "|,;\t"

# `9 9`, `9x9`, `30x16x99` and `30x16/99`.
SIZE_LINE = r"\s*(\d{1,6})(?:\s*[xX×]\s*|\s+)(\d{1,6})(?:(?:\s*[xX×/]\s*|\s+)(\d{1,7}))?\s*"

_WITHOUT_SEPARATORS = str.maketrans("", "", _SEPARATORS + '"')
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\f", "\v", "\x85", "\u2028", "\u2029")
# Editors, chat programs and box drawing put these characters in place of plain ones.
_PLAIN: dict[int, str | int] = {
    **dict.fromkeys(map(ord, "\ufeff\ufe0f\ufe0e\u20e3\u200b"), ""),
    **dict.fromkeys(map(ord, "\xa0\u2002\u2003\u2007\u2009\u202f\u3000"), " "),
    **str.maketrans("│┃║“”‘’–—−", "|||\"\"''---"),
    **{code: chr(code - 0xFEE0) for code in range(0xFF01, 0xFF5F)},  # Full-width forms.
    ord("…"): "...",
}
_COLOUR = r"\x1b\[[0-9;]*m"
_NOT_COMMENT = r"\n[^\S\n]*[^\s#][^\n]*"
_QUOTING = r"^[ \t]*(?:> ?)+"
_CODE_SPAN = r"\s*`([^`]*)`\s*"
_STRING = r"""\s*["']([^"']*)["'],?\s*"""
_BORDER = r"[-+=~|:\s\u2500-\u257f]*"
_UNDERLINE = r"\s*\|(?:_{2,}\|){2,}\s*"  # `|___|___|`
_MARKDOWN_RULE = r"(?=.*--)\s*\|?(?:\s*:?-+:?\s*\|)+\s*:?-+:?\s*\|?\s*"
_WORD = re.compile(rf"(?:[^\W\d_]|{UNREADABLE}){{2,}}")
# The letters of one spelling can stand side by side in a row, so they make no word.
_LETTER_SETS = {frozenset(char.lower() for char in each.meanings if char.isalpha()) for each in SPELLINGS}


class TextLine(NamedTuple):
    """A line whose labels and frame are blanked and not cut, so that messages name true columns."""

    number: int
    text: str
    start: int = 0  # The offset of the line end before it.
    end: int = 0  # The offset of its own line end.

    def may_be_comment(self) -> bool:
        return self.text.lstrip().startswith("#")


def tidied(text: str) -> str:
    """Remove colour codes, make every line end a line feed, and put one before the first line too."""
    text = text.strip("\ufeff\x1a")
    for end in _LINE_ENDS:
        text = text.replace(end, "\n")
    return "\n" + re.sub(_COLOUR, "", text)


def plain(line: str) -> str:
    return line if line.isascii() else line.translate(_PLAIN)


def cells_of(line: str) -> str:
    """Remove the spaces, separators and quotes that stand between the cells."""
    return "".join(line.translate(_WITHOUT_SEPARATORS).split())


def width_of(line: str) -> int:
    """Count the fields of a table's line, or else the characters that are not spaces."""
    for separator in ",;|":
        if line.count(separator) > (2 if separator == "|" else 0):
            return line.count(separator) + 1
    return len(cells_of(line))


def numbered_matches(pattern: str, text: str) -> Iterator[tuple[int, re.Match[str]]]:
    """Find the lines of a `tidied` text that match a pattern which begins with the line end before them."""
    number = counted_to = 0
    for count, match in enumerate(re.finditer(pattern, text)):
        number += text.count("\n", counted_to, match.start() + 1)
        counted_to = match.start() + 1
        if count >= MAX_LINES:
            raise BadFileError(f"line {number}: the height is over the limit of {MAX_HEIGHT}")
        yield number, match


class LineScanner:
    """Sorts the lines of a text. `extra` holds the characters that the user's legend adds."""

    def __init__(self, text: str, extra: Iterable[str] = ()) -> None:
        self.text = tidied(text)
        self.extra = frozenset(extra)
        self.known = CELL_CHARACTERS | self.extra
        self.notes: list[str] = []

    def lines(self, with_hashed: bool = True) -> Iterator[TextLine]:
        """Yield the prose and the possible rows. If `with_hashed`, a line such as `##1.` is one of them."""
        hashed = rf"\n[^\S\n]*#[{re.escape(''.join(sorted(self.known)) + _SEPARATORS)}]*(?![^\n])"
        if with_hashed and next(islice(re.finditer(hashed, self.text), MAX_HEIGHT, None), None):
            self.notes.append("The lines that start with # are too many to be rows, so they are comments.")
            with_hashed = False
        pattern = f"{_NOT_COMMENT}|{hashed}" if with_hashed else _NOT_COMMENT
        for number, match in numbered_matches(pattern, self.text):
            whole = match[0].strip() if len(match[0]) > MAX_LINE_LENGTH else match[0][1:]
            line = TextLine(number, self.unwrapped(whole[:MAX_LINE_LENGTH]), *match.span())
            if self._matters(line):
                yield line

    def is_cells(self, line: str) -> bool:
        return self.known.issuperset(cells_of(line)) and not self.has_word(line)

    def is_prose(self, line: str) -> bool:
        """Tell whether the line is a code fence, has a word of four letters, or is mostly shorter words."""
        bare = line.strip()
        if bare.startswith(("```", "~~~")) and bare[0] not in self.extra:
            return True
        letters = 0
        for word in self._words(bare):
            if len(word) > 3:
                return True
            letters += len(word)
        return letters * 2 > len(cells_of(bare)) and "." not in bare[:-1]

    def has_word(self, line: str) -> bool:
        return any(self._words(line))

    def _words(self, line: str) -> Iterator[str]:
        """Find the runs of letters that no row would have."""
        for match in _WORD.finditer(line):
            run = match[0]
            letters = set(run.lower()) - self.extra
            enough = 3 if run.isascii() else 2
            if len(letters) >= enough and not any(map(letters.issubset, _LETTER_SETS)):
                yield run

    def unwrapped(self, line: str) -> str:
        """Take a row out of `> 01.`, a code span or `01. # why?`. A string, `"01.",`, becomes `|01.|`."""
        line = plain(line)
        if ">" in line and ">" not in self.extra:
            line = re.sub(_QUOTING, "", line)
        if "`" in line and (span := re.fullmatch(_CODE_SPAN, line)):
            line = span[1]
        if string := re.fullmatch(_STRING, line):
            return f"|{string[1]}|"
        if "#" in line and not line.lstrip().startswith("#") and not self.is_cells(line):
            return self._without_remark(line)
        return line

    def _without_remark(self, line: str) -> str:
        """A # can be a cell too, as in `0 1 # # stuck here`, so the rightmost is tried first."""
        for start in reversed([run.start() for run in islice(re.finditer("#+", line), 40)]):
            row, remark = line[:start], line[start:]
            stands_apart = row[-1].isspace() and remark[1:2] in (" ", "")
            if (stands_apart or self.has_word(remark)) and self.is_cells(row):
                return row.rstrip()
        return line

    def _matters(self, line: TextLine) -> bool:
        """Tell whether the line is prose or a possible row. A row that is far too long is refused."""
        text = line.text
        is_too_long = len(text) == MAX_LINE_LENGTH or len(cells_of(text)) > _MOST_CELLS
        if line.may_be_comment():
            return not is_too_long and self.is_cells(text)
        if self.is_prose(text):
            return True
        if not text.strip() or self._is_border(text) or (is_too_long and not text.strip("-_ ")):
            return False
        if is_too_long:
            raise BadFileError(f"line {line.number}: the width is far over the limit of {MAX_WIDTH}")
        return True

    def _is_border(self, line: str) -> bool:
        """Tell whether the line is like `+---+`, `=====` or `|---|---|`. Dashes alone could be cells."""
        if re.fullmatch(_UNDERLINE, line):
            return True
        if not re.fullmatch(_BORDER, line):
            return False
        return not self.is_cells(line) or bool(re.fullmatch(_MARKDOWN_RULE, line))
