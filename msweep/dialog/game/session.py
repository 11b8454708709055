"""A game being played: the engine joined to its journal, with a note of any help taken."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from msweep.dialog.game import sharing
from msweep.engine.cells import OPEN, Cell
from msweep.engine.dealer import Dealer, deal_uniformly, fresh_seed
from msweep.engine.errors import MsweepError, RefusedMoveError
from msweep.engine.moves import Action, Move, Outcome, State
from msweep.engine.recording import CLICK_KINDS, ClickKind, Recording, Setup, Step, WastedClick
from msweep.engine.rules import RULES
from msweep.formats.replays.journal import Note
from msweep.storage import connection, games, recent
from msweep.storage.files import data_path
from msweep.storage.results import CUSTOM, PLAYED_ON, RACE, RETRY, Category, Result
from msweep.text import printable, reason

if TYPE_CHECKING:
    from msweep.storage.waiting import WaitingChange

Warn = Callable[[str], None]


class NothingToResumeError(MsweepError):
    pass


def dealer_for(setup: Setup) -> Dealer:
    if not setup.no_guess:
        return deal_uniformly
    from msweep.solver import noguess  # Any other game starts without the solver.

    return noguess.deal


class Session:
    def __init__(self, recording: Recording, warn: Warn) -> None:
        self.warn = warn
        self.setup = recording.setup
        self.steps = recording.steps
        self.wasted = list(recording.wasted)
        self.game = recording.run(dealer_for(self.setup))
        self.game.unpause()
        self.resumed = False
        self.helped = recording.helped
        self._was_revealed = False
        self._journal: games.SavedGame | None = None
        self.kept_result: tuple[Result, WaitingChange] | None = None  # Set by the last move.

    @classmethod
    def begin(cls, setup: Setup, warn: Warn) -> Session:
        if setup.daily and games.daily_was_tried(setup):
            setup = setup._replace(retry=True)
        session = cls(Recording(setup, []), warn)
        session._start_saving()
        return session

    @classmethod
    def play_on(cls, recording: Recording, warn: Warn) -> Session:
        """Begin an assisted game of its own, which goes on from the recording's last move."""
        setup = recording.setup._replace(played_on=True, ghost=None)
        session = cls(
            Recording(setup, list(recording.steps), recording.time_ms, wasted=recording.wasted), warn
        )
        if session.game.over:
            raise RefusedMoveError("the game is over here: step back to play on")
        session._start_saving()
        return session

    @classmethod
    def go_on_or_begin(cls, setup: Setup, warn: Warn, any_rules: bool = True) -> Session:
        """Go on with an unfinished try if this is a daily board that has one, and otherwise begin."""
        rule_sets = dict.fromkeys([setup.rules, *(RULES.values() if any_rules else ())])
        for rules in rule_sets if setup.daily else ():
            with suppress(NothingToResumeError):
                return cls.resume(warn, setup._replace(rules=rules))
        return cls.begin(setup, warn)

    @classmethod
    def resume(cls, warn: Warn, daily: Setup | None = None) -> Session:
        warnings: list[str] = []
        taken = games.take_unfinished(warnings, daily)
        if taken is None:
            raise NothingToResumeError(
                f"No game to continue. {warnings[0]}"
                if warnings
                else "there is no unfinished game: start a new one"
            )
        for text in warnings[:3]:
            warn(text)
        recording, saved = taken
        session = cls(recording, warn)
        session.resumed = True
        session._journal = saved
        session.note_clock()  # Makes it the newest game again.
        session._note_if_revealed(session.game.time_ms)
        if recording.setup.is_repeat or recording.setup.ready_made:
            session._reveal_board()
        return session

    @property
    def saved(self) -> games.SavedGame | None:
        """Return the journal, unless it lacks a move or could not be made."""
        return self._journal if self._journal and not self._journal.is_behind else None

    @property
    def recording(self) -> Recording:
        """The recording shares the session's own lists of steps and wasted clicks, which grow."""
        return Recording(self.setup, self.steps, self.game.time_ms, helped=self.helped, wasted=self.wasted)

    @property
    def level_name(self) -> str:
        return sharing.named_level(self.setup) or CUSTOM

    @property
    def category(self) -> Category:
        setup = self.setup
        return Category(setup.rules.name, self.level_name, setup.no_guess, *setup.level[:3])

    @property
    def title(self) -> str:
        if self.setup.ghost:
            return "race" if self.level_name == CUSTOM else f"{self.level_name} race"
        if self.setup.daily:
            return f"daily {self.setup.daily}"
        return f"{self.level_name}, no guess" if self.setup.no_guess else self.level_name

    def bests(self) -> connection.Bests:
        """Look up the unassisted wins at this level. This waits for nobody, and makes no file."""
        return connection.bests_in(self.category)

    def share_line(self) -> str:
        """Return the `msweep play` command that deals the same board, or "" where there is none."""
        return sharing.share_line(self.recording)

    def why_unranked(self) -> str:
        """Name what keeps this game off the rosters, or return "" if nothing does."""
        setup = self.setup
        causes = {
            "moves from a review": setup.played_on,
            "a race": setup.ghost is not None,
            "a retry": setup.retry,
            "a daily board": bool(setup.daily),
            "a chosen board": setup.ready_made,
            "a custom level": self.level_name == CUSTOM,
            "a chosen seed": setup.seed_chosen,
            "an undo": self.recording.has_undo,
            "its board shown elsewhere": self._was_revealed,
            "a hint or the odds": self.helped,
            "a resume": self.resumed,
        }
        return next((cause for cause, applies in causes.items() if applies), "")

    def next_setup(self) -> Setup:
        """Set up the next game. A chosen seed leads on to the next, so that a script stays repeatable."""
        setup = self.setup
        seed = (setup.seed + 1) % 2**64 if setup.seed_chosen else fresh_seed()
        if setup.ready_made:
            return setup._replace(seed=seed, retry=False, played_on=False, ghost=None)
        return Setup.dealt(setup.level, setup.rules, seed, setup.no_guess, setup.seed_chosen)

    def retry_setup(self) -> Setup:
        """Set up the same board again, with its first cell marked."""
        setup = self.recording.with_mines_laid()
        if setup.layout is None:
            raise RefusedMoveError("no mines were dealt yet, so there is no board to try again")
        return setup._replace(retry=True, played_on=False)

    def play(self, move: Move) -> Outcome:
        """Make the move and save it. If it changes nothing, or is refused, it counts as a wasted click."""
        was_ready = self.game.state is State.READY
        try:
            outcome = self.game.play(move)
        except RefusedMoveError:
            self._waste_move(move)
            raise
        if outcome.changed or self.game.over:
            if self.setup.daily and not self.steps:
                self._count_daily_try()
            self._add(Step(0 if was_ready else self.game.time_ms, move, outcome.dealt))
        else:
            self._waste_move(move)
        return outcome

    def note_wasted(self, kind: ClickKind, cell: Cell | None) -> None:
        """Count a click that changed nothing, unless the board takes no clicks just now."""
        click = WastedClick(self.game.time_ms, kind, cell, len(self.steps))
        if click.counts and self.game.state in (State.READY, State.PLAYING) and not self.game.paused:
            self.wasted.append(click)
            self._save(lambda saved: saved.add_wasted(click))

    def note_help(self) -> None:
        """Note a hint or a look at the odds. Once the game is over, they cost nothing."""
        if not self.helped and not self.game.over:
            self.helped = True
            self._note(Note.HELP)

    def note_clock(self) -> None:
        if self.steps and not self.game.over:
            self._note(Note.CLOCK)

    def close(self) -> None:
        self.note_clock()
        if journal := self._journal:
            self._journal = None
            journal.close()

    @property
    def _journal_name(self) -> str:
        return self._journal.name if self._journal else ""

    def _add(self, step: Step) -> None:
        self.steps.append(step)
        if not (self.game.over and (self.game.time_ms or self.game.field.count(OPEN))):
            self._save(lambda saved: saved.add(step, self.game))
            return
        from msweep.storage import waiting  # A first frame does not need it.

        self._note_if_revealed(step.time_ms)
        # The result is on disk before the journal ends, so that no kill can come between the two.
        kept = waiting.keep_result(result := self._result())
        self._save(lambda saved: saved.add(step, self.game))
        self.kept_result = result, waiting.make_final(kept) if self._journal and not self.saved else kept

    def _note_if_revealed(self, time_ms: int) -> None:
        if self._journal and not self.helped and games.was_revealed(self._journal.name):
            self.helped = self._was_revealed = True
            self._save(lambda saved: saved.note(Note.HELP, time_ms))
            self.warn("This game counts as assisted, as its board was shown while it was unfinished.")

    def _waste_move(self, move: Move) -> None:
        if kind := CLICK_KINDS.get(move.action):
            self.note_wasted(kind, (move.x, move.y))

    def _result(self) -> Result:
        from msweep.engine.figures import measure  # A first frame does not need it.

        game, setup, recording = self.game, self.setup, self.recording
        return Result(
            self.category,
            game.state is State.WON,
            game.time_ms,
            measure(recording, game),
            self._journal_name,
            eligible=not self.why_unranked(),
            assisted=recording.assisted,
            repeat=RACE if setup.ghost else PLAYED_ON if setup.played_on else RETRY if setup.retry else "",
            flagless=not any(step.move.action in (Action.FLAG, Action.CHORD_FLAG) for step in self.steps),
            daily=setup.daily,
        )

    def _count_daily_try(self) -> None:
        is_first = games.mark_daily_try(self.setup, self._journal_name)
        if not is_first and not self.setup.retry:
            self.setup = self.setup._replace(retry=True)
            self._save(lambda saved: saved.note(Note.RETRY, 0))
        if not is_first:
            self._reveal_board()

    def _reveal_board(self) -> None:
        """Play on a board that was seen before may give away an unfinished game on it."""
        from msweep.storage import spoilers  # A new game does not need it.

        spoilers.reveal(Recording(self.setup, []), self.warn, recent.KEPT)

    def _note(self, note: Note) -> None:
        self._save(lambda saved: saved.note(note, self.game.time_ms))

    def _start_saving(self) -> None:
        try:
            self._journal = games.SavedGame.create(self.recording)
        except OSError as error:
            self._warn_unsaved(error)

    def _save(self, write: Callable[[games.SavedGame], None]) -> None:
        try:
            if self._journal:
                write(self._journal)
        except OSError as error:
            self._warn_unsaved(error)

    def _warn_unsaved(self, error: OSError) -> None:
        self.warn(f"This game is not being saved: {reason(error)} ({printable(data_path())}).")
