"""The two views of the field: its bytes, and the game's own tiles."""

from functools import lru_cache
from itertools import compress, count

from msweep.dialog.inspector.words import header_labels
from msweep.engine import view
from msweep.engine.cells import STRIDE, Cell, cell_at, index_of
from msweep.engine.moves import Effect
from msweep.engine.rewind import chunk_around
from msweep.formats.dumps.winmine import HEADER_BYTES, stored_number
from msweep.inspector.snapshot import ByteKind, Row, Snapshot
from msweep.inspector.story import hex_byte
from msweep.tui.drawing.board import Scene, draw_board
from msweep.tui.drawing.faces import NO_MARK, Face, Light, Mark
from msweep.tui.drawing.inspector.colours import byte_style, cursor_style
from msweep.tui.drawing.inspector.layout import HEADER_WORD_COLUMNS, BytesLayout, InspectorLayout
from msweep.tui.drawing.layout import BoardLayout
from msweep.tui.drawing.look import Look
from msweep.tui.terminal.canvas import BOLD, REVERSE, Canvas, Placed, Style, spots

_DOUBTFUL = {ByteKind.MISSING: Mark(Light.AREA, Face.GUESS), ByteKind.FAULT: Mark(Light.FATAL, Face.DANGER)}


def draw_panes(canvas: Canvas, look: Look, layout: InspectorLayout, snapshot: Snapshot, cursor: int) -> None:
    if layout.tiles:
        _draw_tiles(canvas, look, layout.tiles, snapshot, cursor)
    if layout.bytes:
        _draw_bytes(canvas, look, layout.bytes, snapshot, cursor)


def _draw_bytes(canvas: Canvas, look: Look, layout: BytesLayout, snapshot: Snapshot, cursor: int) -> None:
    box, theme = layout.box, look.theme
    dim = look.style(theme.dim, theme.ground)
    marked = look.style(theme.option, theme.ground, BOLD, BOLD | REVERSE)

    def put_address(y: int, offset: int, style: Style) -> None:
        address = f"{snapshot.memory.address + offset:0{layout.address_digits}X}"[-layout.address_digits :]
        canvas.put(y, box.left - 1 - len(address), address, style)

    if layout.has_header:
        put_address(box.top - 2, -HEADER_BYTES, marked if cursor < 0 else dim)
        _draw_header(canvas, look, layout, snapshot, dim)
    _draw_column_labels(canvas, layout, snapshot, cursor, dim, marked)
    for y, number in enumerate(layout.rows, box.top):
        row, label = snapshot.row(number), marked if number == cursor // STRIDE else dim
        put_address(y, number * STRIDE, label)
        canvas.put(y, box.left - 1, *_margin_sign(look, layout, snapshot.row_count, number, row))
        canvas.put_strips(y, _strips(look, row, number % 2, layout.columns, box.left))
        if layout.has_row_labels and 0 < number <= snapshot.field.height:
            canvas.put(y, box.right + 1, f"y={number - 1}", label)
    if place := layout.place_of(cursor):
        canvas.put(*place, hex_byte(snapshot.byte(cursor)), cursor_style(look))
        canvas.selection, canvas.cursor = place, None if look.depth else place


@lru_cache(maxsize=256)
def _strips(look: Look, row: Row, first_square: int, columns: range, left: int) -> list[Placed]:
    """Give each byte a strip of its own, so that the terminal is sent only those that change."""
    styles = (byte_style(look, row.kinds[at], (first_square + at) % 2, row.changed[at]) for at in columns)
    texts = map(hex_byte, row.values[columns.start :])
    return [
        (x, spots(text, style, look.charset))
        for x, text, style in zip(count(left, 2), texts, styles, strict=False)
    ]


def _draw_header(canvas: Canvas, look: Look, layout: BytesLayout, snapshot: Snapshot, dim: Style) -> None:
    for offset in range(-HEADER_BYTES, 0):
        if place := layout.place_of(offset):
            style = byte_style(look, snapshot.kind(offset), offset % 2, offset in snapshot.old_bytes)
            canvas.put(*place, hex_byte(snapshot.byte(offset)), style)
    for word, value in enumerate(header_labels(snapshot)):
        canvas.put(layout.box.top - 2, layout.box.left + word * HEADER_WORD_COLUMNS + 9, value, dim)


