"""The two views of the field: its bytes, and the game's own tiles."""

from msweep.dialog.inspector.words import header_labels
from msweep.engine import view
from msweep.engine.cells import OPEN, STRIDE, cell_at, index_of
from msweep.formats.dumps.winmine import HEADER_BYTES, PICTURE_BITS
from msweep.inspector.snapshot import ByteKind, Snapshot
from msweep.inspector.story import hex_byte
from msweep.tui.drawing.board import Scene, draw_board
from msweep.tui.drawing.faces import NO_MARK, Face, Light, Mark
from msweep.tui.drawing.inspector.colours import byte_style, cursor_style
from msweep.tui.drawing.inspector.layout import HEADER_WORD_COLUMNS, BytesLayout, InspectorLayout
from msweep.tui.drawing.layout import BoardLayout
from msweep.tui.drawing.look import Look
from msweep.tui.terminal.canvas import BOLD, REVERSE, Canvas, Strip, Style, spots


def draw_panes(canvas: Canvas, look: Look, layout: InspectorLayout, snapshot: Snapshot, cursor: int) -> None:
    if layout.tiles:
        _draw_tiles(canvas, look, layout.tiles, snapshot, cursor)
    if layout.bytes:
        _draw_bytes(canvas, look, layout.bytes, snapshot, cursor)


def _style_at(look: Look, snapshot: Snapshot, offset: int) -> Style:
    return byte_style(look, snapshot.kind(offset), sum(cell_at(offset)) % 2, offset in snapshot.old_bytes)


def _draw_bytes(canvas: Canvas, look: Look, layout: BytesLayout, snapshot: Snapshot, cursor: int) -> None:
    box, theme = layout.box, look.theme
    dim, marked = (
        look.style(theme.dim, theme.ground),
        look.style(theme.option, theme.ground, BOLD, BOLD | REVERSE),
    )

    def digits(offset: int) -> Strip:
        style = cursor_style(look) if offset == cursor else _style_at(look, snapshot, offset)
        return spots(hex_byte(snapshot.byte(offset)), style, look.charset)

    def put_address(y: int, offset: int, style: Style) -> None:
        address = f"{snapshot.memory.address + offset:0{layout.address_digits}X}"[-layout.address_digits :]
        canvas.put(y, box.left - 1 - len(address), address, style)

    if layout.has_header:
        put_address(box.top - 2, -HEADER_BYTES, marked if cursor < 0 else dim)
        for offset in range(-HEADER_BYTES, 0):
            if place := layout.place_of(offset):
                canvas.put_strip(*place, digits(offset))
        for word, value in enumerate(header_labels(snapshot)):
            canvas.put(box.top - 2, box.left + word * HEADER_WORD_COLUMNS + 9, value, dim)
    _draw_column_labels(canvas, layout, snapshot, cursor, dim, marked)
    for y, row in enumerate(layout.rows, box.top):
        offsets, label = (
            [row * STRIDE + column for column in layout.columns],
            marked if row == cursor // STRIDE else dim,
        )
        put_address(y, row * STRIDE, label)
        canvas.put(y, box.left - 1, *_margin_sign(look, layout, snapshot, row))
        canvas.put_strips(y, list(zip(range(box.left, box.right, 2), map(digits, offsets), strict=True)))
        if layout.has_row_labels and 0 < row <= snapshot.field.height:
            canvas.put(y, box.right + 1, f"y={row - 1}", label)
    canvas.selection = layout.place_of(cursor)
    if not look.depth:
        canvas.cursor = canvas.selection


def _margin_sign(look: Look, layout: BytesLayout, snapshot: Snapshot, row: int) -> tuple[str, Style]:
    """Say that the field goes on out of view, or else that the row has a fault or a change."""
    offsets = range(row * STRIDE, (row + 1) * STRIDE)
    if row == layout.rows[0] > 0 or row == layout.rows[-1] < snapshot.row_count - 1:
        return look.glyphs.more[row != layout.rows[0]], look.option
    if not snapshot.finding.faults.keys().isdisjoint(offsets):
        return "!", look.error
    return " " if look.depth or snapshot.old_bytes.keys().isdisjoint(offsets) else "*", look.option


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
    marks = {}
    for y in layout.rows:
        for x, offset in enumerate(range(index_of(0, y), index_of(layout.board.width, y))):
            if snapshot.memory.byte(offset) is None:
                marks[x, y] = Mark(Light.AREA, Face.GUESS)
            elif offset in snapshot.finding.faults:
                marks[x, y] = Mark(Light.FATAL, Face.DANGER)
            elif offset in snapshot.old_bytes:
                marks[x, y] = Mark(Light.PROOF)
    cell = snapshot.cell(cursor)
    above, below = (
        "".join(_tile_rows(snapshot, y, 1)) if 0 <= y < layout.board.height else ""
        for y in (layout.scroll - 1, layout.rows.stop)
    )
    rows = _tile_rows(snapshot, layout.scroll, layout.rows_shown)
    if cell:  # On the smallest tiles, the game's own cursor would hide the colour that the bytes' cursor has.
        mark = marks.get(cell, NO_MARK)
        marks[cell] = mark._replace(light=Light.SAFE, cursor=layout.zoom > 1 or not look.depth)
    column, row = cell or (None, None)
    draw_board(canvas, look, layout, Scene(rows, marks, column, row, (above, below)))
    if cell and cell[1] in layout.rows:
        canvas.selection = layout.box_of(cell)[:2]
    for offset in [*snapshot.finding.faults, cursor]:
        if snapshot.part(offset) is ByteKind.RING and (place := _place_in_frame(layout, offset)):
            style = cursor_style(look) if offset == cursor else byte_style(look, ByteKind.FAULT)
            canvas.put(*place, "[]" if offset == cursor else "!!", style)


def _tile_rows(snapshot: Snapshot, top: int, count: int) -> list[str]:
    """winmine's open cells show the number that they store, which a partial dump could not count."""
    rows = view.rows(snapshot.field, view.AT_THE_END, top, count)
    if not snapshot.finding.winmine:
        return rows
    data = snapshot.memory.data
    return [
        "".join(
            str(data[offset] & PICTURE_BITS) if OPEN <= data[offset] <= OPEN + 8 else char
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
