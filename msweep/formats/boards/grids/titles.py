"""Tell the lines around a grid from its first and last rows.

A row with a typing slip must be an error and not a title, or the grid would lose a row in silence.
"""

import re
from itertools import pairwise

from msweep.engine.grid import BOARD_CHARACTERS, POSITION_CHARACTERS
from msweep.formats.boards.grids.labels import are_labels
from msweep.formats.boards.grids.lines import (
    MAX_LINE_LENGTH,
    SIZE_LINE,
    LineScanner,
    TextLine,
    cells_of,
    width_of,
)
from msweep.formats.boards.grids.spellings import NUMBERS
from msweep.formats.decoding import UNREADABLE
from msweep.formats.errors import BadFileError
from msweep.text import quoted

_OWN_CHARACTERS = BOARD_CHARACTERS + POSITION_CHARACTERS + "9"
RULED_LINE = r"\s*(?=\S\s*\S)(([-_#/])\2*)(?:\s+\1)*\s*"  # `####`, `- - -`, `-- -- --`
_WORD = r"[^\s|,;]+"
_LONGEST_SHORT_WORD = 4
_FEWEST_CELLS = 3  # A shorter line cannot look much like a row.


def not_a_row(line: TextLine) -> str:
    return f"Line {line.number}, {quoted(line.text.strip())}, is taken for a title or remark, not a row."


