"""The page of a game: typed moves and commands, and what follows from each."""

from __future__ import annotations

from msweep.dialog.advice.adviser import Adviser
from msweep.dialog.advice.remarks import Remark
from msweep.dialog.app import App, Page
from msweep.dialog.commands import Command, Handlers, Stage, on_action_bar
from msweep.dialog.game import ending, outcomes
from msweep.dialog.game.session import Session
from msweep.dialog.language import (
    HarmlessError,
    InputError,
    Kind,
    Line,
    Option,
    is_numeric,
    number,
    pick,
    words_of,
)
from msweep.dialog.menus.levels import choose_named_level
from msweep.dialog.review.page import ReviewPage
from msweep.engine.cells import EXPLODED, Cell, cell_at
from msweep.engine.dealer import fresh_seed
from msweep.engine.errors import RefusedMoveError
from msweep.engine.game import Game
from msweep.engine.levels import choose_level
from msweep.engine.moves import CHORDS, WITHOUT_CELL, Action, Effect, Move, Outcome, State
from msweep.engine.recording import Setup
from msweep.solver.odds import Odds
from msweep.storage.scores import Place
from msweep.text import printable, quoted, whole_number

handlers: Handlers[GamePage] = Handlers()

_MARKS = {"f": Action.FLAG, "flag": Action.FLAG, "?": Action.QUESTION}
_PROMPTS = {
    Stage.PLAYING: "Move:",
    Stage.HIT: "Z to undo, Enter to show the mines:",
    Stage.PAUSED: "P to go on:",
    Stage.OVER: "Enter to play again, T to retry, V to review, Q to quit:",
}
_REFUSALS = {
    Stage.HIT: "you hit a mine: undo or give up first",
    Stage.PAUSED: "the game is paused: go on with it first",
    Stage.OVER: "the game is over: start a new one, or review it with hints and odds",
}
BLANK_LINE = {Stage.HIT: Command.GIVE_UP, Stage.OVER: Command.RESTART}


