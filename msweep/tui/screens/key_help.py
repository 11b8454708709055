"""The help of a page with a prompt: how each command is given by key, by typing and by mouse."""

from itertools import groupby, zip_longest
from textwrap import wrap

from msweep.dialog.commands import Command
from msweep.dialog.language import Kind
from msweep.tui.screens.board_screen import BoardScreen, ScreenLayout
from msweep.tui.screens.overlays import HelpRow, Overlay
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Char, Gesture, Key, Mouse

_KEY_NAMES = {
    "left": "arrows",
    "down": "",
    "up": "",
    "right": "",
    "page_up": "PgUp",
    "page_down": "PgDn",
    "ctrl_d": "",
    "escape": "Esc",
}
_HEADINGS = ("", "keys", "typed", "mouse")
_MARGIN = _GAP = 2
_NARROWEST_COLUMN = 10


class KeyHelp(Overlay):
    """Nothing is cut off: a narrow window wraps the columns, and a low one gets several sheets."""

    fills_window = True

    def __init__(self, screen: BoardScreen, more_rows: list[HelpRow]) -> None:
        super().__init__(screen)
        self._rows = [*self._command_rows(), *more_rows]
        self._first_line = 0

    def takes(self, key: Key | Char) -> bool:
        begins_move = isinstance(key, Char) and key.is_digit
        self._turn_sheet()
        self.closed = self.closed or begins_move or key is Key.ESCAPE
        return not begins_move

    def on_mouse(self, mouse: Mouse, layout: ScreenLayout) -> None:
        if mouse.gesture is Gesture.PRESS:
            self._turn_sheet()

    def draw(self, canvas: Canvas, layout: ScreenLayout) -> None:
        look, widths, lines = self.screen.look, self._widths(), self._lines()
        end = self._first_line + self._lines_a_sheet
        shown = [_HEADINGS, *lines[min(self._first_line, len(lines) - 1) : end]]
        top = (canvas.height - len(shown) - 1) // 2
        left = max(0, (canvas.width - _width_of(widths)) // 2)
        for y, line in enumerate(shown, top):
            canvas.put(y, left, Kind.INFO.value, look.comment)
            x = left + _MARGIN
            for column, (width, text) in enumerate(zip(widths, line, strict=False)):
                canvas.put(y, x, text, look.prompt if y == top else look.option if column else look.comment)
                x += width + _GAP
        onward = "Any key shows more." if end < len(lines) else "Any key goes back."
        canvas.put(top + len(shown), left, f"{Kind.PROMPT.value} {onward}", look.prompt)

    @property
    def _lines_a_sheet(self) -> int:
        return self.screen.window.height - 2

    def _turn_sheet(self) -> None:
        self._first_line += self._lines_a_sheet
        self.closed = self._first_line >= len(self._lines())

    def _widths(self) -> list[int]:
        """Narrow the widest column until all fit. Where even narrow ones do not, the last is left out."""
        room, natural = (
            self.screen.window.width,
            [max(map(len, each)) for each in zip(_HEADINGS, *self._rows, strict=True)],
        )
        while len(natural) > 2 and _width_of([min(each, _NARROWEST_COLUMN) for each in natural]) > room:
            natural.pop()
        while _width_of(natural) > room:
            natural[natural.index(max(natural))] -= 1
        return natural

    def _lines(self) -> list[tuple[str, ...]]:
        widths = self._widths()
        wrapped = (
            [wrap(text, width) for text, width in zip(row, widths, strict=False)] for row in self._rows
        )
        return [line for row in wrapped for line in zip_longest(*row, fillvalue="")]

    def _command_rows(self) -> list[HelpRow]:
        screen, rows = self.screen, []
        offers = {
            command: offer for command, offer in screen.page.offers.items() if command is not Command.HELP
        }
        for about, group in groupby(offers, key=lambda command: offers[command].about or command.row.about):
            commands = list(group)
            keys = [screen.key_label(command) for command in commands]
            extra_keys = (key for command in commands for key in offers[command].extra_keys.split())
            keys += [_KEY_NAMES.get(key, key.capitalize()) for key in extra_keys]
            typed = " ".join(filter(None, (command.row.typed for command in commands)))
            mouse = (
                screen.look.flag_click.removeprefix("a ")
                if Command.FLAG in commands
                else commands[0].row.mouse
            )
            rows.append((about, " ".join(filter(None, keys)), typed, mouse))
        return rows


def _width_of(columns: list[int]) -> int:
    return _MARGIN + sum(columns) + _GAP * (len(columns) - 1)
