"""Tells the lines around a grid from its first and last rows, which may have a slip in them."""

from __future__ import annotations

import re

from msweep.engine.grid import BOARD_CHARACTERS, POSITION_CHARACTERS
from msweep.formats.boards.grids.labels import are_labels
from msweep.formats.boards.grids.lines import MAX_LINE, SIZE_LINE, Entry, Sorter, cells_of, plain, width_of
from msweep.formats.boards.grids.spellings import NUMBERS
from msweep.formats.errors import BadFileError
from msweep.text import quoted

_OWN = frozenset(BOARD_CHARACTERS + POSITION_CHARACTERS + "9")
_WORDS = r"[^\s|,;]+"


def is_title(line: str, beside: str, rest: list[Entry], sorter: Sorter) -> bool:
    """A row with a slip in it must be an error, so a title has to look unlike a row."""
    cells = cells_of(line)
    if _OWN.issuperset(cells) or (len(cells) > 2 and are_labels(re.findall(r"\w+", line))):
        return False
    used = set("".join(each.text for each in rest))
    strays = [char for char in cells if char not in used and char not in _OWN and char not in sorter.extra]
    excess = abs(width_of(line) - width_of(beside))
    if not strays:
        return False
    letters = {char.lower() for char in strays if char.isalpha()}
    if len(cells) > 1 and len(set(cells)) == 1:  # an underline, unless the grid could use such a row
        if cells[0] in "-_" and "|" not in line:
            return excess > 1 or ("." in used and ("0" in used or used.isdisjoint(NUMBERS)))
        return cells[0] not in sorter.known and excess > 1
    if sorter.is_cells(line):
        is_short_word = (
            bool(letters) and len(cells) < 5 and ".." not in cells and (excess > 1 or cells[1:].islower())
        )
        return excess > 0 and (is_short_word or len(letters) > 1 or bool(re.fullmatch(SIZE_LINE, line)))
    is_mostly_strays = len(strays) * 2 > len(cells)
    if not excess:
        return is_mostly_strays and "." not in cells[:-1]
    return is_mostly_strays or (bool(letters) and ".." not in cells)


def not_a_row(number: int, line: str) -> str:
    return f"Line {number}, {quoted(line.strip())}, is taken for a title or remark, not a row."


def check_beside(rows: list[Entry], sorter: Sorter) -> list[str]:
    """Refuse a line that touches the rows and is all but one of them. Return notes on lesser look-alikes."""
    numbers, notes = {row.number for row in rows}, []
    for row in rows:
        for number in {row.number - 1, row.number + 1} - numbers:
            line = plain(_line_beside(row, sorter.text, above=number < row.number))
            if (column := _slip_in(line, row.text, sorter)) is not None:
                raise BadFileError(
                    f"line {number}, column {column + 1}: this looks like a row, but {quoted(line[column:])} "
                    "is no cell; correct it, or put ' # ' before a remark"
                )
            if sorter.words(line) and "#" not in line and width_of(line) == width_of(row.text):
                notes.append(not_a_row(number, line))
    return notes


def _line_beside(row: Entry, text: str, above: bool) -> str:
    if above:
        return text[max(0, row.start - MAX_LINE) : row.start].rpartition("\n")[2]
    return text[row.end + 1 : row.end + MAX_LINE].partition("\n")[0]


def _slip_in(line: str, row: str, sorter: Sorter) -> int | None:
    """Where a line stops being cells, if up to there it is very like `row`."""
    words, cells = list(re.finditer(_WORDS, line)), re.findall(_WORDS, row)
    width = width_of(row)
    if not words or width < 3 or sorter.is_cells(line):
        return None
    is_comment = words[0][0].startswith("#")
    if len(cells) == 1 and width == len(cells[0]):
        first = words[0][0]
        strays = [column for column, char in enumerate(first) if char not in sorter.known]
        if len(first) != width or sorter.words(first) or len(strays) * 3 > width:
            return None
        if is_comment:
            return words[0].start() + strays[0] if strays and len(words) == 1 else None
        is_decoration = first == words[-1][0] or first.isalpha() or bool(re.fullmatch(SIZE_LINE, first))
        return None if strays or is_decoration or first.isdigit() else words[1].start()
    singles = [word[0] for word in words if word[0] in sorter.known]
    is_table = any(separator in row for separator in ",;")
    is_head = len(singles) > 2 and (are_labels(singles[:3]) or are_labels(singles[1:4]))
    if is_head or (is_comment and not is_table and len(words) != width):
        return None
    if is_table:
        is_alike = width_of(line) == width and len(singles) > 1
    else:
        is_alike = len(singles) >= max(3, len(cells) - 1)
    return next((word.start() for word in words if is_alike and word[0] not in sorter.known), None)
