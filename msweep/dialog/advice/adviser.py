"""Ask the solver about a game, telling it only what the player knows."""

from __future__ import annotations

from functools import cached_property

from msweep.dialog.advice.grade_words import grade_remarks
from msweep.dialog.advice.guess_words import why_best
from msweep.dialog.advice.hint_words import hint_remarks
from msweep.dialog.advice.remarks import Remark
from msweep.engine.cells import cell_at, index_of
from msweep.engine.moves import Action
from msweep.engine.recording import Recording
from msweep.review.grades import Grade, GradedMove, Grader
from msweep.solver import hints
from msweep.solver.guess import best_guess
from msweep.solver.odds import Odds, percent
from msweep.solver.position import MAX_ROWS


class Adviser:
    """Follows one game, whose recording grows as it is played.

    After a hit, hints and odds are for the position before it, with that mine known.
    """

    def __init__(self, recording: Recording) -> None:
        self._recording = recording
        self._hinted_mines: set[int] = set()

    @cached_property
    def _grader(self) -> Grader:
        """The grader lays out a second board, so it waits for the first question."""
        return Grader(self._recording)

    def hint(self) -> list[Remark]:
        """Return the remarks of a hint, from a nudge to the whole answer."""
        odds = self.odds()
        remarks = hint_remarks(hints.hint(odds, self._hinted_mines), odds)
        self._hinted_mines.update(index_of(*mine) for remark in remarks for mine in remark.mines)
        return remarks

    def odds(self) -> Odds:
        return self._grader.odds_before(len(self._recording.steps))

    def verdict_remarks(self) -> list[Remark]:
        """Judge the move that has just hit a mine, or that lost the game: a headline, then its proof."""
        steps = self._recording.steps
        made = len(steps) - 1 if steps and steps[-1].move.action is Action.GIVE_UP else len(steps)
        if self._recording.setup.level.height > MAX_ROWS:
            return []
        move = self._grader.grade(made - 1) if made else None
        return grade_remarks(move, self._grader.odds_before(move.step)) if move and move.hit else []


def hint_at(move: GradedMove | None, odds: Odds) -> list[Remark]:
    """Give a hint in a recorded game. Before a move, it explains that move and no other cell."""
    if move is None or move.grade is Grade.REWIND:
        return hint_remarks(hints.hint(odds), odds)
    if move.grade in (Grade.GUESS, Grade.RISKY) and move.exact and (best := best_guess(odds)):
        cell, why = cell_at(best.cell), f"had {percent(odds.chances[best.cell])}%. {why_best(best, odds)}"
        return [Remark(f"The best guess, {cell}, {why}", guess=cell, pointing=f"The best guess, here, {why}")]
    headline, *steps = grade_remarks(move, odds)
    return steps or [headline]
