"""The prompt for a name, under the finished game."""

from collections.abc import Callable
from functools import partial

from msweep.dialog.commands import Command
from msweep.dialog.game.name import NamePage
from msweep.tui.drawing.buttons import Button
from msweep.tui.drawing.layout import Size
from msweep.tui.drawing.lines import draw_prompt
from msweep.tui.drawing.look import Window
from msweep.tui.screens.board_screen import ScreenLayout
from msweep.tui.screens.game import GameScreen
from msweep.tui.screens.prompt import Prompt
from msweep.tui.screens.screen import Screen, Targets
from msweep.tui.terminal.canvas import Canvas
from msweep.tui.terminal.events import Char, Key


class NameScreen(Screen[ScreenLayout]):
    """The game's buttons still work. Whatever leaves by one takes what has been typed as the name."""

    def __init__(self, page: NamePage, game: GameScreen, window: Window, now: float) -> None:
        super().__init__(page, window, now)
        self._game = game
        self._prompt = Prompt()

    def least_size(self) -> Size:
        return self._game.least_size()

    def tick(self, window: Window, now: float) -> None:
        super().tick(window, now)
        self._game.tick(window, now)

    def wake_in(self) -> float | None:
        return self._game.wake_in()

    def buttons(self) -> dict[Button, Command]:
        """Letters go into the name, so the buttons are for the mouse alone."""
        return {button._replace(key=""): command for button, command in self._game.buttons().items()}

    def run(self, command: Command) -> None:
        self._sign_and(partial(self._game.run, command))

    def targets(self, layout: ScreenLayout) -> Targets:
        header = {box: partial(self._sign_and, act) for box, act in self._game.header_targets(layout).items()}
        return self.button_targets(layout.notes.bar) | header

    def on_key(self, key: Key | Char) -> None:
        if key is Key.F2:
            self.run(Command.RESTART)
        elif key is Key.ESCAPE:
            self.app.submit("")
        elif (line := self._prompt.edit(key)) is not None:
            self.app.submit(line)

    def on_wheel(self, rows: int) -> None:
        self._game.on_wheel(rows)

    def _sign_and(self, act: Callable[[], object]) -> None:
        if self.app.submit(self._prompt.take()):
            act()

    def layout(self) -> ScreenLayout:
        return self._game.layout_with(tuple(self.buttons()), is_typing=True)

    def draw(self, canvas: Canvas, layout: ScreenLayout) -> None:
        look, notes = self.look, layout.notes
        self._game.draw_scene(canvas, layout, self._game.scene(layout), self.hovered(layout))
        if notes.prompt:
            draw_prompt(canvas, look, notes.prompt, self.page.asking(), self._prompt.text, notes.ground(look))
