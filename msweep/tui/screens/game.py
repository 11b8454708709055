"""A game's screen: playing on a board, with the header's buttons, the pause, questions and proofs."""

from collections.abc import Callable
from functools import partial

from msweep.dialog.commands import Actions, Command
from msweep.dialog.game.commands import HIT, OVER, PAUSED, PLAYING
from msweep.dialog.game.page import GamePage
from msweep.dialog.language import Kind, Line, info
from msweep.engine.moves import State
from msweep.text import tenths
from msweep.tui.drawing.board import Scene
from msweep.tui.drawing.buttons import Button
from msweep.tui.drawing.glyphs import Mood
from msweep.tui.drawing.header import Part
from msweep.tui.screens.board_screen import ScreenLayout, header_of
from msweep.tui.screens.game_blocks import game_blocks
from msweep.tui.screens.overlays import DropDown, HelpRow, Question
from msweep.tui.screens.play import PlayScreen
from msweep.tui.screens.screen import Targets
from msweep.tui.terminal.events import Char, Gesture, Key, Mouse

_RACE_TICK_MS = 200
_NOTE_ROWS_FOR_HOW_TO, _NOTE_ROWS_FOR_3BV = 7, 5
_QUESTIONS = {
    Command.GIVE_UP: "Give up this game?",
    Command.RESTART: "Throw this game away and start over?",
    Command.QUIT: "This game is not saved. Leave it?",
}
# The buttons name the commands, so these prompts are shorter than plain mode's.
_PROMPTS = {HIT: "Enter shows the mines:", PAUSED: "Enter goes on:", OVER: "Enter to play again:"}
_TIPS = {
    HIT: "Enter shows the mines.",
    PAUSED: "Space, Enter or a click goes on.",
    OVER: "Enter, F2 or the face starts a new game.",
}


