"""The cards that explain the byte under the cursor and the last change, and the key to the colours."""

from itertools import zip_longest
from typing import NamedTuple

from msweep.dialog.inspector.words import Explanation, doubts, explain, layout_in_brief
from msweep.dialog.language import Kind, info
from msweep.engine.cells import NEIGHBOURS
from msweep.inspector.snapshot import Snapshot, Write
from msweep.inspector.story import hex_byte, story, transition
from msweep.text import counted
from msweep.tui.drawing.inspector.colours import byte_style, cursor_style
from msweep.tui.drawing.inspector.layout import InspectorLayout
from msweep.tui.drawing.layout import Box
from msweep.tui.drawing.lines import wrapped
from msweep.tui.drawing.look import Look
from msweep.tui.drawing.themes import BLACK
from msweep.tui.terminal.abilities import Repertoire
from msweep.tui.terminal.canvas import BOLD, REVERSE, UNDERLINE, Style

_BITS = [0x80 >> place for place in range(8)]
_LABEL_COLUMNS = 8
_NARROW_CARD_COLUMNS = 50
_NEIGHBOURS_LEFT, _NEIGHBOURS_COLUMNS = 53, 21
_SIGNS = {" *": " ×", "->": "→", "5x5": "5×5"}


class Piece(NamedTuple):
    y: int
    x: int
    text: str
    style: Style
    offset: int | None = None  # A click on the piece goes to this byte.


def typeset(look: Look, text: str) -> str:
    """Put the usual signs in the place of their ASCII spellings, where the terminal has them."""
    for plain, sign in _SIGNS.items() if look.glyphs.blocks is not Repertoire.ASCII else ():
        text = text.replace(plain, sign)
    return text


def card_pieces(look: Look, layout: InspectorLayout, snapshot: Snapshot, cursor: int) -> list[Piece]:
    theme, touch = look.theme, layout.story_card.top == layout.byte_card.bottom + 1
    byte_card = _Card(look, layout.byte_card, layout.is_roomy, theme.panel, snapshot)
    story_card = _Card(
        look, layout.story_card, layout.is_roomy, theme.ground if touch else theme.panel, snapshot
    )
    _write_byte(byte_card, cursor)
    _write_story(story_card)
    story_card.end_after_text(at_least=byte_card.box.bottom)
    return byte_card.pieces + story_card.pieces + key_pieces(look, layout.key, snapshot)


class _Card:
    """A card's pieces. Rows and columns count from the corner of its text, which is cut to fit."""

    def __init__(self, look: Look, box: Box, is_roomy: bool, ground: int, snapshot: Snapshot) -> None:
        theme = look.theme
        self.look, self.ground, self.snapshot = look, ground, snapshot
        self.dim, self.plain = (look.style(ink, ground) for ink in (theme.dim, theme.bright))
        self.heading = look.style(theme.good, ground, BOLD, BOLD)
        self.label = look.style(theme.option, ground)
        self.error = look.style(theme.error, ground, 0, BOLD)
        self._margin = int(is_roomy)
        self.box = Box(box.top + is_roomy, box.left + 1, box.height - 2 * is_roomy, box.width - 2)
        self.pieces = [
            Piece(y, box.left, " " * box.width, self.plain) for y in range(box.top, box.bottom + 1)
        ]

    def put(self, row: int, column: int, text: str, style: Style, offset: int | None = None) -> int:
        """Return the column after the text."""
        text, room = typeset(self.look, text), self.box.width - column
        if len(text) > room:
            text = f"{text[: room - 3]}..." if room > 3 else ""
        if text and row < self.box.height:
            self.pieces.append(Piece(self.box.top + row, self.box.left + column, text, style, offset))
        return column + len(text)

    def end_after_text(self, at_least: int) -> None:
        """Give up the ground under the last row of text, or under the row `at_least` if that is lower."""
        last = max(at_least, *(piece.y for piece in self.pieces if piece.x >= self.box.left))
        self.pieces = [piece for piece in self.pieces if piece.y <= last + self._margin]


