"""The board on screen: header, frame, labels and cells. Games and replays both draw it."""

from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from msweep.engine.cells import Cell
from msweep.engine.game import Game
from msweep.engine.moves import Outcome
from msweep.tui.drawing.effects import Animation, at_rest
from msweep.tui.drawing.lines import TEXT_WIDTH, TextArea
from msweep.tui.drawing.look import Look
from msweep.tui.terminal.canvas import BOLD, UNDERLINE, Canvas, Spot, Style

_SIDE = 3  # columns of frame and label on each side
_AROUND_CELLS = 3  # rows: the header, and the frame's top and bottom
_TEXT_ROWS = 4  # actions, two for a message, and the prompt
_FEWEST_ROWS = 4
_NARROWEST = 30


class Highlights(NamedTuple):
    marks: dict[Cell, tuple[str, str]]  # a mark, and text to show in place of the cell's own
    column: int | None = None  # those being typed
    row: int | None = None


@lru_cache(maxsize=256)
def _variants(y: int, width: int) -> list[int]:
    return [(x + y) % 2 + 2 * ((x * 7919 + y * 104729) * (x + 3 * y + 11) // 7 % 4) for x in range(width)]


class BoardView:
    def __init__(self, game: Game) -> None:
        self.game = game
        self.scroll = 0
        self._wheel = 0
        self.rows_shown = game.field.height
        self._corner: tuple[int, int] | None = None  # the screen's row and column of the first cell shown
        self._followed: int | None = None
        self._outcome: Outcome | None = None
        self._animation: Animation | None = None

    def least_size(self) -> tuple[int, int]:
        field = self.game.field
        return _AROUND_CELLS + _TEXT_ROWS + min(field.height, _FEWEST_ROWS), max(
            _NARROWEST, 2 * (field.width + _SIDE)
        )

    def turn_wheel(self, button: str) -> None:
        """Takes effect at the next frame: until then a click must hit what is on the screen."""
        self._wheel += 3 if button == "wheel-down" else -3

    def follow(self, y: int) -> None:
        """Scroll row `y` into view, at the next frame."""
        self._followed = y

    def animate(self, outcome: Outcome | None, now: float, animated: bool) -> bool:
        """Start the animation for a move not yet seen. Returns whether one is running."""
        if outcome is not self._outcome:
            self._outcome = outcome
            self._animation = Animation(self.game, outcome, now) if outcome and animated else None
            if outcome and outcome.cell[1] >= 0 and self._followed is None:
                self.follow(outcome.cell[1])
        if self._animation and not self._animation.is_running(now):
            self.skip_animation()
        return self._animation is not None

    def skip_animation(self) -> None:
        self._animation = None

    def cell_at(self, y: int, x: int) -> Cell | None:
        if self._corner is None:
            return None
        row, column = y - self._corner[0], (x - self._corner[1]) // 2
        return (
            (column, row + self.scroll)
            if 0 <= row < self.rows_shown and 0 <= column < self.game.field.width
            else None
        )

    def draw(
        self, canvas: Canvas, look: Look, now: float, title: str, time_ms: float, lit: Highlights
    ) -> TextArea:
        field = self.game.field
        self.rows_shown = min(field.height, canvas.height - _AROUND_CELLS - _TEXT_ROWS)
        self.scroll, self._wheel = self.scroll + self._wheel, 0
        if self._followed is not None:
            self.scroll = min(self._followed, max(self.scroll, self._followed - self.rows_shown + 1))
        self.scroll, self._followed = max(0, min(self.scroll, field.height - self.rows_shown)), None
        spare = canvas.height - _AROUND_CELLS - _TEXT_ROWS - self.rows_shown
        more_text, gap = min(spare, 1), int(spare > 1)
        top, left = (spare - more_text - gap) // 2, (canvas.width - 2 * (field.width + _SIDE)) // 2
        self._corner = top + 2, left + _SIDE

        self._draw_header(canvas, look, top, left, title, time_ms)
        self._draw_frame(canvas, look, top + 1, left, lit)
        if self.game.paused:
            self._draw_pause(canvas, look, *self._corner)
        else:
            for y, row in enumerate(self.game.rows(self.scroll, self.rows_shown), self.scroll):
                canvas.put_spots(top + 2 + y - self.scroll, left + _SIDE, self._row(look, y, row, now, lit))
        width = min(TEXT_WIDTH, canvas.width)
        text_top = top + _AROUND_CELLS + self.rows_shown + gap
        return TextArea((canvas.width - width) // 2, width, text_top, text_top + _TEXT_ROWS + more_text - 1)

    def _row(self, look: Look, y: int, row: str, now: float, lit: Highlights) -> list[Spot]:
        variants = _variants(y, len(row))
        resting = at_rest(self.game, row)
        tiles = list(map(look.tile, resting, variants))
        if self._animation:
            for x, char in enumerate(row):
                char, mark = self._animation.cell((x, y), char, now)
                tiles[x] = look.tile(char, variants[x], mark)
        for x in range(len(row)) if y == lit.row else () if lit.column is None else (lit.column,):
            tiles[x] = look.tile(resting[x], variants[x], "target" if (x, y) == lit[1:] else "line")
        for x in range(len(row)) if lit.marks else ():
            if (x, y) in lit.marks and (x, y) != lit[1:]:
                tiles[x] = look.tile(resting[x], variants[x], *lit.marks[x, y])
        return list(chain.from_iterable(tiles))

    def _draw_header(self, canvas: Canvas, look: Look, y: int, left: int, title: str, time_ms: float) -> None:
        game, glyphs = self.game, look.glyphs
        width = 2 * (game.field.width + _SIDE)
        counters = f"{glyphs.flags} {game.flags_left:<3} {glyphs.clock} {int(time_ms) // 1000:03}"
        start = (width - canvas.measure(counters)) // 2
        canvas.put(y, left, " " * width, look.header)
        canvas.put(y, max(0, left + start), counters, look.header)
        scrolls = self.rows_shown < game.field.height
        aside = f"rows {self.scroll}-{self.scroll + self.rows_shown - 1}" if scrolls else game.rules.name
        if canvas.measure(title) + 2 < start and len(aside) + 2 < start:
            canvas.put(y, left + 1, title, look.header)
        if len(aside) + 2 < start and (scrolls or canvas.measure(title) + 2 < start):
            canvas.put(y, left + width - 1 - len(aside), aside, look.header)

    def _draw_frame(self, canvas: Canvas, look: Look, top: int, left: int, lit: Highlights) -> None:
        field, theme = self.game.field, look.theme
        *corners, across, down = look.glyphs.frame
        line = look.style(
            theme.header if look.depth >= 256 and theme.edge[0] != theme.header else theme.label,
            theme.edge[0],
        )
        decades = [
            look.style(theme.label, theme.edge[0]),
            look.style(theme.label, theme.edge[1], 0, BOLD | UNDERLINE),
        ]

        def label(number: int, typed: int | None) -> Style:
            return look.lit if number == typed else decades[number // 10 % 2]

        right, bottom = left + _SIDE + 2 * field.width, top + self.rows_shown + 1
        hidden = self.scroll > 0, self.scroll + self.rows_shown < field.height
        for side, y in enumerate((top, bottom)):
            more = look.glyphs.more[side] if hidden[side] else across
            canvas.put(y, left, corners[2 * side] + more + across, line)
            canvas.put(y, right, f" {more}{corners[2 * side + 1]}", line)
            for start in range(0, field.width, 10):
                digits = "".join(f" {x}" for x in range(min(10, field.width - start)))
                canvas.put(y, left + _SIDE + 2 * start, digits, label(start, None))
            if lit.column is not None:
                canvas.put(y, left + _SIDE + 2 * lit.column, f" {lit.column % 10}", look.lit)
        for y, number in enumerate(range(self.scroll, self.scroll + self.rows_shown), top + 1):
            canvas.put(y, canvas.put(y, left, down, line), f"{number % 10} ", label(number, lit.row))
            canvas.put(y, canvas.put(y, right, f" {number % 10}", label(number, lit.row)), down, line)

    def _draw_pause(self, canvas: Canvas, look: Look, top: int, left: int) -> None:
        for y in range(self.rows_shown):
            text = "Paused" if y == (self.rows_shown - 1) // 2 and self.game.field.width > 2 else ""
            canvas.put(top + y, left, text.center(2 * self.game.field.width), look.header)