class GamePage(Page):
    screen = "game"

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self.steps_hints = False  # set where a screen can light the numbers before the answer is given
        self._take_up(session)

    def _take_up(self, session: Session) -> None:
        self.session = session
        self.title = session.title
        self.best_time_ms = session.best_time_ms()
        self.last: Outcome | None = None
        self.remark: Remark | None = None  # a hint, or the verdict
        self.odds: Odds | None = None  # set while the heat map is on
        self.result: list[Line] = []  # stays until the next game
        self.place: Place | None = None  # set while a name is asked for
        self.wants_help = False
        self._adviser = Adviser(session.recording)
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
        """The cell that is marked as the place to begin, until the game has begun."""
        return self.session.setup.start_cell if self.game.state is State.READY else None

    def game_in_play(self) -> Game:
        return self.game

    def asking(self) -> str:
        return f"Your name [{printable(self.place.name)}]:" if self.place else _PROMPTS[self.stage]

    def options(self) -> list[Option]:
        commands = [] if self.place else on_action_bar(self.stage)
        return [self._option(command) for command in commands]

    def _option(self, command: Command) -> Option:
        name = "" if command.takes_cell else command.row.name
        return Option(command.row.typed, name, command.label(self.stage), lambda: self.run(command))

    def answer(self, line: str) -> None:
        words = words_of(line)
        if self.place:
            self.sign(line)
        elif not words:
            if command := BLANK_LINE.get(self.stage):
                self.run(command)
        elif is_numeric(words[0]):
            x, y = number(words, 0, "column", "3 4"), number(words, 1, "row", "3 4")
            if len(words) > 2 and words[2] not in _MARKS:
                raise InputError(
                    f"unknown action {quoted(words[2])} after the cell: type F, ?, or nothing to open it"
                )
            self.act(_MARKS[words[2]] if len(words) > 2 else Action.OPEN, x, y)
        else:
            pick(words[0], [self._option(command) for command in (Command.OPEN, *handlers)]).act()

    def sign(self, name: str) -> None:
        if self.place:
            self.app.say(*ending.sign(self.place, name, self.app.warn_once))
            self.place = None

    def typed_target(self, line: str) -> tuple[int | None, int | None]:
        """The column and row that a half-typed move names so far."""
        words = [] if self.place else words_of(line[:80])
        x, y = (whole_number(word) for word in [*words, "", ""][:2])
        if x is None or not 0 <= x < self.game.field.width:
            return None, None
        return x, y if y is not None and 0 <= y < self.game.field.height else None

    def act(self, action: Action, x: int, y: int) -> None:
        move = self.game.move_for(action, x, y)
        try:
            self._play(move)
        except RefusedMoveError as error:
            if move.action in CHORDS and self.stage is Stage.PLAYING:
                raise HarmlessError(str(error), (x, y)) from None
            raise

    def run(self, command: Command) -> None:
        if not self.stage & command.row.when:
            is_early = self.stage is Stage.PLAYING or command.row.when is Stage.OVER
            raise RefusedMoveError(command.row.too_early if is_early else _REFUSALS[self.stage])
        handlers[command](self)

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
        choose_named_level(self.app, name)

    def close(self) -> None:
        self.session.close()

    @handlers.of(Command.UNDO)
    def _undo(self) -> None:
        self._play(Move(Action.UNDO))

    @handlers.of(Command.GIVE_UP)
    def _give_up(self) -> None:
        self._play(Move(Action.GIVE_UP))

    @handlers.of(Command.HINT)
    def _hint(self) -> None:
        hints = self._more_hints or self._adviser.hint()
        self.remark, *self._more_hints = hints if self.steps_hints else hints[-1:]
        self.session.note_help()
        self.app.say(self.remark.text)

    @handlers.of(Command.ODDS)
    def _toggle_odds(self) -> None:
        if self.odds:
            self.odds = None
        else:
            self.odds = self._adviser.odds()
            self.session.note_help()
            self.app.say(self._adviser.odds_legend(self.odds))

    @handlers.of(Command.PAUSE)
    def _toggle_pause(self) -> None:
        if self.game.paused:
            self.game.unpause()
            if self.game.state is State.HIT:
                self.app.messages.append(self._hit_message)
        else:
            self.game.pause()
            self.session.note_clock()
            self.app.say("Paused: the clock is stopped and the board is hidden.")

    @handlers.of(Command.RESTART)
    def _restart(self) -> None:
        self._move_on_to(self.session.next_setup())

    @handlers.of(Command.RETRY)
    def _retry(self) -> None:
        self._move_on_to(self.session.retry_setup())

    @handlers.of(Command.REVIEW)
    def _review(self) -> None:
        self.app.open(ReviewPage(self.app, self.session.recording))

    @handlers.of(Command.QUIT)
    def _quit(self) -> None:
        if self.session.saved and self.session.steps and not self.game.over:
            self.app.say("The game is saved: C in the menu, or 'msweep resume', goes on with it.")
        self.app.back()

    @handlers.of(Command.HELP)
    def _help(self) -> None:
        self.wants_help = True

    def _move_on_to(self, setup: Setup) -> None:
        if not self.game.over and self.session.steps:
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
        if self.game.state is State.WON:
            cause = self.session.why_unranked()
            last_word = Line(
                Kind.INFO, f"You won! With {cause}, it enters no roster." if cause else "You won!"
            )
        self.odds = None
        self.remark = self._adviser.verdict()
        self.result = [last_word, Line(Kind.INFO, self.remark.text)] if self.remark else [last_word]
        figures, self.place = ending.settle(self.session)
        self.result += [Line(Kind.INFO, text, optional=True) for text in figures]
        if share_line := self.session.share_line():
            self.result.append(Line(Kind.INFO, f"Share: {share_line}", whole=True, optional=True))
        self.best_time_ms = self.session.best_time_ms()
