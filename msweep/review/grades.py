"""A move is graded by what the player could know before it, and never by its luck."""

from enum import Enum
from typing import NamedTuple

from msweep.engine.cells import NEIGHBOURS, Cell, cell_at, index_of
from msweep.engine.moves import Action, Effect, Move
from msweep.engine.recording import Recording
from msweep.review.risk import chord_risk
from msweep.solver.guess import Guess, best_guess
from msweep.solver.observe import Observer
from msweep.solver.odds import LatestOdds, Odds, plainly_safe
from msweep.solver.position import Position
from msweep.solver.tosses import toss_cells

RISKY_MARGIN = 0.05
_ROUNDING = 1e-12  # Rounding must not push a margin of exactly 0.05 over the limit.
_OPENING_MS = 1000


class Grade(Enum):
    REWIND = "rewind"  # It set off a rewind mine.
    SAFE = "safe"
    BLUNDER = "blunder"  # It was certain to hit.
    NEEDLESS = "needless"  # Another cell was safe.
    RISKY = "risky"  # Another cell was much safer.
    GUESS = "guess"


MISTAKES = (Grade.BLUNDER, Grade.NEEDLESS)  # Logic alone would have avoided these.


class GradedMove(NamedTuple):
    step: int  # An index into the recording's steps.
    time_ms: int
    action: Action  # OPEN or CHORD.
    cell: Cell  # Where the player clicked.
    targets: tuple[Cell, ...]  # The covered cells that the move was to open, the riskiest first.
    risk: float  # The chance that any target holds a normal mine.
    least: float  # The lowest risk of a covered cell, known rewind mines aside.
    grade: Grade
    set_off: Cell | None  # Where a mine of either kind went off.
    exact: bool  # False if the risks are estimates.
    opening: bool = False  # A needless or risky move that was a quick try for an opening.

    @property
    def riskiest(self) -> Cell:
        return self.targets[0]

    @property
    def hit(self) -> bool:
        """Tell whether the move set off a normal mine."""
        return self.set_off is not None and self.grade is not Grade.REWIND


class Grader:
    """Grades the steps of a recording, in any order. The recording may still be growing."""

    def __init__(self, recording: Recording) -> None:
        self.observer = Observer(recording)
        self._steps = recording.steps
        self._latest = LatestOdds()
        self._opening_steps = 0  # So many steps are known to have no flag, and no safe move but the first.
        self._is_past_opening = False
        self._has_first_click = False

    def odds_before(self, step: int) -> Odds:
        return self._latest.of(self.observer.position_at(step))

    def grade(self, step: int) -> GradedMove | None:
        """Return None if the step neither opened a cell nor set off a mine."""
        move = self._judged(step)
        if move and move.grade in (Grade.NEEDLESS, Grade.RISKY) and move.time_ms < _OPENING_MS:
            return move._replace(opening=self._is_in_opening(step))
        return move

    def _is_in_opening(self, step: int) -> bool:
        while self._opening_steps < step and not self._is_past_opening:
            move = self._judged(self._opening_steps)
            is_flag = self._steps[self._opening_steps].move.action in (Action.FLAG, Action.CHORD_FLAG)
            if is_flag or (move and move.grade is Grade.SAFE and self._has_first_click):
                self._is_past_opening = True
            else:
                self._has_first_click |= move is not None
                self._opening_steps += 1
        return step <= self._opening_steps

    def _judged(self, step: int) -> GradedMove | None:
        time_ms, move, _ = self._steps[step]
        if move.action not in (Action.OPEN, Action.CHORD):
            return None
        position = self.observer.position_at(step)
        self.observer.seek(step + 1)
        outcome = self.observer.timeline.last_outcome
        assert outcome is not None  # A move was just made.
        if outcome.effect is Effect.UNMARKED or not outcome.changed:
            return None
        set_off = None if outcome.effect is Effect.OPENED else outcome.cell
        targets, cell = _targets(position, move), (move.x, move.y)
        # Among equally risky cells, the one that went off comes first.
        targets.sort(key=lambda index: cell_at(index) != set_off)
        risk, least, exact, grade = 0.0, 0.0, True, Grade.SAFE
        if not plainly_safe(position, targets):
            odds = self._latest.of(position)
            targets.sort(key=odds.chances.__getitem__, reverse=True)
            risk, exact = odds.chances[targets[0]], odds.exact
            if move.action is Action.CHORD:
                risk, exact = chord_risk(odds, index_of(*cell), targets)
            rewinds = set(odds.rewinds)
            least = min((each for index, each in odds.chances.items() if index not in rewinds), default=risk)
            grade = _grade_of(odds, targets, risk, least)
        if outcome.effect is Effect.REWOUND:
            grade = Grade.REWIND
        cells = tuple(map(cell_at, targets))
        return GradedMove(step, time_ms, move.action, cell, cells, risk, least, grade, set_off, exact)


def toss_taken(odds: Odds, targets: list[int], risk: float) -> int:
    """Return the mask of the coin toss in which all of a move's risk lay, or 0."""
    return toss_cells(odds, targets[0]) if risk == odds.chances[targets[0]] else 0


def is_the_guess(guess: Guess | None, odds: Odds, targets: list[int], risk: float) -> bool:
    """Tell whether a move made this guess, and took no other risk."""
    return guess is not None and guess.cell in targets and odds.chances[guess.cell] == risk


def _targets(position: Position, move: Move) -> list[int]:
    index = index_of(move.x, move.y)
    if move.action is Action.OPEN:
        return [index]
    return [index + step for step in NEIGHBOURS if position.character_at(index + step) in ".?"]


def _grade_of(odds: Odds, targets: list[int], risk: float, least: float) -> Grade:
    if risk == 0:
        return Grade.SAFE
    if risk == 1:
        return Grade.BLUNDER
    if toss_taken(odds, targets, risk):
        return Grade.GUESS
    if least == 0:
        return Grade.NEEDLESS
    if risk - least <= RISKY_MARGIN + _ROUNDING:
        return Grade.GUESS
    return Grade.GUESS if is_the_guess(best_guess(odds), odds, targets, risk) else Grade.RISKY
