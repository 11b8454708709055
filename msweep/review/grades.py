"""A move is graded by what the player could know before it, and never by its luck."""

from enum import Enum
from typing import NamedTuple

from msweep.engine.cells import NEIGHBOURS, Cell, cell_at, index_of
from msweep.engine.moves import Action, Effect, Move
from msweep.solver.observe import Observer
from msweep.solver.odds import LatestOdds, plainly_safe
from msweep.solver.position import Position

RISKY_MARGIN = 0.05
_ROUNDING = 1e-12  # Rounding must not push a margin of exactly 0.05 over the limit.


class Grade(Enum):
    """A move gets the first of these grades that fits it."""

    REWIND = "rewind"  # The move set off a rewind mine.
    SAFE = "safe"
    BLUNDER = "blunder"  # The move opened a certain mine.
    NEEDLESS = "needless"  # The player guessed while another cell was safe.
    RISKY = "risky"  # The player guessed while another cell was much safer.
    GUESS = "guess"


MISTAKES = (Grade.BLUNDER, Grade.NEEDLESS)  # Logic alone would have avoided these.


class GradedMove(NamedTuple):
    step: int  # This is an index into the recording's steps.
    time_ms: int
    action: Action  # Only OPEN and CHORD are graded.
    cell: Cell  # The player clicked this cell.
    riskiest: Cell  # A chord opens several cells, and has the risk of this one.
    risk: float
    least: float  # No covered cell had a lower risk, known rewind mines aside.
    grade: Grade
    set_off: Cell | None  # A mine of either kind went off here.
    exact: bool  # This is false if the risks are estimates.

    @property
    def hit(self) -> bool:
        """Tell whether the move set off a normal mine."""
        return self.set_off is not None and self.grade is not Grade.REWIND


def grade_step(observer: Observer, number: int, latest: LatestOdds) -> GradedMove | None:
    """Grade a step, or return None if it neither opened a cell nor set off a mine."""
    step = observer.timeline.recording.steps[number]
    if step.move.action not in (Action.OPEN, Action.CHORD):
        return None
    position = observer.position_at(number)
    observer.seek(number + 1)
    outcome = observer.timeline.last_outcome
    assert outcome is not None  # A move was just made.
    if outcome.effect is Effect.UNMARKED or not outcome.changed:
        return None
    set_off = None if outcome.effect is Effect.OPENED else outcome.cell
    targets = _targets(position, step.move)
    if set_off is not None:  # Among equally risky cells, the one that went off is named.
        targets.sort(key=lambda index: cell_at(index) != set_off)
    if plainly_safe(position, targets):
        riskiest, risk, least, exact = targets[0], 0.0, 0.0, True
    else:
        odds = latest.of(position)
        riskiest = max(targets, key=odds.chances.__getitem__)
        risk, exact = odds.chances[riskiest], odds.exact
        rewinds = set(odds.rewinds)
        least = min((chance for index, chance in odds.chances.items() if index not in rewinds), default=risk)
    grade = Grade.REWIND if outcome.effect is Effect.REWOUND else _grade_of(risk, least)
    action, x, y = step.move
    return GradedMove(
        number, step.time_ms, action, (x, y), cell_at(riskiest), risk, least, grade, set_off, exact
    )


def _targets(position: Position, move: Move) -> list[int]:
    index = index_of(move.x, move.y)
    if move.action is Action.OPEN:
        return [index]
    return [index + step for step in NEIGHBOURS if position.character_at(index + step) in ".?"]


def _grade_of(risk: float, least: float) -> Grade:
    if risk == 0:
        return Grade.SAFE
    if risk == 1:
        return Grade.BLUNDER
    if least == 0:
        return Grade.NEEDLESS
    return Grade.RISKY if risk - least > RISKY_MARGIN + _ROUNDING else Grade.GUESS
