"""The game's page carries out moves and commands, and says what follows from each."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from msweep.dialog.advice.remarks import Remark, numbered
from msweep.dialog.app import App
from msweep.dialog.board import BoardPage
from msweep.dialog.commands import Actions, Command, Stage
from msweep.dialog.game import outcomes
from msweep.dialog.game.session import Session
from msweep.dialog.language import HarmlessError, Line, Option, info
from msweep.dialog.pages import Pages
from msweep.engine.cells import EXPLODED, Cell, cell_at
from msweep.engine.errors import RefusedMoveError
from msweep.engine.game import Game
from msweep.engine.moves import CHORDS, WITHOUT_CELL, Action, Effect, Move, State
from msweep.engine.recording import ClickKind, Setup
from msweep.text import printable

if TYPE_CHECKING:
    from msweep.dialog.advice.adviser import Adviser
    from msweep.dialog.game.aftermath import Aftermath
    from msweep.dialog.game.next_game import NextGameMenu

_PROMPTS = {
    Stage.HIT: "Z to undo, Enter to show the mines:",
    Stage.PAUSED: "P to go on:",
    Stage.OVER: "Enter to play again, T to retry, V to review, Q to quit:",
}
_SCREEN_PROMPTS = {
    Stage.HIT: "Enter shows the mines:",
    Stage.PAUSED: "Enter goes on:",
    Stage.OVER: "Enter to play again:",
}
_REFUSALS = {
    Stage.PLAYING: "there is nothing to undo: only a hit under the rewind rules can be undone",
    Stage.HIT: "you hit a mine: undo or give up first",
    Stage.PAUSED: "the game is paused: go on with it first",
    Stage.OVER: "the game is over: start a new one, or review it with hints and odds",
}


class GamePage(BoardPage):
    """Whatever the first frame does not need, such as the adviser, is imported where it is first used."""

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self._take_up(session)

    def _take_up(self, session: Session) -> None:
        self.session = session
        self.title = session.title
        self.bests = session.bests()
        self.last = self.odds = None
        self.aftermath: Aftermath | None = None  # This is set once the game is over.
        self.asks_name = False
        self._adviser_made: Adviser | None = None
        self._show_remarks([])
        start = f" Start at {self.start}." if self.start else ""
        self.app.say(
            f"{self._opening()}: {session.setup.level.describe()}, {session.setup.rules.name} rules.{start}"
        )

    def _opening(self) -> str:
        setup = self.session.setup
        if self.session.resumed:
            return "Resumed"
        if setup.ghost:
            from msweep.dialog.game.pace import introduction

            return introduction(setup.ghost)
        if setup.played_on:
            return "Playing on, assisted"
        return "The same board again, unranked" if setup.retry else "New game"

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def stage(self) -> Stage:
        if self.game.over:
            return Stage.OVER
        if self.game.paused:
            return Stage.PAUSED
        return Stage.HIT if self.game.state is State.HIT else Stage.PLAYING

    @property
    def start(self) -> Cell | None:
        return self.session.setup.start_cell if self.game.state is State.READY else None

    @property
    def hides_mines(self) -> bool:
        return self.game.over and self._step > 0

    def game_in_play(self) -> Game:
        return self.game

    def asking(self) -> str:
        if self.asks_name and self.aftermath and self.aftermath.place:
            return f"Your name [{printable(self.aftermath.place.name)}]:"
        return (_SCREEN_PROMPTS if self.on_screen else _PROMPTS).get(self.stage, "Move:")

    def options(self) -> list[Option]:
        return [] if self.asks_name else super().options()

    def answer(self, line: str) -> None:
        if self.asks_name and self.aftermath:
            self.aftermath.sign(line)
            self.asks_name = False
        else:
            super().answer(line)

    def said_of_remark(self) -> list[Line]:
        """Give the hint or the verdict. A screen shows one step at a time, and plain mode all of them."""
        if not self.on_screen:
            return [info(remark.text) for remark in self._remarks]
        return [info(self.remark.caption)] if self.remark else []

    def said_of_odds(self) -> list[Line]:
        """Give the legend, which has the chance of the unmarked cells and so changes with every move."""
        if self.odds is None:
            return []
        from msweep.dialog.advice.odds_words import odds_legend

        return [info(odds_legend(self.odds))]

    def blank_line(self) -> Command | None:
        return {Stage.HIT: Command.GIVE_UP, Stage.OVER: Command.RESTART}.get(self.stage)

    def act(self, action: Action, x: int, y: int) -> None:
        move = self.game.move_for(action, x, y)
        try:
            self._play(move)
        except RefusedMoveError as error:
            if move.action in CHORDS and self.stage is Stage.PLAYING:
                raise HarmlessError(str(error), (x, y)) from None
            raise

    def note_wasted(self, kind: ClickKind, cell: Cell | None) -> None:
        self.session.note_wasted(kind, cell)

    def actions(self) -> Actions:
        return super().actions() | {
            Command.UNDO: partial(self._play, Move(Action.UNDO)),
            Command.GIVE_UP: partial(self._play, Move(Action.GIVE_UP)),
            Command.HINT: self._hint,
            Command.ODDS: self._toggle_odds,
            Command.PAUSE: self._toggle_pause,
            Command.RESTART: lambda: self._move_on_to(self.session.next_setup()),
            Command.RETRY: lambda: self._move_on_to(self.session.retry_setup()),
            Command.REVIEW: lambda: self.app.go_to(Pages.REVIEW, self.session.recording),
            Command.RACE: self._race,
            Command.COPY: self._copy,
            Command.RENAME: self._ask_for_name,
            Command.LEVEL: lambda: self.app.open(self.next_game_menu()),
            Command.QUIT: self._quit,
        }

    def allows(self, command: Command) -> bool:
        if not (after := self.aftermath):
            return super().allows(command)
        applies = {
            Command.HINT: self.on_screen and len(self._remarks) > 1,
            Command.COPY: self.on_screen and after.share,
            Command.RENAME: after.place,
        }
        return super().allows(command) and bool(applies.get(command, True))

    def label_of(self, command: Command) -> str:
        if command is Command.HINT and self.on_screen and self._step + 1 < len(self._remarks) and self._step:
            return "next step"
        return super().label_of(command)

    def why_not(self, command: Command) -> str:
        if self.offers[command].when is not Stage.OVER:
            return _REFUSALS[self.stage]
        if not self.game.over:
            return "this game is not over yet"
        return "this game is on no roster" if command is Command.RENAME else "there is nothing to copy here"

    def would_lose_game(self, command: Command) -> bool:
        if self.game.over:
            return False
        if command is Command.GIVE_UP:
            return self.stage is not Stage.HIT
        if command is Command.QUIT:
            return self.session.saved is None
        return command is Command.RESTART and bool(self.session.steps)

    def put_hint_away(self) -> None:
        self._show_remarks([])

    def next_game_menu(self) -> NextGameMenu:
        from msweep.dialog.game.next_game import NextGameMenu

        return NextGameMenu(self.app, self.session.setup, self._move_on_to)

    def close(self) -> None:
        self.session.close()

    @property
    def _adviser(self) -> Adviser:
        from msweep.dialog.advice.adviser import Adviser

        self._adviser_made = self._adviser_made or Adviser(self.session.recording)
        return self._adviser_made

    def _show_remarks(self, remarks: list[Remark]) -> None:
        """The first is a nudge or a headline, and the others are the steps of its proof."""
        self._remarks, self._step = remarks[:1] + numbered(remarks[1:]), 0
        self.remark = remarks[0] if remarks else None

    def _hint(self) -> None:
        """Show the next step of the hint or the verdict, or else begin a new hint."""
        if self.game.over or (self.on_screen and self._step + 1 < len(self._remarks)):
            self._step = (self._step + 1) % len(self._remarks)
            self.remark = self._remarks[self._step]
            return
        remarks = self._adviser.hint()
        self.session.note_help()
        if self.on_screen:
            self._show_remarks(remarks)
        else:  # The first of several only nudges, which is no use where nothing can be lit.
            self.app.say(*(remark.text for remark in remarks[1:] or remarks))

    def _race(self) -> None:
        from msweep.engine.race import race_setup

        self._move_on_to(race_setup(self.session.recording))

    def _copy(self) -> None:
        self.app.to_copy = self.app.to_print = self.aftermath.share if self.aftermath else None
        self.app.say("The line that shares this board is copied. It is printed when you leave, too.")

    def _ask_for_name(self) -> None:
        self.asks_name = True

    def _toggle_odds(self) -> None:
        if self.odds:
            self.odds = None
        else:
            self.odds = self._adviser.odds()
            self.session.note_help()

    def _toggle_pause(self) -> None:
        if self.game.paused:
            self.game.unpause()
            if self.game.state is State.HIT:
                self.app.messages.append(self._hit_message)
        else:
            self.game.pause()
            self.session.note_clock()
            self.app.say("Paused: the clock is stopped and the board is hidden.")

    def _quit(self) -> None:
        if self.session.saved and self.session.steps and not self.game.over:
            self.app.say("The game is saved: C in the menu, or 'msweep resume', goes on with it.")
        if self.aftermath and self.aftermath.share and self.on_screen and len(self.app.pages) == 1:
            self.app.to_print = self.aftermath.share
        self.app.back()

    def _move_on_to(self, setup: Setup) -> None:
        if not self.game.over and self.session.steps:
            from msweep.dialog.game import ending

            self.session.play(Move(Action.GIVE_UP))
            ending.settle(self.session)
        self.session.close()
        self._take_up(Session.begin(setup, self.app.warn_once))

    def _play(self, move: Move) -> None:
        field, was_hit = self.game.field, self.game.state is State.HIT
        around = field.covered_around(field.index(move.x, move.y)) if move.action in CHORDS else []
        before = {index: field.cells[index] for index in around}
        self.last = outcome = self.session.play(move)
        self.put_hint_away()
        changed = [cell_at(index) for index, byte in before.items() if field.cells[index] != byte]
        line = outcomes.describe(self.game, move, outcome, changed or [outcome.cell])
        if was_hit and outcome.effect is Effect.GAVE_UP:
            line = self._hit_message
        if self.game.over:
            self._finish(line)
            return
        self.app.messages.append(line)
        if self.odds:
            self.odds = self._adviser.odds()

    @property
    def _hit_message(self) -> Line:
        moves = (step.move for step in reversed(self.session.steps))
        fatal = next(move for move in moves if move.action not in WITHOUT_CELL)
        return outcomes.describe_hit(self.game, fatal, cell_at(self.game.field.cells.index(EXPLODED)))

    def _finish(self, last_word: Line) -> None:
        from msweep.dialog.game.aftermath import Aftermath

        self.odds = None
        self.aftermath = Aftermath(self.session, last_word)
        self._show_remarks(self._adviser.verdict_remarks() if EXPLODED in self.game.field.cells else [])
        # A script answers the same prompts whoever has played before, so plain mode always asks.
        place = self.aftermath.place
        self.asks_name = place is not None and not (self.on_screen and place.is_named)
        self.bests = self.session.bests()
