"""What the mouse, a row of typing and a paste mean on the analysis board."""

from msweep.dialog.analysis.editor import COVER, FLAG, UNKNOWN
from msweep.dialog.analysis.page import MAX_PASTE_CHARACTERS, AnalysisPage
from msweep.engine.cells import Cell
from msweep.solver.position import DIGITS
from msweep.tui.terminal.events import MouseButton

_COUNTING = COVER + DIGITS
_NOWHERE = (0, -2)
_PASTE_GAP_SECONDS = 0.1  # A long paste arrives in pieces, which are at most this far apart.


def counted_on(value: str, step: int) -> str:
    """Count a cell up (1) or down (-1), round from covered through 0 to 8."""
    return _COUNTING[(max(0, _COUNTING.find(value)) + step) % len(_COUNTING)]


class Stroke:
    """One press of a button, up to its release. However far it is dragged, it is one edit."""

    def __init__(self, page: AnalysisPage, button: MouseButton, cell: Cell) -> None:
        old = page.position.rows[cell[1]][cell[0]]
        if button is MouseButton.LEFT:
            clicked, self._value = counted_on(old, 1), DIGITS[0]
        elif button is MouseButton.RIGHT:
            clicked = self._value = FLAG if old == COVER else COVER
        else:
            clicked = self._value = COVER if old == UNKNOWN else UNKNOWN
        page.set_cell(cell, clicked)
        self._page, self._cell, self._result = page, cell, page.position

    def drag_to(self, cell: Cell) -> None:
        """Paint every cell on the way, as a terminal reports only some of them. Another edit ends it."""
        if cell != self._cell and self._page.position is self._result:
            self._page.paint(_line(self._cell, cell), self._value)
            self._cell, self._result = cell, self._page.position


def _line(start: Cell, end: Cell) -> list[Cell]:
    across, down = end[0] - start[0], end[1] - start[1]
    steps = max(abs(across), abs(down))
    return [
        (start[0] + round(across * n / steps), start[1] + round(down * n / steps)) for n in range(steps + 1)
    ]


class Carriage:
    """Typing goes on in reading order, and Enter goes back to below the first cell typed in the row."""

    def __init__(self) -> None:
        self._margin: Cell = _NOWHERE

    def after(self, typed: Cell, width: int, height: int) -> Cell:
        x, y = typed
        self._margin = min(self._margin, typed) if y == self._margin[1] else typed
        return (0, y + 1) if x + 1 == width and y + 1 < height else (x + 1, y)

    def next_row(self, cursor: Cell) -> Cell:
        x, y = self._margin
        is_in_row = cursor[1] == y or cursor == (0, y + 1)  # A full row has taken the cursor on already.
        self._margin = (x, y + 1) if is_in_row else (0, cursor[1] + 1)
        return self._margin


class Paste:
    """Gathers the characters of a paste, whose end is known only by the pause after it."""

    def __init__(self) -> None:
        self._characters: list[str] = []
        self.ends_at: float | None = None

    def add(self, character: str, now: float) -> None:
        if len(self._characters) <= MAX_PASTE_CHARACTERS:  # One too many is enough to be refused.
            self._characters.append(character)
        self.ends_at = now + _PASTE_GAP_SECONDS

    def take(self) -> str:
        text, self._characters, self.ends_at = "".join(self._characters), [], None
        return text.replace("\r", "\n")
