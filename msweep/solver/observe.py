"""Turns a game into a position, by looking at it as its player does."""

from msweep.engine import view
from msweep.engine.cells import SPENT
from msweep.engine.game import Game
from msweep.engine.moves import Effect
from msweep.engine.recording import Setup, Step
from msweep.solver.masks import lane_members, spread
from msweep.solver.position import COVERED, Position


def position_of(game: Game, known_rewinds: frozenset[int] = frozenset()) -> Position:
    hidden = game.level.rewinds - game.field.cells.count(SPENT)
    return Position(view.rows(game.field), game.level.mines, hidden, known_rewinds)


class Observer:
    """Follows a game's moves, and knows the rewind mines that a player who watched every cascade would.

    A cascade passes over only flags and rewind mines, and a rewind mine never moves.
    """

    def __init__(self, setup: Setup) -> None:
        self._game = setup.start()
        self._watched = 0
        self._covered = position_of(self._game).lanes(COVERED)
        self._passed_over = 0

    def catch_up(self, steps: list[Step]) -> Position:
        """`steps` is the whole game so far. Only those added since the last call are played."""
        game = self._game
        for step in steps[self._watched :]:
            effect = game.play(step.move, step.dealt).effect
            if game.level.rewinds:
                now = position_of(game)
                if effect is Effect.OPENED:
                    self._passed_over |= spread(now.lanes("0") & self._covered) & now.lanes(".?")
                self._covered = now.lanes(COVERED)
        self._watched = len(steps)
        return position_of(game, frozenset(lane_members(self._passed_over & self._covered)))
