"""Tell the labels of rows and columns from cells."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from msweep.formats.boards.grids.lines import TextLine
from msweep.formats.errors import BadFileError
from msweep.text import counted, quoted

_NUMBERED = r"(?:[rcxyRC]|row|col)?(\d{1,6})[:)]?"
_LETTERED = r"([A-Za-z])[:)]?"
_TENS = "(?:0{9,10})?(?:1{1,10}|1{10}2{1,10}|1{10}2{10}3)"  # Such a line can stand above the units.
_FEWEST_LABELS = 3  # Fewer digits are taken for cells.
_MOST_IN_DOUBT = 8  # No cell shows a number above 8, so a longer run of digits must be labels.


class WordTable(NamedTuple):
    """The words or fields of each row, with the lines that they came from."""

    rows: list[list[str]]
    lines: list[TextLine]
    notes: list[str]


def value_of(label: str) -> int | None:
    """Read a label such as `7`, `r7`, `7:` or `G`. The letter A counts as 1."""
    if number := re.fullmatch(_NUMBERED, label, re.ASCII):
        return int(number[1])
    if letter := re.fullmatch(_LETTERED, label):
        return ord(letter[1].upper()) - ord("A") + 1
    return None


def are_labels(words: Sequence[str]) -> bool:
    """Tell whether the words count up from 0 or 1. They may show their last digits only."""
    first = value_of(words[0]) if words else None
    if first is None or first > 1:
        return False
    return all(value_of(word) in (count, count % 10) for count, word in enumerate(words, first))


def are_row_labels(words: Sequence[str]) -> bool:
    """Tell whether the words number rows downwards, or upwards as on a chess board."""
    return are_labels(words) or are_labels(words[::-1])


def is_heading(line: str) -> bool:
    """Tell whether a line that is known not to be a row holds the labels of the columns."""
    words = line.replace("|", " ").split()
    return _are_column_labels(words, len(words)) or _are_tens(words)


def check_none_missing(labels: Sequence[str], lines: Sequence[TextLine]) -> None:
    """Refuse row labels that do not go up or down in steps of one."""
    for line, (above, label) in zip(lines[1:], pairwise(labels), strict=True):
        before, value = value_of(above), value_of(label)
        if before is None or value is None or (abs(value - before) != 1 and (before, value) != (9, 0)):
            raise BadFileError(
                f"line {line.number}: the row labels go from {quoted(above)} to {quoted(label)}: "
                "add the missing rows, or put a title between two grids"
            )


def heading_lines(rows: list[list[str]]) -> tuple[int, int]:
    """Count the lines at the top, and those at the bottom, that number the columns."""
    if len(rows) > 1 and _are_column_labels(rows[0], len(rows[1])):
        top = 1
    elif len(rows) > 2 and _are_tens(rows[0]) and _are_column_labels(rows[1], len(rows[2])):
        top = 2
    else:
        # A heading that stands only below the rows has no word under their labels.
        return 0, int(len(rows) > 2 and 2 < len(rows[-1]) < len(rows[-2]) and are_labels(rows[-1]))
    return top, int(len(rows) > top + 1 and rows[-1] == rows[top - 1])


def with_and_without(whole: WordTable) -> list[WordTable]:
    """List the table with and without what looks like labels, the likelier first."""
    rows, lines, notes = whole
    top, bottom = heading_lines(rows)
    if not _has_row_labels(rows[top : len(rows) - bottom]) and _has_row_labels(rows):
        top = bottom = 0  # The first row only looked like a heading.
    body = rows[top : len(rows) - bottom]
    left = int(_has_row_labels(body))
    right = int(left and all(len(row) > 2 and row[0] == row[-1] for row in body))
    columns = top or bottom
    digits = (len("".join(rows[top - 1])) if columns else 0) + left * len(body)
    if digits < _FEWEST_LABELS:
        return [whole]
    sides = " and ".join(name for name, count in (("columns", columns), ("rows", left)) if count)
    note = f"The labels of the {sides} are passed over, which leaves {counted(len(body), 'row')}."
    cells = [row[left : len(row) - right] for row in body]
    unlabelled = WordTable(cells, lines[top : len(lines) - bottom], [*notes, note])
    if digits > _MOST_IN_DOUBT:
        return [unlabelled]
    #   0 1 2    Numbers that count up along two sides of an empty corner are labels, since cells
    # 0 . . 1    would hardly do that. Along one side, as in the row `1 2 3 .`, they are more likely cells.
    # 1 . . 1
    has_cell_in_corner = len(rows[0]) == len(rows[-1]) and len(rows[0][0]) == 1
    is_likely = columns and left and not has_cell_in_corner
    return [unlabelled, whole] if is_likely else [whole, unlabelled]


def _has_row_labels(rows: list[list[str]]) -> bool:
    return min(map(len, rows)) > 1 and are_row_labels([row[0] for row in rows])


def _are_column_labels(head: list[str], words_below: int) -> bool:
    """Tell whether the words are like `0 1 2`, `012`, or `y/x 0 1 2` above a row of as many words."""
    words = list(head[0]) if len(head) == 1 else head
    has_corner = len(words) == words_below > 2 and are_labels(words[1:])
    return has_corner or (len(words) > 1 and are_labels(words))


def _are_tens(head: list[str]) -> bool:
    return bool(re.fullmatch(_TENS, "".join(head)))
