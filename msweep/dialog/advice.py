"""Asks the solver about a game, telling it only what the player has seen."""

from msweep.dialog.remarks import Remark
from msweep.engine.cells import cell_at
from msweep.engine.moves import Action, State
from msweep.engine.recording import Recording
from msweep.solver import hints, observe
from msweep.solver.odds import Odds, analyse
from msweep.solver.position import MAX_ROWS, Position


class Adviser:
    """Follows one game, whose recording grows as it is played."""

    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self._observer: observe.Observer | None = None
        self._told_mines: set[int] = set()

    def hint(self) -> list[Remark]:
        """From a nudge to the whole answer, which is last."""
        setup = self._recording.setup
        protected = setup.layout is None or (setup.rules.moves_first_mine and not setup.fixed)
        if self._recording.run().state is State.READY and protected:
            return [Remark("The first cell that you open is always safe: pick any.")]
        found = hints.hint(self._position(), self._told_mines)
        remark = Remark(found.text, tuple(map(cell_at, found.proof)))
        if found.cell is None:
            return [remark]
        cell = cell_at(found.cell)
        if found.is_mine:
            self._told_mines.add(found.cell)
            return [remark._replace(mines=(cell,))]
        return [remark._replace(safe=(cell,)) if found.proof else remark._replace(guess=cell)]

    def odds(self) -> Odds:
        return analyse(self._position())

    def odds_legend(self, shown: Odds) -> str:
        rough = "" if shown.exact else ", estimated"
        known = " R is a rewind mine." if shown.rewinds else ""
        unknown = self._position().hidden_rewinds > len(shown.rewinds)
        caveat = " A rewind mine can hide under an S." if unknown else ""
        return f"The chance of a mine in percent{rough}; S is safe and M a mine.{known}{caveat}"

    def verdict(self) -> Remark | None:
        """On the mine that was just hit, or that lost the game."""
        game, steps = self._recording.run(), self._recording.steps
        exploded = [(x, y) for y, row in enumerate(game.rows()) if (x := row.find("@")) >= 0]
        if not exploded or game.field.height > MAX_ROWS:
            return None
        fatal = max(n for n, step in enumerate(steps) if step.move.action in (Action.OPEN, Action.CHORD))
        before = observe.Observer(self._recording.setup).catch_up(steps[:fatal])
        return Remark(hints.verdict(before, exploded[0]), chosen=exploded[0])

    def _position(self) -> Position:
        if self._observer is None:
            self._observer = observe.Observer(self._recording.setup)
        return self._observer.catch_up(self._recording.steps)
