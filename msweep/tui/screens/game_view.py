"""The game's screen as it looks: its state, layout and drawing. game.py adds what input does to it."""

from __future__ import annotations

from msweep.dialog.commands import DEFAULT_KEYS, Command, Stage
from msweep.dialog.game.page import GamePage
from msweep.dialog.language import Kind, Line
from msweep.engine.cells import Cell
from msweep.tui.drawing.board import Scene
from msweep.tui.drawing.faces import NO_MARK, Face, Light, Mark
from msweep.tui.drawing.footer import Button
from msweep.tui.drawing.glyphs import Mood
from msweep.tui.drawing.header import Part, lay_out_header
from msweep.tui.drawing.layout import BoardLayout, Box, Size
from msweep.tui.drawing.level_list import draw_levels, lay_out_levels
from msweep.tui.drawing.lines import draw_prompt
from msweep.tui.drawing.look import Window
from msweep.tui.drawing.marks import with_cursor, with_remark
from msweep.tui.drawing.odds import odds_marks
from msweep.tui.screens import game_words
from msweep.tui.screens.board_screen import BoardScreen, Layout, header_of, size_of
from msweep.tui.screens.game_modes import ChoosingLevel, Confirming, Focus, Mode, ReadingKeys, focus_of
from msweep.tui.screens.key_help import draw_key_help
from msweep.tui.screens.pointer import Pointer, unflagged_around
from msweep.tui.screens.prompt import Prompt
from msweep.tui.screens.screen import FRAME_TIME
from msweep.tui.terminal.canvas import Canvas

_BLINK_SECONDS, _BLINKS = 0.09, 2


class GameView(BoardScreen):
    def __init__(self, page: GamePage, window: Window, now: float) -> None:
        super().__init__(page.app, window, now)
        self.page = page
        self.mode: Mode = Focus.PROMPT
        self.prompt = Prompt()
        self.pointer = Pointer()
        self.cursor: Cell = (0, 0)
        self.blink: tuple[Cell, float] | None = None  # a chord that did not match, and when
        self.keys = page.app.settings.keys_in_force(DEFAULT_KEYS)

    @property
    def board_size(self) -> Size:
        return size_of(self.page.game)

    @property
    def is_typing(self) -> bool:
        return self.mode is Focus.PROMPT or (self.page.place is not None and isinstance(self.mode, Focus))

    def buttons(self) -> dict[Button, Command]:
        if self.page.place:  # letters go into the name, so these are for the mouse alone
            named = game_words.buttons(Stage.OVER, Focus.KEYS, self.keys)
            return {button._replace(key=""): command for button, command in named.items()}
        return game_words.buttons(self.page.stage, focus_of(self.mode), self.keys)

    def layout(self) -> Layout:
        page = self.page
        header = header_of(page.game, page.title, page.game.time_ms)._replace(
            aside="best --.-" if page.best_time_ms is None else f"best {page.best_time_ms // 100 / 10:.1f}",
            flag_mode=self.pointer.flag_mode,
        )
        if self.pointer.is_pressing and self.pointer.cell and page.stage is Stage.PLAYING:
            header = header._replace(mood=Mood.TENSE)
        if isinstance(self.mode, Confirming):
            question = game_words.QUESTIONS[self.mode.command]
            if not page.would_lose_game(self.mode.command):
                question = game_words.LEAVE_QUESTION
            return self.laid_out(header, [Line(Kind.WARNING, question)], [game_words.YES, game_words.NO])
        messages = page.result + self.app.messages
        if not page.session.steps and len(messages) < 2 and self.mode is Focus.PROMPT:
            messages.append(game_words.MOUSE_TIP)
        return self.laid_out(header, messages, list(self.buttons()), self.is_typing)

    def header_parts(self, layout: Layout) -> dict[Part, Box]:
        return {part: box for part, box, _ in lay_out_header(self.look, layout.board.header, layout.header)}

    def level_places(self, layout: Layout) -> dict[Box, str]:
        return lay_out_levels(self.header_parts(layout).get(Part.TITLE, layout.board.header))

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        if isinstance(self.mode, ReadingKeys):
            draw_key_help(canvas, self.look, self.keys)
            return
        self.draw_scene(canvas, layout, self._scene(layout.board))
        if isinstance(self.mode, ChoosingLevel):
            draw_levels(canvas, self.look, self.level_places(layout), self.mode.chosen)
        y, x = layout.footer.prompt_row, layout.footer.box.left
        if y is not None and self.is_typing:
            draw_prompt(canvas, self.look, y, x, self.page.asking(), self.prompt.text)
        elif y is not None:
            canvas.put(y, x, str(Line(Kind.PROMPT, self._tip())), self.look.prompt)

    def wake_in(self) -> float | None:
        if self.animation or self._blinks_done() < _BLINKS:
            return FRAME_TIME
        game = self.page.game
        return (1001 - game.time_ms % 1000) / 1000 if game.clock.running else None

    def _tip(self) -> str:
        if isinstance(self.mode, Confirming):
            return game_words.ANSWER_TIP
        if isinstance(self.mode, ChoosingLevel):
            return "Choose a level for a new game. Esc keeps this one."
        return game_words.tip(self.page.stage, focus_of(self.mode), self.keys, self.pointer.flag_mode)

    def _scene(self, board: BoardLayout) -> Scene:
        page = self.page
        if page.stage is Stage.PAUSED:
            return Scene([])
        rows = self.rows_in_view(page.game, board)
        marks = with_remark(odds_marks(page.odds, board, rows) if page.odds else {}, page.remark)
        if page.start:
            marks.setdefault(page.start, Mark(Light.SAFE, Face.START))
        marks |= self.animation_marks()
        if page.stage is not Stage.PLAYING:
            return Scene(rows, marks)
        column, row = page.typed_target(self.prompt.text)
        if column is not None:
            lines = [(column, y) for y in board.rows]
            lines += [] if row is None else [(x, row) for x in range(board.board.width)]
            marks = dict.fromkeys(lines, Mark(Light.LINE)) | marks
        if column is not None and row is not None:
            marks = with_cursor(marks, (column, row))
        elif self.mode is Focus.KEYS:
            marks = with_cursor(marks, self.cursor)
        return Scene(rows, self._with_pointer(marks), column, row)

    def _with_pointer(self, marks: dict[Cell, Mark]) -> dict[Cell, Mark]:
        game, under = self.page.game, self.pointer.cell
        if under:  # a tile that has a light of its own keeps it, and is framed instead
            is_lit = marks.get(under, NO_MARK).light not in (Light.NONE, Light.LINE)
            marks = with_cursor(marks, under) if is_lit else marks | {under: Mark(Light.HOVER)}
        pressed = self.pointer.pressed_cells(game)
        if self.blink and self._blinks_done() < _BLINKS and self._blinks_done() % 1 >= 0.5:
            pressed = unflagged_around(game, self.blink[0])
        return marks | dict.fromkeys(pressed, Mark(Light.PRESSED))

    def _blinks_done(self) -> float:
        """Each is an off and then an on, as the tiles have only just looked pressed."""
        return (self.now - self.blink[1]) / (2 * _BLINK_SECONDS) if self.blink else _BLINKS
