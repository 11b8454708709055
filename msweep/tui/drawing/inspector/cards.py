"""The cards that explain the byte under the cursor and the last change, and the key to the colours."""

from typing import NamedTuple

from msweep.dialog.inspector.words import Explanation, explain, layout_in_brief
from msweep.dialog.language import Kind, Line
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

_LABEL_COLUMNS = 8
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
        if row < self.box.height:
            self.pieces.append(Piece(self.box.top + row, self.box.left + column, text, style, offset))
        return column + len(text)

    def end_after_text(self, at_least: int) -> None:
        """Give up the ground under the last row of text, or under the row `at_least` if that is lower."""
        last = max(at_least, *(piece.y for piece in self.pieces if piece.x >= self.box.left))
        self.pieces = [piece for piece in self.pieces if piece.y <= last + self._margin]

    def put_byte(self, row: int, column: int, byte: int | None, offset: int) -> int:
        kind = (
            self.snapshot.kind(offset)
            if byte == self.snapshot.byte(offset)
            else self.snapshot.kind_of(byte, offset)
        )
        return self.put(row, column, hex_byte(byte), byte_style(self.look, kind), offset)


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
    look, theme, byte = card.look, card.look.theme, card.snapshot.byte(offset)
    old = card.snapshot.old_bytes.get(offset)
    flipped = 0 if old is None or byte is None else old ^ byte
    column = unnamed = _LABEL_COLUMNS
    for place in range(8):
        name, bit = "".join(told.bit_names[place : place + 1]), 0x80 >> place
        width, is_set = (
            max(4 if name in ("", "-") and told.low_bits else 3, len(name)),
            bool((byte or 0) & bit),
        )
        style = (
            look.style(BLACK, theme.good, BOLD, REVERSE) if is_set else look.style(theme.dim, theme.button[0])
        )
        if flipped & bit:
            style = look.style(BLACK, theme.lit, BOLD, REVERSE * is_set | BOLD | UNDERLINE)
        card.put(row, column, ("?" if byte is None else str(int(is_set))).center(width), style)
        card.put(row + 1 + shows_values, column, name.center(width), card.plain if is_set else card.dim)
        if shows_values:
            card.put(row + 1, column, f"{bit:02X}".center(width), card.dim)
        column += width + 1
        unnamed = column if name else unnamed
    if told.low_bits:
        label = f" {told.low_bits} ".center(column - 1 - unnamed, look.glyphs.across)
        card.put(row + 1 + shows_values, unnamed, label, card.plain)
    return column - 1


def _write_neighbours(card: _Card, top: int, left: int, offset: int) -> None:
    for place, step in enumerate(sorted((0, *NEIGHBOURS))):
        row, column = top + place // 3, left + 7 * (place % 3)
        byte = card.snapshot.byte(offset + step)
        if step:
            style = byte_style(card.look, card.snapshot.kind(offset + step), place % 2)
            card.put(row, column, f"{step:+3}:{hex_byte(byte)} ", style, offset + step)
        else:
            card.put(row, column, f"    {hex_byte(byte)} ", cursor_style(card.look))


def _write_story(card: _Card) -> None:
    """Tell of the move or the change, and then of the dump's faults and what was assumed, while rows last."""
    snapshot, finding = card.snapshot, card.snapshot.finding
    remarks = [Line(Kind.ERROR, problem) for problem in finding.problems]
    remarks += [Line(Kind.WARNING, note) for note in finding.notes]
    row = 0
    if snapshot.progress or snapshot.writes or not remarks:
        name = (
            f"move {snapshot.progress.made}" if snapshot.progress else "now" if snapshot.writes else "field"
        )
        text = story(snapshot) if snapshot.progress or snapshot.writes else layout_in_brief(snapshot)
        indent = max(_LABEL_COLUMNS, card.put(0, 0, name.upper(), card.heading) + 2)
        lines = wrapped(card.look, [Line(Kind.INFO, text)], card.box.width - indent + 2)
        row = _write_lines(
            card, 0, indent, [line.text for line in lines], card.box.height - bool(snapshot.writes)
        )
        row = _write_writes(card, row, snapshot.writes)
    warning = card.look.style(card.look.theme.warning, card.ground)
    pieces = wrapped(card.look, remarks, card.box.width)
    for at, line in enumerate(pieces[: card.box.height - row], row):
        is_cut = at == card.box.height - 1 and row + len(pieces) > card.box.height
        card.put(at, 0, f"{line}{' ...' * is_cut}", card.error if line.kind is Kind.ERROR else warning)


def _write_lines(card: _Card, row: int, column: int, lines: list[str], most: int) -> int:
    """Write at most so many lines, with the rest run into the last. Return the next free row."""
    lines = [*lines[: most - 1], " ".join(lines[most - 1 :])] if len(lines) > most else lines
    for at, line in enumerate(lines, row):
        card.put(at, column, line, card.plain)
    return row + len(lines)


def _write_writes(card: _Card, row: int, writes: list[Write]) -> int:
    """Give each write a row with its addresses if there are enough rows, or else run them on."""
    if len(writes) <= card.box.height - row:
        counts = [counted(len(write.offsets), "byte") for write in writes]
        for at, (write, count) in enumerate(zip(writes, counts, strict=True), row):
            column = card.put(
                at, _write_values(card, at, 0, write) + 1, f"{count:>{max(map(len, counts))}}", card.plain
            )
            _write_addresses(card, at, column + 2, write)
        return row + len(writes)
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
    column = card.put_byte(row, column, write.old, write.offsets[0])
    column = card.put(row, column, " -> ", card.plain)
    return card.put_byte(row, column, write.new, write.offsets[0])


def _write_addresses(card: _Card, row: int, column: int, write: Write) -> None:
    snapshot, digits = card.snapshot, card.snapshot.address_digits
    names = transition(snapshot, write)
    if column + len(names) + 2 + digits + 4 <= card.box.width:
        column = card.put(row, column, names, card.dim) + 2
    link = card.look.style(card.look.theme.comment, card.ground)
    fitting = (card.box.width - column + 1) // (digits + 1)
    shown = (
        write.offsets
        if len(write.offsets) <= fitting
        else write.offsets[: max(0, (card.box.width - column - 3) // (digits + 1))]
    )
    for offset in shown:
        column = card.put(row, column, f"{snapshot.memory.address + offset:0{digits}X}", link, offset) + 1
    if len(shown) < len(write.offsets):
        card.put(row, column, "...", card.dim)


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
