"""Minesweeper on a board laid out like winmine's memory. The public API is `__all__`."""

from msweep.engine.errors import BadBoardError, BadValueError, MsweepError, RefusedMoveError
from msweep.engine.field import Field
from msweep.engine.game import Game
from msweep.engine.moves import State
from msweep.solver.position import PositionError
from msweep.solver.summary import Advice, solve

__version__ = "1.0.0"
__all__ = [
    "Advice",
    "BadBoardError",
    "BadValueError",
    "Field",
    "Game",
    "MsweepError",
    "PositionError",
    "RefusedMoveError",
    "State",
    "solve",
]
