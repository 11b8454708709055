"""msweep is Minesweeper on a board laid out like winmine's memory. The public API is `__all__`."""

from importlib import import_module
from typing import TYPE_CHECKING

from msweep.engine.errors import BadBoardError, BadValueError, MsweepError, RefusedMoveError
from msweep.engine.field import Field
from msweep.engine.game import Game
from msweep.engine.moves import State

if TYPE_CHECKING:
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

_IN_THE_SOLVER = {"PositionError": "position", "Advice": "summary", "solve": "summary"}


def __dir__() -> list[str]:
    return [*globals(), *_IN_THE_SOLVER]


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Load the solver when it is first used, so that a game starts without it."""
        if name not in _IN_THE_SOLVER:
            raise AttributeError(f"module 'msweep' has no attribute {name!r}")
        return getattr(import_module(f"msweep.solver.{_IN_THE_SOLVER[name]}"), name)
