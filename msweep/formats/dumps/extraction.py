"""This module reads the field inside a ring, and reports each byte that breaks the layout.

The samples show the first bytes of each 32-byte row. This is a field of 3x2 cells in winmine's bytes:

    10 10 10 10 10 0F     The top of the ring comes first.
    10 0F 8F 0F 10 0F     A row has a wall, its cells, another wall, and then padding.
    10 41 41 0F 10 0F
    10 10 10 10 10 0F     The bottom of the ring comes last.
"""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from msweep.engine import cells
from msweep.engine.cells import BORDER, FLAG, MINE, OPEN, REWIND, STRIDE, cell_at, indices_of
from msweep.engine.field import Field
from msweep.engine.levels import WIDTHS
from msweep.formats.dumps import winmine
from msweep.formats.dumps.memory import Finding, Memory
from msweep.text import counted

MAX_PROBLEMS = 20

# An impossible byte is reported, and is then read by its two high bits.
_FROM_WINMINE = cells.byte_table(lambda byte: winmine.TO_OUR_BYTES.get(byte, byte & (MINE | OPEN)))
_FROM_MSWEEP = cells.byte_table(lambda byte: byte if byte in cells.CELL_BYTES else byte & (MINE | OPEN))


class Outline(NamedTuple):
    """This says where a ring lies in a stretch of memory, and how much of it is there."""

    origin: int  # This is the offset of the ring's first byte.
    width: int
    height: int
    has_top: bool = True
    has_bottom: bool = True
    is_overwritten: bool = False  # Other data stands where the next row or the bottom should be.


class Candidate:
    """The bytes within an outline may be a field. `is_plausible` judges that, and `read` reads them."""

    def __init__(self, memory: Memory, outline: Outline) -> None:
        origin, width, height = outline.origin, outline.width, outline.height
        self._outline = outline
        self._source = memory.part(origin, origin + (1 + height + outline.has_bottom) * STRIDE)
        self._header = memory.present(origin - winmine.HEADER_BYTES, origin - 4)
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
        problems = (*self._layout_problems(is_winmine), *self._header_problems(field, complete))
        sound = (
            self._is_anchored and field.count(MINE) and not (outline.is_overwritten or self._may_be_chance)
        )
        return Finding(field, self._source, is_winmine, placed, complete, missing, notes, problems, not sound)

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
            if data[row].translate(None, valid):  # This quick test passes over the sound rows.
                strays = [offset for offset in range(row.start, row.stop) if data[offset] not in valid]
                yield from ((offset, f"impossible bits for cell {cell_at(offset)}") for offset in strays)
            # winmine's padding is not checked, since a dump can show the remains of a larger board there.
            for offset in range(row.stop + 1, row.start - 1 + STRIDE):
                if data[offset] and not is_winmine:
                    yield offset, "padding, which should be 0x00"

    def _layout_problems(self, is_winmine: bool) -> Iterator[str]:
        faults = sorted(self._faults(is_winmine))
        for offset, fault in faults[:MAX_PROBLEMS]:
            yield f"{self._where(offset)} is 0x{self._source.data[offset]:02X}: {fault}"
        if len(faults) > MAX_PROBLEMS:
            yield f"and {len(faults) - MAX_PROBLEMS} more bytes break the layout"
        if self._outline.is_overwritten:
            yield f"{self._where(len(self._source.data))} is neither a row nor the bottom of the ring"

    def _where(self, offset: int) -> str:
        address = f", at 0x{self._source.address + offset:X}," if self._source.address else ""
        return f"offset 0x{offset:04X} ({offset}) of the field{address}"

    #   0A 00 00 00  09 00 00 00  09 00 00 00  00 00 00 00     The field below must be 9x9 with 10 mines.
    #   10 10 10 10 10 10 10 10 10 10 10 0F 0F 0F 0F 0F        A part of it may have fewer rows and mines.
    def _header_problems(self, field: Field, complete: bool) -> Iterator[str]:
        if not (header := winmine.read_header(self._header)):
            return
        mines, width, height = header
        found, at = field.count(MINE), self._source.address - winmine.HEADER_BYTES
        differs = "the header says {} at offset 0x{:X}, but the field has {}".format
        if found > mines or (complete and found < mines):
            yield differs(counted(mines, "mine"), at, found)
        if field.width != width:
            yield differs(f"width {width}", at + 4, field.width)
        if field.height > height or (complete and field.height < height):
            yield differs(f"height {height}", at + 8, field.height)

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
