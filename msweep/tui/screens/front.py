"""The main menu as a game's front page, with playing first and the settings under it."""

from itertools import groupby

from msweep.dialog.language import Line, Option, info
from msweep.tui.drawing.layout import Box
from msweep.tui.drawing.sign import sign_box
from msweep.tui.drawing.themes import BLACK
from msweep.tui.screens.menu import MenuItems, MenuScreen
from msweep.tui.terminal.canvas import BOLD, REVERSE, Canvas
from msweep.tui.terminal.events import Char, Key

_WIDTH = 78
_SECOND_COLUMN = 45
# The title, three more ways to play, two gaps, a heading and six settings.
_ROWS_BESIDES_PLAY = 13
_ROWS_FOR_TYPING = 3


class FrontScreen(MenuScreen):
    """In a window that is too small for two columns, it is a menu like any other."""

    def on_key(self, key: Key | Char) -> None:
        """Playing is lit while nothing is typed, so Enter chooses it."""
        if key is Key.ENTER and not self.prompt.text.strip():
            self.prompt.text = "play"
        super().on_key(key)

    def arranged(self) -> tuple[Box, MenuItems] | None:
        spare = self.window.height - sign_box(self.window).bottom - 2 - _ROWS_BESIDES_PLAY - _ROWS_FOR_TYPING
        if spare < 1 or self.window.width < _WIDTH:
            return None
        (play, *other_ways), *columns = (
            list(options) for _, options in groupby(self.page.options(), key=lambda option: option.group)
        )
        items: MenuItems = {Box(0, 0, 1, _WIDTH): info(self.page.title)}
        items[button := Box(1, 2, 3 if spare >= 3 else 1, _WIDTH - 2)] = play
        for y, option in enumerate(other_ways, button.bottom + 2):
            items[button._replace(top=y, height=1)] = option
        top = button.bottom + len(other_ways) + 3
        for options, left, right in zip(
            columns, (2, _SECOND_COLUMN), (_SECOND_COLUMN - 1, _WIDTH), strict=True
        ):
            rows: list[Line | Option | str] = [options[0].group, *options]
            items |= {Box(y, left, 1, right - left): item for y, item in enumerate(rows, top)}
        return Box(0, 0, max(box.bottom for box in items) + 1, _WIDTH), items

    def draw_option(self, canvas: Canvas, box: Box, option: Option, hovered: bool, ground: int) -> None:
        look, theme = self.look, self.look.theme
        if option.name != "play":
            super().draw_option(
                canvas, box, option, hovered, theme.panel if option.group else theme.button[0]
            )
            return
        ground = theme.lit if self.is_typed(option) else theme.cursor if hovered else theme.good
        label = f" {option.key} {option.name}"
        for y in range(box.top, box.bottom + 1):
            text = f"{label:13}{option.summary}" if y == box.top + box.height // 2 else ""
            canvas.put(y, box.left, text.ljust(box.width), look.style(BLACK, ground, BOLD, REVERSE))
