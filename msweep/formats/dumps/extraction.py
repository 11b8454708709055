"""Reads the field inside a ring, and checks it against the layout and winmine's header."""

from typing import NamedTuple

from msweep.engine.cells import (
    BORDER,
    CELL_BYTES,
    FLAG,
    MINE,
    OPEN,
    REWIND,
    STRIDE,
    byte_table,
    cell_at,
    index_of,
)
from msweep.engine.field import Field
from msweep.engine.levels import WIDTHS
from msweep.formats.dumps import winmine
from msweep.formats.dumps.memory import Finding, Memory
from msweep.text import counted

MAX_PROBLEMS = 20


def _nearest(byte: int) -> int:
    """An impossible byte is reported, and read by its two high bits."""
    return byte & (MINE | OPEN)


_FROM_WINMINE = byte_table(lambda byte: winmine.TO_OUR_BYTES.get(byte, _nearest(byte)))
_FROM_MSWEEP = byte_table(lambda byte: byte if byte in CELL_BYTES else _nearest(byte))


class Outline(NamedTuple):
    origin: int  # the offset of the ring's first byte
    width: int
    height: int
    has_top: bool = True
    has_bottom: bool = True
    overwritten: bool = False  # where the bottom should be there is something else


def extract_field(memory: Memory, outline: Outline, certain: bool = False) -> Finding | None:
    """None if the bytes are too far from a field to be one, unless it is `certain` that they are."""
    notes: list[str] = []
    numbered = outline.has_top
    if not outline.has_top:
        outline, numbered = _place_by_address(memory, outline, notes)
    origin, width, height = outline[:3]
    if not outline.has_bottom and memory.byte(origin + index_of(width - 1, height - 1)) is None:
        height -= 1  # the dump stops inside this row
        outline = outline._replace(height=height)
    lenient = width >= WIDTHS[0] or origin == 0  # small rings turn up by chance, so they must be perfect
    if height < 1 or not (certain or lenient or (outline.has_bottom and numbered)):
        return None
    source = memory.part(origin, origin + (height + 1 + outline.has_bottom) * STRIDE)
    starts = range(index_of(0, 0), index_of(0, height), STRIDE)
    inside = b"".join(source.present(start, start + width) for start in starts)
    strays_as_ours = len(inside.translate(None, CELL_BYTES))
    strays_as_winmine = len(inside.translate(None, winmine.CELL_BYTES))
    is_winmine = (strays_as_winmine, source.byte(2 * STRIDE - 1) != 0x0F) < (strays_as_ours, True)
    holes = _holes(source, outline)
    strays = min(strays_as_ours, strays_as_winmine)
    if not certain and (
        len(holes) > lenient * (width + height + 2) // 3 or strays > lenient * len(inside) // 4
    ):
        return None

    field = Field(width, height)
    table = _FROM_WINMINE if is_winmine else _FROM_MSWEEP
    for start in starts:
        field.cells[start : start + width] = source.data[start : start + width].translate(table)
    places = [start + x for start in starts for x in range(width)] if strays or source.known else []
    missing = tuple(cell_at(index) for index in places if source.byte(index) is None)
    complete = outline.has_bottom and numbered and not missing
    valid = winmine.CELL_BYTES if is_winmine else CELL_BYTES
    faults = [(index, "a hole in the ring, which should be 0x10") for index in holes]
    faults += [
        (index, f"impossible bits for cell {cell_at(index)}")
        for index in places
        if source.data[index] not in valid
    ]
    if not is_winmine:
        padding = (index for start in starts for index in range(start + width + 1, start + STRIDE - 1))
        faults += [(index, "padding, which should be 0x00") for index in padding if source.data[index]]
    problems = [
        f"{_where(source, index)} is 0x{source.data[index]:02X}: {what}"
        for index, what in sorted(faults)[:MAX_PROBLEMS]
    ]
    if len(faults) > MAX_PROBLEMS:
        problems.append(f"and {len(faults) - MAX_PROBLEMS} more bytes break the layout")
    if outline.overwritten:
        problems.append(f"{_where(source, len(source.data))} is neither a row nor the bottom of the ring")
    elif not outline.has_bottom:
        notes.append(f"The dump is cut short: it has {counted(height, 'row')}, and no bottom to the ring.")
    if missing:
        notes.append(f"The dump leaves out {counted(len(missing), 'cell')}, which may hold mines.")
    problems += _header_problems(memory, origin, field, complete)

    placed = bool(field.count(MINE | REWIND | OPEN | FLAG)) or is_winmine or not complete
    doubtful = outline.overwritten or not numbered or not field.count(MINE) or not lenient
    return Finding(
        field, source, is_winmine, placed, complete, missing, tuple(notes), tuple(problems), doubtful
    )


def _place_by_address(memory: Memory, outline: Outline, notes: list[str]) -> tuple[Outline, bool]:
    for address, build in winmine.BOARD_ADDRESSES.items():
        distance = memory.address + outline.origin - address
        if 0 <= distance < winmine.BLOCK_BYTES and distance % STRIDE == 0:
            notes.append(
                f"The top of the ring is missing, so rows are placed by winmine's known address, "
                f"0x{address:08X} ({build})."
            )
            origin, height = outline.origin - distance, outline.height + distance // STRIDE
            return outline._replace(origin=origin, height=height), True
    notes.append(
        "The top of the ring is missing and the address is not winmine's: row 0 is just the first present."
    )
    return outline, False


def _holes(source: Memory, outline: Outline) -> list[int]:
    bottom = (outline.height + 1) * STRIDE
    ring = [
        *range(outline.width + 2),
        *range(STRIDE, bottom, STRIDE),
        *range(STRIDE + outline.width + 1, bottom, STRIDE),
        *range(bottom, bottom + outline.width + 2),
    ]
    return [index for index in ring if source.byte(index) not in (BORDER, None)]


def _where(source: Memory, offset: int) -> str:
    address = f", at 0x{source.address + offset:X}," if source.address else ""
    return f"offset 0x{offset:04X} ({offset}) of the field{address}"


def _header_problems(memory: Memory, origin: int, field: Field, complete: bool) -> list[str]:
    start = origin - winmine.HEADER.size
    words = memory.present(start, start + 12)
    if len(words) < 12:
        return []
    mines, width, height = winmine.HEADER.unpack(words + bytes(4))
    # The words have no mark of their own: they are a header if they could be one.
    if not (0 < width < 100 and 0 < height < 100 and mines < 1000):
        return []
    found = field.count(MINE)
    checks = (
        (0, counted(mines, "mine"), found, found == mines or (found < mines and not complete)),
        (4, f"width {width}", field.width, field.width == width),
        (
            8,
            f"height {height}",
            field.height,
            field.height == height or (field.height < height and not complete),
        ),
    )
    return [
        f"the header says {claim} at offset 0x{memory.address + start + word:X}, but the field has {actual}"
        for word, claim, actual, agrees in checks
        if not agrees
    ]
