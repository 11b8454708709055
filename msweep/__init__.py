"""Minesweeper on a board laid out like winmine's memory. The public API is `__all__`."""

from msweep.engine.errors import BadBoardError, BadValueError, MsweepError, RefusedMoveError
from msweep.engine.field import Field
from msweep.engine.game import Game
from msweep.engine.moves import State

__version__ = "1.0.0"
__all__ = ["BadBoardError", "BadValueError", "Field", "Game", "MsweepError", "RefusedMoveError", "State"]
