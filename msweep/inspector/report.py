"""This module formats what the inspector prints: a grid with lists of cells, the bytes in hex, or JSON."""

from textwrap import wrap
from typing import NamedTuple

from msweep.engine import view
from msweep.engine.cells import BORDER, FLAG, MINE, OPEN, QUESTION, REWIND, STRIDE, cell_at, index_of
from msweep.formats.boards.printed import board_lines
from msweep.formats.dumps.memory import Finding
from msweep.text import counted, printable

COLUMNS = 80

# A byte takes the colour of the first of these bits that it has.
_BITS = {
    MINE: ("mine", "1;31"),
    REWIND: ("rewind", "1;35"),
    OPEN: ("open", "32"),
    BORDER: ("border", "34"),
    QUESTION: ("question", "36"),
    FLAG: ("flag", "1;33"),
}
_MSWEEP_KEY = {bit: f"{bit:02X} {name}" for bit, (name, _) in _BITS.items()}
_WINMINE_KEY = {
    MINE: "80 mine",
    OPEN: "4n open, showing n",
    BORDER: "10 border",
    0: "0F covered",
    FLAG: "0E flag",
    QUESTION: "0D question",
}
_DIM, _REVERSED = "2", ";7"
_LISTS = {"mines": MINE, "rewinds": REWIND, "flags": FLAG, "open": OPEN}


class Sighting(NamedTuple):
    """A sighting is what one look at a source gives."""

    origin: str  # This says in words where the field was found.
    finding: Finding


def changed_offsets(now: Finding, before: Finding) -> set[int]:
    if (now.field.width, now.field.height) != (before.field.width, before.field.height):
        return set()
    pairs = zip(now.memory.data, before.memory.data, strict=False)
    return {offset for offset, (new, old) in enumerate(pairs) if new != old}


def as_json(finding: Finding, changed: set[int] | None) -> dict[str, object]:
    field = finding.field
    return {
        "width": field.width,
        "height": field.height,
        **{name: field.cells_with(bit) for name, bit in _LISTS.items()},
        "placed": finding.placed,
        "complete": finding.complete,
        "address": finding.memory.address,
        "missing": finding.missing,
        "notes": finding.notes,
        "problems": finding.problems,
        **({} if changed is None else {"changed": sorted(changed)}),
    }


def as_grid(sighting: Sighting, changed: set[int], colour: bool) -> list[str]:
    finding = sighting.finding
    lines = [f"# {title(sighting)}", *_grid(finding, changed, colour), *_lists(finding, changed, "by cell")]
    return lines + [f"{mark} {text}" for mark, text in _remarks(finding)]


def as_hex(sighting: Sighting, changed: set[int], colour: bool, columns: int) -> list[str]:
    """Show the field's bytes. A row takes one line if `columns` has room for it, and two if not."""
    finding = sighting.finding
    return [
        *_wrapped("#", title(sighting)),
        *_hex_rows(finding, changed, colour, columns),
        _hex_key(finding, colour),
        *_lists(finding, changed, "in brackets"),
        *(line for mark, text in _remarks(finding) for line in _wrapped(mark, text)),
    ]


def title(sighting: Sighting) -> str:
    origin, finding = sighting
    where = f" at 0x{finding.source.address:08X}" if finding.source else ""
    dialect = ", in winmine's bytes" if finding.winmine else ""
    size = f"{finding.field.width}x{finding.field.height}"
    return f"{origin[0].upper()}{origin[1:]}: a {size} field{where}{dialect}"


def _remarks(finding: Finding) -> list[tuple[str, str]]:
    notes = [("~", printable(note)) for note in finding.notes]
    return notes + [("!", problem) for problem in finding.problems]


def _lists(finding: Finding, changed: set[int], shown_as: str) -> list[str]:
    if finding.placed:
        lines = _listed("mine", "& 0x80", finding.field.indices_with(MINE))
        lines += _listed("rewind mine", "& 0x20", finding.field.indices_with(REWIND))
    else:
        lines = ["# No mines are placed yet: the first move deals them."]
    if changed:
        lines += _listed("changed byte", shown_as, sorted(changed))
    return lines


def _listed(noun: str, remark: str, indices: list[int]) -> list[str]:
    cells = " ".join("({},{})".format(*cell_at(index)) for index in indices)
    heading = f"{counted(len(indices), noun)} ({remark})"
    return _wrapped("#", f"{heading}: {cells}" if cells else heading)


def _wrapped(mark: str, text: str) -> list[str]:
    return wrap(text, COLUMNS, initial_indent=f"{mark} ", subsequent_indent=f"{mark}   ")


def _painted(text: str, byte: int, is_changed: bool, colour: bool) -> str:
    if not colour:
        return text
    code = next((code for bit, (_, code) in _BITS.items() if byte & bit), _DIM)
    return f"\x1b[{code}{_REVERSED if is_changed else ''}m{text}\x1b[0m"


def _grid(finding: Finding, changed: set[int], colour: bool) -> list[str]:
    rows = [list(row) for row in view.rows(finding.field, view.X_RAY)]
    for x, y in finding.missing:
        rows[y][x] = "-"
    for y, row in enumerate(rows):
        for x, index in enumerate(range(index_of(0, y), index_of(len(row), y))):
            row[x] = _painted(row[x], finding.field.cells[index], index in changed, colour)
    key = "# * mine  R rewind mine  @ exploded  r spent  X wrong flag"
    return [*board_lines(rows), f"{key}  - not in the dump" if finding.missing else key]


def _hex_rows(finding: Finding, changed: set[int], colour: bool, columns: int) -> list[str]:
    memory, field = finding.memory, finding.field
    digits = max(4, len(f"{memory.address + len(memory.data):X}"))
    is_wide = digits + len(":") + 3 * STRIDE + len("]") <= columns
    size = STRIDE if is_wide else STRIDE // 2
    lines = []
    for first in range(0, min(STRIDE, field.width + 1), size):
        xs = range(first - 1, first - 1 + size)
        heads = "".join(f"{x:3}" if 0 <= x < field.width else "   " for x in xs)
        lines.append(f"{'#':{digits + 1}}{heads}")
    for start in range(0, len(memory.data), size):
        line = f"{memory.address + start:0{digits}X}:"
        line += _hex_bytes(finding, range(start, start + size), changed, colour)
        y = start // STRIDE - 1
        if not is_wide and start % STRIDE == 0 and 0 <= y < field.height:
            line += f" row {y}"
        lines.append(line)
    return [line.rstrip() for line in lines]


#    10 40[41 41]0F     Brackets take the place of the spaces around bytes that have changed.
def _hex_bytes(finding: Finding, offsets: range, changed: set[int], colour: bool) -> str:
    memory = finding.memory
    text, was_changed = "", False
    for offset in offsets:
        byte, is_changed = memory.byte(offset), offset in changed
        bits = 0 if byte is None else finding.field.cells[offset] if finding.winmine else byte
        text += " " if is_changed == was_changed else "[" if is_changed else "]"
        text += _painted("??" if byte is None else f"{byte:02X}", bits, is_changed, colour)
        was_changed = is_changed
    return text + ("]" if was_changed else " ")


def _hex_key(finding: Finding, colour: bool) -> str:
    names = _WINMINE_KEY if finding.winmine else _MSWEEP_KEY
    return "# " + "  ".join(_painted(name, bit, False, colour) for bit, name in names.items())