def ruled_lines(lines: list[TextLine], scanner: LineScanner) -> list[TextLine]:
    """Pick the lines such as `#####` and `-- -- --` that are drawn for the eye, and are not rows of cells."""
    # *****      A line of stars is usually a row of mines. But if it held all the mines, no cell
    # .1...      could show a 1, and so here it is a ruled line.
    rest = "".join(line.text for line in lines if line.text.strip("* "))
    star = "#" if "1" in rest and "*" not in rest else "*"
    drawn = {line for line in lines if re.fullmatch(RULED_LINE, line.text.replace("*", star))}
    rows = [line.text for line in lines if line not in drawn]
    if not drawn or not rows:
        return []
    # -------      a b c    Where the rows have bars or labels, a line without them is not a row.
    # 1 | - 1      - - -
    #            1 - - 1
    heading, middle = rows[0].split(), rows[len(rows) // 2]
    if "|" in middle or (_FEWEST_CELLS <= len(heading) < len(middle.split()) and are_labels(heading)):
        return sorted(drawn)
    # #####      #####    If no other row has the character, the line is a row of covered cells only
    # 12321      .1...    where a row of numbers of its width lies beside it, as on the left.
    beside_numbers = {
        line.text.strip()[0]
        for pair in pairwise(lines)
        for line, row in (pair, pair[::-1])
        if _is_numbers(row.text) and abs(width_of(line.text) - width_of(row.text)) <= 1
    }
    cell_characters = beside_numbers.union(*rows)
    # ------     Even if it has a cell's character, a line is not a row if it is much wider than the rows,
    # - - 1      or lacks the spaces that they have between their cells.
    widest = max(map(width_of, rows))
    are_spaced = len(rows[-1].split()) == widest > 1

    def is_ruled(line: str) -> bool:
        is_unlike = width_of(line) > widest + 1 or (are_spaced and len(line.split()) == 1)
        return line[0] not in scanner.extra and (is_unlike or line[0] not in cell_characters)

    return [line for line in sorted(drawn) if is_ruled(line.text.strip())]


def _is_numbers(line: str) -> bool:
    """Tell whether the line has numbers, and perhaps flags, but none of the usual zeros."""
    return set(line).isdisjoint(".0") and not set(line).isdisjoint(NUMBERS)


def is_title(line: str, beside: str, rest: list[TextLine], scanner: LineScanner) -> bool:
    """Tell whether a block's first or last line is unlike the `rest`, of which `beside` is the nearest."""
    cells = cells_of(line)
    familiar = scanner.extra.union(_OWN_CHARACTERS, *{row.text for row in rest})
    strays = [char for char in cells if char not in familiar]
    if not strays or (len(cells) >= _FEWEST_CELLS and are_labels(re.findall(r"\w+", line))):
        return False
    excess = abs(width_of(line) - width_of(beside))
    letters = {char.lower() for char in strays if char.isalpha() or char == UNREADABLE}
    # `^^^^^^` is an underline, unless it is about as wide as the grid or the character can be a cell.
    if len(cells) > 1 and len(set(cells)) == 1:
        return excess > 1 and cells[0] not in scanner.known
    # `Foo`, `No. 5` and `6x5` have nothing but characters that are cells in some spelling.
    if scanner.is_cells(line):
        is_word = len(letters) > 1 or (bool(letters) and _is_short_word(cells, excess))
        return excess > 0 and (is_word or bool(re.fullmatch(SIZE_LINE, line)))
    # `v2` and `(hard)` are titles. `.z.` and `..z.` are rows with a slip, as their dots show.
    is_mostly_strays = len(strays) * 2 > len(cells)
    if not excess:
        return is_mostly_strays and "." not in cells[:-1]
    return is_mostly_strays or (bool(letters) and ".." not in cells)


def _is_short_word(cells: str, excess: int) -> bool:
    """If the line is only one cell off the grid's width, it must also be written like a word."""
    return len(cells) <= _LONGEST_SHORT_WORD and ".." not in cells and (excess > 1 or cells[1:].islower())


def check_beside(rows: list[TextLine], scanner: LineScanner) -> list[str]:
    """Refuse prose or a comment that touches the rows and is almost one. Note those that are as wide."""
    numbers, notes = {row.number for row in rows}, []
    for row in rows:
        for number in {row.number - 1, row.number + 1} - numbers:
            if number < row.number:
                line = scanner.unwrapped(
                    scanner.text[max(0, row.start - MAX_LINE_LENGTH) : row.start].rpartition("\n")[2]
                )
            else:
                line = scanner.unwrapped(
                    scanner.text[row.end + 1 : row.end + MAX_LINE_LENGTH].partition("\n")[0]
                )
            if (column := _slip_in(line, row.text, scanner)) is not None:
                raise BadFileError(
                    f"line {number}, column {column + 1}: this looks like a row, but {quoted(line[column:])} "
                    "is no cell; correct it, or put ' # ' before a remark"
                )
            if scanner.has_word(line) and "#" not in line and width_of(line) == width_of(row.text):
                notes.append(not_a_row(TextLine(number, line)))
    return notes


def _slip_in(line: str, row: str, scanner: LineScanner) -> int | None:
    """Find the column in which `line` stops being cells, if it is otherwise much like `row`."""
    if width_of(row) < _FEWEST_CELLS or scanner.is_cells(line):
        return None
    if re.findall(_WORD, row) == [cells_of(row)]:
        return _slip_in_run(line, width_of(row), scanner)
    return _slip_among_words(line, row, scanner)


def _slip_in_run(line: str, width: int, scanner: LineScanner) -> int | None:
    """Find the slip in a line beside rows such as `01..`, whose cells have nothing between them."""
    first, *others = re.finditer(_WORD, line)
    run = first[0]
    strays = [column for column, char in enumerate(run, first.start()) if char not in scanner.known]
    if len(run) != width or scanner.has_word(run) or len(strays) * 3 > width:
        return None
    # `#z##` is a row with a slip, and not a comment.
    if run.startswith("#"):
        return strays[0] if strays and not others else None
    # `01.. stuck here` is a row with a remark. `*** Board ***`, `Foo bar` and `9x9 board` are titles.
    if strays or not others or run == others[-1][0] or run.isalpha() or run.isdigit():
        return None
    return None if re.fullmatch(SIZE_LINE, run) else others[0].start()


def _slip_among_words(line: str, row: str, scanner: LineScanner) -> int | None:
    """Find the slip in a line beside rows such as `0 1 . .` or `0,1,,`."""
    words = list(re.finditer(_WORD, line))
    cells = [word[0] for word in words if word[0] in scanner.known]
    # `row 0 1 2 3` is a heading.
    if len(cells) >= _FEWEST_CELLS and (are_labels(cells[:3]) or are_labels(cells[1:4])):
        return None
    if "," in row or ";" in row:
        # `,#N/A,0,0` has as many fields as the row.
        is_alike = width_of(line) == width_of(row) and len(cells) > 1
    else:
        # `0 1 . . <- here` has all the cells, or all but one. A comment must match word for word.
        is_comment = words[0][0].startswith("#") and len(words) != width_of(row)
        is_alike = not is_comment and len(cells) >= max(_FEWEST_CELLS, len(re.findall(_WORD, row)) - 1)
    return next((word.start() for word in words if is_alike and word[0] not in scanner.known), None)
