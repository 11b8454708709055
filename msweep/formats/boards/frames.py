"""Read what msweep itself printed: plain mode's frames, the inspector's report, and solve's."""

import re
from functools import partial
from typing import NamedTuple

from msweep.engine.cells import FLAG, MINE, OPEN, REWIND
from msweep.formats.boards import textgrid
from msweep.formats.boards.grids import labels
from msweep.formats.boards.grids.agreement import NumberCheck
from msweep.formats.boards.grids.cells import Grid
from msweep.formats.boards.grids.lines import TextLine, numbered_matches, plain, tidied
from msweep.formats.boards.grids.outcome import field_of
from msweep.formats.boards.grids.spellings import NUMBERS, OWN_BOARD, OWN_POSITION, Meaning
from msweep.formats.boards.printed import ODDS_HEADING, POSITION_HEADING
from msweep.formats.document import Document, Excerpt, InputFile
from msweep.formats.dumps.memory import Finding
from msweep.formats.errors import BadFileError

_MISSING = "-"  # In the inspector's report, a cell that the dump lacks.
_INDENT = r"\n[ \t>]{0,40}"
_ROW = r"(?P<label>\d{1,6}) +\|(?P<cells>[^|\n]{1,200})\| +(?P=label)[ \t]*(?![^\n])"
_HEADING = (
    r"# (?:state: (?P<state>[a-z]+) "
    r"|[^\n:]{1,80}: a \d{1,2}x(?P<height>\d{1,6}) field"
    rf"|{POSITION_HEADING}(?:, with (?P<total>\d{{1,7}}) mines?)?"
    rf"|(?P<odds>{ODDS_HEADING}))"
)
_FINISHED = ("won", "lost")


class _PrintedBoard(NamedTuple):
    heading: dict[str, str]  # The groups of `_HEADING`, or none if it was not copied.
    labels: list[str]
    lines: list[TextLine]


def resembles(text: str) -> bool:
    head = tidied(text)
    return bool(re.search(_INDENT + _HEADING, head) and re.search(_INDENT + _ROW, head))


def read(file: InputFile) -> Document:
    """If there are several frames, the last is the usual choice, because it shows the game as it stands."""
    frames = [frame for frame in _frames(tidied(file.text)) if frame.lines and not frame.heading.get("odds")]
    if not frames:
        raise BadFileError("these are odds, which lack the numbers: paste the position above them too")
    parts = [Excerpt(f"line {frame.lines[0].number}", partial(_document, frame, file)) for frame in frames]
    note = f"Of {len(parts)} boards this is the last; --field N chooses another."
    return Document.of_parts(parts, Excerpt(parts[-1].summary, partial(_document, frames[-1], file, note)))


def _frames(text: str) -> list[_PrintedBoard]:
    frames = [_PrintedBoard({}, [], [])]
    # Any other line that starts with a label and a bar is a row that was damaged.
    for number, match in numbered_matches(rf"{_INDENT}(?:{_ROW}|{_HEADING}|(?P<damaged>\d+ +\|))", text):
        if match["damaged"]:
            raise BadFileError(f"line {number}: this row is cut short or damaged; paste all of it")
        if not match["label"]:
            frames.append(_PrintedBoard(match.groupdict(), [], []))
            continue
        if frames[-1].lines and not int(match["label"]):
            frames.append(_PrintedBoard({}, [], []))
        margin = " " * (match.start("cells") - match.start() - 1)
        frames[-1].labels.append(match["label"])
        frames[-1].lines.append(TextLine(number, margin + plain(match["cells"])))
    return frames


def _document(frame: _PrintedBoard, file: InputFile, *notes: str) -> Document:
    heading, names, lines = frame
    labels.check_none_missing(names, lines)
    if heading and int(names[0]):
        raise BadFileError(f"line {lines[0].number}: the rows above row {names[0]} are missing")
    height = heading.get("height")
    if height and len(lines) != int(height):
        raise BadFileError(f"this report has {len(lines)} of its {height} rows: paste all of it")
    grid = Grid(["".join(line.text.split()) for line in lines], lines, notes)
    shows_mines = height or heading.get("state") in _FINISHED
    own = {*NUMBERS, *OWN_BOARD.meanings, _MISSING} if shows_mines else {*NUMBERS, *OWN_POSITION.meanings}
    if not heading or file.legend or not grid.characters <= own:
        return textgrid.read_grid(grid, file)
    if shows_mines:
        grid.check(own)
        return Document("text board", [_finding(grid)])
    return textgrid.read_own_position(grid, int(heading["total"]) if heading["total"] else None)


def _finding(grid: Grid) -> Finding:
    """Read a board that shows its mines. A flag may lie on either kind of mine, and only numbers can tell."""
    rows = [row.replace("F", Meaning.FLAGGED_MINE.value) for row in grid.rows]
    missing = tuple((x, y) for y, row in enumerate(rows) for x, char in enumerate(row) if char == _MISSING)
    numbers = NumberCheck(rows)
    flags = numbers.cells(Meaning.FLAGGED_MINE.value)
    mines, doubtful, broken = numbers.deduce(numbers.cells("*@"), flags | numbers.cells(_MISSING))
    if not broken and not missing:
        broken = numbers.deduce(mines | doubtful, 0).broken
    if broken:
        raise BadFileError(f"{grid.clash_at(broken)}; correct it, or use the game's journal")
    field = field_of([row.replace(_MISSING, ".") for row in rows])
    # A set of cells has one byte for each byte of the field.
    for index, is_on_rewind in enumerate((flags & ~(mines | doubtful)).to_bytes(len(field.cells), "little")):
        if is_on_rewind:
            field.cells[index] = REWIND | FLAG
    notes = grid.notes
    if doubtful & flags:
        notes += ("Flags that no number accounts for are taken to lie on normal mines, not rewind mines.",)
    if missing:
        notes += ("The report leaves out some cells, which may hold mines.",)
    placed = bool(field.count(MINE | REWIND | OPEN) or missing)
    return Finding(field, placed=placed, complete=not missing, missing=missing, notes=notes)
