"""Read a Discord board: a solved grid of emoji, with covered cells between spoiler bars."""

import re
from functools import partial
from itertools import groupby, product
from typing import NamedTuple

from msweep.formats.boards.grids.agreement import NumberCheck
from msweep.formats.boards.grids.cells import Grid
from msweep.formats.boards.grids.lines import TextLine, plain
from msweep.formats.boards.grids.outcome import field_of
from msweep.formats.boards.grids.spellings import NUMBERS, Meaning
from msweep.formats.decoding import lines_of
from msweep.formats.document import Document, Excerpt, InputFile
from msweep.formats.dumps.memory import Finding
from msweep.formats.errors import BadFileError
from msweep.text import listed, quoted

_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight")
_DIGITS = {f":{name}:": str(number) for number, name in enumerate(_NAMES)} | {n: n for n in "0" + NUMBERS}
_MINES = (":bomb:", ":boom:", ":collision:", "💣", "💥")
# Between bars, anything is a cell. Elsewhere a cell is a server's own emoji, a short code, or one character.
_CELL = r"\|\|\s*(?P<hidden>[^|]{1,80}?)\s*\|\||(?P<open><a?:\w{1,40}:\d{1,30}>|:[\w+-]{1,40}:|\S)"
_MARK = rf"\|\|[ `]*(?:[^|\s]{{1,80}})[ `]*\|\||:(?:{'|'.join(_NAMES)}): ?:\w"
_MOST_UNKNOWN = 4


class _EmojiRow(NamedTuple):
    line: TextLine
    tokens: list[str]
    is_open: list[bool]


def resembles(text: str) -> bool:
    """A Markdown table can have `||` too, but it has single bars as well."""
    lines = [line for line in lines_of(text) if re.search(_MARK, line)]
    rows = [line for line in lines if "|" not in line.replace("||", "") and not line.lstrip().startswith("#")]
    return len(rows) * 2 >= len(lines) and sum(len(re.findall(_MARK, line)) for line in rows) > 1


def read(file: InputFile) -> Document:
    rows = [
        _row(TextLine(number, plain(text)))
        for number, text in enumerate(lines_of(file.text), 1)
        if text.strip()
    ]
    boards = [list(filter(None, run)) for is_row, run in groupby(rows, bool) if is_row]
    if not boards:
        raise BadFileError("this Discord board has no row that is all cells: copy the whole message")
    stacks = [stack for board in boards for stack in _stacks(board)]
    return Document.of_parts(
        [Excerpt(f"line {each[0].line.number}", partial(_document, each, file)) for each in stacks]
    )


def _row(line: TextLine) -> _EmojiRow | None:
    """Cut a line into cells, or return None if it is prose."""
    cells = list(re.finditer(_CELL, line.text.lstrip("> ")))
    letters = sum(bool(cell["open"] and cell["open"].isalpha()) for cell in cells)
    tokens = [(cell["hidden"] or cell["open"]).strip("` ").lower() for cell in cells]
    hidden = sum(bool(cell["hidden"]) for cell in cells)
    if letters > max(1, 2 * hidden - 2) or not (hidden or any(token in _DIGITS for token in tokens)):
        return None
    if "|" in tokens:
        raise BadFileError(f"line {line.number}: a spoiler's bars are not closed; copy the whole message")
    return _EmojiRow(line, tokens, [not cell["hidden"] for cell in cells])


def _stacks(rows: list[_EmojiRow]) -> list[list[_EmojiRow]]:
    """Blank lines part two boards, unless there is one after every row."""
    runs = groupby(enumerate(rows), lambda pair: pair[1].line.number - pair[0])
    stacks = [[row for _, row in run] for _, run in runs]
    return stacks if min(map(len, stacks)) > 1 else [rows]


def _document(rows: list[_EmojiRow], file: InputFile) -> Document:
    known = _DIGITS | dict.fromkeys(_MINES, "*")
    known |= {char: "0" if meaning is Meaning.ZERO else "*" for char, meaning in file.legend.items()}
    unknown = list(dict.fromkeys(token for row in rows for token in row.tokens if token not in known))
    if len(unknown) > _MOST_UNKNOWN:
        raise BadFileError(f"this Discord board has too many unknown cells, such as {quoted(unknown[-1])}")
    # A bot's owner can choose the emoji for a mine and for zero, so the numbers have to tell.
    fitting, first_clash = [], ""
    for chosen in product("*0", repeat=len(unknown)):
        meanings = known | dict(zip(unknown, chosen, strict=True))
        grid = Grid(
            ["".join(meanings[token] for token in row.tokens) for row in rows], [row.line for row in rows]
        )
        grid.check("*0" + NUMBERS)
        numbers = NumberCheck(grid.rows)
        if broken := numbers.deduce(numbers.cells("*"), 0).broken:
            first_clash = first_clash or grid.clash_at(broken)
        else:
            fitting.append((grid, meanings))
    if not fitting:
        raise BadFileError(f"in this Discord board {first_clash}; copy the whole message")
    if len(fitting) > 1:
        raise BadFileError(f"no number tells whether {quoted(unknown[0])} is a mine: say so with --legend")
    grid, meanings = fitting[0]
    shown = [
        "".join(
            cell if is_open or cell == "*" else "." for cell, is_open in zip(cells, row.is_open, strict=True)
        )
        for cells, row in zip(grid.rows, rows, strict=True)
    ]
    parts = [f"{quoted(token)} as {'0' if meanings[token] == '0' else 'a mine'}" for token in unknown]
    return Document(
        "Discord board", [Finding(field_of(shown), notes=(f"Read {listed(parts)}.",) if parts else ())]
    )
