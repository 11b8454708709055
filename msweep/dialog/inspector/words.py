"""What one byte means, in words."""

from typing import NamedTuple

from msweep.dialog.language import Kind, Line
from msweep.engine.cells import BORDER, MINE, NEIGHBOURS, REWIND, STRIDE
from msweep.formats.dumps import winmine
from msweep.inspector.snapshot import ByteKind, Snapshot
from msweep.text import counted

PRIMER = (
    "The board is one flat buffer, with a byte for each cell and a bit for each fact about it.",
    "Every row takes 32 bytes: the ring, the cells, the ring again, and then padding.",
    "So cell (x, y) is at offset (y+1) * 32 + x+1, and its neighbours are 1, 31, 32 and 33 bytes away.",
)
_BIT_NAMES = ("mine", "open", "rewind", "ring", "-", "-", "?", "flag")
_WINMINE_BIT_NAMES = ("mine", "open", "-", "ring")
_NIBBLE = "the low nibble is the picture: F covered, E flag, or a number"
_HEADER_WORDS = ("the mine count", "the width", "the height", "a word that is not used")
_MEANINGS = {
    ByteKind.RING: "a wall around the cells",
    ByteKind.PADDING: f"fills the row to {STRIDE} bytes",
    ByteKind.COVERED: "covered, and safe",
    ByteKind.OPEN: "open",
    ByteKind.MINE: "a mine",
    ByteKind.FLAGGED_MINE: "a mine under a flag",
    ByteKind.REWIND: "a rewind mine",
    ByteKind.FLAGGED_REWIND: "a rewind mine under a flag",
    ByteKind.WRONG_FLAG: "a flag on a safe cell",
    ByteKind.QUESTION: "a ? on a safe cell",
    ByteKind.EXPLODED: "an exploded mine",
    ByteKind.SPENT: "a spent rewind mine",
    ByteKind.MISSING: "not in the dump",
}
_REASONS = {
    ByteKind.RING: "every cell has 8 neighbours, so no code checks for an edge",
    ByteKind.PADDING: f"at any width, the cell below is exactly {STRIDE} bytes further on",
}


class Fact(NamedTuple):
    label: str
    text: str


class Explanation(NamedTuple):
    name: str  # Such as "cell (7, 4)" or "ring".
    meaning: str
    fault: str  # What is wrong with the byte, if anything.
    sums: tuple[Fact, ...]  # How its offset comes about, and its address if it has one.
    bit_names: tuple[str, ...]  # From 0x80 down, as far as the bits have names of their own.
    low_bits: str  # What the bits after those say together.
    neighbours: tuple[int, ...]  # A cell's eight, as offsets in reading order.
    reason: Fact


def explain(snapshot: Snapshot, offset: int) -> Explanation:
    kind, part, byte = snapshot.kind(offset), snapshot.part(offset), snapshot.byte(offset)
    meaning, fault = _MEANINGS.get(kind, ""), snapshot.fault(offset) or ""
    if part is ByteKind.HEADER:
        return _header(snapshot, offset)._replace(fault=fault)
    sums = (Fact("offset", _offset_sum(snapshot, offset)), *_address_sum(snapshot, offset))
    names, low_bits = _bit_names(snapshot, byte, part)
    if part:
        name = part.value
        if part is ByteKind.PADDING and snapshot.finding.winmine and byte not in (winmine.PADDING, None):
            meaning = "not 0x0F, but never read"
        return Explanation(name, meaning, fault, sums, names, low_bits, (), Fact("why", _REASONS[part]))
    neighbours = tuple(offset + step for step in NEIGHBOURS)
    number = Fact("number", _number(snapshot, offset, neighbours))
    return Explanation(
        f"cell {snapshot.cell(offset)}", meaning, fault, sums, names, low_bits, neighbours, number
    )


def summary(snapshot: Snapshot) -> list[str]:
    """Describe the field in a few phrases, the most telling first."""
    field, (mines, rewinds) = snapshot.field, snapshot.mine_counts
    phrases = [snapshot.sighting.origin, f"{field.width}x{field.height}"]
    if snapshot.finding.winmine:
        phrases.append("winmine's bytes")
    phrases.append(counted(mines, "mine") if snapshot.finding.placed else "no mines yet")
    return [*phrases, counted(rewinds, "rewind mine")] if rewinds else phrases


