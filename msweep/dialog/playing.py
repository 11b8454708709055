"""The page of a game: typed moves and commands, and what to say of each."""

from __future__ import annotations

from msweep.dialog import ending
from msweep.dialog.advice import Adviser
from msweep.dialog.app import App, Page
from msweep.dialog.language import InputError, Option, choose, is_numeric, number, words_of
from msweep.dialog.remarks import Remark
from msweep.dialog.session import Session
from msweep.engine.errors import RefusedMoveError
from msweep.engine.game import Game
from msweep.engine.moves import Action, Effect, Move, Outcome, State
from msweep.solver.odds import Odds
from msweep.storage.scores import Place
from msweep.text import counted, printable, quoted, whole_number

OPEN_FORM = Option("x y", "", "open")
FLAG_FORM = Option("x y F", "", "flag")
QUESTION_FORM = Option("x y ?", "", "mark")
COMMANDS = {
    option.name: option
    for option in (
        Option("H", "hint", "hint"),
        Option("O", "odds", "odds"),
        Option("P", "pause", "pause"),
        Option("Z", "undo", "undo"),
        Option("D", "give-up", "give up"),
        Option("R", "restart", "restart"),
        Option("Q", "quit", "quit"),
        Option("?", "help", "help"),
    )
}
_MARKS = {"f": Action.FLAG, "flag": Action.FLAG, "?": Action.QUESTION}


