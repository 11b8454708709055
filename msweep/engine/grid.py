"""Parse grids in msweep's own spelling, which has a line for each row."""

from msweep.engine.cells import MAX_HEIGHT, MAX_WIDTH
from msweep.engine.errors import BadBoardError
from msweep.text import counted, quoted

BOARD_CHARACTERS = ".*R"
POSITION_CHARACTERS = ".012345678rFf?"
MAX_CHARACTERS = 32 << 20
MAX_TITLE_LINES = 3


def parse_grid(text: str, alphabet: str) -> list[str]:
    """Return the rows in `text`, without spaces, comments, titles or plain mode's row labels."""
    if len(text) > MAX_CHARACTERS:
        raise BadBoardError(f"the text is longer than the limit of {MAX_CHARACTERS >> 20} MiB")
    lines = _content_lines(text)
    titles = 0
    while titles < min(MAX_TITLE_LINES, len(lines) - 1) and _is_title(
        _squeezed(lines[titles][1]), _squeezed(lines[titles + 1][1]), alphabet
    ):
        titles += 1
    rows: list[str] = []
    for number, line in lines[titles:]:
        row = _squeezed(line)
        if stray := row.lstrip(alphabet)[:1]:
            raise BadBoardError(
                f"line {number}, column {line.index(stray) + 1}: unknown character {quoted(stray)}; "
                f"use only {' '.join(alphabet.replace('f', ''))}"
            )
        if len(row) > MAX_WIDTH:
            raise BadBoardError(f"line {number}: the width is {len(row)}, over the limit of {MAX_WIDTH}")
        if rows and len(row) != len(rows[0]):
            columns = [column for column, char in enumerate(line, 1) if not char.isspace()]
            column = columns[len(rows[0])] if len(row) > len(rows[0]) else columns[-1] + 1
            raise BadBoardError(
                f"line {number}, column {column}: this row has {counted(len(row), 'cell')}, "
                f"but the first has {len(rows[0])}; make all rows the same length"
            )
        rows.append(row)
    if not rows:
        raise BadBoardError("there are no rows: write one row a line, one character a cell")
    return rows


def _content_lines(text: str) -> list[tuple[int, str]]:
    """List the lines that are neither blank nor comments, each with its number."""
    lines = []
    for number, whole in enumerate(text.strip("\ufeff\x1a").splitlines(), 1):
        if not (line := whole and whole.partition("#")[0]):
            continue
        if line.count("|") == 2:
            label, cells, _ = line.split("|")
            # The label is blanked and not cut, so that messages name true columns.
            line = " " * (len(label) + 1) + cells
        if line.strip():
            lines.append((number, line))
        if len(lines) > MAX_HEIGHT + MAX_TITLE_LINES:
            raise BadBoardError(f"line {number}: the height is over the limit of {MAX_HEIGHT}")
    return lines


def _squeezed(line: str) -> str:
    return "".join(line.split())


def _is_title(line: str, below: str, alphabet: str) -> bool:
    """A first row with a typo must be an error, so a title has to look unlike a row."""
    strays = [char for char in line[:200] if char not in alphabet]
    if len(line) == len(below):
        return len(strays) > len(line) / 2 and "." not in line[:-1] and not line.isdigit()
    return len(strays) > len(line[:200]) / 2 or (any(map(str.isalpha, strays)) and ".." not in line)