def _margin_sign(look: Look, layout: BytesLayout, row_count: int, number: int, row: Row) -> tuple[str, Style]:
    """Say that the field goes on out of view, or else that the row has a fault or a change."""
    if number == layout.rows[0] > 0 or number == layout.rows[-1] < row_count - 1:
        return look.glyphs.more[number != layout.rows[0]], look.option
    if ByteKind.FAULT in row.kinds:
        return "!", look.error
    return "*" if not look.depth and any(row.changed) else " ", look.option


def _draw_column_labels(
    canvas: Canvas, layout: BytesLayout, snapshot: Snapshot, cursor: int, dim: Style, marked: Style
) -> None:
    """Number every other column of cells, and the cursor's."""
    box, width = layout.box, snapshot.field.width
    lit = cell[0] if (cell := snapshot.cell(cursor)) else -2
    canvas.put(box.top - 1, box.left - 2, "x", dim)
    for left, column in zip(range(box.left, box.right, 2), layout.columns, strict=True):
        x = column - 1
        if 0 <= x < width and (x == lit or (x % 2 == 0 and abs(x - lit) > 1)):
            canvas.put(box.top - 1, left, f"{x:2}", marked if x == lit else dim)
    padding = box.right - (left := box.left + 2 * (width + 2 - layout.first_column))
    if padding >= len(ByteKind.PADDING.value):
        canvas.put(box.top - 1, left, ByteKind.PADDING.value.center(padding), dim)


def _draw_tiles(canvas: Canvas, look: Look, layout: BoardLayout, snapshot: Snapshot, cursor: int) -> None:
    marks, cell = _marks(snapshot, layout.rows), snapshot.cell(cursor)
    if cell:  # On the smallest tiles, the game's own cursor would hide the colour that the bytes' cursor has.
        marks[cell] = marks.get(cell, NO_MARK)._replace(
            light=Light.SAFE, cursor=layout.zoom > 1 or not look.depth
        )
    above, below = (
        "".join(_tile_rows(snapshot, y, 1)) if 0 <= y < layout.board.height else ""
        for y in (layout.scroll - 1, layout.rows.stop)
    )
    rows, (column, row) = _tile_rows(snapshot, layout.scroll, layout.rows_shown), cell or (None, None)
    draw_board(canvas, look, layout, Scene(rows, marks, column, row, (above, below)))
    if cell and row in layout.rows:
        canvas.selection = layout.box_of(cell)[:2]
    in_view = range(layout.scroll * STRIDE, (layout.rows.stop + 2) * STRIDE)
    for offset in [*filter(snapshot.finding.faults.__contains__, in_view), cursor]:
        if snapshot.part(offset) is ByteKind.RING and (place := _place_in_frame(layout, offset)):
            style = cursor_style(look) if offset == cursor else byte_style(look, ByteKind.FAULT)
            canvas.put(*place, "[]" if offset == cursor else "!!", style)


def _marks(snapshot: Snapshot, rows: range) -> dict[Cell, Mark]:
    marks, field, outcome = {}, snapshot.field, snapshot.progress and snapshot.progress.outcome
    if outcome and outcome.effect is Effect.REWOUND:
        marks = dict.fromkeys(map(cell_at, chunk_around(field, index_of(*outcome.cell))), Mark(Light.REWIND))
    for y in rows:
        row = snapshot.row(y + 1)
        for x in compress(count(-1), row.changed):
            marks[x, y] = Mark(Light.PROOF)
        if not _DOUBTFUL.keys().isdisjoint(row.kinds):
            marks |= {(x, y): _DOUBTFUL[kind] for x, kind in enumerate(row.kinds, -1) if kind in _DOUBTFUL}
    return marks


def _tile_rows(snapshot: Snapshot, top: int, height: int) -> list[str]:
    """winmine's open cells show the number that they store, which a partial dump could not count."""
    rows = view.rows(snapshot.field, view.AT_THE_END, top, height)
    if not snapshot.finding.winmine:
        return rows
    data = snapshot.memory.data
    return [
        "".join(
            char if (number := stored_number(data[offset])) is None else str(number)
            for offset, char in enumerate(row, index_of(0, y))
        )
        for y, row in enumerate(rows, top)
    ]


def _place_in_frame(layout: BoardLayout, offset: int) -> tuple[int, int] | None:
    """Return where the frame stands for a byte of the ring, if that is in view."""
    (x, y), tiles = cell_at(offset), layout.tiles
    if not layout.scroll - (y < 0) <= y < layout.rows.stop + (y == layout.board.height):
        return None
    box = layout.box_of((x, y))
    row = max(layout.frame.top, min(box.top + layout.zoom // 2, layout.frame.bottom))
    return row, max(tiles.left - 2, min(box.left + layout.zoom - 1, tiles.right))
