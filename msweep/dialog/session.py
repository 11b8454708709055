"""A game being played: the engine, its journal, and what it has cost in hints and undos."""

from __future__ import annotations

from collections.abc import Callable

from msweep.engine.dealer import deal_uniformly, fresh_seed
from msweep.engine.errors import MsweepError
from msweep.engine.levels import level_name
from msweep.engine.moves import Action, Move, Outcome, State
from msweep.engine.recording import Recording, Setup, Step
from msweep.solver import noguess
from msweep.storage import games
from msweep.storage.files import data_path
from msweep.text import printable, reason

Warn = Callable[[str], None]


class NothingToResumeError(MsweepError):
    pass


class Session:
    def __init__(self, recording: Recording, warn: Warn) -> None:
        self.warn = warn
        self.setup = recording.setup
        self.steps = recording.steps
        self.game = recording.run(noguess.deal if self.setup.no_guess else deal_uniformly)
        self.game.unpause()
        self.resumed = bool(self.steps)
        self.hinted = False
        self.saved: games.SavedGame | None = None

    @classmethod
    def begin(cls, setup: Setup, warn: Warn) -> Session:
        session = cls(Recording(setup, []), warn)
        try:
            session.saved = games.SavedGame.create(setup)
        except OSError as error:
            session._stop_saving(error)
        return session

    @classmethod
    def resume(cls, warn: Warn) -> Session:
        warnings: list[str] = []
        taken = games.take_unfinished(warnings)
        if taken is None:
            raise NothingToResumeError(
                f"No game to continue. {warnings[0]}"
                if warnings
                else "there is no unfinished game: start a new one"
            )
        for text in warnings[:3]:
            warn(text)
        session = cls(taken[0], warn)
        if isinstance(taken[1], OSError):
            session._stop_saving(taken[1])
        else:
            session.saved = taken[1]
            session.note_clock()  # so that it is the newest game again
        return session

    @property
    def recording(self) -> Recording:
        """Its steps are the session's own list, which grows."""
        return Recording(self.setup, self.steps, self.game.time_ms)

    @property
    def level_name(self) -> str:
        with_rewinds = self.setup.rules.has_rewinds and not self.setup.no_guess
        return (not self.setup.fixed and level_name(self.setup.level, with_rewinds)) or "custom"

    def why_unranked(self) -> str:
        """Empty if a win would count for a roster."""
        causes = {
            "a chosen board": self.setup.fixed,
            "a custom level": self.level_name == "custom",
            "a chosen seed": self.setup.seed_chosen,
            "an undo": any(step.move.action is Action.UNDO for step in self.steps),
            "a hint": self.hinted,
            "a resume": self.resumed,
        }
        return next((cause for cause, applies in causes.items() if applies), "")

    def next_setup(self) -> Setup:
        """For starting over. A chosen seed leads on to the next, so that a script stays repeatable."""
        setup = self.setup
        seed = (setup.seed + 1) % 2**64 if setup.seed_chosen else fresh_seed()
        if setup.fixed:
            return setup._replace(seed=seed)
        return Setup.dealt(setup.level, setup.rules, seed, setup.no_guess, setup.seed_chosen)

    def play(self, move: Move) -> Outcome:
        was_ready = self.game.state is State.READY
        outcome = self.game.play(move)
        if outcome.changed or self.game.over:
            step = Step(0 if was_ready else self.game.time_ms, move, outcome.dealt)
            self.steps.append(step)
            self._save(lambda saved: saved.add(step, self.game))
        return outcome

    def note_help(self) -> None:
        """A hint or a look at the odds."""
        self.hinted = True

    def note_clock(self) -> None:
        if self.steps and not self.game.over:
            self._save(lambda saved: saved.note_clock(self.game))

    def close(self) -> None:
        self.note_clock()
        if self.saved:
            self.saved.close()
            self.saved = None

    def _save(self, write: Callable[[games.SavedGame], None]) -> None:
        try:
            if self.saved:
                write(self.saved)
        except OSError as error:
            self._stop_saving(error)

    def _stop_saving(self, error: OSError) -> None:
        # A journal with a gap would be damaged, so after one failure nothing more is written.
        if self.saved:
            self.saved.close()
            self.saved = None
        self.warn(f"This game is not being saved: {reason(error)} ({printable(data_path())}).")