def layout_in_brief(snapshot: Snapshot) -> list[str]:
    """Say where the field is, for a source that has neither a move nor a change to tell of."""
    address = snapshot.memory.address
    build = f", as in {winmine.BOARD_ADDRESSES[address]}" if address in winmine.BOARD_ADDRESSES else ""
    where = f" from 0x{address:08X}{build}" if address else ""
    rule = _NIBBLE if snapshot.finding.winmine else f"cell (x, y) is at offset (y+1) * {STRIDE} + x+1"
    return [f"{snapshot.row_count} rows of {STRIDE} bytes{where}", rule]


def doubts(snapshot: Snapshot) -> list[Line]:
    """Count the faults, each of which explains itself under the cursor, and say what was assumed."""
    faults, lines = snapshot.finding.faults, [Line(Kind.WARNING, note) for note in snapshot.finding.notes]
    if faults:
        first = f"0x{snapshot.memory.address + min(faults):0{snapshot.address_digits}X}"
        places = f"{len(faults)} places, from {first} on" if len(faults) > 1 else f"one place, at {first}"
        lines.insert(0, Line(Kind.ERROR, f"The bytes break the layout in {places}."))
    return lines


def header_labels(snapshot: Snapshot) -> list[str]:
    mines, width, height, _ = snapshot.header_words()
    return [counted(mines, "mine"), f"{width} wide", f"{height} high", ""]


def _offset_sum(snapshot: Snapshot, offset: int) -> str:
    row, column = divmod(offset, STRIDE)
    if cell := snapshot.cell(offset):
        return f"({cell[1]}+1) * {STRIDE} + {cell[0]}+1 = {offset} = 0x{offset:04X}"
    return f"{row} * {STRIDE} + {column} = {offset} = 0x{offset:04X}"


def _address_sum(snapshot: Snapshot, offset: int) -> list[Fact]:
    if not (start := snapshot.memory.address):
        return []
    sign = "-" if offset < 0 else "+"
    return [Fact("address", f"0x{start:08X} {sign} 0x{abs(offset):02X} = 0x{start + offset:08X}")]


def _bit_names(snapshot: Snapshot, byte: int | None, part: ByteKind | None) -> tuple[tuple[str, ...], str]:
    if not snapshot.finding.winmine:
        return _BIT_NAMES, ""
    if byte is None or part or byte & BORDER:
        return _WINMINE_BIT_NAMES, "low nibble"
    picture = byte & winmine.PICTURE_BITS
    if winmine.stored_number(byte) is not None:
        return _WINMINE_BIT_NAMES, f"the number {picture}"
    return _WINMINE_BIT_NAMES, f"{picture:X}: {winmine.PICTURES.get(picture, 'no picture')}"


def _number(snapshot: Snapshot, offset: int, neighbours: tuple[int, ...]) -> str:
    mines = len(snapshot.field.around(offset, MINE))
    unknown = sum(_may_hide_a_mine(snapshot, near) for near in neighbours)
    count = f"{mines} of the 8 neighbours {'has' if mines == 1 else 'have'} 0x80"
    if unknown:
        count = f"{counted(mines, 'neighbour')} with 0x80, and {unknown} missing"
    if snapshot.field.cells[offset] & (MINE | REWIND):
        return f"a mine shows none; {count}"
    if not snapshot.finding.winmine:
        return f"never stored, but counted: {count}"
    if (stored := winmine.stored_number(snapshot.memory.data[offset])) is None:
        return f"{count}; only open cells store it"
    return f"the low nibble says {stored}, {'and' if mines <= stored <= mines + unknown else 'but'} {count}"


def _may_hide_a_mine(snapshot: Snapshot, offset: int) -> bool:
    """A cell that the dump lacks may, and so may the row under a dump that is cut short."""
    return snapshot.byte(offset) is None and 0 < offset % STRIDE <= snapshot.field.width and offset > STRIDE


def _header(snapshot: Snapshot, offset: int) -> Explanation:
    word, place = divmod(offset + winmine.HEADER_BYTES, 4)
    sums = (Fact("offset", f"{counted(-offset, 'byte')} before the ring"), *_address_sum(snapshot, offset))
    values = [snapshot.byte(offset - place + each) for each in range(4)]
    value = "part of this word is not in the dump"
    if None not in values:
        digits = " ".join(f"{each:02X}" for each in values)
        number = snapshot.header_words()[word]
        value = f"{digits}, with the lowest byte first, is 0x{number:X} = {number}"
    low_bits = f"byte {place + 1} of a 32-bit number"
    return Explanation("header", _HEADER_WORDS[word], "", sums, (), low_bits, (), Fact("value", value))
