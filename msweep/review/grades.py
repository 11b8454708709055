"""The grade of one move, from what the player knew before it."""

from enum import Enum
from typing import NamedTuple

from msweep.engine.cells import NEIGHBOURS, Cell, cell_at, index_of
from msweep.engine.moves import Action, Effect, Move
from msweep.solver.observe import Observer
from msweep.solver.odds import LatestOdds, plainly_safe
from msweep.solver.position import Position

RISKY_MARGIN = 0.05
_ROUNDING = 1e-12  # so that a margin of exactly 0.05 is not over it


class Grade(Enum):
    """A move gets the first that fits."""

    REWIND = "rewind"  # it set off a rewind mine
    SAFE = "safe"
    BLUNDER = "blunder"  # on a certain mine
    NEEDLESS = "needless"  # a guess, while another cell was safe
    RISKY = "risky"  # a guess, while another was much safer
    GUESS = "guess"


class GradedMove(NamedTuple):
    step: int  # its place among the recording's steps
    time_ms: int
    action: Action  # OPEN or CHORD
    cell: Cell  # the one that was clicked
    riskiest: Cell  # of those that it opens
    risk: float
    least: float  # of any covered cell but a known rewind mine
    grade: Grade
    set_off: Cell | None  # a mine of either kind
    exact: bool  # false if the risks are estimates

    @property
    def hit(self) -> bool:
        """Whether it set off a normal mine."""
        return self.set_off is not None and self.grade is not Grade.REWIND


def grade_step(observer: Observer, number: int, latest: LatestOdds) -> GradedMove | None:
    """None for a step that neither opened a cell nor set off a mine."""
    step = observer.timeline.recording.steps[number]
    if step.move.action not in (Action.OPEN, Action.CHORD):
        return None
    position = observer.position_at(number)
    observer.seek(number + 1)
    outcome = observer.timeline.last_outcome
    assert outcome is not None  # a move was just made
    if outcome.effect is Effect.UNMARKED or not outcome.changed:
        return None
    set_off = None if outcome.effect is Effect.OPENED else outcome.cell
    targets = _targets(position, step.move)
    if set_off is not None:  # of equally risky cells, name the one that went off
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
