"""What the screens of a round and a rush share: a puzzle or a slide on the board, and work between frames."""

from functools import partial

from msweep.dialog.commands import Command
from msweep.dialog.training.commands import ASKING, EXPLAINING
from msweep.dialog.training.puzzle_page import PuzzlePage
from msweep.dialog.training.slides import Tone
from msweep.engine.cells import Cell
from msweep.engine.game import Game
from msweep.tui.drawing.board import Scene
from msweep.tui.drawing.buttons import Button
from msweep.tui.drawing.faces import Light, Mark
from msweep.tui.drawing.glyphs import Mood
from msweep.tui.drawing.header import Header, Part
from msweep.tui.drawing.look import Window
from msweep.tui.screens.board_screen import ScreenLayout
from msweep.tui.screens.play import PlayScreen
from msweep.tui.screens.screen import Targets
from msweep.tui.terminal.events import Char, Gesture, Input, Key, Mouse

_MOODS = {Tone.RIGHT: Mood.WON, Tone.WRONG: Mood.DEAD}
_SLIDE_KEYS = {Command.LEFT: Command.GO_BACK, Command.RIGHT: Command.GO_ON}
_HEADER_COMMANDS = {Part.TITLE: Command.TOPICS, Part.FACE: Command.RESTART, Part.SWITCH: Command.FLAG_MODE}
_ONWARD_KEYS = Key.ENTER, Char(" ")
_REPEAT_SECONDS = 0.5


class PuzzleScreen(PlayScreen):
    """A subclass gives `layout`."""

    page: PuzzlePage

    def __init__(self, page: PuzzlePage, window: Window, now: float) -> None:
        super().__init__(page, window, now)
        page.drill.clock.use_timer(lambda: self.now)
        self._presses_board = False
        self._posing_key: tuple[Input | None, float] = None, now
        self._question: Game | None = None

    def tick(self, window: Window, now: float) -> None:
        super().tick(window, now)
        if self.page.has_work:
            self.page.work()
        self._notice_question()
        self.page.note_shown()

    def wake_in(self) -> float | None:
        return 0 if self.page.has_work else super().wake_in()

    def update(self, event: Input, shown: ScreenLayout | None) -> None:
        """One press too many, of the key or the button that brought a puzzle, must not answer it unseen."""
        page, (key, when) = self.page, self._posing_key
        if event == key and self.now - when < _REPEAT_SECONDS:
            return
        before = page.stage, page.question.game
        super().update(event, shown)
        has_moved_on = before != (page.stage, page.question.game)
        is_posing_key = has_moved_on and page.stage is ASKING and not isinstance(event, Mouse)
        self._posing_key = event if is_posing_key else None, self.now
        if has_moved_on and isinstance(event, Mouse):
            self.ignore_double_click(event)
        self._notice_question()

    def _notice_question(self) -> None:
        """Bring the place of a mistake into view, with the cursor in its corner."""
        page, was_asked = self.page, self._question
        self._question = page.game if page.stage is ASKING else None
        self.notice_new_game()
        if self._question and self._question is not was_asked and page.slide.puzzle.place:
            columns, rows = page.slide.puzzle.place[-1]
            self.scroll = rows[len(rows) // 2] - self.board_layout().rows_shown // 2
            self.move_cursor(columns[0], rows[0])

    def buttons(self) -> dict[Button, Command]:
        """Enter goes on whatever has the focus, so its button names that key."""
        return {
            button._replace(key="Enter") if command is Command.GO_ON else button: command
            for button, command in super().buttons().items()
        }

    def on_key(self, key: Key | Char) -> None:
        command = self.command_of(key)
        if self.overlay or self.prompt.text or self.page.stage is not EXPLAINING:
            super().on_key(key)
        elif key in _ONWARD_KEYS:
            self.run(Command.GO_ON)
        elif command not in _SLIDE_KEYS or (isinstance(key, Char) and self.is_typing):
            super().on_key(key)
        elif self.allows(_SLIDE_KEYS[command]):
            self.run(_SLIDE_KEYS[command])

    def on_escape(self) -> None:
        if len(self.app.pages) > 1:
            self.run(Command.QUIT)

    def on_mouse(self, mouse: Mouse, layout: ScreenLayout) -> None:
        """Any click on a slide's board goes on."""
        is_on_slide = self.page.stage is EXPLAINING and not self.overlay
        is_on_board = is_on_slide and layout.board.tiles.holds(mouse.y, mouse.x)
        super().on_mouse(mouse, layout)
        if mouse.gesture is Gesture.PRESS:
            self._presses_board = is_on_board
        elif mouse.gesture is Gesture.RELEASE and self._presses_board:
            self._presses_board = False
            if is_on_board:
                self.run(Command.GO_ON)

    def targets(self, layout: ScreenLayout) -> Targets:
        targets = super().targets(layout)
        for part, box in self.header_parts(layout).items():
            command = _HEADER_COMMANDS.get(part)
            if command in self.page.offers and command and self.allows(command) and not self.overlay:
                targets[box] = partial(self.run, command)
        return targets

    def tip(self) -> str:
        if self.page.stage is EXPLAINING:
            return "A click on the board goes on, and so does Enter."
        return super().tip().replace(" or chords", "")

    def header(self, tone: Tone, aside: str, seconds: int | None = None) -> Header:
        page, mood = self.page, _MOODS.get(tone, Mood.CALM)
        return Header(
            page.title, page.game.flags_left, seconds, mood, aside, flag_mode=self.pointer.flag_mode
        )

    @property
    def caption(self) -> str:
        """Dimming hardly shows without colour, so a task then names its place in words."""
        remark, is_task = self.page.remark, self.page.slide.tone is Tone.QUESTION
        return (
            remark.text
            if is_task and self.page.slide.puzzle.place and not self.look.depth
            else remark.caption
        )

    def is_dimmed(self, cell: Cell) -> bool:
        return not self.page.slide.puzzle.is_in_place(cell)

    def scene(self, layout: ScreenLayout) -> Scene:
        scene, board = super().scene(layout), layout.board
        in_view = ((x, y) for y in board.rows for x in range(board.board.width))
        dimmed = dict.fromkeys(filter(self.is_dimmed, in_view), Mark(Light.DIMMED))
        return scene._replace(marks=dimmed | dict(scene.marks))
