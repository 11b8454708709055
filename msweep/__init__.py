"""msweep is Minesweeper on a board laid out like winmine's memory. The public API is `__all__`."""

from importlib import import_module

TYPE_CHECKING = False  # Type checkers take this for true, and it spares importing `typing`.
if TYPE_CHECKING:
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

_MODULE_OF = {
    **dict.fromkeys(["BadBoardError", "BadValueError", "MsweepError", "RefusedMoveError"], "engine.errors"),
    "Field": "engine.field",
    "Game": "engine.game",
    "State": "engine.moves",
    "PositionError": "solver.position",
    "Advice": "solver.summary",
    "solve": "solver.summary",
}


def __dir__() -> list[str]:
    return list(globals() | _MODULE_OF)


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        """Load each part when it is first used, so that a command starts with only what it needs."""
        if name not in _MODULE_OF:
            raise AttributeError(f"module 'msweep' has no attribute {name!r}")
        globals()[name] = found = getattr(import_module(f"msweep.{_MODULE_OF[name]}"), name)
        return found
