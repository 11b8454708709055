"""Read the field inside a ring, and report each byte that breaks the layout.

The samples show the first bytes of each 32-byte row. This is a field of 3x2 cells in winmine's bytes:

    10 10 10 10 10 0F     The top of the ring comes first.
    10 0F 8F 0F 10 0F     A row has a wall, its cells, another wall, and then padding.
    10 41 41 0F 10 0F
    10 10 10 10 10 0F     The bottom of the ring comes last.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import NamedTuple

from msweep.engine import cells
from msweep.engine.cells import BORDER, FLAG, MINE, OPEN, REWIND, STRIDE, cell_at, indices_of
from msweep.engine.field import Field
from msweep.engine.levels import WIDTHS
from msweep.formats.dumps import winmine
from msweep.formats.dumps.memory import Finding, Memory
from msweep.text import counted

MAX_PROBLEMS = 20
_DISAGREES = "the header says {}{}, but the field has {}"
_INTRUDES = "neither a row nor the bottom of the ring"

# An impossible byte is reported, and is then read by its two high bits.
_FROM_WINMINE = cells.byte_table(lambda byte: winmine.TO_OUR_BYTES.get(byte, byte & (MINE | OPEN)))
_FROM_MSWEEP = cells.byte_table(lambda byte: byte if byte in cells.CELL_BYTES else byte & (MINE | OPEN))


class Outline(NamedTuple):
    """Where a ring lies in a stretch of memory, and how much of it is there."""

    origin: int  # The offset of the ring's first byte.
    width: int
    height: int
    has_top: bool = True
    has_bottom: bool = True
    is_overwritten: bool = False  # Other data stands where the next row or the bottom should be.


class Candidate:
    """The bytes within an outline, which may be a field."""

    def __init__(self, memory: Memory, outline: Outline) -> None:
        origin, width, height = outline.origin, outline.width, outline.height
        self._outline = outline
        self._source = memory.part(origin, origin + (1 + height + outline.has_bottom) * STRIDE)
        self._memory = memory
        self._stated = winmine.read_header(memory.present(origin - winmine.HEADER_BYTES, origin - 4))
        self._rows = [slice(y * STRIDE + 1, y * STRIDE + 1 + width) for y in range(1, height + 1)]
        self._inside = b"".join(self._source.present(row.start, row.stop) for row in self._rows)
        self._is_anchored = outline.has_top or self._source.address in winmine.BOARD_ADDRESSES
        # A narrow ring turns up by chance in other data, unless the dump begins with it.
        self._may_be_chance = width < WIDTHS[0] and origin != 0

    #   10 10 10 0F 10 10 10 10     This wide ring has one hole and one stray byte, so it is a damaged
    #   10 0F A7 0F 8F 0F 0F 10     field. A narrow ring with either fault is taken for other data.
    def is_plausible(self) -> bool:
        outline = self._outline
        if self._may_be_chance:
            return self._is_anchored and outline.has_bottom and not self._holes and not min(self._strays())
        half_ring = outline.width + outline.height + 2
        return len(self._holes) <= half_ring // 3 and min(self._strays()) <= len(self._inside) // 4

    def read(self) -> Finding:
        outline, is_winmine = self._outline, self._has_winmine_bytes()
        field = Field(outline.width, outline.height)
        for row in self._rows:
            field.cells[row] = self._source.data[row].translate(_FROM_WINMINE if is_winmine else _FROM_MSWEEP)
        absent = map(cell_at, indices_of(0, self._source.known or b""))
        missing = tuple((x, y) for x, y in absent if 0 <= x < field.width and 0 <= y < field.height)
        complete = self._is_anchored and outline.has_bottom and not missing
        # Only a whole, untouched board of msweep's own can still be waiting for its mines.
        placed = is_winmine or not complete or field.count(MINE | REWIND | OPEN | FLAG) > 0
        notes = tuple(self._notes(len(missing)))
        faults, in_header = dict(sorted(self._faults(is_winmine))), dict(self._header_faults(field, complete))
        problems = (*self._layout_problems(faults), *self._header_problems(in_header))
        sound = (
            self._is_anchored and field.count(MINE) and not (outline.is_overwritten or self._may_be_chance)
        )
        origin, size = outline.origin, len(self._source.data)
        faults |= {offset: _DISAGREES.format(said, "", found) for offset, (said, found) in in_header.items()}
        if outline.is_overwritten:
            faults[size] = _INTRUDES
        return Finding(
            field,
            self._source,
            is_winmine,
            placed,
            complete,
            missing,
            notes,
            problems,
            doubtful=not sound,
            header=self._memory.part(origin - winmine.HEADER_BYTES, origin) if self._stated else None,
            intruder=self._memory.part(origin + size, origin + size + STRIDE) if size in faults else None,
            faults=faults,
        )

    def _strays(self) -> tuple[int, int]:
        """Count the cells that are impossible in msweep's bytes, and those impossible in winmine's."""
        inside = self._inside
        return len(inside.translate(None, cells.CELL_BYTES)), len(inside.translate(None, winmine.CELL_BYTES))

    #   10 0F 8F 41 10 0F     Only winmine has these cells.
    #   10 00 20 81 10 00     Only msweep has these.
    #   10 40 80 40 10 0F     Both have these, so the padding decides for winmine.
    def _has_winmine_bytes(self) -> bool:
        as_msweep, as_winmine = self._strays()
        if as_msweep == as_winmine:
            return self._source.byte(2 * STRIDE - 1) == winmine.PADDING
        return as_winmine < as_msweep

    @cached_property
    def _holes(self) -> list[int]:
        """List the offsets in the ring that hold another byte. A byte that the dump lacks is no hole."""
        ring = indices_of(BORDER, Field(self._outline.width, self._outline.height).cells)
        return [offset for offset in ring if self._source.byte(offset) not in (BORDER, None)]

    #   10 0F 10 10 10 00     The 0F is a hole in the ring.
    #   10 00 A7 00 10 80     The A7 is no cell, and the 80 spoils msweep's padding.
    def _faults(self, is_winmine: bool) -> Iterator[tuple[int, str]]:
        data, valid = self._source.data, winmine.CELL_BYTES if is_winmine else cells.CELL_BYTES
        for offset in self._holes:
            yield offset, "a hole in the ring, which should be 0x10"
        for row in self._rows:
            if data[row].translate(None, valid):  # A quick test that passes over the sound rows.
                strays = [offset for offset in range(row.start, row.stop) if data[offset] not in valid]
                yield from ((offset, f"impossible bits for cell {cell_at(offset)}") for offset in strays)
            # winmine's padding is not checked, since a dump can show the remains of a larger board there.
            for offset in range(row.stop + 1, row.start - 1 + STRIDE):
                if data[offset] and not is_winmine:
                    yield offset, "padding, which should be 0x00"

    def _layout_problems(self, faults: dict[int, str]) -> Iterator[str]:
        for offset, fault in islice(faults.items(), MAX_PROBLEMS):
            yield f"{self._where(offset)} is 0x{self._source.data[offset]:02X}: {fault}"
        if len(faults) > MAX_PROBLEMS:
            yield f"and {len(faults) - MAX_PROBLEMS} more bytes break the layout"
        if self._outline.is_overwritten:
            yield f"{self._where(len(self._source.data))} is {_INTRUDES}"

    def _where(self, offset: int) -> str:
        address = f", at 0x{self._source.address + offset:X}," if self._source.address else ""
        return f"offset 0x{offset:04X} ({offset}) of the field{address}"

    #   0A 00 00 00  09 00 00 00  09 00 00 00  00 00 00 00     The field below must be 9x9 with 10 mines.
    #   10 10 10 10 10 10 10 10 10 10 10 0F 0F 0F 0F 0F        A part of it may have fewer rows and mines.
    def _header_faults(self, field: Field, complete: bool) -> Iterator[tuple[int, tuple[str, int]]]:
        """Yield the offset of each word that disagrees, with what it says and what the field has."""
        if not self._stated:
            return
        mines, width, height = self._stated
        found, at = field.count(MINE), -winmine.HEADER_BYTES
        if found > mines or (complete and found < mines):
            yield at, (counted(mines, "mine"), found)
        if field.width != width:
            yield at + 4, (f"width {width}", field.width)
        if field.height > height or (complete and field.height < height):
            yield at + 8, (f"height {height}", field.height)

    def _header_problems(self, faults: dict[int, tuple[str, int]]) -> Iterator[str]:
        for offset, (said, found) in faults.items():
            yield _DISAGREES.format(said, f" at offset 0x{self._source.address + offset:X}", found)

    def _notes(self, missing: int) -> Iterator[str]:
        outline, address, no_top = self._outline, self._source.address, "The top of the ring is missing"
        if not self._is_anchored:
            yield f"{no_top} and the address is not winmine's: row 0 is just the first present."
        elif not outline.has_top:
            build = winmine.BOARD_ADDRESSES[address]
            yield f"{no_top}, so rows are placed by winmine's known address, 0x{address:08X} ({build})."
        if not outline.has_bottom and not outline.is_overwritten:
            rows = counted(outline.height, "row")
            yield f"The dump is cut short: it has {rows}, and no bottom to the ring."
        if missing:
            yield f"The dump leaves out {counted(missing, 'cell')}, which may hold mines."
