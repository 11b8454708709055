"""What the inspector prints: a grid and lists, the raw rows, or JSON."""

from __future__ import annotations

from textwrap import wrap

from msweep.engine import view
from msweep.engine.cells import BORDER, FLAG, MINE, OPEN, QUESTION, REWIND, STRIDE, cell_at, index_of
from msweep.formats.boards.printed import board_lines
from msweep.formats.dumps.memory import Finding
from msweep.text import counted

# A byte takes the colour of the first of these bits that it has.
_BITS = {
    MINE: ("mine", "1;31"),
    REWIND: ("rewind", "1;35"),
    OPEN: ("open", "32"),
    BORDER: ("border", "34"),
    QUESTION: ("question", "36"),
    FLAG: ("flag", "1;33"),
}
_DIM, _CHANGED = "2", "7"
_LISTS = {"mines": MINE, "rewinds": REWIND, "flags": FLAG, "open": OPEN}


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


def as_text(origin: str, finding: Finding, changed: set[int], as_hex: bool, colour: bool) -> list[str]:
    field = finding.field
    where = f" at 0x{finding.source.address:08X}" if finding.source else ""
    dialect = ", in winmine's bytes" if finding.winmine else ""
    lines = [f"# {origin[0].upper()}{origin[1:]}: a {field.width}x{field.height} field{where}{dialect}"]
    lines += _hex_rows(finding, changed, colour) if as_hex else _grid(finding, changed, colour)
    if finding.placed:
        lines += _listed("mine", "& 0x80", field.indices_with(MINE))
        lines += _listed("rewind mine", "& 0x20", field.indices_with(REWIND))
    else:
        lines.append("# No mines are placed yet: the first move deals them.")
    if changed:
        lines += _listed("changed byte", "in brackets" if as_hex else "by cell", sorted(changed))
    return lines + [f"~ {note}" for note in finding.notes] + [f"! {problem}" for problem in finding.problems]


def _listed(noun: str, remark: str, indices: list[int]) -> list[str]:
    cells = " ".join("({},{})".format(*cell_at(index)) for index in indices)
    text = f"{counted(len(indices), noun)} ({remark}){': ' * bool(cells)}{cells}"
    return wrap(text, 80, initial_indent="# ", subsequent_indent="#   ")


def _painted(text: str, byte: int, is_changed: bool, colour: bool) -> str:
    if not colour:
        return text
    code = next((code for bit, (_, code) in _BITS.items() if byte & bit), _DIM)
    return f"\x1b[{code}{f';{_CHANGED}' * is_changed}m{text}\x1b[0m"


def _grid(finding: Finding, changed: set[int], colour: bool) -> list[str]:
    cells, missing = finding.field.cells, set(finding.missing)
    rows = [
        [
            _painted(
                "-" if (x, y) in missing else char, cells[index_of(x, y)], index_of(x, y) in changed, colour
            )
            for x, char in enumerate(row)
        ]
        for y, row in enumerate(view.rows(finding.field, view.X_RAY))
    ]
    legend = "# * mine  R rewind mine  @ exploded  r spent  X wrong flag" + "  - not in the dump" * bool(
        missing
    )
    return [*board_lines(rows), legend]


def _hex_rows(finding: Finding, changed: set[int], colour: bool) -> list[str]:
    memory, cells = finding.memory, finding.field.cells
    digits = max(4, len(f"{memory.address + len(memory.data):X}"))
    lines = [
        "#".ljust(digits)
        + " "
        + "".join(f"{x:3}" if 0 <= x < finding.field.width else "   " for x in range(-1, STRIDE - 1)).rstrip()
    ]
    for start in range(0, len(memory.data), STRIDE):
        gaps, texts = [" "] * (STRIDE + 1), []
        for column in range(STRIDE):
            offset = start + column
            byte = memory.byte(offset)
            if offset in changed:
                gaps[column], gaps[column + 1] = " " if gaps[column] == "]" else "[", "]"
            meaning = 0 if byte is None else cells[offset] if finding.winmine else byte
            texts.append(
                _painted("??" if byte is None else f"{byte:02X}", meaning, offset in changed, colour)
            )
        row = "".join(gap + text for gap, text in zip(gaps, [*texts, ""], strict=True))
        lines.append(f"{memory.address + start:0{digits}X}:{row}".rstrip())
    names = {bit: f"{bit:02X} {name}" for bit, (name, _) in _BITS.items()}
    if finding.winmine:
        names = {
            MINE: "80 mine",
            OPEN: "4n open, showing n",
            BORDER: "10 border",
            0: "0F covered",
            FLAG: "0E flag",
            QUESTION: "0D question",
        }
    return [*lines, "# " + "  ".join(_painted(name, bit, False, colour) for bit, name in names.items())]
