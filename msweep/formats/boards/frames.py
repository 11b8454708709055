"""What msweep itself prints, pasted back: plain mode's frames, the inspector's report, and solve's."""

import re
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from msweep.engine.cells import MINE, OPEN, REWIND
from msweep.formats.boards import textgrid
from msweep.formats.boards.grids import labels, reading
from msweep.formats.boards.grids.agreement import Numbers, has
from msweep.formats.boards.grids.cells import Grid, Line
from msweep.formats.boards.grids.lines import MAX_LINES, plain, tidied
from msweep.formats.boards.grids.outcome import document_of, field_of
from msweep.formats.boards.grids.spellings import NUMBERS, OWN_BOARD, OWN_POSITION, Meaning
from msweep.formats.boards.printed import ODDS_HEADING, POSITION_HEADING
from msweep.formats.document import Document, InputFile, Part
from msweep.formats.dumps.memory import Finding
from msweep.formats.errors import BadFileError

_SAMPLE_CHARACTERS = 1 << 16
_MISSING = "-"  # in the report of a dump that lacks the cell
_INDENT = r"\n[ \t>]{0,40}"
_ROW = r"(?P<label>\d{1,6}) +\|(?P<cells>[^|\n]{1,200})\| +(?P=label)[ \t]*(?![^\n])"
_HEADING = (
    r"# (?:state: (?P<state>[a-z]+) "
    r"|[^\n:]{1,80}: a (?P<width>\d{1,2})x(?P<height>\d{1,6}) field"
    rf"|(?P<solved>{POSITION_HEADING})(?:, with (?P<total>\d{{1,7}}) mines?)?"
    rf"|(?P<odds>{ODDS_HEADING}))"
)
_FINISHED = ("won", "lost")


class _Shows(Enum):
    POSITION = auto()
    BOARD = auto()
    UNKNOWN = auto()  # its heading was not copied
    ODDS = auto()


class _Frame(NamedTuple):
    shows: _Shows
    heading: re.Match[str] | None
    labels: list[str]
    lines: list[Line]


def resembles(text: str) -> bool:
    head = tidied(text[:_SAMPLE_CHARACTERS])
    return bool(re.search(_INDENT + _HEADING, head) and re.search(_INDENT + _ROW, head))


def read(source: InputFile) -> Document:
    """Of several frames the last is taken, as it shows the game as it stands."""
    frames = [
        frame for frame in _frames(tidied(source.text)) if frame.lines and frame.shows is not _Shows.ODDS
    ]
    if not frames:
        raise BadFileError("these are odds, which lack the numbers: paste the position above them too")
    parts = [Part(f"line {frame.lines[0].number}", partial(_document, frame, source)) for frame in frames]
    if len(parts) == 1:
        return parts[0].read()
    note = f"Of {len(parts)} boards this is the last; --field N chooses another."
    return Document.of_parts(parts, Part(parts[-1].summary, partial(_document, frames[-1], source, note)))


def _frames(text: str) -> list[_Frame]:
    frames = [_Frame(_Shows.UNKNOWN, None, [], [])]
    number = counted_to = 0
    # Any other line with a bar is a row that was damaged, unless it is a comment.
    pattern = f"{_INDENT}(?:{_ROW}|{_HEADING}|(?P<damaged>\\d+ +\\|))"
    for count, match in enumerate(re.finditer(pattern, text)):
        number += text.count("\n", counted_to, match.start() + 1)
        counted_to = match.start() + 1
        if count > MAX_LINES:
            raise BadFileError(f"it has more than {MAX_LINES} rows, which is the limit")
        if match["damaged"]:
            raise BadFileError(f"line {number}: this row is cut short or damaged; paste all of it")
        if not match["label"]:
            frames.append(_Frame(_shown_under(match), match, [], []))
            continue
        if frames[-1].lines and not int(match["label"]):
            frames.append(_Frame(_Shows.UNKNOWN, None, [], []))
        frames[-1].labels.append(match["label"])
        frames[-1].lines.append(
            Line(number, " " * (match.start("cells") - counted_to) + plain(match["cells"]))
        )
    return frames


def _shown_under(heading: re.Match[str]) -> _Shows:
    if heading["odds"]:
        return _Shows.ODDS
    return _Shows.BOARD if heading["width"] or heading["state"] in _FINISHED else _Shows.POSITION


def _document(frame: _Frame, source: InputFile, *notes: str) -> Document:
    labels.check_none_missing(frame.labels, frame.lines)
    heading = frame.heading
    if heading and int(frame.labels[0]):
        raise BadFileError(f"line {frame.lines[0].number}: the rows above row {frame.labels[0]} are missing")
    grid = Grid(["".join(line.text.split()) for line in frame.lines], frame.lines, notes)
    characters = grid.characters().difference(NUMBERS)
    if heading and heading["height"] and len(grid.rows) != int(heading["height"]):
        raise BadFileError(
            f"this report has {len(grid.rows)} of its {heading['height']} rows: paste all of it"
        )
    if frame.shows is _Shows.BOARD and characters <= {*OWN_BOARD.meanings, _MISSING} and not source.legend:
        return Document("text board", [_finding(grid)])
    if frame.shows is _Shows.POSITION and characters.issubset(OWN_POSITION.meanings) and not source.legend:
        found = reading.choose(grid, {}, prefer_position=True, table=(OWN_POSITION,))
        total = int(heading["total"]) if heading and heading["total"] else None
        return document_of(found._replace(is_board=False), True, notes, total)
    return textgrid.read_grid(grid, source)


def _finding(grid: Grid) -> Finding:
    grid.check(frozenset([*NUMBERS, *OWN_BOARD.meanings, _MISSING]))
    rows = [row.replace("F", Meaning.FLAGGED_MINE.value) for row in grid.rows]
    numbers = Numbers(rows)
    # A flag at the end of a game can lie on either kind of mine, and only the numbers can tell.
    mines, doubtful, broken = numbers.deduce(numbers.cells("*@"), numbers.cells("P" + _MISSING))
    if broken is None and not numbers.cells(_MISSING):
        broken = numbers.deduce(mines | doubtful, 0)[2]
    if broken is not None:
        raise BadFileError(f"{grid.clash_at(broken)}; correct it, or use the game's journal")
    on_rewinds = numbers.cells("P") & ~(mines | doubtful)
    missing = []
    for y, row in enumerate(rows):
        if _MISSING in row:
            missing += [(x, y) for x, char in enumerate(row) if char == _MISSING]
        if on_rewinds and "P" in row:
            row = "".join("Q" if has(on_rewinds, x, y) else char for x, char in enumerate(row))
        rows[y] = row.replace(_MISSING, ".")
    notes = grid.notes
    if doubtful & numbers.cells("P"):
        notes += ("Flags that no number accounts for are taken to lie on normal mines, not rewind mines.",)
    if missing:
        notes += ("The report leaves out some cells, which may hold mines.",)
    field = field_of(rows)
    placed = bool(field.count(MINE | REWIND | OPEN) or missing)
    return Finding(field, placed=placed, complete=not missing, missing=tuple(missing), notes=notes)
