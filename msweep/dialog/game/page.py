"""The page of a game: typed moves and commands, and what follows from each."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from msweep.dialog.advice.remarks import Remark
from msweep.dialog.app import App
from msweep.dialog.board import BoardPage
from msweep.dialog.commands import Actions, Command, Stage
from msweep.dialog.game import outcomes
from msweep.dialog.game.session import Session
from msweep.dialog.language import HarmlessError, Kind, Line, Option, info
from msweep.dialog.pages import Pages
from msweep.engine.cells import EXPLODED, Cell, cell_at
from msweep.engine.dealer import fresh_seed
from msweep.engine.errors import RefusedMoveError
from msweep.engine.game import Game
from msweep.engine.levels import choose_level
from msweep.engine.moves import CHORDS, WITHOUT_CELL, Action, Effect, Move, State
from msweep.engine.recording import ClickKind, Setup
from msweep.text import printable

if TYPE_CHECKING:
    from msweep.dialog.advice.adviser import Adviser
    from msweep.storage.scores import Place

_PROMPTS = {
    Stage.PLAYING: "Move:",
    Stage.HIT: "Z to undo, Enter to show the mines:",
    Stage.PAUSED: "P to go on:",
    Stage.OVER: "Enter to play again, T to retry, V to review, Q to quit:",
}
_REFUSALS = {
    Stage.PLAYING: "there is nothing to undo: only a hit under the rewind rules can be undone",
    Stage.HIT: "you hit a mine: undo or give up first",
    Stage.PAUSED: "the game is paused: go on with it first",
    Stage.OVER: "the game is over: start a new one, or review it with hints and odds",
}


class GamePage(BoardPage):
    """The adviser and the ending are imported on first use, as the first frame needs neither."""

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self._take_up(session)

    def _take_up(self, session: Session) -> None:
        self.session = session
        self.title = session.title
        self.best_time_ms = session.best_time_ms()
        self.last = self.remark = self.odds = None
        self.result: list[Line] = []  # These lines stay until the next game.
        self.place: Place | None = None  # This is set while a name for the roster is asked for.
        self._adviser_made: Adviser | None = None
        self._more_hints: list[Remark] = []
        setup = session.setup
        opening = "Resumed" if session.resumed else "New game"
        if not session.resumed and (setup.played_on or setup.retry):
            opening = "Playing on, assisted" if setup.played_on else "The same board again, unranked"
        start = f" Start at {self.start}." if self.start else ""
        self.app.say(f"{opening}: {setup.level.describe()}, {setup.rules.name} rules.{start}")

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

    def game_in_play(self) -> Game:
        return self.game

    def asking(self) -> str:
        return f"Your name [{printable(self.place.name)}]:" if self.place else _PROMPTS[self.stage]

    def options(self) -> list[Option]:
        return [] if self.place else super().options()

    def answer(self, line: str) -> None:
        if self.place:
            from msweep.dialog.game import ending

            self.app.say(*ending.sign(self.place, line, self.app.warn_once))
            self.place = None
        else:
            super().answer(line)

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
            Command.QUIT: self._quit,
        }

    def why_not(self, command: Command) -> str:
        return (
            "this game is not over yet" if self.offers[command].when is Stage.OVER else _REFUSALS[self.stage]
        )

    def would_lose_game(self, command: Command) -> bool:
        if self.game.over:
            return False
        if command is Command.GIVE_UP:
            return self.stage is not Stage.HIT
        if command is Command.QUIT:
            return self.session.saved is None
        return command is Command.RESTART and bool(self.session.steps)

    def put_hint_away(self) -> None:
        self.remark, self._more_hints = None, []

    def change_level(self, name: str) -> None:
        setup = self.session.setup
        level = choose_level(name, setup.rules, no_guess=setup.no_guess)
        self._move_on_to(Setup.dealt(level, setup.rules, fresh_seed(), setup.no_guess))
        self.app.remember(lambda old: old.at_level(name))

    def close(self) -> None:
        self.session.close()

    @property
    def _adviser(self) -> Adviser:
        from msweep.dialog.advice.adviser import Adviser

        self._adviser_made = self._adviser_made or Adviser(self.session.recording)
        return self._adviser_made

    def _hint(self) -> None:
        hints = self._more_hints or self._adviser.hint()
        self.remark, *self._more_hints = hints if self.on_screen else hints[-1:]
        self.session.note_help()
        self.app.say(self.remark.text)

    def _toggle_odds(self) -> None:
        if self.odds:
            self.odds = None
        else:
            self.odds = self._adviser.odds()
            self.session.note_help()
            self.app.say(self._adviser.odds_legend(self.odds))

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
        from msweep.dialog.game import ending

        if self.game.state is State.WON:
            cause = self.session.why_unranked()
            last_word = info(f"You won! With {cause}, it enters no roster." if cause else "You won!")
        self.odds = None
        self.remark = self._adviser.verdict() if EXPLODED in self.game.field.cells else None
        self.result = [last_word, info(self.remark.text)] if self.remark else [last_word]
        figures, self.place = ending.settle(self.session)
        self.result += [Line(Kind.INFO, text, optional=True) for text in figures]
        if share_line := self.session.share_line():
            self.result.append(Line(Kind.INFO, f"Share: {share_line}", optional=True))
        self.best_time_ms = self.session.best_time_ms()
