"""The game's screen adds the header's buttons, questions and the name to playing on a board."""

from collections.abc import Callable
from functools import partial

from msweep.dialog.commands import Actions, Command, Stage
from msweep.dialog.game.page import GamePage
from msweep.dialog.language import Kind, Line, info
from msweep.text import tenths
from msweep.tui.drawing.buttons import Button
from msweep.tui.drawing.glyphs import Mood
from msweep.tui.drawing.header import Part
from msweep.tui.screens.board_screen import BoardScreen, ScreenLayout, header_of
from msweep.tui.screens.game_blocks import game_blocks
from msweep.tui.screens.overlays import DropDown, HelpRow, Question
from msweep.tui.screens.play import Focus, PlayScreen
from msweep.tui.screens.screen import Targets
from msweep.tui.terminal.events import Char, Key

_RACE_TICK_MS = 200
_QUESTIONS = {
    Command.GIVE_UP: "Give up this game?",
    Command.RESTART: "Throw this game away and start over?",
    Command.QUIT: "This game is not saved. Leave it?",
}
_TIPS = {
    Stage.HIT: "Enter shows the mines.",
    Stage.PAUSED: "Space, Enter or a click goes on.",
    Stage.OVER: "Enter, F2 or the face starts a new game.",
}


class GameScreen(PlayScreen):
    page: GamePage

    @property
    def is_typing(self) -> bool:
        return super().is_typing or (self.page.asks_name and not self.overlay)

    def actions(self) -> Actions:
        return super().actions() | {Command.LEVEL: self._list_levels}

    def run(self, command: Command) -> None:
        if command in self.actions():
            super().run(command)
        elif self.page.would_lose_game(command):
            self.overlay = Question(self, _QUESTIONS[command], partial(self._run_at_once, command))
        else:
            self._run_at_once(command)

    def buttons(self) -> dict[Button, Command]:
        if self.page.asks_name:  # Letters go into the name, so these buttons are for the mouse alone.
            return {button._replace(key=""): command for button, command in BoardScreen.buttons(self).items()}
        return super().buttons()

    def shown_buttons(self) -> tuple[Button, ...]:
        return Question.buttons if isinstance(self.overlay, Question) else super().shown_buttons()

    def targets(self, layout: ScreenLayout) -> Targets:
        parts: dict[Part, Callable[[], None]] = {
            Part.FACE: partial(self._run_at_once, Command.RESTART),
            Part.TITLE: self._list_levels,
            Part.SWITCH: partial(self.run, Command.FLAG_MODE),
        }
        header = {} if self.overlay else self.header_parts(layout)
        return super().targets(layout) | {box: parts[part] for part, box in header.items() if part in parts}

    def on_key(self, key: Key | Char) -> None:
        if key is Key.F2:
            self.overlay = None
            self._run_at_once(Command.RESTART)
        elif self.overlay or not self.page.asks_name:
            super().on_key(key)
        elif key is Key.ESCAPE:
            self.prompt.take()
            self.app.submit("")
        elif (line := self.prompt.edit(key)) is not None:
            self.app.submit(line)

    def on_escape(self) -> None:
        page, has_menu = self.page, len(self.app.pages) > 1
        if page.remark and not page.game.over:
            self.app.attempt(page.put_hint_away)
        elif has_menu and page.session.steps and page.session.saved and not page.game.over:
            question = "Leave this game for the menu? It is saved."
            self.overlay = Question(self, question, partial(self._run_at_once, Command.QUIT))
        elif has_menu:
            self.run(Command.QUIT)

    def take_focus(self, focus: Focus) -> None:
        if not self.page.asks_name:
            super().take_focus(focus)

    def _run_at_once(self, command: Command) -> None:
        self._attempt(partial(self.page.run, command))

    def _attempt(self, act: Callable[[], None]) -> None:
        """Whatever leaves the name's prompt takes what has been typed as the name."""
        if not self.page.asks_name or self.app.submit(self.prompt.take()):
            self.app.attempt(act)

    def _list_levels(self) -> None:
        menu = self.page.next_game_menu()
        self.overlay = DropDown(self, menu.options(), menu.chosen, self._attempt)

    def layout(self) -> ScreenLayout:
        page, best_ms = self.page, self.page.bests.best_ms
        header = header_of(page.game, page.title, page.game.time_ms)._replace(
            aside="best --.-" if best_ms is None else f"best {tenths(best_ms)}",
            flag_mode=self.pointer.flag_mode,
        )
        if self.pointer.is_pressing and self.pointer.cell and page.stage is Stage.PLAYING:
            header = header._replace(mood=Mood.TENSE)
        beside, below = game_blocks(page, self.look)
        return self.laid_out(header, self._lines(), self.is_typing, beside, below)

    def _lines(self) -> list[Line]:
        page = self.page
        if isinstance(self.overlay, Question):
            return [Line(Kind.WARNING, self.overlay.text)]
        if after := page.aftermath:
            lines = page.said_of_remark()
            if not (after.won and after.last_word.optional):  # The card tells of a plain win.
                lines.insert(0, after.last_word)
            return lines + after.standing(not page.asks_name) + self.messages() + after.share_lines()
        lines = self.messages()
        if not page.game.paused and (advice := page.said_of_remark() or page.said_of_odds()):
            return [line for line in lines if not line.routine] + advice
        if not page.session.steps and len(lines) < 2 and self.is_typing:
            lines.append(
                info(f"A click opens; {self.look.flag_click} flags. Or use the arrow keys, or type 3 4.")
            )
        return lines

    def more_help(self) -> list[HelpRow]:
        return [("chord", "Space on a number", "x y", "left, both, or the middle"), *super().more_help()]

    def tip(self) -> str:
        return _TIPS.get(self.page.stage) or super().tip()

    def wake_in(self) -> float | None:
        game = self.page.game
        tick_ms = _RACE_TICK_MS if self.page.session.setup.ghost else 1000
        return super().wake_in() or (
            (tick_ms + 1 - game.time_ms % tick_ms) / 1000 if game.clock.running else None
        )