def _write_byte(card: _Card, offset: int) -> None:
    snapshot = card.snapshot
    told, byte = explain(snapshot, offset), snapshot.byte(offset)
    column = card.put(0, 0, told.name.upper(), card.heading) + 2
    column = card.put(0, column, told.fault or told.meaning, card.error if told.fault else card.plain)
    if offset in snapshot.old_bytes and not told.fault:
        column = card.put(0, column, f", was 0x{hex_byte(snapshot.old_bytes[offset])}", card.dim)
    ends, last = {0: column}, card.box.height - 1  # Where the text of each row ends.
    for row, (label, text) in [*enumerate(told.sums, 1), (last, told.reason)]:
        card.put(row, 0, label, card.label)
        ends[row] = card.put(row, _LABEL_COLUMNS, text, card.plain)
    row = 1 + len(told.sums)
    card.put(row, 0, f"0x{hex_byte(byte)}", card.label)
    ends[row] = _write_bits(card, row, told, offset, shows_values=row + 2 < last)

    left = min(card.box.width - _NEIGHBOURS_COLUMNS, _NEIGHBOURS_LEFT)
    if told.neighbours and all(ends.get(each, 0) < left for each in range(last - 3, last)):
        if ends[last - 4] < left:
            card.put(last - 4, left, "neighbours", card.label)
        _write_neighbours(card, last - 3, left, offset)


def _write_bits(card: _Card, row: int, told: Explanation, offset: int, shows_values: bool) -> int:
    """Show each bit over its name, and light those that have just changed. Return the column after them."""
    byte, old = card.snapshot.byte(offset), card.snapshot.old_bytes.get(offset)
    flipped = 0 if old is None or byte is None else old ^ byte
    narrowest, names_row = 4 if told.low_bits else 3, row + 1 + shows_values
    column = first_unnamed = _LABEL_COLUMNS
    for bit, name in zip_longest(_BITS, told.bit_names):
        width, is_set = max(narrowest, len(name or "")), bool((byte or 0) & bit)
        digit = "?" if byte is None else str(int(is_set))
        card.put(row, column, digit.center(width), _bit_style(card.look, is_set, bool(flipped & bit)))
        if shows_values:
            card.put(row + 1, column, f"{bit:02X}".center(width), card.dim)
        if name:
            first_unnamed = 1 + card.put(
                names_row, column, name.center(width), card.plain if is_set else card.dim
            )
        column += width + 1
    if told.low_bits:
        label = f" {told.low_bits} ".center(column - 1 - first_unnamed, card.look.glyphs.across)
        card.put(names_row, first_unnamed, label, card.plain)
    return column - 1


def _bit_style(look: Look, is_set: bool, has_flipped: bool) -> Style:
    if has_flipped:
        return look.style(BLACK, look.theme.lit, BOLD, REVERSE * is_set | BOLD | UNDERLINE)
    if is_set:
        return look.style(BLACK, look.theme.good, BOLD, REVERSE)
    return look.style(look.theme.dim, look.theme.button[0])


def _write_neighbours(card: _Card, top: int, left: int, offset: int) -> None:
    for place, step in enumerate(sorted((0, *NEIGHBOURS))):
        row, column = top + place // 3, left + 7 * (place % 3)
        byte = card.snapshot.byte(offset + step)
        if step:
            style = byte_style(card.look, card.snapshot.kind(offset + step), place % 2, is_text=True)
            card.put(row, column, f"{step:+3}:{hex_byte(byte)} ", style, offset + step)
        else:
            card.put(row, column, f"    {hex_byte(byte)} ", cursor_style(card.look))


def _write_story(card: _Card) -> None:
    """Tell of the move or the change, and then of the faults and what was assumed, while rows last."""
    snapshot, row = card.snapshot, 0
    remarks = [] if snapshot.progress else wrapped(card.look, doubts(snapshot), card.box.width)
    if snapshot.progress or snapshot.writes:
        name = f"move {snapshot.progress.made}" if snapshot.progress else "change"
        row = _write_paragraphs(card, name, [story(snapshot)], card.box.height - bool(snapshot.writes))
        row = _write_writes(card, row, snapshot.writes)
    elif len(remarks) + 2 <= card.box.height:
        row = _write_paragraphs(card, "field", layout_in_brief(snapshot), card.box.height - len(remarks))
    warning = card.look.style(card.look.theme.warning, card.ground)
    for at, line in enumerate(remarks, row):
        is_cut = at == card.box.height - 1 < row + len(remarks) - 1
        card.put(at, 0, f"{line}{' ...' * is_cut}", card.error if line.kind is Kind.ERROR else warning)