class GameScreen(PlayScreen):
    page: GamePage

    @property
    def is_board_hidden(self) -> bool:
        return super().is_board_hidden or self.page.stage is PAUSED

    @property
    def _steps_through_proof(self) -> bool:
        """Whether the hint's key shows another step. A verdict's steps go round, and a hint's end."""
        remarks, stage = self.page.coach.remarks, self.page.stage
        return len(remarks.steps) > 1 if stage is OVER else remarks.has_next and stage is not PAUSED

    def actions(self) -> Actions:
        actions = super().actions() | {Command.LEVEL: self._list_levels}
        if self._steps_through_proof:
            actions[Command.HINT] = partial(self.app.attempt, self._show_next_step)
        if self.page.allows(Command.COPY):
            actions[Command.COPY] = partial(self.app.attempt, self._copy)
        return actions

    def allows(self, command: Command) -> bool:
        return (command is Command.HINT and self._steps_through_proof) or super().allows(command)

    def label_of(self, command: Command) -> str:
        if command is not Command.HINT or not self._steps_through_proof:
            return super().label_of(command)
        remarks = self.page.coach.remarks
        if remarks.place and remarks.has_next:
            return "next step"
        return "why?" if self.page.stage is OVER else super().label_of(command)

    def run(self, command: Command) -> None:
        if self.page.would_lose_game(command):
            self.overlay = Question(self, _QUESTIONS[command], partial(self._run_at_once, command))
        else:
            super().run(command)

    def targets(self, layout: ScreenLayout) -> Targets:
        return super().targets(layout) | ({} if self.overlay else self.header_targets(layout))

    def header_targets(self, layout: ScreenLayout) -> Targets:
        parts: dict[Part, Callable[[], None]] = {
            Part.FACE: partial(self._run_at_once, Command.RESTART),
            Part.TITLE: self._list_levels,
            Part.RULES: self._list_levels,
            Part.SWITCH: partial(self.run, Command.FLAG_MODE),
        }
        return {box: parts[part] for part, box in self.header_parts(layout).items() if part in parts}

    def on_key(self, key: Key | Char) -> None:
        page, is_idle = self.page, not (self.overlay or self.prompt.text)
        if key is Key.F2:
            self.overlay = None
            self._run_at_once(Command.RESTART)
        elif is_idle and page.stage is PAUSED and key in (Char(" "), Key.ENTER):
            self.run(Command.PAUSE)
        elif is_idle and page.game.state is State.LOST and key == Char(" "):  # A win outlasts a stray Space.
            self.run(Command.RESTART)
        else:
            super().on_key(key)

    def on_mouse(self, mouse: Mouse, layout: ScreenLayout) -> None:
        is_on_board = mouse.gesture is Gesture.PRESS and self.cell_under(mouse, layout) and not self.overlay
        goes_on = is_on_board and self.page.stage is PAUSED
        super().on_mouse(mouse, layout)
        if goes_on:
            self.run(Command.PAUSE)

    def on_escape(self) -> None:
        page, has_menu = self.page, len(self.app.pages) > 1
        if page.remark and not page.game.over:
            self.app.attempt(page.coach.put_hint_away)
        elif has_menu and page.session.steps and page.session.saved and not page.game.over:
            question = "Leave this game for the menu? It is saved."
            self.overlay = Question(self, question, partial(self._run_at_once, Command.QUIT))
        elif has_menu:
            self.run(Command.QUIT)

    def _run_at_once(self, command: Command) -> None:
        self.app.attempt(partial(self.page.run, command))

    def _show_next_step(self) -> None:
        remarks = self.page.coach.remarks
        if remarks.has_next:
            remarks.forward()
        else:
            remarks.restart()

    def _copy(self) -> None:
        if after := self.page.aftermath:
            self.app.copy(after.share, "The line that shares this board")

    def _list_levels(self) -> None:
        menu = self.page.next_game_menu()
        self.overlay = DropDown(self, menu.options(), menu.chosen, self.app.attempt)

    def layout(self) -> ScreenLayout:
        buttons = Question.buttons if isinstance(self.overlay, Question) else tuple(self.buttons())
        return self.layout_with(buttons, self.is_typing)

    def layout_with(self, buttons: tuple[Button, ...], is_typing: bool) -> ScreenLayout:
        page, best_ms = self.page, self.page.bests.best_ms
        header = header_of(page.game, page.title, page.game.time_ms)._replace(
            aside="best --.-" if best_ms is None else f"best {tenths(best_ms)}",
            flag_mode=self.pointer.flag_mode,
            rules=page.game.rules.name,
            hides_clock=page.hides_clock,
        )
        if self.pointer.is_pressing and self.pointer.cell and page.stage is PLAYING:
            header = header._replace(mood=Mood.TENSE)
        beside, below = game_blocks(page, self.look, self.board_layout().notes.height)
        return self.laid_out(header, self._lines(), is_typing, beside, below, buttons)

    def _lines(self) -> list[Line]:
        page = self.page
        if isinstance(self.overlay, Question):
            return [Line(Kind.WARNING, self.overlay.text)]
        remark = [info(page.remark.caption)] if page.remark else []
        if after := page.aftermath:
            is_on_card = after.won and after.last_word.optional
            lines = remark if is_on_card else [after.last_word, *remark]
            lines += after.standing(with_name=page.is_on_top) + self.messages()
            return lines + self._if_room(after.explanation, _NOTE_ROWS_FOR_3BV) + after.share_lines()
        lines = self.messages()
        if not page.game.paused and (advice := remark or page.coach.odds_lines()):
            return [line for line in lines if not line.routine] + advice
        if not page.session.steps and self.is_typing and all(line.kind is Kind.INFO for line in lines):
            how = f"A click opens; {self.look.flag_click} flags. Or use the arrow keys, or type 3 4."
            lines += [info(how)] if len(lines) < 2 else self._if_room(how, _NOTE_ROWS_FOR_HOW_TO)
        return lines

    def _if_room(self, text: str, note_rows: int) -> list[Line]:
        """A line for newcomers must not push other lines over a board that fills the window."""
        is_cramped = self.board_layout().notes.height < note_rows
        return [Line(Kind.INFO, text, optional=is_cramped)] if text else []

    def scene(self, layout: ScreenLayout) -> Scene:
        return Scene([]) if self.page.stage is PAUSED else super().scene(layout)

    def more_help(self) -> list[HelpRow]:
        chord = "open around a number", "Space on it", "x y", "left, both, or the middle"
        return [chord, ("read a cell out", "", "L x y", ""), *super().more_help()]

    def asking(self) -> str:
        return _PROMPTS.get(self.page.stage) or super().asking()

    def tip(self) -> str:
        if self.page.game.state is State.LOST:
            return "Space, Enter or the face starts a new game."
        return _TIPS.get(self.page.stage) or super().tip()

    def wake_in(self) -> float | None:
        game = self.page.game
        tick_ms = _RACE_TICK_MS if self.page.session.setup.ghost else 1000
        return super().wake_in() or (
            (tick_ms + 1 - game.time_ms % tick_ms) / 1000 if game.clock.running else None
        )
