"""Where the bytes, the tiles and the cards stand, and which byte is under a point."""

from functools import lru_cache
from typing import NamedTuple

from msweep.engine.cells import STRIDE, index_of
from msweep.formats.dumps.winmine import HEADER_BYTES
from msweep.storage.settings import ZOOMS
from msweep.tui.drawing.layout import BoardLayout, Box, Size, frame_side, frame_width

HEADER_WORD_COLUMNS = 18  # A word of winmine's header has eight digits, and its value after them.
_BYTE_COLUMNS = 2 * STRIDE
_NARROWEST = 50
_BARS = 2  # The title bar and the buttons.
_FEWEST_ROWS = 2  # Of cells in view. A pane has a row of ring or of frame on either side of them.
_CARD_WIDTH, _STORY_WIDTH = 78, 40
_BYTE_CARD_ROWS, _STORY_ROWS, _MOST_STORY_ROWS = 5, 2, 6


class Shape(NamedTuple):
    """All that the layout needs to know of a field."""

    board: Size
    address_digits: int
    has_address: bool
    has_header: bool


class Scroll(NamedTuple):
    """The first row of cells that each pane shows whole, and the column that the bytes must show."""

    bytes: int = 0
    tiles: int = 0
    column: int = 0


class BytesLayout(NamedTuple):
    box: Box  # The bytes alone. Addresses stand to their left, and the column labels and the header above.
    first_row: int
    first_column: int
    address_digits: int
    has_header: bool
    has_row_labels: bool

    @property
    def rows(self) -> range:
        return range(self.first_row, self.first_row + self.box.height)

    @property
    def columns(self) -> range:
        return range(self.first_column, self.first_column + self.box.width // 2)

    @property
    def rows_shown(self) -> int:
        """Count the rows in view between the first and the last, which a cursor reaches only at the ring."""
        return self.box.height - 2

    def place_of(self, offset: int) -> tuple[int, int] | None:
        """Return the row and the column of a byte's first digit, if it is in view."""
        if offset < 0:
            word, place = divmod(offset + HEADER_BYTES, 4)
            return self.box.top - 2, self.box.left + word * HEADER_WORD_COLUMNS + 2 * place
        row, column = divmod(offset, STRIDE)
        if row not in self.rows or column not in self.columns:
            return None
        return self.box.top + row - self.first_row, self.box.left + 2 * (column - self.first_column)

    def offset_at(self, y: int, x: int) -> int | None:
        if self.box.holds(y, x):
            return self.rows[y - self.box.top] * STRIDE + self.columns[(x - self.box.left) // 2]
        header = range(-HEADER_BYTES, 0) if self.has_header else ()
        return next((each for each in header if self.place_of(each) in ((y, x), (y, x - 1))), None)


class InspectorLayout(NamedTuple):
    bytes: BytesLayout | None
    tiles: BoardLayout | None
    key: Box  # The key to the colours. It may have no rows.
    byte_card: Box
    story_card: Box
    is_roomy: bool  # The cards have a blank row above and below their text.

    def offset_at(self, y: int, x: int) -> int | None:
        """The frame around the tiles stands for the ring."""
        if (tiles := self.tiles) and tiles.frame.holds(y, x):
            column, row = (x - tiles.tiles.left) // (2 * tiles.zoom), (y - tiles.tiles.top) // tiles.zoom
            return index_of(max(-1, min(column, tiles.board.width)), tiles.scroll + row)
        return self.bytes.offset_at(y, x) if self.bytes else None

    @property
    def rows_shown(self) -> int:
        return min(pane.rows_shown for pane in (self.bytes, self.tiles) if pane)

    def scroll_to_show(self, scroll: Scroll, offset: int) -> Scroll:
        y = offset // STRIDE - 1
        if self.bytes:
            scroll = scroll._replace(bytes=min(y, max(scroll.bytes, y - self.bytes.rows_shown + 1)))
        if self.tiles:
            scroll = scroll._replace(tiles=min(y, max(scroll.tiles, y - self.tiles.rows_shown + 1)))
        return scroll

    @property
    def scroll(self) -> Scroll:
        """Return the scroll within its limits. A pane that is not shown takes the other's."""
        rows = [self.bytes.first_row] if self.bytes else []
        rows += [self.tiles.scroll] if self.tiles else []
        return Scroll(rows[0], rows[-1])


class _Stack(NamedTuple):
    """A pane, with the key and the cards under it."""

    pane: Box
    key: Box
    byte_card: Box
    story_card: Box
    is_roomy: bool


def least_size(shape: Shape) -> Size:
    pane = _labels_rows(shape) + min(shape.board.height, _FEWEST_ROWS) + 2
    return Size(_BARS + pane + _card_rows(shape) + _STORY_ROWS, max(_NARROWEST, frame_width(shape.board, 1)))


def has_room_for_both(window: Size, shape: Shape, zoom: int = 1) -> bool:
    return frame_width(shape.board, zoom) + 1 + _bytes_width(shape) <= window.width


def fitting_zoom(window: Size, shape: Shape) -> int:
    """Return the largest zoom at which the whole board is in view, or else the smallest."""
    return _largest_zoom(window, shape, shape.board.height)


def largest_zoom(window: Size, shape: Shape) -> int:
    return _largest_zoom(window, shape, min(shape.board.height, _FEWEST_ROWS))


@lru_cache(maxsize=8)
def lay_out(
    window: Size, shape: Shape, wants_bytes: bool, wanted_zoom: int | None, scroll: Scroll
) -> InspectorLayout:
    """A wide window shows both panes. In a narrow one, `wants_bytes` chooses."""
    zoom = min(wanted_zoom, largest_zoom(window, shape)) if wanted_zoom else fitting_zoom(window, shape)
    has_both = has_room_for_both(window, shape)
    tiles_width = frame_width(shape.board, zoom) if has_both or not wants_bytes else 0
    bytes_width = min(window.width, _bytes_width(shape)) if has_both or wants_bytes else 0
    labels_width = len(f" y={shape.board.height - 1}")
    if not bytes_width or tiles_width + 3 * has_both + bytes_width + labels_width > window.width:
        labels_width = 0
    spare = window.width - tiles_width - bytes_width - labels_width
    gap = max(1, min(3, spare // 3 + (spare > 3))) if has_both else 0
    arrange = _beside_large_tiles if has_both and zoom > 1 else _above_the_cards
    tiles, stack = arrange(window, shape, zoom, tiles_width, gap, bytes_width + labels_width)
    return InspectorLayout(
        _lay_out_bytes(stack.pane._replace(width=bytes_width), shape, scroll, labels_width > 0)
        if bytes_width
        else None,
        _lay_out_tiles(tiles, shape.board, zoom, scroll.tiles) if tiles_width else None,
        *stack[1:],
    )


def _above_the_cards(
    window: Size, shape: Shape, zoom: int, tiles_width: int, gap: int, bytes_width: int
) -> tuple[Box, _Stack]:
    """One pane, or two whose rows are level, with the cards across the window under them."""
    width, above = tiles_width + gap + bytes_width, _labels_rows(shape) if bytes_width else 1
    usual = _CARD_WIDTH + _STORY_WIDTH if window.width >= _CARD_WIDTH + _STORY_WIDTH else _CARD_WIDTH
    cards_width = min(window.width, max(width, usual))
    room = Box(1, (window.width - cards_width) // 2, window.height - _BARS, cards_width)
    stack = _stack(room, shape, above + shape.board.height * (1 if bytes_width else zoom) + 2)
    left, pane = (window.width - width) // 2, stack.pane
    tiles = Box(pane.top + above, left, pane.height - above, tiles_width)
    return tiles, stack._replace(pane=pane._replace(left=left + tiles_width + gap))


def _beside_large_tiles(
    window: Size, shape: Shape, zoom: int, tiles_width: int, gap: int, bytes_width: int
) -> tuple[Box, _Stack]:
    """The tiles have the whole height, and the cards stand under the bytes, or one under each."""
    width = min(max(_CARD_WIDTH, bytes_width), window.width - tiles_width - gap)
    left, height, above = (
        (window.width - tiles_width - gap - width) // 2,
        window.height - _BARS,
        _labels_rows(shape),
    )
    stack = _stack(Box(1, left + tiles_width + gap, height, width), shape, above + shape.board.height + 2)
    rows = min(shape.board.height * zoom + 2, height)
    tiles = Box(min(stack.pane.top + above, 1 + (height - rows + 1) // 2), left, rows, tiles_width)
    story = stack.story_card
    if tiles.bottom + 1 < story.top and tiles_width >= _CARD_WIDTH:
        top = tiles.bottom + 2
        stack = stack._replace(story_card=Box(top, left, story.bottom + 1 - top, tiles_width))
    return tiles, stack


def _stack(room: Box, shape: Shape, pane_rows: int) -> _Stack:
    """Share the rows out: first to the pane, then to the key, to air, and to the list of changes."""
    is_stacked = room.width < _CARD_WIDTH + _STORY_WIDTH  # The story's card is under the byte's.
    card_rows, story_rows = _card_rows(shape), _STORY_ROWS * is_stacked
    spare = room.height - card_rows - story_rows - pane_rows
    if spare < 0:  # The pane scrolls in any case, so it can spare a row for the key, unless it is tiny.
        has_key = pane_rows + spare > _labels_rows(shape) + 3 * _FEWEST_ROWS
        pane_rows, spare = pane_rows + spare - has_key, int(has_key)

    def take(rows: int) -> int:
        nonlocal spare
        taken = rows if rows <= spare else 0
        spare -= taken
        return taken

    key_rows, above_key = take(1), take(1)
    story_rows += take(is_stacked)
    card_rows += take(1)  # For the value of each bit.
    take(1)  # Under the title bar.
    above_cards, between = take(1), take(is_stacked)
    key_rows += take(is_stacked)
    story_rows += take(is_stacked)
    padding = take(4 if is_stacked else 2) and 2
    story_rows += take(min(spare, _MOST_STORY_ROWS - story_rows) * is_stacked)

    height = pane_rows + above_key + key_rows + above_cards + card_rows + padding
    height += (between + story_rows + padding) * is_stacked
    pane = room._replace(top=room.top + (room.height - height + shape.has_header) // 2, height=pane_rows)
    key = room._replace(top=pane.bottom + 1 + above_key, height=key_rows)
    card = room._replace(top=key.bottom + 1 + above_cards, height=card_rows + padding)
    story = room._replace(top=card.bottom + 1 + between, height=story_rows + padding)
    if not is_stacked:
        card = card._replace(width=_CARD_WIDTH - 1)
        story = card._replace(left=card.right + 1, width=room.width - _CARD_WIDTH)
    return _Stack(pane, key, card, story, bool(padding))


def _lay_out_bytes(pane: Box, shape: Shape, scroll: Scroll, has_row_labels: bool) -> BytesLayout:
    """Where room is short, the addresses lose their first digits, and then the rows scroll sideways."""
    digits = min(shape.address_digits, max(4, pane.width - 1 - _BYTE_COLUMNS))
    above, columns = _labels_rows(shape), min(STRIDE, (pane.width - digits - 1) // 2)
    box = Box(pane.top + above, pane.left + digits + 1, pane.height - above, 2 * columns)
    first_row = max(0, min(scroll.bytes, shape.board.height + 2 - box.height))
    return BytesLayout(
        box, first_row, max(0, scroll.column - columns + 1), digits, shape.has_header, has_row_labels
    )


def _lay_out_tiles(pane: Box, board: Size, zoom: int, scroll: int) -> BoardLayout:
    rows = max(1, min(board.height, (pane.height - 2) // zoom))
    frame = pane._replace(height=rows * zoom + 2)
    tiles = Box(frame.top + 1, frame.left + frame_side(zoom), rows * zoom, board.width * 2 * zoom)
    nothing = frame._replace(height=0)
    return BoardLayout(
        board, zoom, max(0, min(scroll, board.height - rows)), nothing, frame, tiles, nothing, nothing, False
    )


def _largest_zoom(window: Size, shape: Shape, rows: int) -> int:
    def fits(zoom: int) -> bool:
        if has_room_for_both(window, shape):
            return has_room_for_both(window, shape, zoom) and rows * zoom + 2 <= window.height - _BARS
        room = window.height - _BARS - 1 - _card_rows(shape) - _STORY_ROWS
        return frame_width(shape.board, zoom) <= window.width and rows * zoom + 2 <= room

    return max(filter(fits, ZOOMS), default=ZOOMS[0])


def _bytes_width(shape: Shape) -> int:
    return shape.address_digits + 1 + _BYTE_COLUMNS


def _labels_rows(shape: Shape) -> int:
    return 1 + shape.has_header


def _card_rows(shape: Shape) -> int:
    return _BYTE_CARD_ROWS + shape.has_address