class GamePage(Page):
    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self._take_up(session)

    def _take_up(self, session: Session) -> None:
        self.session = session
        self._adviser = Adviser(session.recording)
        self.last: Outcome | None = None
        self.hint: Remark | None = None
        self.odds: Odds | None = None  # set while the heat map is on
        self.place: Place | None = None  # set while a name is asked for
        self.wants_help = False
        setup = session.setup
        self.title = f"{session.level_name}{', no guess' * setup.no_guess}"
        opening = "Resumed" if session.resumed else "New game"
        self.app.say(f"{opening}: {setup.level.describe()}, {setup.rules.name} rules.")

    @property
    def game(self) -> Game:
        return self.session.game

    def game_in_play(self) -> Game:
        return self.game

    def asking(self) -> str:
        if self.place:
            return f"Your name [{printable(self.place.name)}]:"
        if self.game.paused:
            return "P to go on:"
        if self.game.state is State.HIT:
            return "Z to undo, Enter to give up:"
        return "Enter to play again, Q to quit:" if self.game.over else "Move:"

    def options(self) -> list[Option]:
        game = self.game
        if self.place:
            return []
        if game.over:
            return [COMMANDS["restart"], COMMANDS["quit"]]
        leaving = [COMMANDS[name] for name in ("give-up", "restart", "quit", "help")]
        if game.paused:
            return [COMMANDS["pause"]._replace(summary="go on"), *leaving]
        if game.state is State.HIT:
            return [COMMANDS["undo"], *leaving]
        return [
            OPEN_FORM,
            FLAG_FORM,
            QUESTION_FORM,
            *(COMMANDS[name] for name in ("hint", "odds", "pause")),
            *leaving,
        ]

    def answer(self, line: str) -> None:
        words = words_of(line)
        if self.place:
            for text in ending.sign(self.place, line, self.app.warn_once):
                self.app.say(text)
            self.place = None
        elif not words:
            if command := self.blank_means():
                self.command(command)
        elif is_numeric(words[0]):
            x, y = number(words, 0, "column", "3 4"), number(words, 1, "row", "3 4")
            if len(words) > 2 and words[2] not in _MARKS:
                raise InputError(
                    f"unknown action {quoted(words[2])} after the cell: type F, ?, or nothing to open it"
                )
            self.act(_MARKS[words[2]] if len(words) > 2 else Action.OPEN, x, y)
        else:
            self.command(choose(words[0], [OPEN_FORM, *COMMANDS.values()]))

    def blank_means(self) -> str:
        if self.game.over:
            return "restart"
        return "give-up" if self.game.state is State.HIT and not self.game.paused else ""

    def would_lose_game(self, command: str) -> bool:
        if command == "quit" and self.session.saved is None:
            command = "give-up"
        return not self.game.over and (
            command == "give-up" or (command == "restart" and bool(self.session.steps))
        )

    def typed_target(self, line: str) -> tuple[int | None, int | None]:
        """The column and row that a half-typed move names so far."""
        words = [] if self.place else words_of(line[:80])
        x, y = (whole_number(word) for word in [*words, "", ""][:2])
        if x is None or not 0 <= x < self.game.field.width:
            return None, None
        return x, y if y is not None and 0 <= y < self.game.field.height else None

    def act(self, action: Action, x: int, y: int) -> None:
        self._play(self.game.move_for(action, x, y))

    def command(self, name: str) -> None:
        if name == "quit":
            if self.session.saved and self.session.steps and not self.game.over:
                self.app.say("The game is saved: C in the menu, or 'msweep resume', goes on with it.")
            self.app.back()
        elif name == "restart":
            self._restart()
        elif name in ("undo", "give-up"):
            self._play(Move(Action(name)))
        elif name == "pause":
            self._toggle_pause()
        elif name == "help":
            self.wants_help = True
        else:
            self._advise(name)

    def close(self) -> None:
        self.session.close()

    def _play(self, move: Move) -> None:
        self.last = outcome = self.session.play(move)
        self.hint = None
        self._comment(move, outcome)
        if self.game.over:
            self.odds = None
            if verdict := self._adviser.verdict():
                self.app.say(verdict.text)
            lines, self.place = ending.settle(self.session)
            for text in lines:
                self.app.say(text)
        elif self.odds and self.game.state is not State.HIT:
            self.odds = self._adviser.odds()

    def _comment(self, move: Move, outcome: Outcome) -> None:
        game, say = self.game, self.app.say
        blame = "A flag was wrong: the chord hit" if move.action is Action.CHORD else "You hit"
        if game.state is State.WON:
            cause = self.session.why_unranked()
            say("You won!" + f" With {cause}, it enters no roster." * bool(cause))
        elif outcome.effect is Effect.EXPLODED:
            self.app.warn(
                f"{blame} a mine at {outcome.cell}. {'You lost.' if game.over else 'Undo, or give up?'}"
            )
        elif outcome.effect is Effect.REWOUND:
            self.app.warn(
                f"{blame} a rewind mine at {outcome.cell}. Its chunk is covered, and the mines shuffled."
            )
        elif outcome.effect is Effect.GAVE_UP:
            say("You gave up.")
        elif outcome.effect is Effect.UNDONE:
            say(f"Undone. There is a mine at {outcome.cell}.")
        elif not outcome.changed:
            say(f"Nothing is left to do around {outcome.cell}.")
        elif not game.field.covered_safe_count():
            say("Every safe cell is open. Flag every mine to win.")
        elif outcome.effect is Effect.OPENED:
            say(f"Opened {counted(outcome.changed, 'cell')} at {outcome.cell}.")
        else:
            mark = "question mark" if move.action is Action.QUESTION else "flag"
            verb = "Set" if outcome.effect is Effect.MARKED else "Took off"
            say(f"{verb} {counted(outcome.changed, mark)} at {outcome.cell}.")

    def _restart(self) -> None:
        if not self.game.over and self.session.steps:
            self.session.play(Move(Action.GIVE_UP))
            ending.settle(self.session)
        self.session.close()
        self._take_up(Session.begin(self.session.next_setup(), self.app.warn_once))

    def _toggle_pause(self) -> None:
        if self.game.paused:
            self.game.unpause()
        else:
            self.game.pause()
            self.session.note_clock()
            self.app.say("Paused: the clock is stopped and the board is hidden.")

    def _advise(self, what: str) -> None:
        if self.game.over or self.game.paused or self.game.state is State.HIT:
            raise RefusedMoveError("hints and odds are for a game that is waiting for a move")
        if what == "hint":
            self.hint = self._adviser.hint()[-1]
            self.app.say(self.hint.text)
        elif self.odds:
            self.odds = None
        else:
            self.odds = self._adviser.odds()
            self.app.say(self._adviser.odds_legend(self.odds))
        self.session.note_help()
