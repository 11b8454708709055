"""Carry out a game's moves and commands."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from msweep.dialog import pages
from msweep.dialog.advice.remarks import Remark
from msweep.dialog.app import App
from msweep.dialog.board import BoardPage
from msweep.dialog.commands import Actions, Command
from msweep.dialog.game import outcomes, words
from msweep.dialog.game.coach import Coach
from msweep.dialog.game.commands import HIT, OFFERS, OVER, PAUSED, PLAYING, GameStage
from msweep.dialog.game.session import Session
from msweep.dialog.language import HarmlessError, Line, Option, by_place, number, words_of
from msweep.dialog.look_around import look_around
from msweep.dialog.views import View, Views
from msweep.engine.cells import Cell
from msweep.engine.errors import RefusedMoveError
from msweep.engine.game import Game
from msweep.engine.moves import CHORDS, Action, Effect, Move, State
from msweep.engine.recording import ClickKind, Setup

if TYPE_CHECKING:
    from msweep.dialog.game.aftermath import Aftermath
    from msweep.dialog.game.next_game import NextGameMenu
    from msweep.solver.odds import Odds


class GamePage(BoardPage):
    """What the first frame does not need, such as the end of the game, is imported where it is first used."""

    offers = OFFERS

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self._take_up(session)

    def _take_up(self, session: Session) -> None:
        self.session = session
        self.title = session.title
        self.bests = session.bests()
        self.coach = Coach(session)
        self.last, self.renumbered = None, []
        self.aftermath: Aftermath | None = None  # Set once the game is over.
        self.app.say(*words.introduction(session, self.start))

    def shown_by(self, views: Views[View]) -> View:
        return views.game(self)

    @property
    def game(self) -> Game:
        return self.session.game

    @property
    def stage(self) -> GameStage:
        if self.game.over:
            return OVER
        if self.game.paused:
            return PAUSED
        return HIT if self.game.state is State.HIT else PLAYING

    @property
    def remark(self) -> Remark | None:
        return self.coach.remarks.current

    @property
    def odds(self) -> Odds | None:
        return self.coach.odds

    @property
    def start(self) -> Cell | None:
        return self.session.setup.start_cell if self.game.state is State.READY else None

    @property
    def hides_mines(self) -> bool:
        return self.game.over and self.coach.remarks.place > 0

    @property
    def hides_clock(self) -> bool:
        return self.app.settings.hide_clock and not self.game.over

    def game_in_play(self) -> Game:
        return self.game

    def asking(self) -> str:
        return words.PROMPTS[self.stage]

    def options(self) -> list[Option]:
        return super().options() + [Option("L x y", "", "look")] * (self.stage is PLAYING)

    def answer(self, line: str) -> None:
        typed = words_of(line)
        if not typed or by_place(typed[0]) not in ("l", "look"):
            super().answer(line)
        elif self.stage is PAUSED:
            raise RefusedMoveError(self.why_not(Command.OPEN))
        else:
            x, y = number(typed, 1, "column", "L 3 4"), number(typed, 2, "row", "L 3 4")
            self.app.say(*look_around(self.game, x, y))

    def blank_line(self) -> Command | None:
        return {HIT: Command.GIVE_UP, OVER: Command.RESTART}.get(self.stage)

    def after_printing(self) -> bool:
        if not self.game.over:  # A hint is printed once, with all its steps.
            self.coach.put_hint_away()
        return super().after_printing()

    def act(self, action: Action, x: int, y: int) -> None:
        move = self.game.move_for(action, x, y)
        try:
            self._play(move)
        except RefusedMoveError as error:
            if move.action in CHORDS and self.stage is PLAYING:
                raise HarmlessError(str(error), (x, y)) from None
            raise

    def note_wasted(self, kind: ClickKind, cell: Cell | None) -> None:
        self.session.note_wasted(kind, cell)

    def actions(self) -> Actions:
        app, session = self.app, self.session
        return super().actions() | {
            Command.UNDO: partial(self._play, Move(Action.UNDO)),
            Command.GIVE_UP: partial(self._play, Move(Action.GIVE_UP)),
            Command.HINT: self.coach.give_hint,
            Command.ODDS: self.coach.toggle_odds,
            Command.PAUSE: self._toggle_pause,
            Command.RESTART: lambda: self._move_on_to(session.next_setup()),
            Command.RETRY: lambda: self._move_on_to(session.retry_setup()),
            Command.REVIEW: lambda: pages.open_review(app, session.recording),
            Command.INSPECT: lambda: pages.open_inspector(app, session.recording, len(session.steps)),
            Command.RACE: self._race,
            Command.RENAME: self._ask_for_name,
            Command.LEVEL: lambda: app.open(self.next_game_menu()),
            Command.QUIT: self._quit,
        }

    def allows(self, command: Command) -> bool:
        after = self.aftermath
        needs = {Command.COPY: after.share, Command.RENAME: after.place} if after else {}
        return super().allows(command) and bool(needs.get(command, True))

    def why_not(self, command: Command) -> str:
        return words.refusal(command, self.stage)

    def would_lose_game(self, command: Command) -> bool:
        if self.game.over:
            return False
        if command is Command.GIVE_UP:
            return self.stage is not HIT
        if command is Command.QUIT:
            return self.session.saved is None
        return command is Command.RESTART and bool(self.session.steps)

    def next_game_menu(self) -> NextGameMenu:
        from msweep.dialog.game.next_game import NextGameMenu

        return NextGameMenu(self.app, self.session.setup, self._move_on_to)

    def close(self) -> None:
        self.session.close()

    def _race(self) -> None:
        from msweep.engine.race import race_setup

        self._move_on_to(race_setup(self.session.recording))

    def _ask_for_name(self) -> None:
        from msweep.dialog.game.name import NamePage

        assert self.aftermath is not None  # Only a finished game has a place on a roster.
        self.app.open(NamePage(self, self.aftermath))

    def _toggle_pause(self) -> None:
        if self.game.paused:
            self.game.unpause()
            if self.game.state is State.HIT:
                self.app.messages.append(outcomes.describe_last_hit(self.game, self.session.steps))
        else:
            self.game.pause()
            self.session.note_clock()
            self.app.say("Paused: the clock is stopped and the board is hidden.")

    def _quit(self) -> None:
        if self.session.saved and self.session.steps and not self.game.over:
            self.app.say("The game is saved: C in the menu, or 'msweep resume', goes on with it.")
        if self.aftermath and self.aftermath.share and len(self.app.pages) == 1:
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
        before, was_hit = bytes(self.game.field.cells), self.game.state is State.HIT
        self.last = outcome = self.session.play(move)
        self.renumbered = outcomes.renumbered(self.game, outcome, before)
        line = outcomes.describe(self.game, move, outcome, before)
        if was_hit and outcome.effect is Effect.GAVE_UP:
            line = outcomes.describe_last_hit(self.game, self.session.steps)
        if self.game.over:
            self._finish(line)
        else:
            self.app.messages += [line, *outcomes.describe_renumbered(self.game, self.renumbered)]
        self.coach.follow_move()

    def _finish(self, last_word: Line) -> None:
        from msweep.dialog.game.aftermath import Aftermath

        self.aftermath = Aftermath(self.session, last_word)
        self.bests = self.session.bests()
        # A script answers the same prompts whoever has played before, so plain mode always asks.
        if (place := self.aftermath.place) and (self.app.is_plain or not place.is_named):
            self._ask_for_name()
