"""Where the parts of a board's screen are. It alone answers where a cell is, and what is under a point."""

from functools import lru_cache
from typing import NamedTuple

from msweep.engine.cells import Cell
from msweep.storage.settings import ZOOMS

TEXT_WIDTH = 78
HEADER_WIDTH = 64  # A header needs this many columns to stand on one row.
_NARROWEST = 30
_FRAME_ROWS = 2
_FOOTER_ROWS = 4  # The buttons and the prompt take a row each, and a message two.
_FIXED_ROWS = 1 + _FRAME_ROWS + _FOOTER_ROWS  # The header has at least one.
_MOST_FOOTER_ROWS = 7
_FEWEST_ROWS = 4  # At least this many rows of cells are in view.


class Box(NamedTuple):
    top: int
    left: int
    height: int
    width: int

    @property
    def bottom(self) -> int:
        """This is its last row."""
        return self.top + self.height - 1

    @property
    def right(self) -> int:
        """This is the first column after it."""
        return self.left + self.width

    def holds(self, y: int, x: int) -> bool:
        return self.top <= y <= self.bottom and self.left <= x < self.right


class Size(NamedTuple):
    height: int
    width: int


class BoardLayout(NamedTuple):
    board: Size  # This size is in cells.
    zoom: int
    scroll: int  # This is the first row of cells in view.
    header: Box
    frame: Box
    tiles: Box
    footer: Box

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

    def cell_at(self, y: int, x: int) -> Cell | None:
        if not self.tiles.holds(y, x):
            return None
        return (x - self.tiles.left) // (2 * self.zoom), self.scroll + (y - self.tiles.top) // self.zoom

    def scroll_to_show(self, y: int) -> int:
        return min(y, max(self.scroll, y - self.rows_shown + 1))


def least_size(board: Size) -> Size:
    rows = _FIXED_ROWS + min(board.height, _FEWEST_ROWS)
    return Size(rows, max(_NARROWEST, _frame_width(board, 1)))


def fitting_zoom(window: Size, board: Size) -> int:
    """Give the largest zoom at which the whole board is in view, or else the smallest."""
    return _largest_zoom(window, board, board.height)


def largest_zoom(window: Size, board: Size) -> int:
    """Give the largest zoom that can be used, given that a board scrolls but not sideways."""
    return _largest_zoom(window, board, min(board.height, _FEWEST_ROWS))


@lru_cache(maxsize=16)
def lay_out(window: Size, board: Size, wanted_zoom: int | None, scroll: int) -> BoardLayout:
    if wanted_zoom is None:
        zoom = fitting_zoom(window, board)
    else:
        zoom = min(wanted_zoom, largest_zoom(window, board))
    room = window.height - _FIXED_ROWS
    rows_shown = max(1, min(board.height, room // zoom))
    spare = max(0, room - rows_shown * zoom)
    frame_width = _frame_width(board, zoom)

    # Spare rows go to messages first, then to a narrow header, and then to a header with some air.
    header_rows = 2 if spare > 2 and frame_width < HEADER_WIDTH else 1
    spare -= header_rows - 1
    more_footer = min(spare, 2 if frame_width < 2 * TEXT_WIDTH else 0)
    air = min(spare - more_footer, 2 if zoom > 1 else 0)
    more_footer = min(spare - air, _MOST_FOOTER_ROWS - _FOOTER_ROWS)
    top = (spare - air - more_footer) // 2

    panel_width = min(window.width, max(frame_width, _least_panel(frame_width, header_rows)))
    header = Box(top, (window.width - panel_width) // 2, header_rows + air, panel_width)
    frame = Box(header.bottom + 1, (window.width - frame_width) // 2, rows_shown * zoom + 2, frame_width)
    tiles = Box(frame.top + 1, frame.left + _side(zoom), rows_shown * zoom, board.width * 2 * zoom)
    text_width = min(window.width, max(TEXT_WIDTH, panel_width))
    footer_rows = _FOOTER_ROWS + more_footer
    footer = Box(frame.bottom + 1, (window.width - text_width) // 2, footer_rows, text_width)
    scroll = max(0, min(scroll, board.height - rows_shown))
    return BoardLayout(board, zoom, scroll, header, frame, tiles, footer)


def _largest_zoom(window: Size, board: Size, rows: int) -> int:
    room = window.height - _FIXED_ROWS
    fitting = (zoom for zoom in ZOOMS if rows * zoom <= room and _frame_width(board, zoom) <= window.width)
    return max(fitting, default=ZOOMS[0])


def _least_panel(frame_width: int, header_rows: int) -> int:
    """Around a narrow board, the panel is as wide as the longest header."""
    if frame_width >= HEADER_WIDTH:
        return frame_width
    return 42 if header_rows > 1 else 74


def _side(zoom: int) -> int:
    """Give the columns that the frame and the labels take on one side."""
    return 3 if zoom == 1 else 4


def _frame_width(board: Size, zoom: int) -> int:
    return 2 * (board.width * zoom + _side(zoom))
