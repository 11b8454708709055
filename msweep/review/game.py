"""Grade a whole game one step at a time, so that the caller can show progress."""

from functools import cached_property
from math import prod

from msweep.engine.comparison import Comparison, compare
from msweep.engine.figures import FigureValues, measure
from msweep.engine.moves import Action
from msweep.engine.recording import Recording, result_of
from msweep.review.grades import Grade, GradedMove, Grader
from msweep.review.pace import Pace, Stall, pace_of
from msweep.review.par.search import ParSearch
from msweep.review.stalls import StallSearch
from msweep.review.waste import Waste, waste_of
from msweep.solver.odds import Odds
from msweep.solver.position import PositionError, check_height


class Review:
    def __init__(self, recording: Recording) -> None:
        """A board that is too tall for the solver gets no grades, and `refusal` says so."""
        self.recording = recording
        self.final_game = recording.run()
        self.result = result_of(self.final_game)
        self.par_search = ParSearch(self.final_game.field if self.final_game.placed else None)
        self._grader = Grader(_as_first_played(recording))
        self.observer = self._grader.observer
        self.moves: list[GradedMove] = []
        self.steps = len(recording.steps)
        self.steps_graded = 0
        self.refusal: PositionError | None = None
        try:
            check_height(recording.setup.level.height)
        except PositionError as error:
            self.refusal, self.steps = error, 0

    @cached_property
    def figures(self) -> FigureValues:
        return measure(self.recording, self.final_game)

    @cached_property
    def comparison(self) -> Comparison:
        return compare(self.recording, self.final_game)

    @cached_property
    def stall_search(self) -> StallSearch:
        return StallSearch(self.stalls, self.odds_before)

    @cached_property
    def pace(self) -> Pace:
        return pace_of(self.recording)

    @cached_property
    def waste(self) -> list[Waste]:
        return waste_of(self.recording)

    @property
    def stalls(self) -> tuple[Stall, ...]:
        """List the stalls that can be explained, which takes the solver."""
        return () if self.refusal else self.pace.stalls

    @property
    def progress(self) -> float:
        return 1.0 if self.done else self.steps_graded / self.steps

    @property
    def done(self) -> bool:
        return self.steps_graded == self.steps

    def grade_next(self) -> None:
        if move := self._grader.grade(self.steps_graded):
            self.moves.append(move)
        self.steps_graded += 1

    def odds_before(self, step: int) -> Odds:
        return self._grader.odds_before(step)

    @property
    def survival(self) -> float:
        """Return the chance of surviving all the moves that the player did survive."""
        return prod((1 - move.risk for move in self.moves if not move.hit), start=1.0)

    @property
    def deciding_move(self) -> int | None:
        """Return the place in `moves` of the hit that ended the game.

        Failing that, choose the riskiest hit that was undone, then the riskiest move, then the last.
        """
        if not self.moves:
            return None
        last = len(self.moves) - 1
        later_steps = self.recording.steps[self.moves[last].step :]
        if self.moves[last].hit and not any(step.move.action is Action.UNDO for step in later_steps):
            return last
        return max(range(last + 1), key=lambda place: (self.moves[place].hit, self.moves[place].risk, place))

    def count(self, grade: Grade) -> int:
        return sum(move.grade is grade for move in self.moves)


def _as_first_played(recording: Recording) -> Recording:
    """Restore the safe first click of a game that another program recorded.

    Such a replay is read as a ready-made board without a seed. On a ready-made board the first click
    can lose, so it would be graded as a guess, although the other program had made it safe.
    """
    setup = recording.setup
    is_imported = setup.fixed and setup.seed == 0 and not setup.seed_chosen and setup.start_cell is None
    first = recording.first_opening
    if is_imported and first and not setup.has_mine_at((first.move.x, first.move.y)):
        return recording._replace(setup=setup._replace(fixed=False))
    return recording
