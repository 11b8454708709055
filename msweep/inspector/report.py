"""What the inspector prints around any form of the field, and two of the forms: a grid, and JSON."""

from textwrap import wrap

from msweep.engine import view
from msweep.engine.cells import FLAG, MINE, OPEN, QUESTION, REWIND, cell_at, index_of
from msweep.formats.boards.printed import board_lines
from msweep.inspector.snapshot import Snapshot
from msweep.inspector.story import hex_byte, story, transition
from msweep.text import counted, printable

COLUMNS = 80

# A cell takes the colour of the first of these bits that it has.
_GRID_COLOURS = {MINE: "1;31", REWIND: "1;35", OPEN: "32", QUESTION: "36", FLAG: "1;33"}
_DIM, _REVERSED = "2", ";7"


def as_json(snapshot: Snapshot, with_changes: bool) -> dict[str, object]:
    finding, field = snapshot.finding, snapshot.field
    report: dict[str, object] = {
        "width": field.width,
        "height": field.height,
        "mines": field.cells_with(MINE),
        "rewinds": field.cells_with(REWIND),
        "flags": field.cells_with(FLAG),
        "open": field.cells_with(OPEN),
        "placed": finding.placed,
        "complete": finding.complete,
        "address": snapshot.memory.address,
        "missing": finding.missing,
        "notes": finding.notes,
        "problems": finding.problems,
    }
    if with_changes:
        report["changed"] = _changed(snapshot)
    return report


def as_grid(snapshot: Snapshot, colour: bool) -> list[str]:
    lines = [f"# {title(snapshot)}", *_grid(snapshot, colour), *cell_lists(snapshot, "by cell")]
    if snapshot.progress:
        lines += write_lines(snapshot)
    return lines + [f"{mark} {text}" for mark, text in remarks(snapshot)]


def title(snapshot: Snapshot) -> str:
    (origin, finding, _, state), progress = snapshot.sighting, snapshot.progress
    when = f" ({state.value})" if state else ""
    if progress:
        when = f" after move {progress.made} of {progress.total} ({progress.state.value})"
    where = f" at 0x{finding.source.address:08X}" if finding.source else ""
    dialect = ", in winmine's bytes" if finding.winmine else ""
    size = f"{finding.field.width}x{finding.field.height}"
    return f"{origin[0].upper()}{origin[1:]}{when}: a {size} field{where}{dialect}"


def remarks(snapshot: Snapshot) -> list[tuple[str, str]]:
    notes = [("~", printable(note)) for note in snapshot.finding.notes]
    return notes + [("!", problem) for problem in snapshot.finding.problems]


def cell_lists(snapshot: Snapshot, changes_shown_as: str) -> list[str]:
    if snapshot.finding.placed:
        lines = _listed("mine", "& 0x80", snapshot.field.indices_with(MINE))
        lines += _listed("rewind mine", "& 0x20", snapshot.field.indices_with(REWIND))
    else:
        lines = ["# No mines are placed yet: the first move deals them."]
    if changed := _changed(snapshot):
        lines += _listed("changed byte", changes_shown_as, changed)
    return lines


def write_lines(snapshot: Snapshot) -> list[str]:
    """Tell what the move did, if there is one, and list the changes as old -> new."""
    lines = wrapped("#", f"Move {snapshot.progress.made}: {story(snapshot)}.") if snapshot.progress else []
    for write in snapshot.writes:
        values, count = f"{hex_byte(write.old)} -> {hex_byte(write.new)}", counted(len(write.offsets), "byte")
        lines.append(f"#   {values} in {count}: {transition(snapshot, write)}")
    return lines


def wrapped(mark: str, text: str) -> list[str]:
    return wrap(text, COLUMNS, initial_indent=f"{mark} ", subsequent_indent=f"{mark}   ")


def _changed(snapshot: Snapshot) -> list[int]:
    return [offset for offset in snapshot.old_bytes if offset >= 0]


def _listed(noun: str, remark: str, indices: list[int]) -> list[str]:
    cells = " ".join("({},{})".format(*cell_at(index)) for index in indices)
    heading = f"{counted(len(indices), noun)} ({remark})"
    return wrapped("#", f"{heading}: {cells}" if cells else heading)


def _grid(snapshot: Snapshot, colour: bool) -> list[str]:
    missing, cells = snapshot.finding.missing, snapshot.field.cells
    rows = [list(row) for row in view.rows(snapshot.field, view.X_RAY)]
    for x, y in missing:
        rows[y][x] = "-"
    for y, row in enumerate(rows if colour else ()):
        for x, index in enumerate(range(index_of(0, y), index_of(len(row), y))):
            code = next((code for bit, code in _GRID_COLOURS.items() if cells[index] & bit), _DIM)
            row[x] = f"\x1b[{code}{_REVERSED if index in snapshot.old_bytes else ''}m{row[x]}\x1b[0m"
    key = "# * mine  R rewind mine  @ exploded  r spent  X wrong flag"
    return [*board_lines(rows), f"{key}  - not in the dump" if missing else key]
