"""Where the parts of a board's screen are, and which cell is under a point."""

from functools import lru_cache
from typing import NamedTuple

from msweep.engine.cells import Cell
from msweep.storage.settings import ZOOMS

TEXT_WIDTH = 78
HEADER_WIDTH = 64  # The least on which a header stands in one row.
_NARROWEST = 30
_FRAME_ROWS = 2
_FOOTER_ROWS = 4  # The buttons and the prompt take a row each, and a message two.
_FIXED_ROWS = 1 + _FRAME_ROWS + _FOOTER_ROWS  # The header has at least one.
_MOST_FOOTER_ROWS = 9
_PANEL_WINDOW = (18, 100)  # The smallest window that has a panel.
_PANEL_WIDTHS = (30, 42)
_FEWEST_PANEL_ROWS = 24  # Beside a lower board, the panel stands out above and below.
_FEWEST_ROWS_IN_VIEW = 4


class Box(NamedTuple):
    top: int
    left: int
    height: int
    width: int

    @property
    def bottom(self) -> int:
        """Its last row."""
        return self.top + self.height - 1

    @property
    def right(self) -> int:
        """The first column after it."""
        return self.left + self.width

    def holds(self, y: int, x: int) -> bool:
        return self.top <= y <= self.bottom and self.left <= x < self.right


class Size(NamedTuple):
    height: int
    width: int


class BoardLayout(NamedTuple):
    board: Size  # In cells.
    zoom: int
    scroll: int  # The first row of cells in view.
    header: Box
    frame: Box
    tiles: Box
    strip: Box  # Rows under the board, for a screen that asks for some of its own.
    notes: Box  # The panel, or else the rows under the board.
    has_panel: bool

    @property
    def rows_shown(self) -> int:
        return self.tiles.height // self.zoom

    @property
    def rows(self) -> range:
        return range(self.scroll, self.scroll + self.rows_shown)

    def box_of(self, cell: Cell) -> Box:
        x, y = cell
        top = self.tiles.top + (y - self.scroll) * self.zoom
        return Box(top, self.tiles.left + 2 * self.zoom * x, self.zoom, 2 * self.zoom)

    def middle_of(self, cell: Cell) -> tuple[int, int]:
        """The row and the column where a tile's text stands."""
        box = self.box_of(cell)
        return box.top + min(1, box.height - 1), box.left + box.width // 2

    def cell_at(self, y: int, x: int) -> Cell | None:
        if not self.tiles.holds(y, x):
            return None
        return (x - self.tiles.left) // (2 * self.zoom), self.scroll + (y - self.tiles.top) // self.zoom

    def scroll_to_show(self, y: int) -> int:
        return min(y, max(self.scroll, y - self.rows_shown + 1))


def least_size(board: Size) -> Size:
    rows = _FIXED_ROWS + min(board.height, _FEWEST_ROWS_IN_VIEW)
    return Size(rows, max(_NARROWEST, frame_width(board, 1)))


def fitting_zoom(window: Size, board: Size) -> int:
    """The largest zoom at which the whole board is in view, or else the smallest."""
    return _largest_zoom(window, board, board.height)


def largest_zoom(window: Size, board: Size) -> int:
    """The largest zoom that can be used, given that a board scrolls but not sideways."""
    return _largest_zoom(window, board, min(board.height, _FEWEST_ROWS_IN_VIEW))


@lru_cache(maxsize=16)
def lay_out(
    window: Size, board: Size, wanted_zoom: int | None, scroll: int, strip_rows: int = 0
) -> BoardLayout:
    """Nothing but its arguments decides the layout, so the board stays put whatever is said beside it."""
    zoom = min(wanted_zoom, largest_zoom(window, board)) if wanted_zoom else fitting_zoom(window, board)
    has_panel, room = _has_panel(window, board, zoom), _room(window, board, zoom)
    rows_shown = max(1, min(board.height, room // zoom))
    framed = frame_width(board, zoom)

    # Spare rows go to a narrow header first, then to messages, to the strip, and to some air in the header.
    spare = max(0, room - rows_shown * zoom)
    header_rows = 2 if spare > (0 if has_panel else 2) and framed < HEADER_WIDTH else 1
    spare -= header_rows - 1
    footer_rows = 0 if has_panel else min(_FOOTER_ROWS + spare, _MOST_FOOTER_ROWS)
    spare -= max(0, footer_rows - _FOOTER_ROWS)
    strip_rows = min(strip_rows, spare)
    height = header_rows + rows_shown * zoom + _FRAME_ROWS + strip_rows + footer_rows
    wanted_air = 4 if has_panel and height <= _FEWEST_PANEL_ROWS <= height + 4 else 2
    air = min(spare - strip_rows, wanted_air if zoom > 1 or has_panel else 0)
    height += air
    panel_height = max(height, min(window.height, _FEWEST_PANEL_ROWS))

    most = window.width - (_PANEL_WIDTHS[0] + 1 if has_panel else 0)
    width = min(most, _header_width(framed, header_rows))
    gap = 2 if window.width - width > _PANEL_WIDTHS[0] + 2 else 1
    # The board is the main thing, so the panel keeps well under its width.
    panel_width = max(_PANEL_WIDTHS[0], min(_PANEL_WIDTHS[1], window.width - width - 3 * gap, 2 * width // 3))
    left = (window.width - width - (gap + panel_width if has_panel else 0)) // 2

    header = Box(max(0, window.height - height) // 2, left, header_rows + air, width)
    frame = Box(header.bottom + 1, left + (width - framed) // 2, rows_shown * zoom + 2, framed)
    tiles = Box(frame.top + 1, frame.left + frame_side(zoom), rows_shown * zoom, board.width * 2 * zoom)
    text_width = min(window.width, max(TEXT_WIDTH, width))
    strip = Box(frame.bottom + 1, left, strip_rows, width)
    notes = Box(strip.bottom + 1, (window.width - text_width) // 2, footer_rows, text_width)
    if has_panel:
        notes = Box((window.height - panel_height) // 2, header.right + gap, panel_height, panel_width)
    scroll = max(0, min(scroll, board.height - rows_shown))
    return BoardLayout(board, zoom, scroll, header, frame, tiles, strip, notes, has_panel)


def _largest_zoom(window: Size, board: Size, rows: int) -> int:
    wide_enough = (zoom for zoom in ZOOMS if frame_width(board, zoom) <= window.width)
    return max((zoom for zoom in wide_enough if rows * zoom <= _room(window, board, zoom)), default=ZOOMS[0])


def _has_panel(window: Size, board: Size, zoom: int) -> bool:
    """Tiles never shrink for the panel's sake: it is there only if it fits beside them."""
    is_large = window.height >= _PANEL_WINDOW[0] and window.width >= _PANEL_WINDOW[1]
    return is_large and frame_width(board, zoom) + 1 + _PANEL_WIDTHS[0] <= window.width


def _room(window: Size, board: Size, zoom: int) -> int:
    """Count the rows that tiles can have."""
    return window.height - _FIXED_ROWS + (_FOOTER_ROWS if _has_panel(window, board, zoom) else 0)


def _header_width(framed: int, header_rows: int) -> int:
    """Around a narrow board, the header and the frame's ground are as wide as the longest header."""
    return max(framed, 42 if header_rows > 1 else TEXT_WIDTH)


def frame_side(zoom: int) -> int:
    """The columns that the frame and the labels take on one side."""
    return 3 if zoom == 1 else 4


def frame_width(board: Size, zoom: int) -> int:
    return 2 * (board.width * zoom + frame_side(zoom))