def _write_paragraphs(card: _Card, heading: str, texts: list[str], most_rows: int) -> int:
    """Write at the top of the card, with what is too much run into the last row. Return the next row."""
    indent = max(_LABEL_COLUMNS, card.put(0, 0, heading.upper(), card.heading) + 2)
    lines = []
    if card.box.width < _NARROW_CARD_COLUMNS and most_rows > 3:  # The text begins under the heading.
        indent, lines = 0, [""]
    lines += [line.text for line in wrapped(card.look, map(info, texts), card.box.width - indent + 2)]
    if len(lines) > most_rows:
        lines[most_rows - 1 :] = [" ".join(lines[most_rows - 1 :])]
    for row, line in enumerate(lines):
        card.put(row, indent, line, card.plain)
    return len(lines)


def _write_writes(card: _Card, row: int, writes: list[Write]) -> int:
    """Give each write a row with its addresses if there are enough rows, or else run them on."""
    if len(writes) > card.box.height - row:
        return _run_on(card, row, writes)
    counts = [f"  {counted(len(write.offsets), 'byte')}" for write in writes]
    names = [transition(card.snapshot, write) for write in writes]
    count_width, name_width = (max(map(len, texts), default=0) + 2 for texts in (counts, names))
    for at, (write, count, name) in enumerate(zip(writes, counts, names, strict=True), row):
        column = card.put(at, _write_values(card, at, 0, write), count.ljust(count_width), card.plain)
        if column + name_width + card.snapshot.address_digits + len(" ...") <= card.box.width:
            card.put(at, column, name, card.dim)
            column += name_width
        _write_addresses(card, at, column, write.offsets)
    return row + len(writes)


def _run_on(card: _Card, row: int, writes: list[Write]) -> int:
    column = 0
    for write in writes:
        count = f" *{len(write.offsets)}"
        if column + len(f"00 -> 00{count} ..") > card.box.width:
            if row == card.box.height - 1:
                card.put(row, column - 1, "...", card.dim)
                break
            row, column = row + 1, 0
        column = card.put(row, _write_values(card, row, column, write), count, card.plain) + 3
    return row + 1


def _write_values(card: _Card, row: int, column: int, write: Write) -> int:
    first = write.offsets[0]
    old, new = (
        byte_style(card.look, card.snapshot.kind_of(byte, first), is_text=True)
        for byte in (write.old, write.new)
    )
    column = card.put(row, column, hex_byte(write.old), old, first)
    column = card.put(row, column, " -> ", card.plain)
    return card.put(row, column, hex_byte(write.new), new, first)


def _write_addresses(card: _Card, row: int, column: int, offsets: list[int]) -> None:
    start, digits = card.snapshot.memory.address, card.snapshot.address_digits
    link, room = card.look.style(card.look.theme.comment, card.ground), card.box.width - column
    is_cut = len(offsets) * (digits + 1) > room + 1
    for offset in offsets[: max(0, (room - len("...")) // (digits + 1))] if is_cut else offsets:
        column = card.put(row, column, f"{start + offset:0{digits}X}", link, offset) + 1
    card.put(row, column, "..." * is_cut, card.dim)


def key_pieces(look: Look, box: Box, snapshot: Snapshot) -> list[Piece]:
    pieces, y, x = [], box.top, box.left + 1
    for kind, sample in snapshot.key.items():
        width = len(f"{sample} {kind.value}")
        if x + width > box.right:
            y, x = y + 1, box.left + 1
        if y > box.bottom:
            break
        pieces.append(Piece(y, x, sample, byte_style(look, kind)))
        pieces.append(Piece(y, x + 3, kind.value, look.style(look.theme.dim, look.theme.ground)))
        x += width + 2
    return pieces
