"""Turns a game into a position, by looking at it as its player does."""

from msweep.engine import view
from msweep.engine.cells import SPENT
from msweep.engine.game import Game
from msweep.engine.moves import Effect
from msweep.engine.recording import Recording
from msweep.solver.masks import lane_members, spread
from msweep.solver.position import COVERED, Position


def position_of(game: Game, known_rewinds: frozenset[int] = frozenset()) -> Position:
    hidden = game.level.rewinds - game.field.cells.count(SPENT)
    return Position(view.rows(game.field), game.level.mines, hidden, known_rewinds)


def position_after(recording: Recording) -> Position:
    """With the rewind mines that a player who watched every cascade would know of.

    A cascade passes over only flags and rewind mines, and a rewind mine never moves.
    """
    if not recording.setup.level.rewinds:
        return position_of(recording.run())
    game = recording.setup.start()
    covered = position_of(game).lanes(COVERED)
    passed_over = 0
    for step in recording.steps:
        effect = game.play(step.move, step.dealt).effect
        now = position_of(game)
        if effect is Effect.OPENED:
            passed_over |= spread(now.lanes("0") & covered) & now.lanes(".?")
        covered = now.lanes(COVERED)
    return position_of(game, frozenset(lane_members(passed_over & covered)))
